//! What free dice keep: a player's macros, and what a Roll again button needs.

mod mistake;

use serde::{Deserialize, Serialize};

use crate::{
    dice::notation::{Expression, MAX_LENGTH},
    table::{Error, FieldError, Id, Kind, Lens, Record, Result, Seen, Slot, phrase, shown_whole},
    text::{Line, Name, fold},
    ui::limits,
};

pub const ID: &str = "dice";

/// An expression that a player keeps under a name, to give to `/dice`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Macro {
    pub name: Name,
    pub expression: Line<MAX_LENGTH>,
}

impl Macro {
    /// How `/dice` suggests it, before clipping.
    pub fn label(&self) -> String {
        format!("{} · {}", self.name, self.expression)
    }

    pub fn has_label(&self, typed: &str) -> bool {
        let (label, typed) = (fold(&self.label()), fold(typed));
        let clipped = typed.strip_suffix('…').or(typed.strip_suffix("...")).filter(|start| start.contains('·'));
        label == typed || clipped.is_some_and(|start| label.starts_with(start))
    }
}

impl Record for Macro {
    const KIND: Kind = Kind { game: ID, name: "macro" };
    const LIMIT: Option<usize> = Some(limits::CHOICES);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        // It would take the place of those dice.
        let is_dice = |read: Expression| !read.has_leading_label() && (read.has_dice() || read.comment().is_none());
        if self.name.parse().is_ok_and(is_dice) {
            return Err(FieldError::at("name", phrase!("macro-name-is-dice", name = &self.name)));
        }
        match self.expression.parse::<Expression>().map_err(Error::from) {
            Err(Error::Refused(why)) => Err(FieldError::at("expression", why)),
            _ => Ok(()),
        }
    }
}

shown_whole!(to_owner: Macro);

pub async fn own_macros(lens: &Lens) -> Result<Vec<Seen<Macro>>> {
    lens.list(Some(lens.me().id)).await
}

/// What is rolled. Only one that is too long for its button is stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Request(pub Line<MAX_LENGTH>, pub Option<Name>);

impl Record for Request {
    const KIND: Kind = Kind { game: ID, name: "request" };
    const UNDOABLE: bool = false;
}

/// Where a button keeps its request.
#[derive(Serialize, Deserialize)]
pub enum Kept {
    Inline(Request),
    Stored(Id<Request>),
}
