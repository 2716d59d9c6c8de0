//! From rows to NPCs, items, encounters and shops. A blank cell keeps what the table has.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::cells::{self, Cell, Cells, Faults, Thing, kind_of, quoted, whole};
use crate::{
    games::yaht6::{
        actions::npc::typed_drops,
        records::{Column, Encounter, Figures, MOST_FOES, MOST_PREPARED, SheetRow, Shelf, Shop, Ware},
    },
    rules::yaht6::{
        attribute::{Attribute, Base, Bases, MAX_BASE},
        character::{Gear, GearKind, Inventory, MAX_REMEDY, MAX_RUPEES, Mask},
        damage::Vulnerabilities,
        health::{Bar, HEART, MAX_BAR_HEARTS},
        loot::MAX_LOOT_DICE,
        npc::{Lot, Npc},
    },
    table::{Phrase, Result, Stored, View, phrase, refusal},
    text::{Name, Word, fold},
};

pub const ATTRIBUTES: [Column; 4] = [Column::Power, Column::Magic, Column::Dexterity, Column::Talent];

/// All that a table has prepared.
#[derive(Default)]
pub struct Library {
    pub npcs: Vec<Stored<Npc>>,
    pub wares: Vec<Stored<Ware>>,
    pub encounters: Vec<Stored<Encounter>>,
    pub shops: Vec<Stored<Shop>>,
}

