use serde::{Deserialize, Serialize};

use crate::{
    games::addons::GAME,
    rules::addons::{Character, Gauge, Roll, Skill, TraitName},
    table::{Id, Kind, Phrase, Record, Result, Slot, Stored, UserId, View},
    text::Line,
};

/// What a roll is for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    #[default]
    Action,
    Gauge(Id<Gauge>),
    /// One point of this trait, whose price is the threshold.
    Improve(TraitName),
    /// Escaping this calamity.
    Resist(TraitName),
}

/// A roll and what came of it. It stays open until its player rolls again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub who: String,
    pub character: Option<Id<Character>>,
    pub action: Option<Line<100>>,
    pub skill: Option<Skill>,
    /// What the score is made of.
    pub parts: Vec<Phrase>,
    pub aim: Aim,
    /// Whose trait the roll aims to improve, if not its own character's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ally: Option<Id<Character>>,
    pub roll: Roll,
    /// The successes past the threshold that went into the action.
    pub flourish: u8,
    /// After a fumble, until someone has been named to speak next.
    pub may_pass: bool,
    /// The latest consequences, oldest first.
    pub news: Vec<Phrase>,
    pub is_closed: bool,
}

impl Turn {
    pub const MAX_NEWS: usize = 10;
    const OPEN: &str = "open";

    pub async fn last(view: &View, player: UserId) -> Result<Option<Stored<Self>>> {
        view.find(Some(player), Self::OPEN).await
    }
}

/// Undoing a spending gives its successes back. An action that throws dice cannot be undone, and
/// changes this record, which keeps the roll's earlier steps from being undone across the dice.
impl Record for Turn {
    const KIND: Kind = Kind { game: GAME, name: "turn" };

    fn slot(&self) -> Slot<'_> {
        if self.is_closed { Slot::None } else { Slot::Named(Self::OPEN) }
    }
}
