//! `/shop`, and the controls of a shop's card.

use super::{
    options::Typed,
    prep::{Price, suggest_shops},
};
use crate::{
    games::yaht6::{
        actions::shop::{self, Counter},
        pages::counter::{AtCounter, Selling, with_refresh},
        records::{self, Shop, Stall},
        screens::{self, shop::ShopButton},
    },
    table::{Player, Result, refusal},
    text::{Name, find_named},
    ui::{Answer, Call, Command, Context, Given, Press, Reply, Suggestions, Within, group, suggest_from},
};

pub fn all() -> Command {
    group("shop", vec![open(), buy(), price(), close()])
}

#[poise::command(slash_command)]
async fn open(ctx: Context<'_>, #[autocomplete = "suggest_shops"] name: Typed) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, lens| async move {
            let stall = shop::open(&tx, &records::prepared::<Shop>(&tx, &name, |shop| &shop.name).await?).await?;
            screens::shop::card(&lens, stall.id(), 0).await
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
        .act(Answer::Public, |tx, lens| async move {
            let language = lens.language();
            let mut counter = Counter::selling(&tx, &item).await?;
            let news = counter.buy(&tx, &mut tx.sheet_for(player).await?, quantity.given().unwrap_or(1)).await?;
            with_refresh(&tx, Reply::news(language, news).with_menu(language), &counter).await
        })
        .await
}

#[poise::command(slash_command)]
async fn price(ctx: Context<'_>, #[autocomplete = "suggest_articles"] item: Typed, price: Price) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, lens| async move {
            let language = lens.language();
            let mut counter = Counter::selling(&tx, &item).await?;
            let news = counter.haggle(&tx, price.0).await?.ok_or_else(|| refusal!("shop-same-price"))?;
            with_refresh(&tx, Reply::news(language, news).with_menu(language), &counter).await
        })
        .await
}

#[poise::command(slash_command)]
async fn close(ctx: Context<'_>, #[autocomplete = "suggest_stalls"] name: Option<Typed>) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, lens| async move {
            let language = lens.language();
            let mut stalls = records::stalls(&tx).await?;
            let place = match name {
                Some(name) => find_named(&name, stalls.iter().map(|stall| &*stall.name).zip(0..))?,
                None => stalls.len().checked_sub(1),
            };
            let stall = stalls.swap_remove(place.ok_or_else(|| refusal!("shop-not-open"))?);
            let reply = Reply::news(language, shop::close(&tx, stall.clone()).await?).with_menu(language);
            Ok(screens::shop::refreshing(reply, stall.id(), tx.card_of(stall.opened_by).await?, 0))
        })
        .await
}

async fn suggest_articles(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |lens| async move {
        Ok(lens.grouped::<Stall>().await?.iter().rev().flat_map(|stall| &stall.items).map(Name::to_string).collect())
    })
    .await
}

async fn suggest_stalls(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |lens| async move {
        Ok(lens.grouped::<Stall>().await?.iter().map(|stall| stall.name.to_string()).collect())
    })
    .await
}

impl Press for ShopButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Page(id, part) => {
                call.show(Answer::Redraw, |lens| async move { screens::shop::card(&lens, id, part).await }).await
            }
            Self::Pick(id, item) => {
                // A card that has outlived its shop says so to everyone.
                let is_open = call.read().await?.table_lens().try_get(id).await?.is_some();
                if is_open {
                    return call.open(AtCounter(id, item)).await;
                }
                call.show(Answer::Redraw, |lens| async move { Ok(screens::shop::closed(lens.language())) }).await
            }
            Self::Sell(id) => call.open(Selling(id)).await,
            Self::Close(id) => {
                call.act(Answer::Redraw, |tx, lens| async move {
                    let language = lens.language();
                    tx.require_gm()?;
                    let Some(stall) = tx.try_get(id).await? else { return Ok(screens::shop::closed(language)) };
                    Ok(Reply::news(language, shop::close(&tx, stall).await?).with_menu(language))
                })
                .await
            }
        }
    }
}
