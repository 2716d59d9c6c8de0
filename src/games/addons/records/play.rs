//! The state of play: each player's last roll, the evening's pot, and what tells one click from the next.

use serde::{Deserialize, Serialize};

use super::GAME;
use crate::{
    games::addons::records::npc::Npc,
    rules::addons::{Character, Gauge, Pot, Roll, Skill, TraitName},
    table::{ChannelId, Id, Kind, Phrase, Posted, Record, Result, Slot, Stored, UserId, View, Visibility},
    text::{Line, Name},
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
    /// Each success that goes into the action is a point of harm.
    Harm(Id<Npc>),
    /// A calamity, which takes as many successes as the NPC's level.
    Inflict(Id<Npc>, TraitName),
}

/// Where a score comes from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Source {
    Typed(i8),
    Skill(Skill),
    Combination([String; 2]),
}

/// A roll that has yet to be thrown.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wish {
    pub source: Source,
    /// Temporary items and artefacts.
    pub items: Vec<String>,
    pub threshold: Option<u8>,
    pub action: Option<Line<100>>,
    pub aim: Aim,
    /// The name of the character whose trait it aims to improve.
    pub ally: Option<String>,
    pub visibility: Visibility,
}

impl From<Source> for Wish {
    fn from(source: Source) -> Self {
        Self {
            source,
            items: Vec::new(),
            threshold: None,
            action: None,
            aim: Aim::Action,
            ally: None,
            visibility: Visibility::Public,
        }
    }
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
    #[serde(default)]
    pub visibility: Visibility,
    /// A threshold that the card does not show. The roll's own is then 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub veil: Option<u8>,
    /// What Again rolls. The first release kept none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub again: Option<Wish>,
    /// Where it was thrown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub channel: Option<ChannelId>,
}

impl Turn {
    pub const MAX_NEWS: usize = 10;
    const OPEN: &str = "open";

    /// Like the roll's own, against the veiled threshold if there is one. A critical meets any.
    pub fn shortfall(&self) -> u8 {
        let veil = self.veil.filter(|_| self.roll.critical.is_none());
        veil.map_or(self.roll.shortfall(), |veil| {
            veil.saturating_add(self.roll.failures()).saturating_sub(self.roll.successes())
        })
    }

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

/// The common pot, since the GM last filled it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Evening {
    number: u32,
    pub pot: Pot,
    /// How many players have rolled.
    arrived: u8,
}

/// A player's part in the last evening in which they rolled.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Presence {
    evening: u32,
    pub fumbles_in_a_row: u8,
}

impl Evening {
    pub async fn of(view: &View) -> Result<Self> {
        Ok(view.single(None).await?.unwrap_or_default())
    }

    pub fn next(&self, players: u8) -> Self {
        Self { number: self.number.wrapping_add(1), pot: Pot::for_players(players), arrived: 0 }
    }

    /// Also returns the d6s that a newcomer brings, unless the pot was filled with them in mind.
    pub fn attend(&mut self, last: Option<Presence>) -> (Presence, Option<u16>) {
        if let Some(presence) = last.filter(|last| last.evening == self.number) {
            return (presence, None);
        }
        self.arrived = self.arrived.saturating_add(1);
        let share = (self.arrived > self.pot.players).then(|| self.pot.welcome());
        (Presence { evening: self.number, fumbles_in_a_row: 0 }, share)
    }
}

impl Record for Evening {
    const KIND: Kind = Kind { game: GAME, name: "pot" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

impl Record for Presence {
    const KIND: Kind = Kind { game: GAME, name: "presence" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// The state of a gauge's card, which an undo leaves alone.
#[derive(Serialize, Deserialize)]
pub struct LiveCard {
    gauge: Name,
    /// The card that was pressed last, which rolls keep up to date.
    pub card: Option<Posted>,
    /// Tells one drawing from the next. The gauge's revision would betray whether a secret one has moved.
    pub presses: u32,
}

impl LiveCard {
    pub async fn of(view: &View, gauge: &Gauge) -> Result<Self> {
        let unpressed = || Self { gauge: gauge.name.clone(), card: None, presses: 0 };
        Ok(view.find(None, &gauge.name).await?.map_or_else(unpressed, Stored::into_value))
    }
}

impl Record for LiveCard {
    const KIND: Kind = Kind { game: GAME, name: "gauge-card" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.gauge)
    }
}

/// How many times a player has rolled or spent.
#[derive(Default, Serialize, Deserialize)]
pub struct Tally(pub u32);

impl Record for Tally {
    const KIND: Kind = Kind { game: GAME, name: "tally" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn those_whom_the_gm_counted_bring_no_second_share() {
        let mut evening = Evening::default().next(2);
        let (first, share) = evening.attend(None);
        let later = [None, Some(first.clone()), None, None].map(|last| evening.attend(last).1);
        assert_eq!((share, later), (None, [None, None, Some(2), Some(1)]));
        assert_eq!(evening.next(0).attend(Some(first)).1, Some(4));
    }
}
