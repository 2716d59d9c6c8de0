//! An open shop's public card.

use serde::{Deserialize, Serialize};

use super::items::priced;
use crate::{
    games::yaht6::records::{Article, Stall},
    table::{Id, Lens, Phrase, Posted, RecordId, Result, phrase},
    text::{Key, Language},
    ui::{Button, Card, Excerpt, Menu, Reply, Row, plain, say},
};

const COLOUR: u32 = 0x2e_b8_72;
pub const SHELVES_A_PAGE: usize = 15;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ShopButton {
    Page(Id<Stall>, usize),
    Pick(Id<Stall>, Key),
    Sell(Id<Stall>),
    Close(Id<Stall>),
}

impl Button for ShopButton {
    const SCOPE: &'static str = "shop";
}

pub fn line(Article { item, price, stock }: &Article) -> Phrase {
    let item = priced(item, *price);
    let item = if price.is_some() { item } else { phrase!("shop-line-unpriced", item = item) };
    stock.iter().fold(item, |item, stock| phrase!("shop-line-stock", item = item, n = *stock))
}

pub fn closed(language: Language) -> Reply {
    Reply::text(say!(language, "shop.closed")).with_menu(language)
}

pub async fn card(lens: &Lens, id: Id<Stall>, part: usize) -> Result<Reply> {
    let language = lens.language();
    let Some(stall) = lens.try_get(id).await? else { return Ok(closed(language)) };
    let count = stall.items.len().div_ceil(SHELVES_A_PAGE).max(1);
    let (part, mut articles) = (part.min(count - 1), Vec::new());
    for place in (part * SHELVES_A_PAGE..stall.items.len()).take(SHELVES_A_PAGE) {
        articles.push(stall.article(place).await?);
    }
    let option = |Article { item, price, .. }: &Article| {
        let price = price.map_or_else(|| phrase!("shop.unpriced"), |price| phrase!("loot-rupees", n = price));
        ShopButton::Pick(id, Key::of(&item.name)).option(format!("{} · {}", item.name, language.plain(price)))
    };
    let options = articles.iter().filter(|article| article.stock != Some(0)).map(option);
    let turns =
        Excerpt::neighbours(language, part, count).map(|(part, label)| ShopButton::Page(id, part).button(label));
    let sell = stall.rate().map(|rate| ShopButton::Sell(id).button(plain!(language, "shop-sell", rate = rate)));
    let card = Card::new().title(format!("🛒 {}", language.say(&stall.name))).colour(COLOUR);
    Ok(Reply::card(card.description(language.lines(articles.iter().map(line))))
        .rows(Menu::of_controls(plain!(language, "shop.pick"), options).map(Row::Menu))
        .buttons(turns.collect())
        .buttons(sell.into_iter().chain([ShopButton::Close(id).button(plain!(language, "shop.close"))]).collect())
        .with_menu(language))
}

/// Has the card that stands there redrawn on that part of its shelves, once the reply is sent. The shop may have
/// closed by then.
pub fn refreshing(reply: Reply, stall: Id<Stall>, place: Option<Posted>, part: usize) -> Reply {
    let Some(place) = place else { return reply };
    reply.then_refresh(place, move |lens| async move { card(&lens, stall, part).await })
}

pub async fn after_undo(lens: &Lens, restored: &[RecordId], mut reply: Reply) -> Result<Reply> {
    for stall in lens.grouped::<Stall>().await? {
        if restored.contains(&stall.id().raw()) || restored.contains(&stall.shop().raw()) {
            reply = refreshing(reply, stall.id(), stall.card().await?, 0);
        }
    }
    Ok(reply)
}