impl Library {
    /// For a GM.
    pub async fn of(view: &View) -> Result<Self> {
        view.require_gm()?;
        let npcs = view.list::<Npc>(None).await?.into_iter().filter(|npc| npc.scene.is_none()).collect();
        Ok(Self {
            npcs,
            wares: view.list(None).await?,
            encounters: view.list(None).await?,
            shops: view.list(None).await?,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    New,
    Changed,
    Unchanged,
}

/// Each thing of the file, after the one of its name that the table has.
type Steps<T> = Vec<(Option<Stored<T>>, T)>;

pub struct Plan {
    pub npcs: Steps<Npc>,
    pub wares: Steps<Ware>,
    pub encounters: Steps<Encounter>,
    pub shops: Steps<Shop>,
}

/// The rows that name one thing.
struct Group<'a> {
    name: Name,
    thing: Thing,
    cells: Cells<'a>,
    /// The cell of each row's name.
    rows: Vec<Cell<'a>>,
}

impl Plan {
    pub fn new(library: Library, rows: Vec<SheetRow>) -> std::result::Result<Self, Vec<Phrase>> {
        let mut faults = Faults::default();
        let groups = group(&rows, &mut faults);
        let (mut npcs, mut wares) = (by_name(library.npcs, |it| &it.name), by_name(library.wares, |it| &it.name));
        let of_file = groups.iter().filter(|group| group.thing != Thing::Npc).map(|group| fold(&group.name));
        let ware_names: HashSet<_> = wares.keys().cloned().chain(of_file).collect();
        let starters: HashMap<_, _> = Ware::all_starters().map(|ware| (fold(&ware.name), ware)).collect();

        let mut plan = Self { npcs: Vec::new(), wares: Vec::new(), encounters: Vec::new(), shops: Vec::new() };
        let (mut encounters, mut shops) = (IndexMap::new(), IndexMap::new());
        for mut group in groups {
            let key = fold(&group.name);
            if let Thing::Item(kind) = group.thing {
                let old = wares.remove(&key);
                let mut ware =
                    old.as_deref().or(starters.get(&key)).cloned().unwrap_or_else(|| Ware::plain(group.name.clone()));
                read_ware(&mut ware, kind, &mut group, &mut faults);
                shelve(&mut ware, &group.rows, &mut shops, &mut faults);
                plan.wares.push((old, ware));
            } else {
                let old = npcs.remove(&key);
                let mut npc = old.as_deref().cloned().unwrap_or_else(|| Npc::average(group.name.clone()));
                read_npc(&mut npc, &mut group.cells, &ware_names, &mut faults);
                enlist(&npc, &group.rows, &mut encounters, &mut faults);
                plan.npcs.push((old, npc));
            }
            group.cells.blame_the_rest(&mut faults);
        }
        plan.encounters =
            in_place_of(library.encounters, encounters, |it| &it.name, |it| &mut it.foes, |lot| &lot.name);
        plan.shops = in_place_of(library.shops, shops, |it| &it.name, |it| &mut it.shelves, |shelf| &shelf.item);

        faults.0.sort_by_key(|(place, _)| *place);
        let mut faults: Vec<_> = faults.0.into_iter().map(|(_, fault)| fault).collect();
        if npcs.len() + plan.npcs.len() > MOST_PREPARED || wares.len() + plan.wares.len() > MOST_PREPARED {
            faults.push(phrase!("record-limit", limit = MOST_PREPARED));
        }
        if faults.is_empty() { Ok(plan) } else { Err(faults) }
    }

    /// What the file takes out of an encounter or a shop, as `Rope (Bazaar)`.
    pub fn removed(&self) -> Vec<String> {
        let foes = affected(&self.encounters, |it| (&it.name, &it.foes), |lot| &lot.name, |_, new| new.is_none());
        [foes, affected(&self.shops, |it| (&it.name, &it.shelves), |shelf| &shelf.item, |_, new| new.is_none())]
            .concat()
    }

    /// The articles whose stock it changes, be it by putting back what was sold.
    pub fn restocked(&self) -> Vec<String> {
        let differs = |old: &Shelf, new: Option<&Shelf>| new.is_some_and(|new| new.stock != old.stock);
        affected(&self.shops, |it| (&it.name, &it.shelves), |shelf| &shelf.item, differs)
    }

    pub fn names(&self, outcome: Outcome) -> Vec<&Name> {
        fn of<T: PartialEq>(steps: &Steps<T>, wanted: Outcome, name: fn(&T) -> &Name) -> Vec<&Name> {
            let outcome = |(old, new): &(Option<Stored<T>>, T)| match old {
                None => Outcome::New,
                Some(old) if **old == *new => Outcome::Unchanged,
                Some(_) => Outcome::Changed,
            };
            steps.iter().filter(|step| outcome(step) == wanted).map(|(_, new)| name(new)).collect()
        }
        [
            of(&self.npcs, outcome, |it| &it.name),
            of(&self.wares, outcome, |it| &it.name),
            of(&self.encounters, outcome, |it| &it.name),
            of(&self.shops, outcome, |it| &it.name),
        ]
        .concat()
    }
}

/// The entries of the table's lists for which `is_affected` holds, given the file's entry of the same name.
fn affected<T, E>(
    steps: &Steps<T>,
    list: fn(&T) -> (&Name, &Vec<E>),
    name: fn(&E) -> &Name,
    is_affected: fn(&E, Option<&E>) -> bool,
) -> Vec<String> {
    let mut found = Vec::new();
    for ((owner, old), (_, new)) in steps.iter().filter_map(|(old, new)| Some((list(old.as_ref()?), list(new)))) {
        let new: HashMap<_, _> = new.iter().map(|entry| (fold(name(entry)), entry)).collect();
        let entries = old.iter().filter(|entry| is_affected(entry, new.get(&fold(name(entry))).copied()));
        found.extend(entries.map(|entry| format!("{} ({owner})", name(entry))));
    }
    found
}

/// A count means nothing without an encounter or a shop.
fn blame_stray_count(row: Cell<'_>, owner: Column, faults: &mut Faults) {
    if row.row.cells.contains_key(&Column::Count) && !row.row.cells.contains_key(&owner) {
        Cell { column: Column::Count, ..row }.blame(faults, phrase!("prep-fault-count"));
    }
}

fn by_name<T>(records: Vec<Stored<T>>, name: fn(&T) -> &Name) -> HashMap<String, Stored<T>> {
    records.into_iter().map(|record| (fold(name(&record)), record)).collect()
}

/// Each of `new` with the one that it replaces. What both list keeps its order, which a file does not say.
fn in_place_of<T, E>(
    old: Vec<Stored<T>>,
    new: IndexMap<String, T>,
    name: fn(&T) -> &Name,
    list: fn(&mut T) -> &mut Vec<E>,
    entry: fn(&E) -> &Name,
) -> Steps<T> {
    let mut old = by_name(old, name);
    let step = |(key, mut new): (String, T)| {
        let mut old = old.remove(&key);
        let places: HashMap<_, _> =
            old.iter_mut().flat_map(|old| list(old).iter()).map(|each| fold(entry(each))).zip(0..).collect();
        list(&mut new).sort_by_cached_key(|each| places.get(&fold(entry(each))).copied().unwrap_or(usize::MAX));
        (old, new)
    };
    new.into_iter().map(step).collect()
}

fn group<'a>(rows: &'a [SheetRow], faults: &mut Faults) -> Vec<Group<'a>> {
    let mut groups = IndexMap::new();
    for (place, row) in rows.iter().enumerate() {
        let cell = |column| Cell { place, row, column };
        for column in [Column::Type, Column::Name].into_iter().filter(|column| !row.cells.contains_key(column)) {
            cell(column).blame(faults, phrase!("prep-fault-blank"));
        }
        let thing = cell(Column::Type)
            .read(faults, |typed| kind_of(typed).ok_or_else(|| refusal!("prep-fault-type", typed = quoted(typed))));
        let Some((thing, name)) = thing.zip(cell(Column::Name).read(faults, cells::line)) else { continue };
        let key = (thing == Thing::Npc, fold(&name));
        let group =
            groups.entry(key).or_insert_with(|| Group { name, thing, cells: Cells::default(), rows: Vec::new() });
        if let Some(first) = group.rows.first().filter(|_| group.thing != thing) {
            cell(Column::Type)
                .blame(faults, phrase!("prep-fault-differs", tab = &first.row.tab, row = first.row.number));
            continue;
        }
        group.rows.push(cell(Column::Name));
        let of_the_row: &[Column] =
            if thing == Thing::Npc { &[Column::Encounter] } else { &[Column::Shop, Column::Price] };
        let is_shared = |column: &&Column| {
            !matches!(column, Column::Type | Column::Name | Column::Count) && !of_the_row.contains(column)
        };
        row.cells.keys().filter(is_shared).for_each(|column| group.cells.add(cell(*column), faults));
    }
    groups.into_values().collect()
}

