//! The library as a workbook that an import reads back unchanged. Its text cells are typed, so none is a formula.

use std::collections::{BTreeMap, HashMap};

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::plan::{ATTRIBUTES, Library};
use crate::{
    games::yaht6::{
        actions::lots,
        records::{Column, Figures, RACES, Ware},
    },
    rules::yaht6::{
        attribute::Bases,
        character::{Gear, GearKind, Mask},
        damage::Vulnerabilities,
        health::{Bar, HEART},
        npc::Npc,
    },
    table::{Error, Result},
    text::{Language, Word, fold},
    ui::plain,
};

#[derive(Clone)]
enum Value {
    Text(String),
    Figure(f64),
}

#[derive(Clone, Default)]
struct Row(BTreeMap<Column, Value>);

impl Row {
    fn text(mut self, column: Column, text: impl ToString) -> Self {
        self.0.insert(column, Value::Text(text.to_string()));
        self
    }

    fn figure(mut self, column: Column, figure: Option<impl Into<f64>>) -> Self {
        self.0.extend(figure.map(|figure| (column, Value::Figure(figure.into()))));
        self
    }

    fn bases(self, bases: &Bases) -> Self {
        bases.iter().fold(self, |row, (attribute, base)| row.figure(ATTRIBUTES[*attribute as usize], Some(*base)))
    }

    fn hearts(self, bar: Bar) -> Self {
        self.figure(Column::Hearts, Some(f64::from(bar.max_hp()) / f64::from(HEART)))
    }

    fn vulnerabilities(self, Vulnerabilities { fire, lightning, frost }: Vulnerabilities) -> Self {
        let all = [(Column::Fire, fire), (Column::Lightning, lightning), (Column::Frost, frost)];
        all.into_iter().fold(self, |row, (column, each)| row.figure(column, Some(each.percent())))
    }
}

/// Also says whether it is only the template, for want of anything prepared.
pub fn export(library: &Library, language: Language) -> Result<(Vec<u8>, bool)> {
    let rows = [npc_rows(library, language), ware_rows(library, language)].concat();
    let is_template = rows.is_empty();
    let book = write(if is_template { template(language) } else { rows }, language);
    Ok((book.map_err(|error| Error::Fault(error.to_string()))?, is_template))
}

fn npc_row(npc: &Npc, language: Language) -> Row {
    let row = Row::default().text(Column::Type, plain!(language, "prep-type.npc")).text(Column::Name, &npc.name);
    let row = row.bases(&npc.attributes.to_bases()).hearts(npc.hearts).vulnerabilities(npc.vulnerabilities);
    let row = row.figure(Column::Loot, Some(npc.loot_dice)).text(Column::Drops, lots::write(&npc.drops));
    row.text(Column::Note, npc.note.as_deref().unwrap_or_default())
}

fn ware_row(ware: &Ware, language: Language) -> Row {
    let (row, figures) = (Row::default().text(Column::Name, &ware.name), Figures::of(&ware.kind));
    let row = row.text(Column::Type, language.plain(ware.kind.kind()).to_lowercase()).figure(Column::Price, ware.price);
    let row = row
        .text(Column::Note, ware.note.as_deref().unwrap_or_default())
        .bases(&figures.bases)
        .figure(Column::Hp, figures.hp);
    match &ware.kind {
        Gear::Shield { hearts, .. } => row.hearts(*hearts),
        Gear::Mask(mask) => match RACES.all().iter().find(|race| Mask::from(*race) == *mask) {
            Some(race) => row.text(Column::Race, &race.name),
            None => (ATTRIBUTES.into_iter().zip([mask.power, mask.magic, mask.dexterity]))
                .fold(row.vulnerabilities(mask.vulnerabilities), |row, (column, base)| row.figure(column, Some(base))),
        },
        _ => row,
    }
}

