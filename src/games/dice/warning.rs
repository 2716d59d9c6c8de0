//! What an expression may have been meant to do, in words.

use crate::{
    dice::notation::{Expression, Warning},
    table::{Phrase, phrase},
    ui::limits::clip,
};

/// Of a spelling, so that every warning fits on the card.
const SHOWN: usize = 100;

pub fn warnings(expression: &Expression) -> Vec<Phrase> {
    expression.warnings().into_iter().map(word).collect()
}

fn word(warning: Warning) -> Phrase {
    let shown = |spelling: String| clip(&spelling, SHOWN);
    match warning {
        Warning::Unclear => phrase!("dice-warning.unclear"),
        Warning::NotCounted(meant) => phrase!("dice-warning.not-counted", meant = shown(meant)),
        Warning::Slashes(meant) => phrase!("dice-warning.slashes", meant = shown(meant)),
        Warning::Exclamation(meant) => phrase!("dice-warning.exclamation", meant = shown(meant)),
        Warning::SpacedCount(meant) => phrase!("dice-warning.spaced-count", meant = shown(meant)),
        Warning::SpacedDrop(meant) => phrase!("dice-warning.spaced-drop", meant = shown(meant)),
        Warning::EachDie(meant) => phrase!("dice-warning.each-die", meant = shown(meant)),
        Warning::ExplodesOn(meant) => phrase!("dice-warning.explodes-on", meant = shown(meant)),
        Warning::Signed(meant) => phrase!("dice-warning.signed", meant = shown(meant)),
    }
}
