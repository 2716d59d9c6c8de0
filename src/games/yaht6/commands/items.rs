//! `/item`, `/rupees` and `/bag`.

use indexmap::IndexSet;

use super::options::{Figure, Hearts, RaceChoice, Typed, suggest_powers, typed_character, ware_names};
use crate::{
    games::yaht6::{
        actions::{
            bag::{self, Load, Way},
            gear::{self, Added, ItemEdit},
            items,
        },
        pages::{items::WhichKind, sheet::BagContents},
        records::{self, Figures, NewItem},
        screens::items::{Offer, bag_offer},
    },
    rules::yaht6::{
        character::{EffectText, GearKind, Inventory, Item, Purpose},
        health::Hp,
    },
    table::{Player, Result, Secrecy},
    text::Name,
    ui::{
        Answer, Call, Choice, Command, Context, Given, Link, Press, Reply, Suggestions, Within, group, read_or_default,
        say, suggest, typed_player,
    },
};

type Quantity = Within<u32, 1, 9999>;
type Rupees = Within<u32, 1, 999_999_999>;
type ItemHp = Within<Hp, 1, 999>;

pub fn all() -> [Command; 3] {
    [
        group("item", vec![add(), remove(), give(), equip(), unequip(), use_up(), edit()]),
        group("rupees", vec![earn(), spend(), give_rupees()]),
        group("bag", vec![share(), show(), put(), take(), leave()]),
    ]
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[autocomplete = "suggest_any"] name: Name,
    kind: Option<Choice<GearKind>>,
    quantity: Option<Quantity>,
    #[autocomplete = "suggest_powers"] power: Option<Figure>,
    magic: Option<Figure>,
    dexterity: Option<Figure>,
    talent: Option<Figure>,
    hearts: Option<Hearts>,
    hp: Option<ItemHp>,
    race: Option<RaceChoice>,
    equip: Option<bool>,
    player: Option<Player>,
    secret: Option<bool>,
    effect: Option<EffectText>,
) -> Result {
    let effect = Purpose { text: effect, ..Purpose::default() };
    let bases = [power, magic, dexterity, talent].map(Given::given);
    let figures = Figures::typed(bases, hearts.given(), hp.given(), race.map(|race| race.0));
    let item = NewItem { name, figures, quantity: quantity.given().unwrap_or(1), equip: equip == Some(true), effect };
    ctx.data()
        .with_secrecy(secret)
        .act(Secrecy::from(secret).answer(), |tx, lens| async move {
            Ok(match gear::add(&tx, player, item, kind.given()).await? {
                Added::Done(news) => Reply::news(lens.language(), news).with_menu(lens.language()),
                Added::InDoubt(question) => {
                    Link::from(WhichKind(question, secret)).draw(tx.own_lens()).await?.to(Answer::Private)
                }
            })
        })
        .await
}

#[poise::command(slash_command)]
async fn edit(
    ctx: Context<'_>,
    #[autocomplete = "suggest_items"] item: Typed,
    repair: Option<bool>,
    name: Option<Name>,
    kind: Option<Choice<GearKind>>,
    quantity: Option<Quantity>,
    #[autocomplete = "suggest_powers"] power: Option<Figure>,
    magic: Option<Figure>,
    dexterity: Option<Figure>,
    talent: Option<Figure>,
    hearts: Option<Hearts>,
    hp: Option<ItemHp>,
    race: Option<RaceChoice>,
    player: Option<Player>,
    effect: Option<EffectText>,
) -> Result {
    let effect = Purpose { text: effect, ..Purpose::default() };
    let bases = [power, magic, dexterity, talent].map(Given::given);
    let figures = Figures::typed(bases, hearts.given(), hp.given(), race.map(|race| race.0));
    let edit = ItemEdit {
        name,
        kind: kind.given(),
        quantity: quantity.given(),
        figures,
        repair: repair == Some(true),
        effect,
    };
    ctx.data().announce(|tx| async move { gear::edit(&tx, player, &item, edit).await }).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "suggest_items"] item: Typed,
    quantity: Option<Quantity>,
    player: Option<Player>,
    secret: Option<bool>,
) -> Result {
    ctx.data()
        .with_secrecy(secret)
        .announce(|tx| async move { items::remove(&tx, player, &item, quantity.given()).await })
        .await
}

#[poise::command(slash_command)]
async fn give(
    ctx: Context<'_>,
    #[autocomplete = "suggest_items"] item: Typed,
    to: Player,
    quantity: Option<Quantity>,
    player: Option<Player>,
    secret: Option<bool>,
) -> Result {
    ctx.data()
        .with_secrecy(secret)
        .announce(|tx| async move { items::give(&tx, player, &to, &item, quantity.given()).await })
        .await
}

#[poise::command(slash_command)]
async fn equip(ctx: Context<'_>, #[autocomplete = "suggest_stowed"] item: Typed, player: Option<Player>) -> Result {
    ctx.data().announce(|tx| async move { items::equip(&tx, player, &item, true).await }).await
}

#[poise::command(slash_command)]
async fn unequip(ctx: Context<'_>, #[autocomplete = "suggest_equipped"] item: Typed, player: Option<Player>) -> Result {
    ctx.data().announce(|tx| async move { items::equip(&tx, player, &item, false).await }).await
}

#[poise::command(slash_command, rename = "use")]
async fn use_up(
    ctx: Context<'_>,
    #[autocomplete = "suggest_usable"] item: Typed,
    on: Option<Player>,
    player: Option<Player>,
) -> Result {
    ctx.data().announce(|tx| async move { items::consume(&tx, player, &item, on).await }).await
}