/// A thing's first row has all its cells. The next ones only name it, so that a figure is changed in one place.
fn with_places(mut first: Row, mut places: Vec<Row>, is_apart: bool) -> Vec<Row> {
    let named = |mut place: Row| {
        place.0.extend(
            first
                .0
                .iter()
                .filter(|(column, _)| matches!(column, Column::Type | Column::Name))
                .map(|(column, value)| (*column, value.clone())),
        );
        place
    };
    places = places.into_iter().map(named).collect();
    if !is_apart && !places.is_empty() {
        first.0.extend(places.remove(0).0);
    }
    [vec![first], places].concat()
}

fn npc_rows(library: &Library, language: Language) -> Vec<Row> {
    let mut places: HashMap<_, Vec<_>> = HashMap::new();
    for (encounter, lot) in
        library.encounters.iter().flat_map(|encounter| encounter.foes.iter().map(move |lot| (encounter, lot)))
    {
        let row = Row::default().text(Column::Encounter, &encounter.name).figure(Column::Count, Some(lot.count));
        places.entry(fold(&lot.name)).or_default().push(row);
    }
    let rows = |npc: &Npc| {
        with_places(npc_row(npc, language), places.get(&fold(&npc.name)).cloned().unwrap_or_default(), false)
    };
    library.npcs.iter().flat_map(|npc| rows(npc)).collect()
}

fn ware_rows(library: &Library, language: Language) -> Vec<Row> {
    let mut places: HashMap<_, Vec<_>> = HashMap::new();
    for (shop, shelf) in library.shops.iter().flat_map(|shop| shop.shelves.iter().map(move |shelf| (shop, shelf))) {
        let row = Row::default().text(Column::Shop, &shop.name).figure(Column::Count, shelf.stock);
        places.entry(fold(&shelf.item)).or_default().push(row.figure(Column::Price, shelf.price));
    }
    let rows = |ware: &Ware| {
        let places = places.get(&fold(&ware.name)).cloned().unwrap_or_default();
        // A shop's own price must not be taken for the catalogue's.
        let is_apart = places.first().is_some_and(|place| place.0.contains_key(&Column::Price));
        with_places(ware_row(ware, language), places, is_apart)
    };
    library.wares.iter().flat_map(|ware| rows(ware)).collect()
}

fn template(language: Language) -> Vec<Row> {
    let (encounter, shop) = (plain!(language, "prep-example.encounter"), plain!(language, "prep-example.shop"));
    let npc = |name: &str, power: u32, hearts: f64, count: u32| {
        let row = Row::default().text(Column::Type, plain!(language, "prep-type.npc")).text(Column::Name, name);
        let row =
            row.figure(Column::Power, Some(power)).figure(Column::Hearts, Some(hearts)).figure(Column::Loot, Some(3));
        row.text(Column::Encounter, &encounter).figure(Column::Count, Some(count))
    };
    let boss = npc("Odolwa", 28, 12.0, 1)
        .figure(Column::Fire, Some(200))
        .text(Column::Note, plain!(language, "prep-example.note"));
    let mut rows = vec![npc("Stalfos", 20, 2.5, 3), boss.text(Column::Drops, plain!(language, "prep-example.drops"))];
    let starters = Ware::starters(language);
    let examples = GearKind::ALL.iter().filter_map(|kind| starters.iter().find(|ware| ware.kind.kind() == *kind));
    rows.extend(examples.map(|ware| {
        ware_row(ware, language)
            .figure(Column::Price, Some(30))
            .text(Column::Shop, &shop)
            .figure(Column::Count, Some(2))
    }));
    rows
}

fn write(rows: Vec<Row>, language: Language) -> std::result::Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let tab = book.add_worksheet().set_name(plain!(language, "prep.title"))?.set_freeze_panes(1, 2)?;
    for column in Column::ALL {
        tab.write_string_with_format(0, *column as u16, language.plain(*column), &Format::new().set_bold())?;
    }
    for (number, Row(cells)) in (1..).zip(rows) {
        for (column, value) in cells {
            match value {
                Value::Text(text) => tab.write_string(number, column as u16, text)?,
                Value::Figure(figure) => tab.write_number(number, column as u16, figure)?,
            };
        }
    }
    for column in [Column::Name, Column::Drops, Column::Encounter, Column::Shop, Column::Note] {
        tab.set_column_width(column as u16, 24)?;
    }
    book.save_to_buffer()
}