fn read_bases(cells: &mut Cells<'_>, count: usize, faults: &mut Faults) -> Bases {
    let read = |(attribute, column): (&Attribute, Column)| {
        Some((*attribute, cells.take(column, faults, whole(0..=MAX_BASE as u32))? as Base))
    };
    Attribute::ALL.iter().zip(ATTRIBUTES).take(count).filter_map(read).collect()
}

fn read_vulnerabilities(all: &mut Vulnerabilities, cells: &mut Cells<'_>, faults: &mut Faults) {
    for (known, column) in
        [(&mut all.fire, Column::Fire), (&mut all.lightning, Column::Lightning), (&mut all.frost, Column::Frost)]
    {
        *known = cells.take(column, faults, cells::vulnerability).unwrap_or(*known);
    }
}

/// A bar that is not full keeps its wounds.
fn read_bar(bar: &mut Bar, cells: &mut Cells<'_>, faults: &mut Faults) {
    let hearts = cells.take(Column::Hearts, faults, cells::hearts);
    if let Some(most) = hearts.or_else(|| cells.take(Column::Hp, faults, whole(1..=MAX_BAR_HEARTS * HEART))) {
        *bar = Bar::new(if bar.is_full() { most } else { bar.hp() }, most);
    }
}

fn read_npc(npc: &mut Npc, cells: &mut Cells<'_>, wares: &HashSet<String>, faults: &mut Faults) {
    if let Some(race) = cells.take(Column::Race, faults, cells::race) {
        (npc.attributes, npc.vulnerabilities) = (race.attributes, race.vulnerabilities);
    }
    read_bases(cells, 4, faults).into_iter().for_each(|(attribute, base)| npc.attributes[attribute] = base);
    read_vulnerabilities(&mut npc.vulnerabilities, cells, faults);
    read_bar(&mut npc.hearts, cells, faults);
    npc.loot_dice = cells.take(Column::Loot, faults, whole(0..=MAX_LOOT_DICE)).unwrap_or(npc.loot_dice);
    npc.note = cells.take(Column::Note, faults, cells::line).or(npc.note.take());
    let drops =
        cells.take(Column::Drops, faults, |typed| typed_drops(typed, &npc.drops, &|name| wares.contains(&fold(name))));
    npc.drops = drops.unwrap_or_else(|| std::mem::take(&mut npc.drops));
}

