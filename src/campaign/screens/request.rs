//! The card of a test that a GM asks for.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{
        pages::RequestSecrets,
        records::{Request, SeenRequest},
    },
    table::{Id, Seen, phrase},
    text::Language,
    ui::{Button, ButtonStyle, Card, Reply, plain},
};

const COLOUR: u32 = 0xe6_7e_22;

#[derive(Serialize, Deserialize)]
pub enum RequestButton {
    Roll(Id<Request>),
}

impl Button for RequestButton {
    const SCOPE: &'static str = "request";
}

/// It notifies those who are awaited, and has no Roll once nobody is.
pub fn request_card(language: Language, request: &Seen<Request>) -> Reply {
    request_around(language, request, request_frame(language, request))
}

/// The same, for a game that adds to its frame.
pub fn request_around(language: Language, request: &Seen<Request>, frame: Card) -> Reply {
    let roll = RequestButton::Roll(request.id()).button(plain!(language, "request.roll")).icon("🎲");
    let roll = (!request.awaited.is_empty()).then(|| roll.style(ButtonStyle::Primary));
    let peek = request.is_partial.then(|| RequestSecrets(request.id()).button(plain!(language, "peek")));
    Reply::card(frame)
        .buttons(roll.into_iter().chain(peek).collect())
        .notifying(request.awaited.iter().map(|player| player.id))
        .with_menu(language)
}

pub fn request_frame(language: Language, request: &SeenRequest) -> Card {
    let stake = request.stake.iter().map(|stake| phrase!("request.stake", stake = stake));
    let how_hard = request.difficulty.clone().map_or(phrase!("request.hidden"), |(_, words)| words);
    let text = language.lines(stake.chain([how_hard]).chain(request.secrets.clone()).chain(request.answers.clone()));
    Card::new().title(format!("📣 {}", language.say(request.what.clone()))).description(text).colour(COLOUR)
}
