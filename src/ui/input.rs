//! Reading what came with a press.

use std::{ops::RangeInclusive, str::FromStr};

use crate::{
    table::{Arg, Id, RecordId, Result, refusal},
    text::Word,
};

/// A form's fields in order, or the options picked in a menu.
#[derive(Clone, Copy, Default)]
pub struct Input<'a>(pub(super) &'a [String]);

impl<'a> Input<'a> {
    /// None if that field was left blank.
    pub fn text(self, place: usize) -> Option<&'a str> {
        self.0.get(place).map(|typed| typed.trim()).filter(|typed| !typed.is_empty())
    }

    /// The first field, or the one option.
    pub fn first(self) -> &'a str {
        self.text(0).unwrap_or_default()
    }

    /// The record picked in a menu of them.
    pub fn record<T>(self) -> Option<Id<T>> {
        self.first().parse().ok().map(|raw| RecordId(raw).into())
    }

    pub fn all(self) -> &'a [String] {
        self.0
    }

    /// The one option, as a figure or an id.
    pub fn picked<T: FromStr>(self) -> Result<T> {
        self.first().parse().map_err(|_| refusal!("pick-unknown"))
    }

    pub fn picked_record<T>(self) -> Result<Id<T>> {
        self.picked().map(|raw| RecordId(raw).into())
    }

    pub fn word<W: Word>(self) -> Result<W> {
        self.words().pop().ok_or_else(|| refusal!("pick-unknown"))
    }

    /// The words picked in a menu of them.
    pub fn words<W: Word>(self) -> Vec<W> {
        self.0.iter().filter_map(|word| W::from_word(word)).collect()
    }

    /// A whole number. Thousands may be spaced, and a phone's minus sign will do.
    pub fn figure<N: FromStr + PartialOrd + Into<Arg>>(self, place: usize, range: RangeInclusive<N>) -> Result<N> {
        let typed = self.text(place).unwrap_or_default();
        let figure = typed.replace(char::is_whitespace, "").replace(['−', '–'], "-").parse().ok();
        let figure = figure.filter(|figure| range.contains(figure));
        let (least, most) = range.into_inner();
        figure.ok_or_else(|| refusal!("form-figure", typed = typed, least = least, most = most))
    }

    pub fn optional_figure<N>(self, place: usize, range: RangeInclusive<N>) -> Result<Option<N>>
    where
        N: FromStr + PartialOrd + Into<Arg>,
    {
        self.text(place).map(|_| self.figure(place, range)).transpose()
    }
}
