//! What a table has whatever its game: its party, its scene of foes, requests for a test, its notebook, evenings and their
//! chronicle, the story's pages and pictures.
//! It has a game's parts, and knows no game: what it needs from one comes as plain values.

mod actions;
mod commands;
mod pages;
mod records;
mod screens;

pub use self::{
    actions::{
        asides, clock, effects, evenings, handouts, notes,
        passing::{self, Felt, Lasting, Vitals},
        requests, secrets, story, story_file,
        whispers::Whisper,
    },
    commands::{chronicle, whisper},
    pages::{Handouts, NotebookPage, PictureStep, picture_field, routes, with_picture},
    records::{
        Aside, Bearer, Belongings, Clock, Course, Deadline, Effect, Evening, Figures, Foe, GameSession, Lasts, Member,
        Moment, Named, Namesakes, Note, NoteEdit, Notebook, Reminder, Reminders, Request, Scene, SeenRequest,
        Situation, Span, Stage, StoppingPoint, TableNote, Terms, TestsOnOffer, Tick, foes, owing, players, told_apart,
    },
    records::{Bookmark, Handout, PendingStory, StoryPage, Subject, Title, unnumbered},
    screens::{COLOUR as STORY_COLOUR, handout_card, handout_part, page_lines, parts, preview, sealed_handout_card},
    screens::{
        Effects, RequestButton, TIME_COLOUR, after_passing, board_text, effect_phrase, member_lines, opening, recap,
        request_card, stopping_point_field, time_lines,
    },
    screens::{request_around, request_frame},
};
use crate::table::Portable;

/// Its records that exports carry.
pub fn portable() -> Vec<Portable> {
    vec![
        Portable::of_table::<TableNote>(),
        Portable::of_table::<Evening>(),
        Portable::of_table::<StoryPage>(),
        Portable::of::<Handout>(),
        Portable::of::<records::Illustration>(),
        Portable::of::<Effect>(),
        Portable::of_table::<Clock>(),
        Portable::of_table::<Reminders>(),
        Portable::of_table::<Aside>(),
    ]
}
