//! What a GM prepares besides NPCs: the catalogue of items, encounters and shops. They name each other, so that they travel.

use serde::{Deserialize, Serialize};

use super::{
    character::{at_most, check_gear, within},
    data::{RACES, STARTER, kind},
    purpose::check_purpose,
};
use crate::{
    rules::yaht6::{
        character::{Gear, Inventory, Item, MAX_RUPEES, Note, Purpose},
        npc::Lot,
    },
    table::{
        Error, FieldError, Id, Kind, Lens, Posted, Reader, Record, Result, Seen, Shown, Slot, Stored, View, refusal,
        shown_whole,
    },
    text::{Language, Name, find_named},
    ui::limits,
};

/// Of each kind of prepared thing.
pub const MOST_PREPARED: usize = 5000;
pub const MOST_FOES: u32 = 25;

/// An item of the table's catalogue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ware {
    pub name: Name,
    #[serde(default)]
    pub kind: Gear,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price: Option<u32>,
    #[serde(default, skip_serializing_if = "Purpose::is_empty")]
    pub effect: Purpose,
    /// For GMs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
    /// Players have come across it, so suggesting it to them spoils nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub known: bool,
}

impl Record for Ware {
    const KIND: Kind = kind("ware");
    const LIMIT: Option<usize> = Some(MOST_PREPARED);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        within("price", self.price.unwrap_or(0), 0, MAX_RUPEES)?;
        check_purpose("effect", &self.name, &self.effect)?;
        check_gear("kind", &self.kind)
    }
}

/// An item of the catalogue, as far as its reader knows it.
#[derive(Clone)]
pub struct SeenWare {
    pub item: Item,
    /// The rest is for GMs.
    pub entry: Option<Ware>,
}

impl SeenWare {
    fn of(ware: Ware, reader: Reader) -> Self {
        Self { item: ware.item(1), entry: reader.is_gm().then_some(ware) }
    }
}

impl Shown for Ware {
    type Seen = SeenWare;

    async fn seen_by(ware: Stored<Self>, reader: Reader, _: &View) -> Result<Option<SeenWare>> {
        Ok((ware.known || reader.is_gm()).then(|| SeenWare::of(ware.into_value(), reader)))
    }
}

impl Ware {
    pub fn plain(name: Name) -> Self {
        Self { name, kind: Gear::Other, price: None, effect: Purpose::default(), note: None, known: false }
    }

    pub fn item(&self, quantity: u32) -> Item {
        Item { quantity, effect: self.effect.clone(), ..Item::new(self.name.clone(), self.kind.clone()) }
    }

    /// Those of `config/items.toml`. A mask whose race the host has renamed is left out.
    pub fn starters(language: Language) -> Vec<Self> {
        let wares = STARTER.values().filter_map(|item| {
            let kind = match &item.race {
                Some(race) => Gear::Mask(Some(RACES.named(race)?.into())),
                None => item.kind.clone(),
            };
            let mut ware =
                Self { kind, price: item.price, known: true, ..Self::plain(item.names[language as usize].clone()) };
            ware.validate().is_ok().then_some(ware)
        });
        wares.collect()
    }

    /// The starter of that name, in either language.
    pub fn starter(name: &str) -> Option<Self> {
        Self::all_starters().find(|ware| ware.name.is(name))
    }

    pub fn all_starters() -> impl Iterator<Item = Self> {
        [Language::English, Language::French].into_iter().flat_map(Self::starters)
    }
}

/// The table's own of exactly that name, or else the starter.
pub async fn ware(view: &View, name: &str) -> Result<Option<Ware>> {
    Ok(view.find::<Ware>(None, name).await?.map(Stored::into_value).or_else(|| Ware::starter(name)))
}

/// The names in the catalogue that the reader may know.
pub async fn ware_names(lens: &Lens) -> Result<Vec<Name>> {
    let own: Vec<_> = lens.list::<Ware>(None).await?.into_iter().map(|ware| ware.into_value().item.name).collect();
    let starters = Ware::starters(lens.for_table().language()).into_iter().map(|starter| starter.name);
    let starters = starters.filter(|starter| !own.contains(starter)).collect();
    Ok([own, starters].concat())
}

/// A page of the catalogue, for a GM's menu: the table's own, the latest used first, then the starters.
pub struct WarePage {
    pub wares: Vec<Ware>,
    pub number: usize,
    pub pages: usize,
}

