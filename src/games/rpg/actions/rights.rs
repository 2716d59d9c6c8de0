//! What the books leave to the GM.

use crate::{
    rules::rpg::{character::Character, check::USUAL_FD},
    table::{Result, View, refusal},
};

/// A player's FD stays on the book's scale.
pub fn require_usual_fd(view: &View, fd: Option<i32>) -> Result {
    match fd {
        Some(fd) if fd.abs() > USUAL_FD && !view.is_gm() => Err(refusal!("rpg-fd-bounds", most = USUAL_FD)),
        _ => Ok(()),
    }
}

/// Time that a player lets go by would lift what only a GM may.
pub fn require_unbound(view: &View, sheet: &Character) -> Result {
    match sheet.binding_conditions().next() {
        Some(bound) if !view.is_gm() => Err(refusal!("rpg-gm-lifts", who = &sheet.name, state = bound.state)),
        _ => Ok(()),
    }
}

pub fn require_gm_if_secret(view: &View, is_secret: bool) -> Result {
    if is_secret && !view.is_gm() { Err(refusal!("rpg-secret-gm")) } else { Ok(()) }
}
