//! The addresses of Addons' panel.

use serde::{Deserialize, Serialize};

use crate::{
    games::addons::records::Npc,
    rules::addons::{Character, Gauge},
    table::{Id, Request},
    ui::PanelPage,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Leaf {
    /// For someone who has no character.
    Welcome,
    Sheet(Id<Character>, usize),
    Edit(Id<Character>),
    Spend(Id<Character>),
    /// The composer, with the request that it answers.
    Roll(Id<Character>, Option<Id<Request>>),
    Gm,
    Rules,
    /// Whether a new one is secret.
    Gauges(bool),
    Gauge(Id<Gauge>),
    Npcs,
    Npc(Id<Npc>),
    /// By its place among that NPC's.
    Calamity(Id<Npc>, usize),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Create,
    Test,
    /// The numbers are positions among the categories, or the skills.
    Category(usize),
    Item,
    Artefact,
    Erase,
    Drop,
    Pouvoir,
    // Spending.
    Improve,
    Worsen,
    NewAddon(usize),
    Craft,
    Feat,
    Fail,
    // The composer.
    Skill,
    Combine(bool),
    Pair(usize),
    Items,
    Threshold,
    Aim,
    Inflict,
    Private(bool),
    Throw,
    // The GM's pages.
    Open,
    Write,
    Post,
    Remove,
    Pot,
    Mode,
    Fumbles(bool),
    Secret(bool),
    Pay,
}

impl PanelPage for Leaf {
    const SCOPE: &'static str = "addons-panel";
    type Step = Step;
}
