//! `/prep`: a GM's preparation by command, and as a spreadsheet.

use serenity::all::Attachment;

use super::options::{
    Figure, Hearts, RaceChoice, prepared_names, suggest_foe_list, suggest_powers, suggest_ware_list, suggest_wares,
};
use crate::{
    games::yaht6::{
        actions::{
            gear::evident_kind,
            npc,
            prep::{self, WareEdit},
            spreadsheet::{self, Library, Review},
        },
        records::{Encounter, Figures, PendingPrep, Shelf, Shop, Ware},
        screens::{self, prep::ImportButton, scene::Drawer},
    },
    rules::yaht6::{
        character::{Character, GearKind, Note},
        health::Hp,
        npc::Npc,
    },
    table::{Id, Player, Result, View, in_turn, refusal},
    text::{Language, Name},
    ui::{
        Answer, Call, Choice, Command, Context, Given, Press, Reply, Suggestions, Text, Within, group, suggest_from,
        typed_choice,
    },
};

pub type Price = Within<u32, 0, 999_999_999>;

pub fn all() -> Command {
    group("prep", vec![show(), import(), export(), item(), give(), encounter(), shop(), delete()])
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move { screens::prep::home(&view, language, (0, 0)).await })
        .await
}

#[poise::command(slash_command)]
async fn import(ctx: Context<'_>, file: Attachment) -> Result {
    let (call, language) = (ctx.data(), ctx.data().actor().language);
    call.read().await?.require_gm()?;
    let _turn = call.actor().server_turn().await;
    let bytes = call.download(&file, spreadsheet::FILE_BYTES).await?;
    let file = in_turn(move || spreadsheet::read(&bytes, &file.filename)).await?;
    let (review, file) = spreadsheet::review(&call.read().await?, file).await?;
    if let Review::Faulty(faults) = review {
        return call.send(screens::prep::faults(language, &file, faults)).await;
    }
    call.act(Answer::Private, |tx, _| async move {
        let file = spreadsheet::hold(&tx, file).await?;
        Ok(screens::prep::reviewed(language, file.id(), &file, review, 0))
    })
    .await
}

impl Press for ImportButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Page(id, page) => {
                call.panel(|view, language| async move {
                    redraw(&view, language, id, spreadsheet::held(&view, id).await?.into_value(), page).await
                })
                .await
            }
            Self::Answer(id, open) => {
                let thing = spreadsheet::kind_of(call.input().first());
                call.act(call.in_private(), |tx, language| async move {
                    redraw(&tx, language, id, spreadsheet::answer(&tx, id, open, thing).await?, 0).await
                })
                .await
            }
        }
    }
}

async fn redraw(view: &View, language: Language, id: Id<PendingPrep>, file: PendingPrep, page: usize) -> Result<Reply> {
    let (review, file) = spreadsheet::review(view, file).await?;
    Ok(screens::prep::reviewed(language, id, &file, review, page))
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Result {
    send_workbook(ctx.data()).await
}

pub async fn send_workbook(call: &Call) -> Result {
    let _turn = call.actor().server_turn().await;
    let (library, language) = (Library::of(&call.read().await?).await?, call.actor().language);
    call.send(screens::prep::exported(language, in_turn(move || spreadsheet::export(&library, language)).await?)).await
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
) -> Result {
    let bases = [power, magic, dexterity, talent].map(Given::given);
    let figures = Figures::typed(bases, hearts.given(), hp.given(), race.map(|race| race.0));
    let guess = evident_kind(&name, &figures);
    let edit = WareEdit { kind: kind.given(), figures, price: price.given(), note, known };
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            Ok(screens::prep::ware(language, &prep::define(&tx, name, edit, guess).await?))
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
        .announce_or_hush(secret, |tx| async move {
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
        .act(Answer::Private, |tx, language| async move {
            Ok(screens::prep::encounter(language, &prep::set_encounter(&tx, None, name, &foes).await?))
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
) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            let mut shop = prep::shop(&tx, name).await?;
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
            screens::prep::shop(&tx, language, &shop, (usize::MAX, 0)).await
        })
        .await
}

/// Nothing is asked first, so it takes the exact name.
#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, among: Choice<Drawer>, #[autocomplete = "suggest_prepared"] name: Name) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            tx.require_gm()?;
            let unknown = || refusal!("prep-unknown", name = &name);
            let news = match among.0 {
                Drawer::Npcs => npc::delete(&tx, tx.find(None, &name).await?.ok_or_else(unknown)?).await?,
                Drawer::Wares => {
                    prep::delete::<Ware>(&tx, tx.find(None, &name).await?.ok_or_else(unknown)?, &name).await?
                }
                Drawer::Encounters => {
                    prep::delete::<Encounter>(&tx, tx.find(None, &name).await?.ok_or_else(unknown)?, &name).await?
                }
                Drawer::Shops => {
                    prep::delete::<Shop>(&tx, tx.find(None, &name).await?.ok_or_else(unknown)?, &name).await?
                }
            };
            Ok(Reply::news(language, news).with_menu(language))
        })
        .await
}

async fn suggest_encounters(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, prepared_names::<Encounter>(|encounter| Some(&encounter.name))).await
}

pub async fn suggest_shops(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, prepared_names::<Shop>(|shop| Some(&shop.name))).await
}

async fn suggest_prepared(ctx: Context<'_>, typed: &str) -> Suggestions {
    match typed_choice(ctx, "among") {
        Some(Drawer::Npcs) => {
            suggest_from(ctx, typed, prepared_names::<Npc>(|npc| npc.scene.is_none().then_some(&npc.name))).await
        }
        Some(Drawer::Encounters) => suggest_encounters(ctx, typed).await,
        Some(Drawer::Shops) => suggest_shops(ctx, typed).await,
        _ => suggest_from(ctx, typed, prepared_names::<Ware>(|ware| Some(&ware.name))).await,
    }
}