impl WarePage {
    pub async fn of(lens: &Lens, page: usize) -> Result<Self> {
        let (own, mut starters) = (lens.count::<Ware>().await?, Vec::new());
        for starter in Ware::starters(lens.for_table().language()) {
            starters.extend(lens.find::<Ware>(None, &starter.name).await?.is_none().then_some(starter));
        }
        let pages = (own + starters.len()).div_ceil(limits::CHOICES).max(1);
        let number = page.min(pages - 1);
        let first = number * limits::CHOICES;
        let batch = if first < own { lens.batch::<Ware>(number).await?.records } else { Vec::new() };
        let batch = batch.into_iter().filter_map(|ware| ware.into_value().entry);
        let wares = batch.chain(starters.into_iter().skip(first.saturating_sub(own)));
        Ok(Self { wares: wares.take(limits::CHOICES).collect(), number, pages })
    }
}

shown_whole!(to_gms: Encounter, Shop);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub name: Name,
    pub foes: Vec<Lot>,
}

impl Record for Encounter {
    const KIND: Kind = kind("encounter");
    const LIMIT: Option<usize> = Some(MOST_PREPARED);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        check_lots("foes", &self.foes, MOST_FOES)?;
        at_most("foes", self.size() as usize, MOST_FOES as usize)
    }
}

impl Encounter {
    pub fn size(&self) -> u32 {
        self.foes.iter().fold(0, |size, lot| size.saturating_add(lot.count))
    }
}

pub fn check_lots(field: &str, lots: &[Lot], most: u32) -> std::result::Result<(), FieldError> {
    (0..)
        .zip(lots)
        .try_for_each(|(place, lot): (usize, _)| within(&format!("{field}[{place}].count"), lot.count, 1, most))?;
    FieldError::if_repeated(field, lots.iter().map(|lot| &*lot.name))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    pub name: Name,
    pub shelves: Vec<Shelf>,
    /// The share of an item's price that it pays for one, in percent. At 0 it buys nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub buyback: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shelf {
    pub item: Name,
    /// In place of the catalogue's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price: Option<u32>,
    /// None if it never runs out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stock: Option<u32>,
}

impl Record for Shop {
    const KIND: Kind = kind("shop");
    const LIMIT: Option<usize> = Some(MOST_PREPARED);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        within("buyback", self.buyback.unwrap_or(0), 0, Self::MOST_BUYBACK)?;
        at_most("shelves", self.shelves.len(), Self::MOST_SHELVES)?;
        for (place, shelf) in self.shelves.iter().enumerate() {
            within(&format!("shelves[{place}].price"), shelf.price.unwrap_or(0), 0, MAX_RUPEES)?;
            within(&format!("shelves[{place}].stock"), shelf.stock.unwrap_or(0), 0, Inventory::MAX_QUANTITY)?;
        }
        FieldError::if_repeated("shelves", self.shelves.iter().map(|shelf| &*shelf.item))
    }
}

impl Shop {
    pub const MOST_SHELVES: usize = 500;
    pub const MOST_BUYBACK: u32 = 100;

    pub fn empty(name: Name) -> Self {
        Self { name, shelves: Vec::new(), buyback: None }
    }

    /// None if it buys nothing.
    pub fn rate(&self) -> Option<u32> {
        self.buyback.filter(|rate| *rate > 0)
    }

    /// What it pays for one of these: its rate of its own price, or else of the catalogue's. It buys only what is as
    /// the catalogue has it, and a price would betray what players have not come across.
    pub async fn offer(&self, view: &View, stall: &Stall, item: &Item) -> Result<Option<u32>> {
        let is_genuine = |ware: &Ware| ware.kind == item.kind;
        let Some(ware) = ware(view, &item.name).await?.filter(is_genuine) else { return Ok(None) };
        let price = match self.shelves.iter().find(|shelf| shelf.item.is(&item.name)) {
            Some(shelf) => Article::of(view, shelf, Some(stall)).await?.price,
            None => ware.price.filter(|_| ware.known),
        };
        let offer = price.zip(self.rate()).map(|(price, rate)| u64::from(price) * u64::from(rate) / 100);
        Ok(offer.and_then(|offer| offer.try_into().ok()).filter(|offer| *offer > 0))
    }
}

