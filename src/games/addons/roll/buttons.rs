use serde::{Deserialize, Serialize};
use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::{Turn, card, scene::Scene};
use crate::{
    rules::addons::{Move, Refusal},
    table::{Id, Phrase, Result, Tx, Undo},
    text::Language,
    ui::{Answer, Button, Call, Press, Reply, plain},
};

/// A step on a roll, as the roll stood at that revision.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TurnButton(pub Id<Turn>, pub u32, pub Step);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Play(Move),
    Hasten,
    Bank,
    Flourish,
    Narrate,
    /// Opens the form that sends `Afflict`.
    NameDesagrement,
    // These come with what was picked or typed.
    Afflict,
    Improve,
    Worsen,
    Drop,
    Pass,
}

impl Button for TurnButton {
    const SCOPE: &'static str = "addons-turn";
}

impl Press for TurnButton {
    async fn press(self, call: &Call) -> Result {
        if let Step::NameDesagrement = self.2 {
            return self.ask_name(call).await;
        }
        let value = call.values().first().map_or("", String::as_str);
        call.act(Answer::Redraw, |tx, language| self.take(tx, language, value)).await
    }
}

impl TurnButton {
    async fn take(self, tx: Tx, language: Language, value: &str) -> Result<Reply> {
        let Self(id, revision, step) = self;
        let turn = tx.get(id).await?;
        tx.require_owner(turn.owner()).await?;
        let mut scene = Scene::load(&tx, turn).await?;
        if scene.turn.revision() != revision || scene.turn.is_closed {
            return Ok(card::draw(&scene, language));
        }
        let is_settled = scene.turn.roll.is_settled();
        let outcome = match step {
            Step::Play(step @ Move::Throw(_)) => scene.play(&tx, step).map(|()| None),
            Step::Play(Move::Buy) => scene.play(&tx, Move::Buy).map(|()| Some(Undo::Actor)),
            Step::Play(Move::Accept) => scene.play(&tx, Move::Accept).map(|()| Some(Undo::Gm)),
            Step::Hasten => scene.hasten(&tx).map(|()| Some(Undo::Actor)),
            Step::Pass => scene.pass(value).map(|()| Some(Undo::Actor)),
            Step::Drop => scene.drop_item(value).map(|()| Some(Undo::Actor)),
            _ if !is_settled => Err(Refusal::Undecided),
            Step::Bank => {
                scene.bank();
                Ok(Some(Undo::Actor))
            }
            Step::Flourish => {
                scene.flourish(u32::MAX);
                Ok(Some(Undo::Actor))
            }
            Step::Narrate => {
                scene.narrate();
                Ok(Some(Undo::Actor))
            }
            Step::Improve => scene.improve(value).map(|()| Some(Undo::Actor)),
            Step::Worsen => scene.worsen(value).map(|()| Some(Undo::Gm)),
            Step::Afflict | Step::NameDesagrement => scene.afflict(value).map(|()| Some(Undo::Gm)),
        };
        match outcome {
            Ok(undo) => {
                scene.save(&tx, undo).await?;
                scene.refresh_gauge(&tx, card::draw(&scene, language)).await
            }
            // The pot or the sheet has moved under the card: show what can be done now.
            Err(why) => {
                let card = card::draw(&Scene::load(&tx, tx.get(id).await?).await?, language);
                Ok(card.then_private(Reply::text(tx.actor().language.say(Phrase::from(why)))))
            }
        }
    }

    async fn ask_name(self, call: &Call) -> Result {
        let view = call.read().await?;
        view.require_owner(view.get(self.0).await?.owner()).await?;
        drop(view);
        let language = call.actor().language;
        let name = CreateInputText::new(InputTextStyle::Short, plain!(language, "addons-name"), "name")
            .placeholder(plain!(language, "addons-desagrement-examples"))
            .max_length(40);
        let form =
            CreateModal::new(Self(self.0, self.1, Step::Afflict).id(), plain!(language, "addons-new-desagrement"));
        call.ask(form.components(vec![CreateActionRow::InputText(name)])).await
    }
}
