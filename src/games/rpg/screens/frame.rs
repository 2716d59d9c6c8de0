//! What all of RPG's cards are made of.

use crate::{
    table::Phrase,
    text::Language,
    ui::{Card, Reply},
};

const COLOUR: u32 = 0x8E_44_AD;

pub fn frame(markdown: &str) -> Card {
    Card::new().colour(COLOUR).description(markdown)
}

pub fn card_of(language: Language, lines: impl IntoIterator<Item = Phrase>) -> Reply {
    Reply::card(frame(&language.lines(lines)))
}

/// The oldest lines give way.
pub fn last_of(mut lines: Vec<String>, characters: usize) -> String {
    while lines.len() > 1 && lines.iter().map(|line| line.chars().count() + 1).sum::<usize>() > characters {
        lines.remove(0);
    }
    lines.join("\n")
}
