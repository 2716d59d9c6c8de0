//! Reading each cell once, and naming those that cannot be read.

use std::collections::BTreeMap;

use super::figures::{is_zero, quoted};
use crate::{
    games::yaht6::records::{Column, RACES, SheetRow},
    rules::yaht6::race::Race,
    table::{Error, Phrase, Result, phrase, refusal},
    text::{Line, fold, grid::Value},
};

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
    /// On the same row.
    pub fn under(self, column: Column) -> Self {
        Self { column, ..self }
    }

    pub fn value(self) -> Option<&'a Value> {
        self.row.cells.get(&self.column)
    }

    pub fn blame(self, faults: &mut Faults, why: Phrase) {
        let Self { place, row, column } = self;
        faults.0.push((place, phrase!("prep-fault", tab = &row.tab, row = row.number, column = column, why = why)));
    }

    pub fn blame_for_differing(self, faults: &mut Faults, first: Cell<'_>) {
        self.blame(faults, phrase!("prep-fault-differs", tab = &first.row.tab, row = first.row.number));
    }

    /// None if it is blank, or at fault.
    pub fn read<T>(self, faults: &mut Faults, parse: impl FnOnce(&Value) -> Result<T>) -> Option<T> {
        let read = match self.value()? {
            failed @ Value::Failed { .. } => Err(refusal!("prep-fault-formula", typed = quoted(failed))),
            value => parse(value),
        };
        match read {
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
        let text = |cell: Cell<'_>| cell.value().map(|value| fold(&value.to_string()));
        if first.place != cell.place && text(first) != text(cell) {
            cell.blame_for_differing(faults, first);
        }
    }

    pub fn take<T>(
        &mut self,
        column: Column,
        faults: &mut Faults,
        parse: impl FnOnce(&Value) -> Result<T>,
    ) -> Option<T> {
        self.0.remove(&column)?.read(faults, parse)
    }

    pub fn has_figures(&self) -> bool {
        let is_text = |column| matches!(column, Column::Note | Column::Effect | Column::Duration | Column::Tick);
        self.0.values().any(|cell| !is_text(cell.column) && !cell.value().is_some_and(is_zero))
    }

    /// A figure that nothing has read would be lost in silence. A zero is only a filler.
    pub fn blame_the_rest(self, faults: &mut Faults) {
        let rest = self.0.into_values().filter(|cell| !cell.value().is_some_and(is_zero));
        rest.for_each(|cell| cell.blame(faults, phrase!("prep-fault-unused")));
    }
}

pub fn line<const MAX: usize>(typed: &Value) -> Result<Line<MAX>> {
    Ok(Line::new(&typed.to_string())?)
}

pub fn race(typed: &Value) -> Result<&'static Race> {
    let known: Vec<_> = RACES.all().iter().map(|race| &race.name).collect();
    RACES.named(typed.text()).ok_or_else(|| refusal!("prep-fault-race", typed = quoted(typed), known = known))
}
