//! The GM's tools, checks and damage aside.

pub mod npc;
mod ranks;

use crate::ui::{self, Answer, Call, Command, Route};

pub fn commands() -> Vec<Command> {
    vec![ui::group("gm", ranks::commands()), npc::group()]
}

pub fn routes() -> Vec<Route> {
    vec![Route::of::<npc::NpcPage>()]
}

/// Where a secret panel goes: in place of the pressed message, unless that one is public.
pub fn in_private(call: &Call) -> Answer {
    if call.is_private(Answer::Redraw) { Answer::Redraw } else { Answer::Private }
}
