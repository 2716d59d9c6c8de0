//! `/prep`: a GM's preparation by command.

use super::options::{
    Figure, Hearts, RaceChoice, prepared_encounters, prepared_npcs, prepared_shops, suggest_foe_list, suggest_powers,
    suggest_ware_list, suggest_wares,
};
use crate::{
    games::yaht6::{
        actions::{
            gear::evident_kind,
            npc,
            prep::{self, WareEdit},
        },
        pages::{
            self,
            prep::{Drawer, PreparedEncounter, PreparedShop, PreparedWare},
        },
        records::{Encounter, Figures, Shelf, Shop, Ware},
    },
    rules::yaht6::{
        character::{Character, EffectText, GearKind, Note, Purpose, Timing},
        health::Hp,
    },
    table::{Player, Result, refusal},
    text::Name,
    ui::{
        Answer, Choice, Command, Context, Given, Link, Reply, Suggestions, Text, Within, group, suggest_from,
        typed_choice,
    },
};

pub type Price = Within<u32, 0, 999_999_999>;

pub fn all() -> Command {
    group("prep", vec![show(), item(), give(), encounter(), shop(), delete()])
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result {
    ctx.data().open(pages::prep::link()).await
}

#[poise::command(slash_command)]
async fn item(
    ctx: Context<'_>,
    #[autocomplete = "suggest_wares"] name: Name,
    kind: Option<Choice<GearKind>>,
    price: Option<Price>,
    #[autocomplete = "suggest_powers"] power: Option<Figure>,
    magic: Option<Figure>,
    dexterity: Option<Figure>,
    talent: Option<Figure>,
    hearts: Option<Hearts>,
    hp: Option<Within<Hp, 1, 999>>,
    race: Option<RaceChoice>,
    note: Option<Note>,
    known: Option<bool>,
    effect: Option<EffectText>,
    duration: Option<Timing>,
    tick: Option<Timing>,
) -> Result {
    let effect = Purpose { text: effect, lasts: duration, tick };
    let bases = [power, magic, dexterity, talent].map(Given::given);
    let figures = Figures::typed(bases, hearts.given(), hp.given(), race.map(|race| race.0));
    let guess = evident_kind(&name, &figures);
    let edit = WareEdit { kind: kind.given(), figures, price: price.given(), effect, note, known };
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            Link::from(PreparedWare(prep::define(&tx, name, edit, guess).await?.id())).draw(lens).await
        })
        .await
}

#[poise::command(slash_command)]
async fn give(
    ctx: Context<'_>,
    #[autocomplete = "suggest_ware_list"] items: Text<2000>,
    player: Player,
    secret: Option<bool>,
) -> Result {
    ctx.data()
        .with_secrecy(secret)
        .announce(|tx| async move {
            let lots = prep::typed_wares(&tx, &items).await?;
            prep::hand_out(&tx, &mut tx.sheet_of::<Character>(&player).await?, &lots).await
        })
        .await
}

#[poise::command(slash_command)]
async fn encounter(
    ctx: Context<'_>,
    #[autocomplete = "suggest_encounters"] name: Name,
    #[autocomplete = "suggest_foe_list"] foes: Text<2000>,
) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            Link::from(PreparedEncounter(prep::set_encounter(&tx, None, name, &foes).await?.id())).draw(lens).await
        })
        .await
}

#[poise::command(slash_command)]
async fn shop(
    ctx: Context<'_>,
    #[autocomplete = "suggest_shops"] name: Name,
    #[autocomplete = "suggest_ware_list"] items: Option<Text<2000>>,
    price: Option<Price>,
    stock: Option<Within<u32, 0, 9999>>,
    remove: Option<bool>,
    buyback: Option<Within<u32, 0, 100>>,
) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            let mut shop = prep::shop(&tx, name).await?;
            if let Some(rate) = buyback.given() {
                prep::set_buyback(&tx, &mut shop, rate).await?;
            }
            let lots = match items {
                Some(items) => prep::typed_wares(&tx, &items).await?,
                None if price.is_some() || stock.is_some() || remove.is_some() => {
                    return Err(refusal!("prep-items-needed"));
                }
                None => Vec::new(),
            };
            for lot in lots {
                let old = shop.shelves.iter().find(|shelf| shelf.item == lot.name);
                let stock = stock.given().or((lot.count > 1).then_some(lot.count)).or(old.and_then(|old| old.stock));
                let shelf = Shelf { price: price.given().or(old.and_then(|old| old.price)), stock, item: lot.name };
                match remove {
                    Some(true) => prep::unstock(&tx, &mut shop, &shelf.item).await?,
                    _ => prep::stock(&tx, &mut shop, vec![shelf]).await?,
                }
            }
            Link::from(PreparedShop(shop.id())).draw(lens).await
        })
        .await
}

/// Nothing is asked first, so it takes the exact name.
#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, among: Choice<Drawer>, #[autocomplete = "suggest_prepared"] name: Name) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            tx.require_gm()?;
            let unknown = || refusal!("prep-unknown", name = &name);
            let news = match among.0 {
                Drawer::Npcs => npc::delete(&tx, tx.find(None, &name).await?.ok_or_else(unknown)?).await?,
                Drawer::Wares => prep::delete::<Ware>(&tx, tx.find(None, &name).await?.ok_or_else(unknown)?).await?,
                Drawer::Encounters => {
                    prep::delete::<Encounter>(&tx, tx.find(None, &name).await?.ok_or_else(unknown)?).await?
                }
                Drawer::Shops => prep::delete::<Shop>(&tx, tx.find(None, &name).await?.ok_or_else(unknown)?).await?,
            };
            Ok(Reply::news(lens.language(), news).with_menu(lens.language()))
        })
        .await
}

async fn suggest_encounters(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, prepared_encounters).await
}

pub async fn suggest_shops(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, prepared_shops).await
}

async fn suggest_prepared(ctx: Context<'_>, typed: &str) -> Suggestions {
    match typed_choice(ctx, "among") {
        Some(Drawer::Npcs) => suggest_from(ctx, typed, prepared_npcs).await,
        Some(Drawer::Encounters) => suggest_encounters(ctx, typed).await,
        Some(Drawer::Shops) => suggest_shops(ctx, typed).await,
        _ => {
            suggest_from(ctx, typed, |lens| async move {
                lens.require_gm()?;
                Ok(lens.list::<Ware>(None).await?.iter().map(|ware| ware.item.name.to_string()).collect())
            })
            .await
        }
    }
}
