//! What a table has whatever its game: its party, its scene of foes, requests for a test, notebooks, evenings and their
//! chronicle. It has a game's parts, and knows no game: what it needs from one comes as plain values.

mod actions;
mod commands;
mod pages;
mod records;
mod screens;

pub use self::{
    actions::{
        effects,
        passing::{self, Felt, Vitals},
    },
    records::{Bearer, Course, Effect, Every, Lasts, Moment, Span, Tick},
    screens::{Effects, TIME_COLOUR, after_passing, effect_phrase, passing_card, untold},
};
pub use self::{
    actions::{evenings, notes, requests},
    commands::chronicle,
    pages::{NotebookPage, routes},
    records::{
        Evening, Figures, Foe, GameSession, Member, Named, Namesakes, Note, NoteEdit, Notebook, Request, Scene,
        SeenRequest, Situation, Stage, StoppingPoint, TableNote, Terms, TestsOnOffer, foes, told_apart,
    },
    screens::{RequestButton, board_text, member_lines, opening, recap, request_card, stopping_point_field},
};
use crate::table::Portable;

/// Its records that exports carry.
pub fn portable() -> Vec<Portable> {
    vec![Portable::of_table::<TableNote>(), Portable::of_table::<Evening>(), Portable::of::<Effect>()]
}
