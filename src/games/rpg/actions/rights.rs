//! What the books leave to the GM.

use crate::{
    rules::rpg::{character::Character, check::USUAL_FD, condition::State},
    table::{Result, View, refusal},
};

/// A player's FD stays on the book's scale.
pub fn require_usual_fd(view: &View, fd: Option<i32>) -> Result {
    match fd {
        Some(fd) if fd.abs() > USUAL_FD && !view.is_gm() => Err(refusal!("rpg-fd-bounds", most = USUAL_FD)),
        _ => Ok(()),
    }
}

/// Time that a player lets go by would lift what only a GM may. A fright is waited out at a table that has no GM.
pub async fn require_unbound(view: &View, sheet: &Character) -> Result {
    let has_gm = view.has_gm().await?;
    let binds = |state: &State| *state == State::Dead || (*state == State::Frozen && has_gm);
    match sheet.binding_conditions().map(|condition| condition.state).find(binds) {
        Some(state) if !view.is_gm() => Err(refusal!("rpg-gm-lifts", who = &sheet.name, state = state)),
        _ => Ok(()),
    }
}

/// Someone who is down, or frozen with fear, tries only what the GM asks of them.
pub fn require_able(view: &View, sheet: Option<&Character>) -> Result {
    match sheet.filter(|_| !view.is_gm()) {
        Some(sheet) if sheet.is(State::Dead) => Err(refusal!("rpg-is-dead", who = &sheet.name)),
        Some(sheet) if sheet.is_out() => Err(refusal!("rpg-is-out", who = &sheet.name)),
        Some(sheet) if sheet.is(State::Frozen) => Err(refusal!("rpg-is-frozen", who = &sheet.name)),
        _ => Ok(()),
    }
}

pub fn require_gm_if_secret(view: &View, is_secret: bool) -> Result {
    if is_secret && !view.is_gm() { Err(refusal!("rpg-secret-gm")) } else { Ok(()) }
}
