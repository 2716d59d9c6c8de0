//! Reading cells as people fill them in, and naming those that cannot be read.

use std::{
    collections::{BTreeMap, HashMap},
    ops::RangeInclusive,
    sync::LazyLock,
};

use crate::{
    games::yaht6::records::{Column, RACES, SheetRow},
    rules::yaht6::{
        character::GearKind,
        damage::Vulnerability,
        health::{HEART, Hp, MAX_BAR_HEARTS},
        race::Race,
    },
    table::{Error, Phrase, Result, phrase, refusal},
    text::{Language, Line, Word, fold},
    ui::{limits, plain},
};

const QUOTED: usize = 30;

/// What a row is.
#[derive(Clone, Copy, PartialEq)]
pub enum Thing {
    Npc,
    Item(GearKind),
}

/// In either language, singular or plural.
pub fn kind_of(typed: &str) -> Option<Thing> {
    static KINDS: LazyLock<HashMap<String, Thing>> = LazyLock::new(|| {
        let mut kinds = HashMap::new();
        for language in Language::ALL {
            let items = GearKind::ALL.iter().map(|kind| (language.plain(*kind), Thing::Item(*kind)));
            let others = [
                (plain!(language, "prep-type.npc"), Thing::Npc),
                (plain!(language, "prep-type.foes"), Thing::Npc),
                (plain!(language, "prep-type.items"), Thing::Item(GearKind::Other)),
                ("armor".to_owned(), Thing::Item(GearKind::Armour)),
                ("fairies".to_owned(), Thing::Item(GearKind::Fairy)),
            ];
            for (words, thing) in items.chain(others) {
                kinds.extend(fold(&words).split(' ').map(|word| (word.trim_end_matches('s').to_owned(), thing)));
            }
        }
        kinds
    });
    KINDS.get(fold(typed).trim_end_matches('s')).copied()
}

/// Each with its row's place in the file, to be told in that order.
#[derive(Default)]
pub struct Faults(pub Vec<(usize, Phrase)>);

/// The cells of one thing, which may come from several rows. Each is read once.
#[derive(Default)]
pub struct Cells<'a>(BTreeMap<Column, Cell<'a>>);

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    /// Its row's place in the file.
    pub place: usize,
    pub row: &'a SheetRow,
    pub column: Column,
}

impl<'a> Cell<'a> {
    pub fn text(self) -> &'a str {
        self.row.cells.get(&self.column).map_or("", String::as_str)
    }

    pub fn blame(self, faults: &mut Faults, why: Phrase) {
        let Self { place, row, column } = self;
        faults.0.push((place, phrase!("prep-fault", tab = &row.tab, row = row.number, column = column, why = why)));
    }

    /// None if it is blank, or at fault.
    pub fn read<T>(self, faults: &mut Faults, parse: impl FnOnce(&str) -> Result<T>) -> Option<T> {
        match parse(self.row.cells.get(&self.column)?) {
            Ok(value) => return Some(value),
            Err(Error::Refused(why)) => self.blame(faults, why),
            Err(_) => self.blame(faults, phrase!("fault")),
        }
        None
    }
}

impl<'a> Cells<'a> {
    /// A later row may repeat what an earlier one says, or leave it blank.
    pub fn add(&mut self, cell: Cell<'a>, faults: &mut Faults) {
        let first = *self.0.entry(cell.column).or_insert(cell);
        if first.place != cell.place && fold(first.text()) != fold(cell.text()) {
            cell.blame(faults, phrase!("prep-fault-differs", tab = &first.row.tab, row = first.row.number));
        }
    }

    pub fn take<T>(&mut self, column: Column, faults: &mut Faults, parse: impl FnOnce(&str) -> Result<T>) -> Option<T> {
        self.0.remove(&column)?.read(faults, parse)
    }

