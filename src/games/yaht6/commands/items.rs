//! `/item`, `/rupees` and `/bag`.

use indexmap::IndexSet;

use super::options::{Figure, Hearts, RaceChoice, Typed, suggest_powers, ware_names};
use crate::{
    games::yaht6::{
        actions::{
            bag::{self, Load, Way},
            gear::{self, Added, ItemEdit},
            items, typed,
        },
        records::{self, Bag, Figures, NewItem},
        screens::{
            self,
            items::{BagPage, KindButton, Offer},
            sheet::{Leaf, Tab},
        },
    },
    rules::yaht6::{
        attribute::{Attribute, Bases, MAX_BASE},
        character::{Character, GearKind, Inventory, Item, MAX_REMEDY},
        health::{Hp, MAX_BAR_HEARTS},
    },
    table::{Player, Result, Stored},
    text::Name,
    ui::{
        Answer, Call, Choice, Command, Context, Given, Input, Press, Reply, Suggestions, Within, group,
        read_or_default, say, suggest, typed_player, typed_sheet,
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
) -> Result {
    let bases = [power, magic, dexterity, talent].map(Given::given);
    let figures = Figures::typed(bases, hearts.given(), hp.given(), race.map(|race| race.0));
    let item = NewItem { name, figures, quantity: quantity.given().unwrap_or(1), equip: equip == Some(true) };
    ctx.data()
        .act(Answer::unless_secret(secret), |tx, language| async move {
            tx.set_secret(secret);
            Ok(match gear::add(&tx, player, item, kind.given()).await? {
                Added::Done(news) => Reply::news(language, news).with_menu(language),
                Added::InDoubt(question) => screens::items::which_kind(tx.actor().language, &question),
            })
        })
        .await
}

/// A lone figure is a Power.
pub fn typed_bases(form: Input<'_>, place: usize) -> Result<Bases> {
    match form.text(place) {
        Some(named) if named.contains(char::is_alphabetic) => typed::bases(named, &[]),
        _ => {
            Ok(form.optional_figure(place, 0..=MAX_BASE)?.map(|power| (Attribute::Power, power)).into_iter().collect())
        }
    }
}

/// What was typed in the `item_fields` of a form.
pub fn typed_item(form: Input<'_>) -> Result<NewItem> {
    let bases = typed_bases(form, 2)?;
    let (hp, hearts) = (form.optional_figure(3, 1..=MAX_REMEDY)?, form.optional_figure(4, 1..=MAX_BAR_HEARTS)?);
    Ok(NewItem {
        name: Name::new(form.first())?,
        figures: Figures { bases, hearts, hp, mask: None },
        quantity: form.optional_figure(1, 1..=Inventory::MAX_QUANTITY)?.unwrap_or(1),
        equip: false,
    })
}

impl Press for KindButton {
    async fn press(self, call: &Call) -> Result {
        let (Self::Pick(id, kind) | Self::Complete(id, kind)) = self;
        if matches!(self, Self::Pick(..)) {
            let (question, language) = (call.read().await?.try_get(id).await?, call.actor().language);
            if let Some(form) = question.and_then(|question| screens::items::figure_form(language, &question, kind)) {
                return call.ask(form).await;
            }
        }
        call.act(call.in_private(), |tx, language| async move {
            let sheet = tx.try_get(id).await?.map(|question| question.sheet);
            let Some((sheet, news)) = sheet.zip(gear::answer(&tx, id, kind, call.input().first()).await?) else {
                return Ok(Reply::text(say!(language, "table-done")).with_menu(language));
            };
            let items = screens::sheet::private(&tx, language, sheet, Leaf::Tab(Tab::Items), usize::MAX).await?;
            Ok(items.then_tell(tx.language(), news))
        })
        .await
    }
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
) -> Result {
    let bases = [power, magic, dexterity, talent].map(Given::given);
    let figures = Figures::typed(bases, hearts.given(), hp.given(), race.map(|race| race.0));
    let edit = ItemEdit { name, kind: kind.given(), quantity: quantity.given(), figures, repair: repair == Some(true) };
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
        .announce_or_hush(secret, |tx| async move { items::remove(&tx, player, &item, quantity.given()).await })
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
        .announce_or_hush(secret, |tx| async move { items::give(&tx, player, &to, &item, quantity.given()).await })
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
        .announce_or_hush(secret, |tx| async move { items::earn(&tx, player, amount.0, reason.as_deref()).await })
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
        .announce_or_hush(secret, |tx| async move { items::pay(&tx, player, amount.0, reason.as_deref()).await })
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
        .announce_or_hush(
            secret,
            |tx| async move { items::pay_to(&tx, player, &to, amount.0, reason.as_deref()).await },
        )
        .await
}

#[poise::command(slash_command)]
async fn share(ctx: Context<'_>, with: Player, player: Option<Player>) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let (bag, news) = bag::offer(&tx, player, &with).await?;
            Ok(screens::items::bag_offer(language, bag, with.id, news))
        })
        .await
}

impl Press for Offer {
    async fn press(self, call: &Call) -> Result {
        let (Self::Accept(id) | Self::Decline(id)) = self;
        call.act(Answer::Redraw, |tx, language| async move {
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
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            let bag = records::bag_of(&view, player.as_ref().unwrap_or(view.me())).await?;
            screens::items::bag(&view, language, bag, 0).await
        })
        .await
}

impl Press for BagPage {
    async fn press(self, call: &Call) -> Result {
        call.show(Answer::Redraw, |view, language| async move {
            screens::items::bag(&view, language, view.get(self.0).await?, self.1).await
        })
        .await
    }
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
    let sheet = typed_sheet::<Character>(ctx).await;
    let items = sheet.iter().flat_map(|sheet| sheet.items.iter()).filter(|item| fits(item));
    suggest(typed, items.map(|item| item.name.to_string()))
}

async fn suggest_items(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_fitting(ctx, typed, |_| true).await
}

/// The sheet's, then the catalogue's.
async fn suggest_any(ctx: Context<'_>, typed: &str) -> Suggestions {
    let sheet = typed_sheet::<Character>(ctx).await;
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

async fn typed_bag(ctx: Context<'_>) -> Option<Stored<Bag>> {
    let player = typed_player(ctx);
    read_or_default(ctx, |view| async move {
        view.require_owner(Some(player)).await?;
        records::shared_bag(&view, player).await
    })
    .await
}

/// Those in the shared bag too.
async fn suggest_usable(ctx: Context<'_>, typed: &str) -> Suggestions {
    let (sheet, bag) = (typed_sheet(ctx).await, typed_bag(ctx).await);
    let within_reach = sheet.iter().flat_map(|sheet| items::within_reach(sheet, bag.as_deref()));
    suggest(typed, within_reach.filter(|item| items::is_usable(item)).map(|item| item.name.to_string()))
}

async fn suggest_bagged(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest(typed, typed_bag(ctx).await.iter().flat_map(|bag| bag.items.iter()).map(|item| item.name.to_string()))
}
