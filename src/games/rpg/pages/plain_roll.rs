//! A test under a typed score, which needs no sheet.

use super::parts::{MOST_FD, fd_field, score_field};
use crate::{
    games::rpg::{
        actions::{Telling, checks},
        records::{Retry, TestVisibility, TypedTest},
    },
    table::{Result, Tx, phrase, refusal},
    ui::{Field, Input, form},
};

form! {
    struct PlainRoll() = phrase!("rpg-panel.plain-roll") => {
        skill: i32 = Field::figure(phrase!("rpg-panel.score"), 0..=100),
        fd: Option<i32> = fd_field(),
        rival_skill: Option<i32> = score_field(phrase!("rpg-panel.rival-score")).hint(phrase!("rpg-panel.if-opposed")),
        rival_fd: Option<i32> = Field::figure(phrase!("rpg-panel.rival-fd"), -MOST_FD..=MOST_FD).optional(),
        visibility: TestVisibility = Field::word(phrase!("panel.private")).chosen([TestVisibility::Public]),
    }
}

pub async fn roll(tx: &Tx, input: &Input) -> Result<Telling> {
    let PlainRoll { skill, fd, rival_skill, rival_fd, visibility } = input.ask(PlainRoll::form())?;
    let side = |skill, fd| TypedTest { skill, fd, ..TypedTest::default() };
    let (own, theirs) = (side(Some(skill), fd), side(rival_skill, rival_fd));
    let wish = match (rival_skill, rival_fd) {
        (None, None) => Retry::Test(None, own, visibility),
        (None, Some(_)) => return Err(refusal!("rpg-odds-no-rival")),
        (Some(_), _) => Retry::Oppose([(None, own), (None, theirs)], visibility != TestVisibility::Public),
    };
    checks::roll(tx, wish).await
}
