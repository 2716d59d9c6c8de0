//! The addresses of Féerique's panel.

use serde::{Deserialize, Serialize};

use crate::{
    games::feerique::records::Task,
    rules::feerique::Character,
    table::{Id, Request},
    ui::PanelPage,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Leaf {
    /// For someone who has no character.
    Welcome,
    Sheet(Id<Character>),
    Edit(Id<Character>),
    /// The composer, with the request that it answers.
    Roll(Id<Character>, Option<Id<Request>>),
    Gm,
    /// Whether a new one is secret.
    Tasks(bool),
    Task(Id<Task>),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Create,
    Aspects,
    Gifts,
    Essence(i16),
    Fall,
    Move,
    // The composer.
    Endeavour,
    Rung,
    Manner,
    Versus,
    Affinities,
    Power,
    Figures,
    Private(bool),
    Throw,
    // The GM's pages.
    Open,
    NewTask,
    NewFoe,
    Strike,
    Adjust,
    Terms,
    Aspect,
    Failure,
    Falls(bool),
    Post,
    Stop,
}

impl PanelPage for Leaf {
    const SCOPE: &'static str = "feerique-panel";
    type Step = Step;
}
