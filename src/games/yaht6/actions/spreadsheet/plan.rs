//! From rows to NPCs, items, encounters and shops, and what they would change.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::{
    cells::{self, Cell, Cells, Faults},
    figures::quoted,
    headings::{Thing, kind_of},
    places::{Entry, Places, articles, is_empty_place},
    things::{read_npc, read_ware},
};
use crate::{
    games::yaht6::{
        actions::gear::named_kinds,
        records::{Column, Encounter, SheetRow, Shelf, Shop, Ware},
    },
    rules::yaht6::{character::GearKind, npc::Npc},
    table::{Phrase, Record, Result, Stored, View, phrase, refusal},
    text::{Name, fold, grid::Value},
};

/// All that a table has prepared.
#[derive(Default)]
pub struct Library {
    pub npcs: Vec<Stored<Npc>>,
    pub wares: Vec<Stored<Ware>>,
    pub encounters: Vec<Stored<Encounter>>,
    pub shops: Vec<Stored<Shop>>,
    /// They take room among the NPCs.
    foes_in_scenes: usize,
}

impl Library {
    /// For a GM.
    pub async fn of(view: &View) -> Result<Self> {
        view.require_gm()?;
        let (npcs, foes): (Vec<_>, _) = view.list::<Npc>(None).await?.into_iter().partition(|npc| npc.scene.is_none());
        Ok(Self {
            npcs,
            foes_in_scenes: foes.len(),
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
    pub fn new(library: Library, rows: &[SheetRow]) -> std::result::Result<Self, Vec<Phrase>> {
        let mut faults = Faults::default();
        let groups = group(rows, &mut faults);
        let (npc_count, ware_count) = (library.npcs.len() + library.foes_in_scenes, library.wares.len());
        let (encounter_count, shop_count) = (library.encounters.len(), library.shops.len());
        let (mut npcs, mut wares) = (by_name(library.npcs, |it| &it.name), by_name(library.wares, |it| &it.name));
        let of_file = groups.iter().filter(|group| group.thing != Thing::Npc).map(|group| fold(&group.name));
        let ware_names: HashSet<_> = wares.keys().cloned().chain(of_file).collect();
        let starters: HashMap<_, _> = Ware::all_starters().map(|ware| (fold(&ware.name), ware)).collect();

        let mut plan = Self { npcs: Vec::new(), wares: Vec::new(), encounters: Vec::new(), shops: Vec::new() };
        let empty_places = rows.iter().enumerate().filter(|(_, row)| is_empty_place(&row.cells));
        let mut entries: Vec<_> =
            empty_places.map(|(place, row)| (Cell { place, row, column: Column::Name }, Entry::Nothing)).collect();
        for mut group in groups {
            let key = fold(&group.name);
            if let Thing::Item(kind) = group.thing {
                let old = wares.remove(&key);
                let mut ware =
                    old.as_deref().or(starters.get(&key)).cloned().unwrap_or_else(|| Ware::plain(group.name.clone()));
                let kind = kind.unwrap_or_else(|| unstated_kind(&ware, &group.cells));
                read_ware(&mut ware, kind, group.rows[0], &mut group.cells, &mut faults);
                entries.extend(articles(&mut ware, &group.rows, &mut faults));
                plan.wares.push((old, ware));
            } else {
                let old = npcs.remove(&key);
                let mut npc = old.as_deref().cloned().unwrap_or_else(|| Npc::average(group.name.clone()));
                read_npc(&mut npc, &mut group.cells, &ware_names, &mut faults);
                entries.extend(group.rows.iter().map(|row| (*row, Entry::Foe(npc.name.clone()))));
                plan.npcs.push((old, npc));
            }
            group.cells.blame_the_rest(&mut faults);
        }
        let Places { encounters, shops } = Places::of(entries, &mut faults);
        plan.encounters =
            in_place_of(library.encounters, encounters, |it| &it.name, |it| &mut it.foes, |lot| &lot.name);
        plan.shops = in_place_of(library.shops, shops, |it| &it.name, |it| &mut it.shelves, |shelf| &shelf.item);
        // A blank cell keeps what the table has.
        for (old, new) in &mut plan.shops {
            new.buyback = new.buyback.or(old.as_ref().and_then(|old| old.buyback));
        }

        faults.0.sort_by_key(|(place, _)| *place);
        let mut faults: Vec<_> = faults.0.into_iter().map(|(_, fault)| fault).collect();
        let excesses = [
            excess(&plan.npcs, npc_count),
            excess(&plan.wares, ware_count),
            excess(&plan.encounters, encounter_count),
            excess(&plan.shops, shop_count),
        ];
        faults.extend(excesses.into_iter().flatten().take(1));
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

/// The fault of a file whose new things would not fit beside the `count` that the table has.
fn excess<T: Record>(steps: &Steps<T>, count: usize) -> Option<Phrase> {
    let total = count + steps.iter().filter(|(old, _)| old.is_none()).count();
    T::LIMIT.filter(|limit| total > *limit).map(|limit| phrase!("prep-fault-full", total = total, limit = limit))
}

/// Of what a file only calls an item: the catalogue's, or else the one that its name gives to its figures.
fn unstated_kind(ware: &Ware, cells: &Cells<'_>) -> GearKind {
    match (ware.kind.kind(), &named_kinds(&ware.name)[..]) {
        (GearKind::Other, [named]) if cells.has_figures() => *named,
        (known, _) => known,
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
    for (place, row) in rows.iter().enumerate().filter(|(_, row)| !is_empty_place(&row.cells)) {
        let cell = |column| Cell { place, row, column };
        for column in [Column::Type, Column::Name].into_iter().filter(|column| !row.cells.contains_key(column)) {
            cell(column).blame(faults, phrase!("prep-fault-blank"));
        }
        let thing = cell(Column::Type).read(faults, |typed| match typed {
            Value::Text(text) if text.is_empty() => Err(refusal!("prep-fault-blank")),
            _ => kind_of(typed.text()).ok_or_else(|| refusal!("prep-fault-type", typed = quoted(typed))),
        });
        let Some((thing, name)) = thing.zip(cell(Column::Name).read(faults, cells::line)) else { continue };
        let key = (thing == Thing::Npc, fold(&name));
        let group =
            groups.entry(key).or_insert_with(|| Group { name, thing, cells: Cells::default(), rows: Vec::new() });
        let Some(precise) = group.thing.with(thing) else {
            cell(Column::Type).blame_for_differing(faults, group.rows[0]);
            continue;
        };
        group.thing = precise;
        group.rows.push(cell(Column::Name));
        let of_the_row: &[Column] =
            if thing == Thing::Npc { &[Column::Encounter] } else { &[Column::Shop, Column::Price, Column::Buyback] };
        let is_shared = |column: &&Column| {
            !matches!(column, Column::Type | Column::Name | Column::Count) && !of_the_row.contains(column)
        };
        row.cells.keys().filter(is_shared).for_each(|column| group.cells.add(cell(*column), faults));
    }
    groups.into_values().collect()
}
