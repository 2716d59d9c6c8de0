//! What all of RPG's cards are made of.

use serenity::all::CreateEmbed;

use crate::{
    table::Phrase,
    text::Language,
    ui::{Reply, limits},
};

const COLOUR: u32 = 0x8E_44_AD;

pub fn embed(markdown: &str) -> CreateEmbed {
    CreateEmbed::new().colour(COLOUR).description(limits::clip(markdown, limits::DESCRIPTION))
}

pub fn join(language: Language, lines: impl IntoIterator<Item = Phrase>) -> String {
    lines.into_iter().map(|line| language.say(line)).collect::<Vec<_>>().join("\n")
}

pub fn card_of(language: Language, lines: impl IntoIterator<Item = Phrase>) -> Reply {
    Reply::card(embed(&join(language, lines)))
}
