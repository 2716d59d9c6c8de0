//! The library as workbooks that an import reads back unchanged. Their text cells are typed, so none is a formula.

use std::collections::{BTreeMap, HashMap, HashSet};

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::{
    file::{FILE_BYTES, MOST_ROWS},
    plan::Library,
    rows::is_dash,
    things::ATTRIBUTES,
};
use crate::{
    games::yaht6::{
        actions::{lots, moves},
        records::{Column, Encounter, Figures, RACES, Shop, Ware},
    },
    rules::yaht6::{
        attribute::Bases,
        character::{Gear, Mask},
        damage::Vulnerabilities,
        health::{Bar, HEART},
        npc::Npc,
    },
    store::config,
    table::{Error, Result},
    text::{
        Language, Name, Word, fold,
        grid::{self, UNZIPPED_BYTES, Value},
    },
    ui::plain,
};

#[derive(Clone, Default)]
struct Row(BTreeMap<Column, Value>);

impl Row {
    fn text(mut self, column: Column, text: impl ToString) -> Self {
        self.0.insert(column, Value::Text(text.to_string()));
        self
    }

    fn figure(mut self, column: Column, figure: Option<impl Into<f64>>) -> Self {
        self.0.extend(figure.map(|figure| (column, Value::Number(figure.into()))));
        self
    }

    fn place(self, column: Column, name: &Name, count: Option<u32>) -> Self {
        // A lone dash is read as a blank. This mark is invisible, and no name keeps it.
        let mark = if is_dash(&Value::Text(name.to_string())) { "\u{feff}" } else { "" };
        self.text(column, format!("{mark}{name}")).figure(Column::Count, count)
    }