    /// A figure that nothing has read would be lost in silence. A zero is only a filler.
    pub fn blame_the_rest(self, faults: &mut Faults) {
        let rest = self.0.into_values().filter(|cell| cell.text() != "0");
        rest.for_each(|cell| cell.blame(faults, phrase!("prep-fault-unused")));
    }
}

pub fn quoted(typed: &str) -> String {
    limits::clip(typed, QUOTED)
}

pub fn line<const MAX: usize>(typed: &str) -> Result<Line<MAX>> {
    Ok(Line::new(typed)?)
}

/// With a point or a comma, and any unit after it.
fn decimal(typed: &str) -> Option<f64> {
    let digits = fold(typed).replace(' ', "").replace(',', ".");
    let units = ["%", "d6", "rubis", "rupees", "pv", "hp"];
    units.iter().find_map(|unit| digits.strip_suffix(unit)).unwrap_or(&digits).parse().ok()
}

/// `1,000` is a thousand, since nobody writes a whole number with three decimals.
pub fn whole(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32> {
    move |typed| {
        let is_grouped =
            typed.split([',', '.']).skip(1).all(|group| group.chars().take_while(char::is_ascii_digit).count() == 3);
        let figure = decimal(&if is_grouped { typed.replace([',', '.'], "") } else { typed.to_owned() });
        let (least, most) = (*range.start(), *range.end());
        let figure = figure.filter(|figure| figure.fract() == 0.0 && (least.into()..=most.into()).contains(figure));
        figure
            .map(|figure| figure as u32)
            .ok_or_else(|| refusal!("prep-fault-figure", typed = quoted(typed), least = least, most = most))
    }
}

/// By quarters, which are HP.
pub fn hearts(typed: &str) -> Result<Hp> {
    let hp = decimal(typed).map(|hearts| hearts * f64::from(HEART));
    let hp = hp.filter(|hp| hp.fract() == 0.0 && (1.0..=f64::from(MAX_BAR_HEARTS * HEART)).contains(hp));
    hp.map(|hp| hp as Hp).ok_or_else(|| refusal!("prep-fault-hearts", typed = quoted(typed), most = MAX_BAR_HEARTS))
}

/// A cell that is formatted as 200 % holds 2.
pub fn vulnerability(typed: &str) -> Result<Vulnerability> {
    let percent =
        decimal(typed).map(|figure| if figure <= 2.0 && !typed.contains('%') { figure * 100.0 } else { figure });
    let known = percent
        .filter(|percent| percent.fract() == 0.0 && *percent >= 0.0)
        .and_then(|percent| (percent as u32).try_into().ok());
    known.ok_or_else(|| refusal!("prep-fault-vulnerability", typed = quoted(typed)))
}

pub fn race(typed: &str) -> Result<&'static Race> {
    let known: Vec<_> = RACES.all().iter().map(|race| &race.name).collect();
    RACES.named(typed).ok_or_else(|| refusal!("prep-fault-race", typed = quoted(typed), known = known))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_read_as_spreadsheets_write_them() {
        for typed in ["1000", "1 000", "1\u{202f}000", "1,000", "1.000", "1000,00", "1000 rubis", "1,000 Rupees"] {
            assert_eq!(whole(0..=5000)(typed).ok(), Some(1000), "{typed}");
        }
        assert!(["2,5", "-1", "5001", "NaN", "inf", "beaucoup"].iter().all(|typed| whole(0..=5000)(typed).is_err()));
        assert_eq!(
            ["2,5", "2.25", "3", "2,4", "0"].map(|typed| hearts(typed).ok()),
            [Some(10), Some(9), Some(12), None, None]
        );
        let percents = ["200 %", "2", "200", "0,5", "50%", "0", "1", "2 %", "75", "-1"]
            .map(|typed| vulnerability(typed).ok().map(u32::from));
        assert_eq!(
            percents,
            [Some(200), Some(200), Some(200), Some(50), Some(50), Some(0), Some(100), None, None, None]
        );
    }
}
