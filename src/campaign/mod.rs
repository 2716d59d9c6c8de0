//! What a table has whatever its game: its party, its scene of foes, requests for a test, notebooks, evenings and their
//! chronicle. It has a game's parts, and knows no game: what it needs from one comes as plain values.

mod actions;
mod commands;
mod pages;
mod records;
mod screens;

pub use self::{
    actions::{
        asides, clock, effects,
        passing::{self, Felt, Vitals},
        whispers::Whisper,
    },
    commands::whisper,
    records::{
        Aside, Bearer, Clock, Course, Deadline, Effect, Lasts, Moment, Reminder, Reminders, Span, Tick, players,
    },
    screens::{Effects, TIME_COLOUR, after_passing, effect_phrase, passing_card, time_lines, untold},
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
    vec![
        Portable::of_table::<TableNote>(),
        Portable::of_table::<Evening>(),
        Portable::of::<Effect>(),
        Portable::of_table::<Clock>(),
        Portable::of_table::<Reminders>(),
        Portable::of_table::<Aside>(),
    ]
}
