//! `/shop`, and the controls of a shop's card and counter.

use super::{
    options::Typed,
    prep::{Price, suggest_shops},
};
use crate::{
    games::yaht6::{
        actions::{
            shop::{self, Counter},
            traits::fingerprint,
        },
        records::{self, Shop, Stall},
        screens::{self, shop::ShopButton},
    },
    rules::yaht6::character::{Character, MAX_RUPEES},
    table::{Id, Player, Result, View, refusal},
    text::find_named,
    ui::{Answer, Call, Command, Context, Given, Press, Reply, Suggestions, Within, group, suggest_from},
};

pub fn all() -> Command {
    group("shop", vec![open(), buy(), price(), close()])
}

#[poise::command(slash_command)]
async fn open(ctx: Context<'_>, #[autocomplete = "suggest_shops"] name: Typed) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let stall = shop::open(&tx, &records::prepared::<Shop>(&tx, &name, |shop| &shop.name).await?).await?;
            screens::shop::card(&tx, stall.id(), 0).await
        })
        .await
}

#[poise::command(slash_command)]
async fn buy(
    ctx: Context<'_>,
    #[autocomplete = "suggest_articles"] item: Typed,
    quantity: Option<Within<u32, 1, 9999>>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let mut counter = Counter::selling(&tx, &item).await?;
            let news = counter.buy(&tx, &mut tx.sheet_for(player).await?, quantity.given().unwrap_or(1)).await?;
            screens::shop::with_refresh(&tx, Reply::news(language, news).with_menu(language), &counter).await
        })
        .await
}

#[poise::command(slash_command)]
async fn price(ctx: Context<'_>, #[autocomplete = "suggest_articles"] item: Typed, price: Price) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let mut counter = Counter::selling(&tx, &item).await?;
            let news = counter.haggle(&tx, price.0).await?.ok_or_else(|| refusal!("shop-same-price"))?;
            screens::shop::with_refresh(&tx, Reply::news(language, news).with_menu(language), &counter).await
        })
        .await
}

#[poise::command(slash_command)]
async fn close(ctx: Context<'_>, #[autocomplete = "suggest_stalls"] name: Option<Typed>) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let mut stalls = records::stalls(&tx).await?;
            let place = match name {
                Some(name) => find_named(&name, stalls.iter().map(|stall| &*stall.name).zip(0..))?,
                None => stalls.len().checked_sub(1),
            };
            let stall = stalls.swap_remove(place.ok_or_else(|| refusal!("shop-not-open"))?);
            let reply = Reply::news(language, shop::close(&tx, stall.clone()).await?).with_menu(language);
            screens::shop::refreshing(&tx, reply, &[stall], 0).await
        })
        .await
}

async fn suggest_articles(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |view| async move {
        Ok(Counter::all(&view)
            .await?
            .iter()
            .flat_map(|(_, shop)| &shop.shelves)
            .map(|shelf| shelf.item.to_string())
            .collect())
    })
    .await
}

async fn suggest_stalls(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |view| async move {
        Ok(records::stalls(&view).await?.iter().map(|stall| stall.name.to_string()).collect())
    })
    .await
}

/// None once the shop has closed, or no longer sells the item with that fingerprint.
async fn counter(view: &View, id: Id<Stall>, mark: u32) -> Result<Option<Counter>> {
    let Some((stall, shop)) = records::open_stall(view, id).await? else { return Ok(None) };
    Ok(shop.shelves.iter().position(|shelf| fingerprint(&shelf.item) == mark).map(|place| Counter {
        stall,
        shop,
        place,
    }))
}

impl Press for ShopButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Page(id, page) => {
                call.show(Answer::Redraw, |view, _| async move { screens::shop::card(&view, id, page).await }).await
            }
            Self::Pick(id) => pick(call, id).await,
            Self::Buy(id, mark, price, sheet, revision) => purchase(call, id, mark, price, (sheet, revision)).await,
            Self::AskPrice(id, mark) => {
                let view = call.read().await?;
                view.require_gm()?;
                let counter = counter(&view, id, mark).await?.ok_or_else(|| refusal!("shop.closed"))?;
                drop(view);
                call.ask(screens::shop::price_form(call.actor().language, &counter)).await
            }
            Self::Haggle(id, mark) => haggle(call, id, mark).await,
            Self::Close(id) => {
                call.act(Answer::Redraw, |tx, language| async move {
                    tx.require_gm()?;
                    let Some(stall) = tx.try_get(id).await? else { return Ok(screens::shop::closed(language)) };
                    Ok(Reply::news(language, shop::close(&tx, stall).await?).with_menu(language))
                })
                .await
            }
        }
    }
}

async fn pick(call: &Call, id: Id<Stall>) -> Result {
    call.show(Answer::Private, |view, language| async move {
        match counter(&view, id, call.pick()?).await? {
            Some(counter) => screens::shop::counter(&view, language, &counter).await,
            None => Ok(screens::shop::card(&view, id, 0).await?.to(Answer::Redraw)),
        }
    })
    .await
}

async fn purchase(call: &Call, id: Id<Stall>, mark: u32, price: u32, drawn_for: (Id<Character>, u32)) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        let Some(mut counter) = counter(&tx, id, mark).await? else { return Ok(screens::shop::closed(language)) };
        let (article, mut sheet) = (counter.article(&tx).await?, tx.sheet_for::<Character>(None).await?);
        if (sheet.id(), sheet.revision()) != drawn_for || article.price != Some(price) {
            return Ok(screens::shop::counter(&tx, language, &counter).await?.outdated(language));
        }
        let news = counter.buy(&tx, &mut sheet, 1).await?;
        let reply = screens::shop::counter(&tx, language, &counter).await?.then_tell(tx.language(), news);
        if article.stock.is_some() { screens::shop::with_refresh(&tx, reply, &counter).await } else { Ok(reply) }
    })
    .await
}

async fn haggle(call: &Call, id: Id<Stall>, mark: u32) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        let Some(mut counter) = counter(&tx, id, mark).await? else { return Ok(screens::shop::closed(language)) };
        let news = counter.haggle(&tx, call.input().figure(0, 0..=MAX_RUPEES)?).await?;
        let reply = screens::shop::counter(&tx, language, &counter).await?.then_tell(tx.language(), news);
        screens::shop::with_refresh(&tx, reply, &counter).await
    })
    .await
}
