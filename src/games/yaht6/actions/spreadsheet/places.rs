//! The encounters and the shops that a file's rows name, each filled in the order of those rows.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::{
    cells::{Cell, Faults, line},
    figures::{Unit, is_endless, is_zero, whole},
};
use crate::{
    games::yaht6::records::{Column, Encounter, MOST_FOES, Shelf, Shop, Ware},
    rules::yaht6::{
        character::{Inventory, MAX_RUPEES},
        npc::Lot,
    },
    table::{Result, phrase, refusal},
    text::{Name, fold, grid::Value},
};

/// What a row puts in its encounter or its shop.
pub enum Entry {
    Foe(Name),
    /// With that shop's own price.
    Article(Name, Option<u32>),
    /// See [`is_empty_place`].
    Nothing,
}

/// A row with no name and a count of 0 stands for an encounter or a shop that holds nothing yet.
pub fn is_empty_place(cells: &BTreeMap<Column, Value>) -> bool {
    let has_place = cells.contains_key(&Column::Encounter) || cells.contains_key(&Column::Shop);
    has_place && !cells.contains_key(&Column::Name) && cells.get(&Column::Count).is_some_and(is_zero)
}

/// The item's own price is that of its row with no shop, or else of its first. Another row's is that shop's.
pub fn articles<'a>(ware: &mut Ware, rows: &[Cell<'a>], faults: &mut Faults) -> Vec<(Cell<'a>, Entry)> {
    let price = |row: &Cell<'_>| row.under(Column::Price).read(faults, whole(0..=MAX_RUPEES, Unit::Rupees));
    let prices: Vec<_> = rows.iter().map(price).collect();
    let is_in_shop = |row: &Cell<'_>| row.under(Column::Shop).value().is_some();
    let own = rows.iter().position(|row| !is_in_shop(row)).unwrap_or(0);
    ware.price = prices[own].or(ware.price);
    let entry = |(index, (row, price)): (usize, (&Cell<'a>, Option<u32>))| {
        if !is_in_shop(row) && price.is_some() && price != ware.price {
            row.under(Column::Price).blame_for_differing(faults, rows[own]);
        }
        (*row, Entry::Article(ware.name.clone(), price.filter(|_| index != own)))
    };
    rows.iter().zip(prices).enumerate().map(entry).collect()
}

/// `50`, `50 %`, or the `0.5` that a spreadsheet may make of it.
fn percentage(typed: &Value) -> Result<u32> {
    let text = typed.to_string().replace(',', ".");
    let figure = text.trim_end_matches(|it: char| it == '%' || it.is_whitespace()).parse::<f64>().ok();
    let percent = figure.map(|figure| if figure < 1.0 && !text.contains('%') { figure * 100.0 } else { figure });
    let percent = percent.filter(|percent| (0.0..=f64::from(Shop::MOST_BUYBACK)).contains(percent));
    let refused = || refusal!("form-figure", typed = typed.to_string(), least = 0, most = Shop::MOST_BUYBACK);
    percent.map(|percent| percent.round() as u32).ok_or_else(refused)
}

/// By folded name.
#[derive(Default)]
pub struct Places {
    pub encounters: IndexMap<String, Encounter>,
    pub shops: IndexMap<String, Shop>,
}

impl Places {
    pub fn of(mut entries: Vec<(Cell<'_>, Entry)>, faults: &mut Faults) -> Self {
        let mut places = Self::default();
        entries.sort_by_key(|(row, _)| row.place);
        for (row, entry) in entries {
            let count = row.under(Column::Count);
            let is_placed = [Column::Encounter, Column::Shop].iter().any(|place| row.under(*place).value().is_some());
            if !is_placed && count.value().is_some_and(|count| !is_endless(count)) {
                count.blame(faults, phrase!("prep-fault-count"));
            }
            let rate = row.under(Column::Buyback);
            if rate.value().is_some() && row.under(Column::Shop).value().is_none() {
                rate.blame(faults, phrase!("prep-fault-unused"));
            }
            match entry {
                Entry::Foe(name) => places.enlist(row, name, faults),
                Entry::Article(item, price) => places.shelve(row, item, price, faults),
                Entry::Nothing => {
                    places.encounter(row, faults);
                    places.shop(row, faults);
                }
            }
        }
        places
    }

    fn encounter(&mut self, row: Cell<'_>, faults: &mut Faults) -> Option<&mut Encounter> {
        let name: Name = row.under(Column::Encounter).read(faults, line)?;
        Some(self.encounters.entry(fold(&name)).or_insert_with(|| Encounter { name, foes: Vec::new() }))
    }

    fn shop(&mut self, row: Cell<'_>, faults: &mut Faults) -> Option<&mut Shop> {
        let name: Name = row.under(Column::Shop).read(faults, line)?;
        let shop = self.shops.entry(fold(&name)).or_insert_with(|| Shop::empty(name));
        let rate = row.under(Column::Buyback).read(faults, percentage);
        if rate.zip(shop.buyback).is_some_and(|(rate, earlier)| rate != earlier) {
            row.under(Column::Buyback).blame(faults, phrase!("prep-fault-rates"));
        }
        shop.buyback = shop.buyback.or(rate);
        Some(shop)
    }

    fn enlist(&mut self, row: Cell<'_>, name: Name, faults: &mut Faults) {
        let Some(encounter) = self.encounter(row, faults) else { return };
        let count = row.under(Column::Count).read(faults, whole(1..=MOST_FOES, Unit::Times)).unwrap_or(1);
        if encounter.size() + count > MOST_FOES {
            row.under(Column::Encounter).blame(faults, phrase!("scene-full", limit = MOST_FOES));
        } else if let Some(lot) = encounter.foes.iter_mut().find(|lot| lot.name == name) {
            lot.count += count;
        } else {
            encounter.foes.push(Lot { name, count });
        }
    }

    fn shelve(&mut self, row: Cell<'_>, item: Name, price: Option<u32>, faults: &mut Faults) {
        let Some(shop) = self.shop(row, faults) else { return };
        let count = Some(row.under(Column::Count)).filter(|count| !count.value().is_some_and(is_endless));
        let stock = count.and_then(|count| count.read(faults, whole(0..=Inventory::MAX_QUANTITY, Unit::Times)));
        if shop.shelves.iter().any(|shelf| shelf.item == item) {
            row.under(Column::Shop).blame(faults, phrase!("prep-fault-twice"));
        } else if shop.shelves.len() == Shop::MOST_SHELVES {
            row.under(Column::Shop).blame(faults, phrase!("prep-fault-shop-full", limit = Shop::MOST_SHELVES));
        } else {
            shop.shelves.push(Shelf { item, price, stock });
        }
    }
}
