//! What follows a death. It is a spoiler: all that players see, ids included, is a neutral button,
//! until a GM tells them.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateEmbed};

use crate::{
    games::yaht6::wording,
    rules::yaht6::character::{Character, Life},
    table::{Entry, Id, Result, Stored, Tx, Undo, View, phrase, refusal},
    text::Language,
    ui::{Answer, Button, Call, Press, Reply, plain, say},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum NextButton {
    Open(Id<Character>),
    Tell(Id<Character>),
    Revive(Id<Character>),
}

impl Button for NextButton {
    const SCOPE: &'static str = "next";
}

impl Press for NextButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Open(id) => {
                call.show(Answer::Private, |view, language| async move { Ok(panel(&dead(&view, id).await?, language)) })
                    .await
            }
            Self::Tell(id) => call.act(call.in_private(), |tx, language| change(tx, language, id, Life::Ghost)).await,
            Self::Revive(id) => call.act(call.in_private(), |tx, language| change(tx, language, id, Life::Alive)).await,
        }
    }
}

async fn dead(view: &View, id: Id<Character>) -> Result<Stored<Character>> {
    if view.is_gm() { view.get(id).await } else { Err(refusal!("after-death-gm-only")) }
}

/// For a GM's eyes alone.
pub fn panel(sheet: &Stored<Character>, language: Language) -> Reply {
    if sheet.is_alive() {
        return Reply::text(say!(language, "after-death-alive", who = &sheet.name));
    }
    let is_untold = sheet.life == Life::Dead;
    let tell = is_untold
        .then(|| NextButton::Tell(sheet.id()).button(plain!(language, "after-death-tell")).style(ButtonStyle::Primary));
    let revive = NextButton::Revive(sheet.id()).button(plain!(language, "after-death-revive"));
    let text = say!(language, "after-death-secret", who = &sheet.name, untold = is_untold);
    Reply::card(CreateEmbed::new().description(text)).buttons(tell.into_iter().chain([revive]).collect())
}

async fn change(tx: Tx, language: Language, id: Id<Character>, life: Life) -> Result<Reply> {
    let mut sheet = dead(&tx, id).await?;
    if sheet.is_alive() || sheet.life == life {
        return Ok(panel(&sheet, language));
    }
    let news = if life == Life::Alive {
        sheet.revive();
        phrase!("after-death-revived", who = &sheet.name, hearts = wording::hearts(sheet.hearts))
    } else {
        sheet.life = life;
        phrase!("after-death-told", who = &sheet.name)
    };
    tx.save(&mut sheet).await?;
    tx.note(Entry::public(news.clone()).about(sheet.owner()).undo(Undo::Gm));
    Ok(panel(&sheet, language).then_public(Reply::text(tx.language().say(news))))
}
