//! An open shop: buying, selling, haggling and closing.

use super::{
    inventory::{counted, credit, debit, describe, holder, receive, withdraw},
    items::{carried, purse},
    prep::show_ware,
};
use crate::{
    games::yaht6::records::{self, Article, Shop, Stall},
    rules::yaht6::character::{Character, Inventory, Item},
    table::{Id, Phrase, Result, Stored, Tx, Undo, View, phrase, refusal},
    text::{Key, Name, find_named},
};

/// Where the actor stands. One that is open there already keeps its haggled prices, and its old card closes.
pub async fn open(tx: &Tx, shop: &Stored<Shop>) -> Result<Stored<Stall>> {
    tx.require_gm()?;
    if shop.shelves.is_empty() {
        return Err(refusal!("shop-empty", name = &shop.name));
    }
    for shelf in &shop.shelves {
        show_ware(tx, &shelf.item).await?;
    }
    tx.mark_used(shop).await?;
    let mut haggled = Vec::new();
    for earlier in records::stalls(tx).await?.into_iter().filter(|stall| stall.name.is(&shop.name)) {
        haggled.clone_from(&earlier.haggled);
        tx.delete(earlier).await?;
    }
    tx.announce(None, Undo::Gm, phrase!("shop-opened", name = &shop.name));
    let stall = Stall {
        place: tx.actor().spot().group(),
        name: shop.name.clone(),
        shop: shop.id(),
        haggled,
        opened_by: tx.id(),
    };
    tx.insert(None, stall).await
}

pub async fn close(tx: &Tx, stall: Stored<Stall>) -> Result<Phrase> {
    tx.require_gm()?;
    let news = tx.announce(None, Undo::Gm, phrase!("shop-closed", name = &stall.name));
    tx.delete(stall).await.map(|()| news)
}

/// An open shop that buys.
pub struct Buyer {
    pub stall: Stored<Stall>,
    shop: Stored<Shop>,
}

impl Buyer {
    /// That one, or else the last that was opened here.
    pub async fn here(view: &View, meant: Option<Id<Stall>>) -> Result<Self> {
        let open = Counter::all(view).await?.into_iter().filter(|(_, shop)| shop.rate().is_some());
        let mut buyers = open.map(|(stall, shop)| Self { stall, shop });
        buyers.find(|it| meant.is_none_or(|id| id == it.stall.id())).ok_or_else(|| refusal!("shop-buys-nothing"))
    }

    pub async fn offer(&self, view: &View, item: &Item) -> Result<Option<u32>> {
        self.shop.offer(view, &self.stall, item).await
    }

    /// What a shelf counts goes back on it.
    pub async fn buy(&mut self, tx: &Tx, sheet: &mut Stored<Character>, typed: &str, quantity: u32) -> Result<Phrase> {
        let (item, holder) = (carried(tx, sheet, typed).await?, holder(&sheet.name));
        let offer = self.offer(tx, &item).await?.ok_or_else(|| refusal!("shop-unwanted", item = &item.name))?;
        let sold = withdraw(&mut sheet.items, &item.name, Some(quantity), holder.clone())?;
        let price = offer.saturating_mul(quantity);
        credit(&mut sheet.rupees, price, holder)?;
        let news = phrase!("shop-sold", who = &sheet.name, item = counted(&sold), price = price);
        let news = news.with("purse", purse(tx, sheet).await?);
        // The shop's card would tell of a sale that the table did not see.
        let shelf = self.shop.shelves.iter_mut().find(|shelf| shelf.item.is(&item.name));
        if let Some(stock) = shelf.and_then(|shelf| shelf.stock.as_mut()).filter(|_| !tx.hearers().is_private()) {
            *stock = (*stock + quantity).min(Inventory::MAX_QUANTITY);
        }
        tx.save(&mut self.shop).await?;
        Ok(tx.announce(sheet.owner(), Undo::Actor, news))
    }
}

/// One shelf of an open shop.
pub struct Counter {
    pub stall: Stored<Stall>,
    pub shop: Stored<Shop>,
    /// Among the shelves.
    pub place: usize,
}

impl Counter {
    /// The shops that are open where the actor stands, the latest first.
    async fn all(view: &View) -> Result<Vec<(Stored<Stall>, Stored<Shop>)>> {
        let mut open = Vec::new();
        for stall in records::stalls(view).await?.into_iter().rev() {
            open.extend(view.try_get(stall.shop).await?.map(|shop| (stall, shop)));
        }
        Ok(open)
    }

    /// None once that shop has closed, or no longer sells the item.
    pub async fn at(view: &View, stall: Id<Stall>, item: Key) -> Result<Option<Self>> {
        let open = Self::all(view).await?.into_iter().find(|(open, _)| open.id() == stall);
        Ok(open.and_then(|(stall, shop)| {
            let place = shop.shelves.iter().position(|shelf| item.is(&shelf.item))?;
            Some(Self { stall, shop, place })
        }))
    }

    /// Where that item is sold here, in the shop that opened last.
    pub async fn selling(view: &View, typed: &str) -> Result<Self> {
        let mut open = Self::all(view).await?;
        let shelves = open.iter().enumerate().flat_map(|(number, (_, shop))| {
            shop.shelves.iter().enumerate().map(move |(place, shelf)| (&*shelf.item, (number, place)))
        });
        let (number, place) =
            find_named(typed, shelves)?.ok_or_else(|| refusal!("shop-lacks", any = !open.is_empty(), item = typed))?;
        let (stall, shop) = open.swap_remove(number);
        Ok(Self { stall, shop, place })
    }

    pub fn item(&self) -> &Name {
        &self.shop.shelves[self.place].item
    }

    pub async fn article(&self, view: &View) -> Result<Article> {
        Article::of(view, &self.shop.shelves[self.place], Some(&self.stall)).await
    }

    /// Rupees, stock and inventory change together, or not at all.
    pub async fn buy(&mut self, tx: &Tx, sheet: &mut Stored<Character>, quantity: u32) -> Result<Phrase> {
        let Article { item, price, stock } = self.article(tx).await?;
        let price = price.ok_or_else(|| refusal!("shop-no-price", item = &item.name))?.saturating_mul(quantity);
        let short = |left: u32| refusal!("shop-short", item = &item.name, n = left);
        let left = stock.map(|stock| stock.checked_sub(quantity).ok_or_else(|| short(stock))).transpose()?;
        let (item, holder) = (Item { quantity, ..item }, holder(&sheet.name));
        let news = phrase!("shop-bought", who = &sheet.name, item = describe(&item), price = price);
        // First, since it may save a secret change, of which the payment is no part.
        receive(tx, sheet, item).await?;
        debit(&mut sheet.rupees, price, holder)?;
        self.shop.shelves[self.place].stock = left;
        tx.save(&mut self.shop).await?;
        Ok(tx.announce(sheet.owner(), Undo::Actor, news.with("purse", purse(tx, sheet).await?)))
    }

    /// There is no news if that already was its price.
    pub async fn haggle(&mut self, tx: &Tx, price: u32) -> Result<Option<Phrase>> {
        tx.require_gm()?;
        if self.article(tx).await?.price == Some(price) {
            return Ok(None);
        }
        let item = self.item().clone();
        let news = phrase!("shop-haggled", item = &item, price = price);
        self.stall.haggled.retain(|(other, _)| *other != item);
        self.stall.haggled.push((item, price));
        tx.save(&mut self.stall).await?;
        Ok(Some(tx.announce(None, Undo::Gm, news)))
    }
}
