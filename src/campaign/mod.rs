//! What a table has whatever its game: its party, its scene of foes, requests for a test, its notebook, evenings and their
//! chronicle, the story's pages and pictures.
//! It has a game's parts, and knows no game: what it needs from one comes as plain values.

mod actions;
mod commands;
mod pages;
mod records;
mod screens;

pub use self::{
    actions::{evenings, handouts, notes, requests, story, story_file},
    commands::chronicle,
    pages::{Handouts, NotebookPage, PictureStep, picture_field, routes, with_picture},
    records::{Bookmark, Handout, PendingStory, StoryPage, Subject, Title, unnumbered},
    records::{
        Evening, Figures, Foe, GameSession, Member, Named, Namesakes, Note, NoteEdit, Notebook, Request, Scene,
        SeenRequest, Situation, Stage, StoppingPoint, TableNote, Terms, TestsOnOffer, foes, told_apart,
    },
    screens::{COLOUR as STORY_COLOUR, handout_card, handout_part, page_lines, parts, preview, sealed_handout_card},
    screens::{RequestButton, board_text, member_lines, opening, recap, request_card, stopping_point_field},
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
    ]
}
