//! The card of a test that a GM asks for.

use serde::{Deserialize, Serialize};

use super::{Button, ButtonStyle, Card, Reply, plain};
use crate::{
    table::{Id, Phrase, Request, Stored, phrase},
    text::Language,
};

const COLOUR: u32 = 0xe6_7e_22;

#[derive(Serialize, Deserialize)]
pub enum RequestButton {
    Roll(Id<Request>),
    Peek(Id<Request>),
}

impl Button for RequestButton {
    const SCOPE: &'static str = "request";
}

impl RequestButton {
    /// It notifies those who are asked.
    pub fn card(language: Language, request: &Stored<Request>) -> Reply {
        let how_hard = if request.terms.is_secret { phrase!("request.hidden") } else { request.how_hard.clone() };
        let roll = Self::Roll(request.id()).button(plain!(language, "request.roll")).icon("🎲");
        let peek = request.terms.is_secret.then(|| Self::Peek(request.id()).button(plain!(language, "peek")));
        Reply::card(frame(language, request, vec![how_hard]))
            .buttons([roll.style(ButtonStyle::Primary)].into_iter().chain(peek).collect())
            .notifying(request.awaited.iter().map(|player| player.id))
            .with_menu(language)
    }

    pub fn peek(request: &Stored<Request>, language: Language) -> Reply {
        Reply::card(frame(language, request, [vec![request.how_hard.clone()], request.secrets.clone()].concat()))
    }
}

fn frame(language: Language, request: &Request, lines: Vec<Phrase>) -> Card {
    let stake = request.terms.stake.iter().map(|stake| phrase!("request.stake", stake = stake));
    let title = format!("📣 {}", language.say(request.what.clone()));
    Card::new().title(title).description(language.lines(stake.chain(lines))).colour(COLOUR)
}