/// A shop that is open in a channel.
#[derive(Clone, Serialize, Deserialize)]
pub struct Stall {
    pub place: String,
    pub name: Name,
    pub shop: Id<Shop>,
    /// They last until it closes.
    pub haggled: Vec<(Name, u32)>,
    /// The action that opened it, whose entry in the journal knows where its card stands.
    pub opened_by: i64,
}

impl Record for Stall {
    const KIND: Kind = kind("stall");

    fn slot(&self) -> Slot<'_> {
        Slot::Grouped(&self.place, &self.name)
    }
}

/// An open shop, for whoever stands where it is.
pub struct SeenStall {
    pub name: Name,
    /// What each shelf holds.
    pub items: Vec<Name>,
    stall: Stall,
    shop: Shop,
    /// A shop may have hundreds of shelves, so each is looked up only when it is drawn.
    view: View,
}

impl SeenStall {
    pub fn shop(&self) -> Id<Shop> {
        self.stall.shop
    }

    pub fn rate(&self) -> Option<u32> {
        self.shop.rate()
    }

    /// See [`Shop::offer`].
    pub async fn offer(&self, item: &Item) -> Result<Option<u32>> {
        self.shop.offer(&self.view, &self.stall, item).await
    }

    /// Where its card stands.
    pub async fn card(&self) -> Result<Option<Posted>> {
        self.view.card_of(self.stall.opened_by).await
    }

    /// `place` is among its `items`.
    pub async fn article(&self, place: usize) -> Result<Article> {
        Article::of(&self.view, &self.shop.shelves[place], Some(&self.stall)).await
    }
}

impl Shown for Stall {
    type Seen = SeenStall;

    async fn seen_by(stall: Stored<Self>, reader: Reader, view: &View) -> Result<Option<SeenStall>> {
        if stall.place != reader.spot().group() {
            return Ok(None);
        }
        Ok(view.try_get(stall.shop).await?.map(|shop| SeenStall {
            name: stall.name.clone(),
            items: shop.shelves.iter().map(|shelf| shelf.item.clone()).collect(),
            stall: stall.into_value(),
            shop: shop.into_value(),
            view: view.clone(),
        }))
    }

    fn refusal() -> Error {
        refusal!("shop.closed")
    }
}

/// A shelf, as a customer finds it.
pub struct Article {
    pub item: Item,
    /// None until a GM names one.
    pub price: Option<u32>,
    pub stock: Option<u32>,
}

impl Article {
    pub async fn of(view: &View, shelf: &Shelf, stall: Option<&Stall>) -> Result<Self> {
        let haggled = stall.and_then(|stall| stall.haggled.iter().find(|(item, _)| *item == shelf.item));
        let article = Self::on(shelf, ware(view, &shelf.item).await?);
        Ok(Self { price: haggled.map(|(_, price)| *price).or(article.price), ..article })
    }

    /// For a GM, before any haggling.
    pub async fn prepared(lens: &Lens, shelf: &Shelf) -> Result<Self> {
        let own = lens.find::<Ware>(None, &shelf.item).await?.map(Seen::into_value).and_then(|ware| ware.entry);
        Ok(Self::on(shelf, own.or_else(|| Ware::starter(&shelf.item))))
    }

    fn on(shelf: &Shelf, ware: Option<Ware>) -> Self {
        let ware = ware.unwrap_or_else(|| Ware::plain(shelf.item.clone()));
        Self { item: ware.item(1), price: shelf.price.or(ware.price), stock: shelf.stock }
    }
}

/// Those that are open where the actor stands.
pub async fn stalls(view: &View) -> Result<Vec<Stored<Stall>>> {
    let mut stalls = view.grouped::<Stall>().await?;
    stalls.retain(|stall| stall.place == view.actor().spot().group());
    Ok(stalls)
}

/// For a GM: the prepared thing of that name, or the only one that it abbreviates.
pub async fn prepared<T: Record + Clone>(view: &View, typed: &str, name: fn(&T) -> &Name) -> Result<Stored<T>> {
    view.require_gm()?;
    let all = view.list::<T>(None).await?;
    let found = find_named(typed, all.iter().map(|each| (&**name(each), each)))?;
    found.cloned().ok_or_else(|| refusal!("prep-unknown", name = typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_starter_is_sound_in_both_languages() {
        for language in [Language::English, Language::French] {
            assert_eq!(Ware::starters(language).len(), STARTER.len());
        }
        assert_eq!(Ware::starter("EPEE DE FER").unwrap().kind, Ware::starter("iron sword").unwrap().kind);
    }
}
