//! The guided creation: one public card, which the player and the GM take turns on.

mod card;
mod command;

use serde::{Deserialize, Serialize};

pub use self::command::{RaceChoice, create, resume};
use super::traits;
use crate::{
    games::yaht6::LOOT,
    rules::yaht6::character::{
        Catalogue, Character,
        creation::{Creation, Move, Outcome, Step},
    },
    table::{Entry, Id, Phrase, Result, Stored, Tx, Undo, View, phrase, refusal},
    text::{Name, Word},
    ui::{Answer, Button, Call, Press},
};

/// It names its step, so a second click finds that step over, and only redraws.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Guide(pub Id<Character>, pub Step, pub Control);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Control {
    /// The menu of that order.
    Choose(u8),
    Draw,
    Pass,
    Back,
    Finish,
    /// Turns menus that hold too many choices.
    Page(usize),
    /// Posts the card anew.
    Resume,
}

impl Button for Guide {
    const SCOPE: &'static str = "creation";
}

impl Press for Guide {
    async fn press(self, call: &Call) -> Result {
        let Self(id, step, control) = self;
        let answer = if control == Control::Resume { Answer::Public } else { Answer::Redraw };
        call.act(answer, |tx, language| async move {
            let mut sheet = tx.get(id).await?;
            tx.require_owner(sheet.owner()).await?;
            let chosen = match control {
                Control::Page(page) => return card::current(&tx, language, &sheet, page).await,
                Control::Resume => return card::current(&tx, language, &sheet, 0).await,
                Control::Choose(_) => Move::Choose(call.values().iter().filter_map(|id| Name::new(id).ok()).collect()),
                Control::Draw => Move::Draw,
                Control::Pass => Move::Pass,
                Control::Back => Move::Back,
                Control::Finish => Move::Finish,
            };
            if let Some(creation) = sheet.creation.clone().filter(|creation| creation.step == step) {
                advance(&tx, &mut sheet, &creation, &chosen).await?;
            }
            card::current(&tx, language, &sheet, 0).await
        })
        .await
    }
}

async fn has_gm(view: &View) -> Result<bool> {
    Ok(view.is_gm() || view.seats().await?.iter().any(|seat| seat.is_gm))
}

async fn advance(tx: &Tx, sheet: &mut Stored<Character>, before: &Creation, chosen: &Move) -> Result {
    let is_the_gms = match chosen {
        Move::Choose(_) => before.step.is_the_gms(),
        // With no GM at the table, the dice stand in for one.
        Move::Draw => has_gm(tx).await?,
        _ => false,
    };
    if is_the_gms && !tx.is_gm() {
        return Err(refusal!("creation-gm-answers"));
    }
    let (catalogue, mut dice) = (traits::catalogue(tx).await?, tx.dice());
    let Some(outcome) = sheet.create(&catalogue, &LOOT, chosen, &mut dice) else { return Ok(()) };
    // A player who could undo a throw could throw again.
    let undo = if dice.thrown().is_empty() { Undo::Actor } else { Undo::Gm };
    let news = phrase!("creation-news", who = &sheet.name, what = events(&catalogue, before, chosen, &outcome));
    tx.note(Entry::public(news).about(sheet.owner()).dice(dice.thrown()).undo(undo));
    tx.save(sheet).await
}

fn events(catalogue: &Catalogue, before: &Creation, chosen: &Move, outcome: &Outcome) -> Vec<Phrase> {
    let names: Vec<&Name> = outcome.chosen.iter().map(|id| catalogue.name_of(id)).collect();
    let event = match (chosen, &before.pending) {
        (Move::Finish, _) => None,
        (Move::Pass, _) => Some(phrase!("creation-passed")),
        (Move::Back, _) => Some(phrase!("creation-went-back")),
        (_, Some(half)) => Some(phrase!(
            "creation-paired",
            half = catalogue.name_of(half),
            names = names,
            drawn = *chosen == Move::Draw
        )),
        (_, None) => Some(phrase!("creation-chose", step = before.step.word(), names = names)),
    };
    let end = outcome.purse.map(|rupees| phrase!("creation-ended", n = rupees));
    let all: Vec<Phrase> = event.into_iter().chain(end).collect();
    if all.is_empty() { vec![phrase!("creation-passed")] } else { all }
}
