//! All that the channel sees of a whisper.

use crate::{
    campaign::{actions::whispers::Seal, pages::Unsealed},
    table::phrase,
    text::Language,
    ui::{Button, ButtonStyle, Reply, plain},
};

pub fn seal_card(language: Language, seal: &Seal) -> Reply {
    let news = match &seal.from {
        Some(player) => phrase!("seal.to-gm", who = player),
        None if seal.has_blanks => phrase!("seal.to-all"),
        None => phrase!("seal.to-players", who = Vec::from_iter(&seal.to)),
    };
    let read = Unsealed(seal.action, seal.has_blanks).button(plain!(language, "seal.read"));
    Reply::news(language, news)
        .buttons(vec![read.icon("✉️").style(ButtonStyle::Primary)])
        .notifying(seal.to.iter().map(|player| player.id))
        .with_menu(language)
}
