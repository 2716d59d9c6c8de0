//! A roll, from what its player asks for to what came of it.

use serde::{Deserialize, Serialize};

use super::{GAME, Npc, wording};
use crate::{
    campaign::Request,
    rules::addons::{Character, Gauge, Roll, Skill, TraitName},
    table::{
        CardRole, ChannelId, Id, Kind, Lens, Phrase, Record, Result, Seen, Slot, Stored, StoryLine, UserId, View,
        Visibility, phrase,
    },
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
    /// Making up an attack's threshold, with the attacker's name if it is known. What is missing is failures.
    Defend(Option<Name>),
    /// Each success that goes into the action is a point of harm.
    Harm(Id<Npc>),
    /// A calamity, which takes as many successes as the highest level among its targets, and their powa's cost.
    Inflict(Id<Npc>, TraitName),
}

impl Aim {
    pub fn gauge(&self) -> Option<Id<Gauge>> {
        if let Self::Gauge(id) = self { Some(*id) } else { None }
    }

    /// Whether it matters by how much the roll misses.
    pub fn has_a_toll(&self) -> bool {
        matches!(self, Self::Resist(_) | Self::Defend(_))
    }

    pub fn npc(&self) -> Option<Id<Npc>> {
        if let Self::Harm(id) | Self::Inflict(id, _) = self { Some(*id) } else { None }
    }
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
    /// A calamity's other targets.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<Id<Npc>>,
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
            also: Vec::new(),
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
    /// What earlier releases kept in place of `story`.
    pub news: Vec<Phrase>,
    /// The latest consequences, oldest first.
    #[serde(default)]
    pub story: Vec<StoryLine>,
    pub is_closed: bool,
    #[serde(default)]
    pub visibility: Visibility,
    /// A threshold that the card does not show. The roll's own is then 1. A GM's ruling takes its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub veil: Option<u8>,
    /// Its player has had their say, and a GM must now rule against the veiled threshold.
    #[serde(default)]
    pub awaits_gm: bool,
    /// The NPCs that powas have added to its target.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_hit: Vec<Id<Npc>>,
    /// What Again rolls. The first release kept none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub again: Option<Wish>,
    /// Where it was thrown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub channel: Option<ChannelId>,
    /// The request whose card tells it among others. Its player then decides in private.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<Id<Request>>,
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

    /// Whether settling it would tell something of a veiled threshold. A critical meets any, and a failure none.
    pub fn hangs_on_a_secret(&self) -> bool {
        let is_in_doubt = self.roll.critical.is_none() && (self.roll.successes() > 0 || self.aim.has_a_toll());
        self.veil.is_some() && !self.roll.is_settled() && is_in_doubt
    }

    pub fn add_news(&mut self, lines: &[StoryLine]) {
        self.story.extend_from_slice(lines);
        self.story.drain(..self.story.len().saturating_sub(Self::MAX_NEWS));
    }

    /// Whether its successes could be harm.
    pub fn is_a_won_action(&self) -> bool {
        matches!(self.aim, Aim::Action | Aim::Harm(_)) && self.shortfall() == 0
    }

    /// The successes that are in the action itself, once it has succeeded.
    pub fn strength(&self) -> u8 {
        self.veil.unwrap_or(self.roll.test.threshold).saturating_add(self.flourish)
    }

    /// The verdict, with no word of a veiled threshold.
    pub fn result(&self) -> Phrase {
        if self.veil.is_some() { self.bare_result() } else { wording::verdict(&self.roll) }
    }

    /// The same, with no word of any threshold.
    pub fn bare_result(&self) -> Phrase {
        match (self.roll.critical, self.roll.failures()) {
            (Some(d6), _) => phrase!("addons-verdict-critical-spare", n = d6),
            (None, 0) => phrase!("addons-successes", n = self.roll.successes()),
            (None, _) => wording::verdict(&self.roll),
        }
    }

    pub fn card_role(owner: Option<UserId>, id: Id<Self>) -> CardRole {
        CardRole::new(owner, "addons roll".to_owned(), id)
    }

    /// False for a typed score, rolled with no character and no item.
    pub fn draws_on_a_sheet(&self) -> bool {
        self.character.is_some()
            || self.parts.len() > 1
            || matches!(&self.again, Some(Wish { source: Source::Combination(_), .. }))
    }

    pub async fn last_seen(lens: &Lens, player: UserId) -> Result<Option<Seen<Self>>> {
        lens.find(Some(player), Self::OPEN).await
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

/// How many times a player has rolled or spent.
#[derive(Default, Serialize, Deserialize)]
pub struct ActionCount(pub u32);

impl Record for ActionCount {
    const KIND: Kind = Kind { game: GAME, name: "tally" };

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}