fn read_ware(ware: &mut Ware, kind: GearKind, group: &mut Group<'_>, faults: &mut Faults) {
    let (cells, earlier) = (&mut group.cells, faults.0.len());
    let mut figures = Figures::of(&ware.kind).kept_by(kind);
    let mut needed = Column::Power;
    match kind {
        GearKind::Weapon => figures.bases.extend(read_bases(cells, 4, faults)),
        GearKind::Armour | GearKind::Shield => figures.bases.extend(read_bases(cells, 1, faults)),
        GearKind::Potion | GearKind::Fairy => {
            (figures.hp, needed) = (cells.take(Column::Hp, faults, whole(1..=MAX_REMEDY)).or(figures.hp), Column::Hp);
        }
        GearKind::Mask => (figures.mask, needed) = (read_mask(figures.mask, cells, faults), Column::Race),
        GearKind::Other => {}
    }
    match figures.to_gear(kind) {
        Ok(mut gear) => {
            if let (Gear::Shield { hearts, .. }, Gear::Shield { hearts: old, .. }) = (&mut gear, &ware.kind) {
                *hearts = *old;
            }
            ware.kind = gear;
        }
        Err(_) if faults.0.len() > earlier => {}
        Err(_) => Cell { column: needed, ..group.rows[0] }.blame(faults, phrase!("prep-fault-blank")),
    }
    if kind == GearKind::Shield {
        let mut spare = Bar::full(1);
        read_bar(if let Gear::Shield { hearts, .. } = &mut ware.kind { hearts } else { &mut spare }, cells, faults);
    }
    ware.note = cells.take(Column::Note, faults, cells::line).or(ware.note.take());
}

/// From a race, or from three attributes of its own.
fn read_mask(old: Option<Mask>, cells: &mut Cells<'_>, faults: &mut Faults) -> Option<Mask> {
    let old = cells.take(Column::Race, faults, cells::race).map(Mask::from).or(old);
    let (bases, mut vulnerabilities) =
        (read_bases(cells, 3, faults), old.map(|old| old.vulnerabilities).unwrap_or_default());
    read_vulnerabilities(&mut vulnerabilities, cells, faults);
    let base = |attribute, of_old: fn(Mask) -> Base| bases.get(&attribute).copied().or(old.map(of_old));
    Some(Mask {
        power: base(Attribute::Power, |old| old.power)?,
        magic: base(Attribute::Magic, |old| old.magic)?,
        dexterity: base(Attribute::Dexterity, |old| old.dexterity)?,
        vulnerabilities,
    })
}

fn enlist(npc: &Npc, rows: &[Cell<'_>], encounters: &mut IndexMap<String, Encounter>, faults: &mut Faults) {
    for row in rows {
        let cell = |column| Cell { column, ..*row };
        blame_stray_count(*row, Column::Encounter, faults);
        let Some(name) = cell(Column::Encounter).read(faults, cells::line) else { continue };
        let count = cell(Column::Count).read(faults, whole(1..=MOST_FOES)).unwrap_or(1);
        let encounter = encounters.entry(fold(&name)).or_insert_with(|| Encounter { name, foes: Vec::new() });
        if encounter.size() + count > MOST_FOES {
            cell(Column::Encounter).blame(faults, phrase!("scene-full", limit = MOST_FOES));
        } else if let Some(lot) = encounter.foes.iter_mut().find(|lot| lot.name == npc.name) {
            lot.count += count;
        } else {
            encounter.foes.push(Lot { name: npc.name.clone(), count });
        }
    }
}

/// The item's own price is that of its row with no shop, or else its first.
fn shelve(ware: &mut Ware, rows: &[Cell<'_>], shops: &mut IndexMap<String, Shop>, faults: &mut Faults) {
    let prices: Vec<_> =
        rows.iter().map(|row| Cell { column: Column::Price, ..*row }.read(faults, whole(0..=MAX_RUPEES))).collect();
    let own = rows.iter().position(|row| !row.row.cells.contains_key(&Column::Shop)).unwrap_or(0);
    ware.price = prices[own].or(ware.price);
    for (row, price) in rows.iter().zip(prices) {
        let cell = |column| Cell { column, ..*row };
        let price = price.filter(|price| Some(*price) != ware.price);
        blame_stray_count(*row, Column::Shop, faults);
        let Some(name) = cell(Column::Shop).read(faults, cells::line) else {
            if price.is_some() {
                let first = rows[own].row;
                cell(Column::Price).blame(faults, phrase!("prep-fault-differs", tab = &first.tab, row = first.number));
            }
            continue;
        };
        let stock = cell(Column::Count).read(faults, whole(0..=Inventory::MAX_QUANTITY));
        let shop = shops.entry(fold(&name)).or_insert_with(|| Shop { name, shelves: Vec::new() });
        if shop.shelves.last().is_some_and(|shelf| shelf.item == ware.name) {
            cell(Column::Shop).blame(faults, phrase!("prep-fault-twice"));
        } else if shop.shelves.len() == Shop::MOST_SHELVES {
            cell(Column::Shop).blame(faults, phrase!("prep-fault-shop-full", limit = Shop::MOST_SHELVES));
        } else {
            shop.shelves.push(Shelf { item: ware.name.clone(), price, stock });
        }
    }
}