#[poise::command(slash_command)]
async fn earn(
    ctx: Context<'_>,
    amount: Rupees,
    reason: Option<Typed>,
    player: Option<Player>,
    secret: Option<bool>,
) -> Result {
    ctx.data()
        .with_secrecy(secret)
        .announce(|tx| async move { items::earn(&tx, player, amount.0, reason.as_deref()).await })
        .await
}

#[poise::command(slash_command)]
async fn spend(
    ctx: Context<'_>,
    amount: Rupees,
    reason: Option<Typed>,
    player: Option<Player>,
    secret: Option<bool>,
) -> Result {
    ctx.data()
        .with_secrecy(secret)
        .announce(|tx| async move { items::pay(&tx, player, amount.0, reason.as_deref()).await })
        .await
}

#[poise::command(slash_command, rename = "give")]
async fn give_rupees(
    ctx: Context<'_>,
    amount: Rupees,
    to: Player,
    reason: Option<Typed>,
    player: Option<Player>,
    secret: Option<bool>,
) -> Result {
    ctx.data()
        .with_secrecy(secret)
        .announce(|tx| async move { items::pay_to(&tx, player, &to, amount.0, reason.as_deref()).await })
        .await
}

#[poise::command(slash_command)]
async fn share(ctx: Context<'_>, with: Player, player: Option<Player>) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, lens| async move {
            Ok(bag_offer(lens.language(), &lens.get(bag::offer(&tx, player, &with).await?).await?))
        })
        .await
}

impl Press for Offer {
    async fn press(self, call: &Call) -> Result {
        let (Self::Accept(id) | Self::Decline(id)) = self;
        call.act(Answer::Redraw, |tx, lens| async move {
            let language = lens.language();
            tx.pressed_on(id, call.posted());
            let text = match bag::answer(&tx, id, matches!(self, Self::Accept(_))).await? {
                Some(shared) => say!(language, "bag-ready", shared = shared),
                None => say!(language, "bag-off"),
            };
            Ok(Reply::text(text).with_menu(language))
        })
        .await
    }
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, player: Option<Player>) -> Result {
    let call = ctx.data();
    call.open(BagContents(player.as_ref().unwrap_or(&call.actor().player).id)).await
}

#[poise::command(slash_command)]
async fn put(
    ctx: Context<'_>,
    #[autocomplete = "suggest_items"] item: Option<Typed>,
    quantity: Option<Quantity>,
    rupees: Option<Rupees>,
    player: Option<Player>,
) -> Result {
    let load = Load { item: item.given(), quantity: quantity.given(), rupees: rupees.given() };
    ctx.data().announce(|tx| async move { bag::carry(&tx, player, load, Way::In).await }).await
}

#[poise::command(slash_command)]
async fn take(
    ctx: Context<'_>,
    #[autocomplete = "suggest_bagged"] item: Option<Typed>,
    quantity: Option<Quantity>,
    rupees: Option<Rupees>,
    player: Option<Player>,
) -> Result {
    let load = Load { item: item.given(), quantity: quantity.given(), rupees: rupees.given() };
    ctx.data().announce(|tx| async move { bag::carry(&tx, player, load, Way::Out).await }).await
}

#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>, player: Option<Player>) -> Result {
    ctx.data().announce(|tx| async move { bag::leave(&tx, player).await }).await
}

async fn suggest_fitting(ctx: Context<'_>, typed: &str, fits: fn(&Item) -> bool) -> Suggestions {
    let sheet = typed_character(ctx).await;
    let items = sheet.iter().flat_map(|sheet| sheet.items.iter()).filter(|item| fits(item));
    suggest(typed, items.map(|item| item.name.to_string()))
}

async fn suggest_items(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_fitting(ctx, typed, |_| true).await
}

/// The sheet's, then the catalogue's.
async fn suggest_any(ctx: Context<'_>, typed: &str) -> Suggestions {
    let sheet = typed_character(ctx).await;
    let own = sheet.iter().flat_map(|sheet| sheet.items.iter()).map(|item| item.name.to_string());
    let mut names: IndexSet<_> = own.collect();
    names.extend(read_or_default(ctx, ware_names).await);
    suggest(typed, names)
}

async fn suggest_stowed(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_fitting(ctx, typed, |item| !item.equipped && item.kind.remedy().is_none()).await
}

async fn suggest_equipped(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_fitting(ctx, typed, |item| item.equipped).await
}

async fn typed_bag(ctx: Context<'_>) -> Option<Inventory> {
    let player = typed_player(ctx);
    read_or_default(ctx, |lens| async move {
        lens.require_owner(Some(player)).await?;
        Ok(records::seen_bag(&lens, player).await?.and_then(|bag| bag.into_value().contents).map(|(_, items)| items))
    })
    .await
}

/// Those in the shared bag too.
async fn suggest_usable(ctx: Context<'_>, typed: &str) -> Suggestions {
    let (sheet, bag) = (typed_character(ctx).await, typed_bag(ctx).await);
    let within_reach = sheet.iter().flat_map(|sheet| items::within_reach(sheet, bag.as_ref()));
    suggest(typed, within_reach.filter(|item| items::is_usable(item)).map(|item| item.name.to_string()))
}

async fn suggest_bagged(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest(typed, typed_bag(ctx).await.iter().flat_map(Inventory::iter).map(|item| item.name.to_string()))
}