    /// A thing's later rows only name it, so that a figure is changed in one place.
    fn named(&self) -> Self {
        Self([Column::Type, Column::Name].into_iter().filter_map(|it| Some((it, self.0.get(&it)?.clone()))).collect())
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

pub struct Export {
    /// Several if one would be more than an import takes. Each stands alone.
    pub books: Vec<Vec<u8>>,
    /// Nothing is prepared, so it only holds examples.
    pub is_template: bool,
}

/// What one workbook must hold whole, since an import replaces an encounter or a shop with what its file says.
enum Block<'a> {
    Encounter(&'a Encounter),
    Shop(&'a Shop),
    /// One that is in neither.
    Thing(&'a Row),
}

/// The row of each NPC and of each item, by folded name.
struct Things {
    npcs: HashMap<String, Row>,
    wares: HashMap<String, Row>,
}

pub fn export(library: &Library, language: Language) -> Result<Export> {
    let things = Things {
        npcs: library.npcs.iter().map(|npc| (fold(&npc.name), npc_row(npc, language))).collect(),
        wares: library.wares.iter().map(|ware| (fold(&ware.name), ware_row(ware, language))).collect(),
    };
    let foes = library.encounters.iter().flat_map(|encounter| &encounter.foes).map(|lot| &lot.name);
    let articles = library.shops.iter().flat_map(|shop| &shop.shelves).map(|shelf| &shelf.item);
    let mut blocks: Vec<_> = library.encounters.iter().map(|encounter| Block::Encounter(encounter)).collect();
    blocks.extend(unplaced(library.npcs.iter().map(|npc| &npc.name), foes, &things.npcs));
    blocks.extend(library.shops.iter().map(|shop| Block::Shop(shop)));
    blocks.extend(unplaced(library.wares.iter().map(|ware| &ware.name), articles, &things.wares));
    let is_template = blocks.is_empty();
    let books = if is_template {
        write(template(language), language).map(|book| vec![book])
    } else {
        things.books(&blocks, language)
    };
    Ok(Export { books: books.map_err(|error| Error::Fault(error.to_string()))?, is_template })
}

fn unplaced<'a>(
    all: impl Iterator<Item = &'a Name>,
    placed: impl Iterator<Item = &'a Name>,
    rows: &'a HashMap<String, Row>,
) -> impl Iterator<Item = Block<'a>> {
    let placed: HashSet<_> = placed.map(|name| fold(name)).collect();
    all.map(|name| fold(name)).filter(move |name| !placed.contains(name)).map(|name| Block::Thing(&rows[&name]))
}

impl Things {
    /// The items come first, for the NPCs that drop them.
    fn books(&self, blocks: &[Block<'_>], language: Language) -> std::result::Result<Vec<Vec<u8>>, XlsxError> {
        if let Some(rows) = self.rows(blocks) {
            let text: usize = rows.iter().flat_map(|row| row.0.values()).map(|value| value.text().len()).sum();
            let book = write(rows, language)?;
            // With room for the headings.
            let is_short = (text as u64) < UNZIPPED_BYTES - 1000;
            if blocks.len() == 1 || is_short && book.len() <= FILE_BYTES && grid::unzip(&book).is_ok() {
                return Ok(vec![book]);
            }
        }
        let (first, second) = blocks.split_at(blocks.len() / 2);
        Ok([self.books(second, language)?, self.books(first, language)?].concat())
    }

    /// None if they are too many for one file.
    fn rows(&self, blocks: &[Block<'_>]) -> Option<Vec<Row>> {
        let (mut rows, mut npcs, mut wares) = (Vec::new(), HashSet::new(), HashSet::new());
        for block in blocks {
            let before = rows.len();
            match block {
                Block::Thing(row) => rows.push((*row).clone()),
                Block::Encounter(Encounter { name, foes }) => {
                    for lot in foes {
                        let Some((key, npc)) = self.npcs.get_key_value(&fold(&lot.name)) else { continue };
                        let row = if npcs.insert(key) { npc.clone() } else { npc.named() };
                        rows.push(row.place(Column::Encounter, name, Some(lot.count)));
                    }
                    rows.extend((rows.len() == before).then(|| Row::default().place(Column::Encounter, name, Some(0))));
                }
                Block::Shop(Shop { name, shelves, buyback }) => {
                    for shelf in shelves {
                        let Some((key, ware)) = self.wares.get_key_value(&fold(&shelf.item)) else { continue };
                        // A shop's own price must not be taken for the catalogue's, so it never is on the first row.
                        let row = match (wares.insert(key), shelf.price) {
                            (true, None) => ware.clone(),
                            (is_first, _) => {
                                rows.extend(is_first.then(|| ware.clone()));
                                ware.named()
                            }
                        };
                        rows.push(row.place(Column::Shop, name, shelf.stock).figure(Column::Price, shelf.price));
                    }
                    rows.extend((rows.len() == before).then(|| Row::default().place(Column::Shop, name, Some(0))));
                    let last = rows.pop();
                    rows.extend(last.map(|row| row.figure(Column::Buyback, *buyback)));
                }
            }
            if rows.len() > MOST_ROWS {
                return None;
            }
        }
        Some(rows)
    }
}

fn npc_row(npc: &Npc, language: Language) -> Row {
    let row = Row::default().text(Column::Type, plain!(language, "prep-type.npc")).text(Column::Name, &npc.name);
    let row = row.bases(&npc.attributes.to_bases()).hearts(npc.hearts).vulnerabilities(npc.vulnerabilities);
    let row = row.figure(Column::Loot, Some(npc.loot_dice)).text(Column::Drops, lots::write(&npc.drops));
    let row = row.text(Column::Attack, moves::write_attacks(&npc.attacks, language));
    row.text(Column::Parts, moves::write_parts(&npc.parts)).text(Column::Note, npc.note.as_deref().unwrap_or_default())
}

fn ware_row(ware: &Ware, language: Language) -> Row {
    let (row, figures) = (Row::default().text(Column::Name, &ware.name), Figures::of(&ware.kind));
    let row = row.text(Column::Type, language.plain(ware.kind.kind()).to_lowercase()).figure(Column::Price, ware.price);
    let row = row
        .text(Column::Note, ware.note.as_deref().unwrap_or_default())
        .text(Column::Effect, ware.effect.text.as_deref().unwrap_or_default())
        .text(Column::Duration, ware.effect.lasts.as_deref().unwrap_or_default())
        .text(Column::Tick, ware.effect.tick.as_deref().unwrap_or_default())
        .bases(&figures.bases)
        .figure(Column::Hp, figures.hp);
    match &ware.kind {
        Gear::Shield { hearts, .. } => row.hearts(*hearts),
        Gear::Mask(Some(mask)) => match RACES.all().iter().find(|race| Mask::from(*race) == *mask) {
            Some(race) => row.text(Column::Race, &race.name),
            None => (ATTRIBUTES.into_iter().zip([mask.power, mask.magic, mask.dexterity]))
                .fold(row.vulnerabilities(mask.vulnerabilities), |row, (column, base)| row.figure(column, Some(base))),
        },
        _ => row,
    }
}

/// The sample campaign's spreadsheet.
fn template(language: Language) -> Vec<Row> {
    let mut reader = csv::Reader::from_reader(config::template(language, "csv"));
    let column = |heading: &str| Column::ALL.iter().copied().find(|it| fold(&language.plain(*it)) == fold(heading));
    let columns: Vec<Option<Column>> = reader.headers().into_iter().flatten().map(column).collect();
    let value = |cell: &str| cell.parse().map_or_else(|_| Value::Text(cell.to_owned()), Value::Number);
    let row = |cells: csv::StringRecord| {
        let filled = columns.iter().zip(&cells).filter(|(_, cell)| !cell.is_empty());
        Row(filled.filter_map(|(column, cell)| Some(((*column)?, value(cell)))).collect())
    };
    reader.records().flatten().map(row).collect()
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
                Value::Number(figure) => tab.write_number(number, column as u16, figure)?,
                text => tab.write_string(number, column as u16, text.text())?,
            };
        }
    }
    let lists = [Column::Attack, Column::Parts, Column::Drops];
    for column in [Column::Name, Column::Encounter, Column::Shop, Column::Note, Column::Effect].into_iter().chain(lists)
    {
        tab.set_column_width(column as u16, 24)?;
    }
    book.save_to_buffer()
}
