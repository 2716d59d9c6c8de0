//! One prepared shop, and its shelves.

use serde::{Deserialize, Serialize};

use super::drawer::{Drawer, card};
use crate::{
    games::yaht6::{
        actions::prep,
        pages::items::{picked_wares, ware_menu},
        records::{self, Article, Shelf, Shop},
        screens::shop::{SHELVES_A_PAGE, line, refreshing},
    },
    rules::yaht6::character::{Inventory, MAX_RUPEES},
    table::{Id, Lens, Result, Tx, phrase},
    text::{Key, Language, Name},
    ui::{Field, Input, MenuOption, Next, Page, Pen, Reply, form, plain, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct PreparedShop(pub Id<Shop>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// The menu of the catalogue.
    Stock,
    Unstock(Key),
    /// One of the shelves that show, which start with this item's.
    Reprice(Key),
    Buyback,
    Delete,
}

form! {
    struct Rate(now: Option<u32>) = phrase!("shop.buyback") => {
        rate: u32 = Field::figure(phrase!("shop.rate"), 0..=Shop::MOST_BUYBACK).hint(phrase!("shop.rate-hint")).value_if(now).or(0),
    }
}

form! {
    struct Pricing(shelves: &[Shelf]) = phrase!("prep.shelf") => {
        item: Name = Field::choice(phrase!("sheet-field.item"), shelves.iter().map(|shelf| (shelf.item.clone(), &shelf.item))),
        price: Option<u32> = Field::figure(phrase!("prep.price"), 0..=MAX_RUPEES).example(phrase!("prep.unchanged")).optional(),
        stock: Option<u32> = Field::figure(phrase!("prep.in-stock"), 0..=Inventory::MAX_QUANTITY).example(phrase!("prep.unchanged")).optional(),
        reset: bool = Field::checkbox(phrase!("prep.reset"), false).hint(phrase!("prep.reset-hint")),
    }
}

pub fn described(option: MenuOption, shop: &Shop, language: Language) -> MenuOption {
    option.description(plain!(language, "prep-shelves", n = shop.shelves.len()))
}

impl Page for PreparedShop {
    const NAME: &'static str = "y-shop";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (language, Shop { name, shelves, buyback }) = (pen.language, lens.get(self.0).await?.into_value());
        let ((shelves, turns), mut lines) = (pen.part_of(shelves, SHELVES_A_PAGE), Vec::new());
        for shelf in &shelves {
            lines.push(line(&Article::prepared(&lens, shelf).await?));
        }
        let text = if lines.is_empty() { say!(language, "sheet-empty") } else { language.lines(lines) };
        let reprice =
            shelves.first().map(|first| pen.act(Step::Reprice(Key::of(&first.item)), phrase!("prep.shelf")).icon("💎"));
        let buyback = pen.act(Step::Buyback, phrase!("shop-buyback", rate = buyback.unwrap_or(0)));
        let removals = shelves.iter().map(|shelf| pen.option(Step::Unstock(Key::of(&shelf.item)), &shelf.item));
        Ok(card(format!("🛒 {}", language.say(&name)), text)
            .buttons(turns)
            .buttons(reprice.into_iter().chain([buyback]).collect())
            .rows(pen.short_menu(phrase!("prep.unstock"), removals))
            .rows(ware_menu(&lens, pen, Step::Stock, phrase!("prep.stock")).await?)
            .buttons(Drawer::Shops.last_row(pen, None, Step::Delete)))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let mut shop = tx.get(self.0).await?;
        let shelves = shop.shelves.clone();
        let place = |key: Key| shelves.iter().position(|shelf| key.is(&shelf.item));
        match step {
            Step::Delete => Drawer::Shops.delete(tx, self.0).await,
            Step::Buyback => {
                let Rate { rate } = input.ask(Rate::form(shop.rate()))?;
                prep::set_buyback(tx, &mut shop, rate).await?;
                let mut cards = Reply::silence();
                for stall in records::stalls(tx).await?.iter().filter(|stall| stall.shop == self.0) {
                    cards = refreshing(cards, stall.id(), tx.card_of(stall.opened_by).await?, 0);
                }
                Ok(Next::stay().post(cards))
            }
            Step::Stock => {
                let new = picked_wares(input)?.into_iter().filter(|item| place(Key::of(item)).is_none());
                let new = new.map(|item| Shelf { item, price: None, stock: None }).collect();
                prep::stock(tx, &mut shop, new).await.map(|()| Next::stay_at_end())
            }
            Step::Unstock(key) => {
                let Some(place) = place(key) else { return Ok(Next::outdated()) };
                prep::unstock(tx, &mut shop, &shelves[place].item).await.map(|()| Next::stay())
            }
            Step::Reprice(first) => {
                let Some(first) = place(first) else { return Ok(Next::outdated()) };
                let Pricing { item, price, stock, reset } = input.ask(Pricing::form(&shelves[first..]))?;
                let old = shelves.iter().find(|shelf| shelf.item == item && !reset);
                let (price, stock) = (price.or(old.and_then(|old| old.price)), stock.or(old.and_then(|old| old.stock)));
                prep::stock(tx, &mut shop, vec![Shelf { item, price, stock }]).await.map(|()| Next::stay())
            }
        }
    }
}
