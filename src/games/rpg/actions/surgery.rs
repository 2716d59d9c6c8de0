//! Surgery, whose difficulty and convalescence are the GM's to set.

use super::{
    battle::tell_of,
    care::{Treatment, fight_around},
    narration::Narrate,
    telling::{Prompt, Telling, tell},
};
use crate::{
    rules::rpg::{care::Care, condition::State},
    table::{Result, Story, Tx, Undo, phrase, refusal},
};

/// With no `hours`, the PV come back on the GM's word.
#[derive(Default, PartialEq)]
pub struct Ruling {
    pub fd: Option<i32>,
    pub hours: Option<u16>,
}

/// A GM's is rolled at once. A player's is put to the GMs.
pub async fn operate(tx: &Tx, treatment: Treatment, ruling: Ruling) -> Result<Telling> {
    let Treatment { healer, patient, .. } = &treatment;
    if fight_around(tx, healer.as_ref(), patient).await?.is_some() {
        return Err(refusal!("rpg-surgery-in-fight"));
    } else if patient.is(State::Convalescent) {
        return Err(refusal!("rpg-convalescing", who = &patient.name));
    } else if !patient.is_wounded() {
        return Err(refusal!("rpg-not-wounded", who = &patient.name));
    } else if !tx.is_gm() {
        return offer(tx, treatment, ruling).await;
    }
    let (mut story, is_success) = treatment.roll(tx, Care::Surgery, ruling.fd, &mut tx.dice())?;
    let mut patient = treatment.patient;
    let events = if is_success { patient.operate(ruling.hours) } else { Vec::new() };
    story.events(&patient.who(), events);
    patient.save(tx).await?;
    let recovery = patient.is(State::Convalescent).then(|| patient.id());
    tell_of(tx, &[patient.id()], story, Undo::Gm, Vec::from_iter(recovery)).await
}

async fn offer(tx: &Tx, treatment: Treatment, ruling: Ruling) -> Result<Telling> {
    let is_plain = ruling == Ruling::default() && treatment.skill.is_none();
    let healer = treatment.healer.as_ref().filter(|_| is_plain).ok_or_else(|| refusal!("rpg-surgery-gm"))?;
    treatment.score(Care::Surgery)?;
    let (patient, mut story) = (&treatment.patient, Story::default());
    story.about(&healer.who(), phrase!("rpg-offers-surgery", patient = &patient.name));
    tell(tx, story, Undo::Gm).await?.prompting(Prompt::Operate(healer.id(), patient.id())).calling_the_gms(tx).await
}
