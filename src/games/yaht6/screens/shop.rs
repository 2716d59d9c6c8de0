//! An open shop's public card, and the private counter where one of its items is bought or haggled over.

use serde::{Deserialize, Serialize};

use super::{items::priced, pieces::titled};
use crate::{
    games::yaht6::{
        actions::{shop::Counter, traits::fingerprint},
        records::{self, Article, Shop, Stall},
    },
    rules::yaht6::character::Character,
    table::{Id, Phrase, RecordId, Result, Stored, View, phrase},
    text::Language,
    ui::{Button, ButtonStyle, Door, Field, Form, MenuOption, Page, Reply, Row, plain, say},
};

const COLOUR: u32 = 0x2e_b8_72;
const SHELVES_A_PAGE: usize = 15;

/// A `u32` after the stall is the fingerprint of an item's name.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ShopButton {
    Page(Id<Stall>, usize),
    Pick(Id<Stall>),
    /// At that price, for that revision of that sheet.
    Buy(Id<Stall>, u32, u32, Id<Character>, u32),
    /// Opens the form that comes back as `Haggle`.
    AskPrice(Id<Stall>, u32),
    Haggle(Id<Stall>, u32),
    Close(Id<Stall>),
}

impl Button for ShopButton {
    const SCOPE: &'static str = "shop";
}

pub fn line(article: &Article) -> Phrase {
    let Article { ware, price, stock } = article;
    let item = priced(ware, *price);
    let item = if price.is_some() { item } else { phrase!("shop-line-unpriced", item = item) };
    stock.map_or_else(|| item.clone(), |stock| phrase!("shop-line-stock", item = item.clone(), n = stock))
}

/// One page of its shelves, and the lines that say them.
pub async fn shelves(
    view: &View,
    language: Language,
    shop: &Shop,
    stall: Option<&Stall>,
    page: usize,
) -> Result<(Vec<Article>, Page)> {
    let count = shop.shelves.len().div_ceil(SHELVES_A_PAGE).max(1);
    let (number, mut articles) = (page.min(count - 1), Vec::new());
    for shelf in shop.shelves.iter().skip(number * SHELVES_A_PAGE).take(SHELVES_A_PAGE) {
        articles.push(Article::of(view, shelf, stall).await?);
    }
    let text = articles.iter().map(|article| language.say(line(article))).collect::<Vec<_>>().join("\n");
    Ok((articles, Page { text, number, count }))
}

pub fn closed(language: Language) -> Reply {
    Reply::text(say!(language, "shop.closed")).with_menu(language)
}

pub async fn card(view: &View, id: Id<Stall>, page: usize) -> Result<Reply> {
    let language = view.language();
    let Some((stall, shop)) = records::open_stall(view, id).await? else { return Ok(closed(language)) };
    let (articles, page) = shelves(view, language, &shop, Some(&stall), page).await?;
    let option = |Article { ware, price, .. }: &Article| {
        let price =
            price.map_or_else(|| plain!(language, "shop.unpriced"), |price| plain!(language, "loot-rupees", n = price));
        MenuOption::new(format!("{} · {price}", ware.name), fingerprint(&ware.name))
    };
    let options: Vec<_> = articles.iter().filter(|article| article.stock != Some(0)).map(option).collect();
    let menu =
        (!options.is_empty()).then(|| Row::Menu(ShopButton::Pick(id).menu(plain!(language, "shop.pick"), options)));
    Ok(Reply::card(titled(&format!("🛒 {}", language.say(&shop.name)), &page.text, COLOUR))
        .rows(menu)
        .buttons(page.buttons(language, |page| ShopButton::Page(id, page)))
        .buttons(vec![ShopButton::Close(id).button(plain!(language, "shop.close"))])
        .with_menu(language))
}

/// Has the shop's card redrawn on that shelf's page, once the reply is sent.
pub async fn with_refresh(view: &View, reply: Reply, counter: &Counter) -> Result<Reply> {
    refreshing(view, reply, std::slice::from_ref(&counter.stall), counter.place / SHELVES_A_PAGE).await
}

/// The same for several shops, which may have closed by then.
pub async fn refreshing(view: &View, mut reply: Reply, stalls: &[Stored<Stall>], page: usize) -> Result<Reply> {
    for stall in stalls {
        if let (id, Some(at)) = (stall.id(), view.card_of(stall.opened_by).await?) {
            reply = reply.then_refresh(at, move |view| async move { card(&view, id, page).await });
        }
    }
    Ok(reply)
}

pub async fn after_undo(view: &View, restored: &[RecordId], reply: Reply) -> Result<Reply> {
    let mut stalls = view.grouped::<Stall>().await?;
    stalls.retain(|stall| restored.contains(&stall.id().raw()) || restored.contains(&stall.shop.raw()));
    refreshing(view, reply, &stalls, 0).await
}

pub async fn counter(view: &View, language: Language, counter: &Counter) -> Result<Reply> {
    let (article, sheet) = (counter.article(view).await?, view.active::<Character>(view.me().id).await?);
    let (id, mark) = (counter.stall.id(), fingerprint(counter.item()));
    let mut lines = vec![language.say(line(&article))];
    let mut buttons = Vec::new();
    match (&sheet, article.price) {
        (Some(sheet), Some(price)) => {
            lines.push(say!(
                language,
                "shop-purse",
                who = &sheet.name,
                n = sheet.rupees,
                missing = if article.stock == Some(0) { 0 } else { price.saturating_sub(sheet.rupees) }
            ));
            let buy = ShopButton::Buy(id, mark, price, sheet.id(), sheet.revision()).button(plain!(
                language,
                "shop-buy",
                price = price
            ));
            buttons.push(buy.style(ButtonStyle::Success).disabled(article.stock == Some(0) || price > sheet.rupees));
        }
        _ if view.is_gm() => {}
        (Some(_), None) => lines.push(say!(language, "shop-no-price", item = counter.item())),
        (None, _) => {
            lines.push(say!(language, "shop.no-sheet"));
            buttons.push(Door::Sheet.labelled(language));
        }
    }
    buttons.extend(view.is_gm().then(|| ShopButton::AskPrice(id, mark).button(plain!(language, "shop.haggle"))));
    Ok(Reply::text(lines.join("\n")).buttons(buttons).with_menu(language))
}

pub fn price_form(language: Language, counter: &Counter) -> Form {
    let field = Field::figure(plain!(language, "shop.new-price"), "price");
    ShopButton::Haggle(counter.stall.id(), fingerprint(counter.item())).form(&**counter.item(), vec![field])
}
