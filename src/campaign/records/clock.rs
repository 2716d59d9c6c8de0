//! The game's day and hour, and what the GMs have set to happen.

use serde::{Deserialize, Serialize};

use super::time::{Moment, Span};
use crate::{
    table::{Arg, FieldError, Kind, Phrase, Reader, Record, Result, Shown, Slot, Stored, View, phrase, shown_whole},
    text::{Key, Line, Name},
};

/// A table has none until a GM sets or advances it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub now: Moment,
    /// What it is wound back to.
    pub start: Moment,
    pub steps: Vec<Span>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deadline: Option<Deadline>,
    #[serde(default)]
    pub is_hidden: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deadline {
    pub at: Moment,
    pub name: Option<Name>,
    #[serde(default)]
    pub is_hidden: bool,
}

impl Clock {
    /// A row of buttons.
    pub const MOST_STEPS: usize = 5;
}

impl Deadline {
    pub fn title(&self) -> Arg {
        self.name.as_ref().map_or(phrase!("deadline.nameless").into(), Arg::from)
    }

    /// With the time left.
    pub fn seen_from(&self, now: Moment) -> Phrase {
        let line =
            now.until(self.at).map_or(phrase!("deadline.reached"), |left| phrase!("deadline.ahead", left = left));
        line.with("name", self.title())
    }
}

impl Default for Clock {
    fn default() -> Self {
        let steps = vec![Span::TEN_MINUTES, Span::HOUR, Span::DAY];
        Self { now: Moment::FIRST_DAWN, start: Moment::FIRST_DAWN, steps, deadline: None, is_hidden: false }
    }
}

impl Record for Clock {
    const KIND: Kind = Kind { game: "table", name: "clock" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        self.steps.sort();
        self.steps.dedup();
        at_most("steps", self.steps.len(), Self::MOST_STEPS)
    }
}

fn at_most(field: &str, count: usize, limit: usize) -> std::result::Result<(), FieldError> {
    if count > limit { Err(FieldError::at(field, phrase!("sheet-too-many", limit = limit))) } else { Ok(()) }
}

pub struct SeenClock {
    pub now: Moment,
    pub deadline: Option<Deadline>,
    /// For a GM.
    pub whole: Option<Clock>,
}

impl Shown for Clock {
    type Seen = SeenClock;

    async fn seen_by(clock: Stored<Self>, reader: Reader, _: &View) -> Result<Option<SeenClock>> {
        let (clock, is_gm) = (clock.into_value(), reader.is_gm());
        let deadline = clock.deadline.clone().filter(|deadline| is_gm || !deadline.is_hidden);
        Ok((is_gm || !clock.is_hidden).then(|| SeenClock { now: clock.now, deadline, whole: is_gm.then_some(clock) }))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reminder {
    pub at: Moment,
    pub text: Line<300>,
}

impl Reminder {
    pub fn line(&self) -> Phrase {
        phrase!("reminder", at = self.at, text = &self.text)
    }

    pub fn key(&self) -> Key {
        Key::of(&format!("{:?} {}", self.at, self.text))
    }
}

/// The earliest first. One that has fired stays, and fires again once the clock is wound back past it.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reminders {
    pub all: Vec<Reminder>,
}

impl Reminders {
    pub const MOST: usize = 500;
}

impl Record for Reminders {
    const KIND: Kind = Kind { game: "table", name: "reminders" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        at_most("all", self.all.len(), Self::MOST)?;
        let mut known = Vec::new();
        self.all.retain(|reminder| {
            let is_new = !known.contains(&reminder.key());
            known.push(reminder.key());
            is_new
        });
        self.all.sort_by_key(|reminder| reminder.at);
        Ok(())
    }
}

shown_whole!(to_gms: Reminders);
