//! Rolls, and the GM's checks that ask for them. Each points at the other.

use serde::{Deserialize, Serialize};

use super::{blow::Blow, data::kind, tool::Tool};
use crate::{
    campaign::told_apart,
    rules::yaht6::{
        aid::{Profile, Rank},
        attribute::{Attribute, Attributes, Base, Bases},
        character::{Character, Life},
        damage::Might,
        difficulty::{Difficulty, Effort, Tiers},
        grade::Grade,
        npc::Npc,
        roll::Roll,
    },
    table::{
        ChannelId, Id, Kind, Phrase, Player, Posted, Record, RecordId, Result, Slot, Stored, UserId, View, Visibility,
        Visit, phrase, refusal, shown_whole,
    },
    text::{Line, words},
};

/// An open roll, or a check, lapses when it is untouched for this long.
const LAPSE_SECONDS: i64 = 12 * 60 * 60;

/// It copies what it needs from the sheet, so a click reads one row, and an edit to the sheet
/// cannot change a roll under way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayedRoll {
    pub roll: Roll,
    /// The character, the NPC, or else the player.
    pub name: String,
    #[serde(rename = "roller")]
    pub rolled_by: RolledBy,
    pub action: Option<Line<200>>,
    pub visibility: Visibility,
    /// Where it was begun or revealed. It is private wherever that is out of sight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub channel: Option<ChannelId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_private_thread: bool,
    /// The roller's own. With no sheet there may be none.
    pub own_bases: Bases,
    pub typed_bases: Bases,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub typed_profile: Option<Profile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub typed_rank: Option<Rank>,
    /// The player for whom a GM made it without their knowing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unaware: Option<UserId>,
    pub tools: Vec<Tool>,
    /// A place in `tools`.
    pub wielded: Option<usize>,
    pub remarks: Vec<Remark>,
    pub asked: Option<Asked>,
    /// The table allowed hints at the first throw.
    pub hints: bool,
    /// Its card says how to play.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_lesson: bool,
    pub shown: ShownTo,
    /// How many blows have come of it.
    pub blows: u32,
    /// Those blows. One that was undone is no longer found.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dealt: Vec<Id<Blow>>,
    /// For a player's own private roll.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<Id<PrivateRun>>,
    /// The card of a fight that it is played on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clash: Option<RecordId>,
    /// Where the answer to a check was closed, in case its verdict changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<Posted>,
    /// [`Self::OPEN`], [`Self::LATEST`], a slot of the GMs', or none once only its card leads here.
    pub slot: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RolledBy {
    /// A player with no character.
    Player,
    Character(Id<Character>, Life),
    Npc(Id<Npc>),
}

/// How far a private roll has got out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShownTo {
    Nobody,
    Gms,
    Table,
}

words! {
    /// Something that the table should know about how a roll was set up.
    pub enum Remark as "remark" {
        ProfileTyped = "profile-typed",
        RankTyped = "rank-typed",
        BaseTyped = "base-typed",
        BoostCapped = "boost-capped",
        AverageBases = "average-bases",
        MadeByGm = "made-by-gm",
    }
}

/// Where a roll's dice are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    #[default]
    OwnCard,
    /// In place of the check that was asked of its player alone.
    OnCheck,
    /// On a private card, while its check's card tells the table.
    InPrivate,
}

/// The GM's check that a roll answers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Asked {
    pub check: Id<Check>,
    pub card: Option<Posted>,
    #[serde(default)]
    pub venue: Venue,
    pub attributes: Attributes,
    /// Empty in an opposed roll.
    pub difficulty: Difficulty,
    pub hidden: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub blind: bool,
}

impl Record for PlayedRoll {
    const KIND: Kind = kind("roll");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        self.slot.as_deref().map_or(Slot::None, Slot::Named)
    }
}

impl PlayedRoll {
    /// A seat's one open roll.
    pub const OPEN: &'static str = "open";
    /// A seat's last closed roll of Power, or the GMs', which another may strike or parry.
    pub const LATEST: &'static str = "latest";

    pub fn tool(&self) -> Option<&Tool> {
        self.tools.get(self.wielded?)
    }

    /// A typed base wins over the item's, and the item's over the roller's own.
    pub fn base(&self, attribute: Attribute) -> Option<Base> {
        let of_tool = || self.tool()?.bases.get(&attribute);
        self.typed_bases.get(&attribute).or_else(of_tool).or_else(|| self.own_bases.get(&attribute)).copied()
    }

    pub fn is_npc(&self) -> bool {
        matches!(self.rolled_by, RolledBy::Npc(_))
    }

    /// Whether everyone in its channel may see the dice.
    pub fn is_public(&self) -> bool {
        self.visibility == Visibility::Public || self.shown == ShownTo::Table
    }

    /// Whether everyone may, where the actor stands.
    pub fn is_public_in(&self, view: &View) -> bool {
        self.is_public() && view.actor().spot().sees(self.channel)
    }

    /// Whether those around the actor must not even learn that there was a roll. An NPC's is expected.
    pub fn is_unseen(&self, view: &View) -> bool {
        !self.is_public_in(view) && !self.is_npc()
    }

    pub fn is_blind(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.blind)
    }

    /// Whether its totals may be said where the actor stands, closed sheets aside.
    pub fn has_public_totals(&self, view: &View) -> bool {
        self.is_public_in(view) && !self.is_blind()
    }

    pub fn has_hidden_difficulty(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.hidden)
    }

    /// The difficulty on an attribute, hidden or not. One that the player switched to has none.
    pub fn tiers(&self, attribute: Attribute) -> Option<&Tiers> {
        self.asked.as_ref()?.difficulty.get(&attribute)
    }

    pub fn has_changed_action(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.attributes != self.roll.aim())
    }

    /// What an accepted roll achieved on one of its attributes.
    pub fn effort(&self, attribute: Attribute) -> Effort {
        let grades = self.roll.result().filter(|_| self.roll.aim().contains(attribute))?;
        Some((self.base(attribute).unwrap_or(0), grades[attribute]))
    }

    /// Its base, and its grade if it was accepted.
    pub fn figures(&self, attribute: Attribute) -> (Base, Option<Grade>) {
        (self.base(attribute).unwrap_or(0), self.effort(attribute).map(|(_, grade)| grade))
    }

    /// None if it failed critically or was abandoned.
    pub fn attack(&self, attribute: Attribute) -> Option<Might> {
        let (base, grade) = self.figures(attribute);
        Might::attack(base, grade)
    }

    /// Whether this attribute's result can be turned into damage.
    pub fn can_harm_with(&self, attribute: Attribute) -> bool {
        !self.roll.is_open() && self.roll.aim().contains(attribute) && self.base(attribute).is_some()
    }
}

/// Whether a roll or a check that was last touched then has lapsed, though nobody may have noticed yet.
pub fn has_lapsed(visit: &Visit, touched_at: i64) -> bool {
    visit.now() - touched_at >= LAPSE_SECONDS
}

/// A player's private rolls between two public ones. Revealing one tells how many there were, so
/// that nobody passes off the best of ten as a first try.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct PrivateRun {
    pub rolls: u32,
    /// A public roll has followed.
    pub is_over: bool,
}

impl Record for PrivateRun {
    const KIND: Kind = kind("private-run");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        if self.is_over { Slot::None } else { Slot::Only }
    }
}

// Only a roll leads to it.
shown_whole!(to_all: PrivateRun);

impl PrivateRun {
    pub fn tally(&self) -> Phrase {
        phrase!("roll-private-run", n = self.rolls, over = self.is_over)
    }
}

/// How many of someone's rolls have said how to play.
#[derive(Default, Serialize, Deserialize)]
pub struct Lessons(pub u8);

impl Lessons {
    pub const MOST: u8 = 3;
}

impl Record for Lessons {
    const KIND: Kind = kind("lessons");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// The latest private rolls that players showed to the GMs, newest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Confided(pub Vec<Id<PlayedRoll>>);

impl Confided {
    /// Each has a button on the GM's panel.
    pub const MOST: usize = 8;
}

impl Record for Confided {
    const KIND: Kind = kind("confided");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

shown_whole!(to_gms: Confided);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Check {
    pub attributes: Attributes,
    pub action: Option<Line<200>>,
    pub criticals: bool,
    /// The players play the dice, and only GMs see the totals. It hides the difficulty too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub blind: bool,
    pub demand: Demand,
    /// The opponent that moved the difficulty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub npc: Option<Id<Npc>>,
    /// One attempt for each seat.
    pub answers: Vec<(UserId, Id<PlayedRoll>)>,
    /// Known from the first time that it is pressed.
    pub card: Option<Posted>,
    /// Where it was asked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub channel: Option<ChannelId>,
    /// Whom "everyone" means, in a private thread.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub company: Option<Vec<UserId>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Demand {
    /// Of one player, or else of the whole table.
    Difficulty { difficulty: Difficulty, hidden: bool, player: Option<Player> },
    /// The edge is the defender's, and may be negative.
    Opposition { challenger: Player, defender: Player, edge: i32 },
}

impl Record for Check {
    const KIND: Kind = kind("check");
}

impl Check {
    /// So many lines still fit on its card.
    pub const MAX_ANSWERS: usize = 25;

    /// Empty when anyone may answer.
    pub fn called(&self) -> Vec<&Player> {
        match &self.demand {
            Demand::Difficulty { player, .. } => player.iter().collect(),
            Demand::Opposition { challenger, defender, .. } => vec![challenger, defender],
        }
    }

    /// Whether it is asked of that player, as far as can be told without their sheet.
    pub fn concerns(&self, user: UserId) -> bool {
        match &self.called()[..] {
            [] => self.company.as_ref().is_none_or(|company| company.contains(&user)),
            called => called.iter().any(|player| player.id == user),
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.blind || matches!(self.demand, Demand::Difficulty { hidden: true, .. })
    }

    /// Those whom it waits for, under their characters' names: the players that it calls, or else everyone there whose
    /// character is alive.
    pub async fn expected(&self, view: &View) -> Result<Vec<Player>> {
        told_apart(view, self.expected_among(&view.all_active().await?)).await
    }

    /// The same, given everyone's active character.
    pub fn expected_among(&self, sheets: &[Stored<Character>]) -> Vec<Player> {
        let as_player = |sheet: &Stored<Character>| Some(Player { id: sheet.owner()?, name: sheet.name.to_string() });
        let in_character = |player: &Player| {
            let sheet = sheets.iter().find(|sheet| sheet.owner() == Some(player.id));
            sheet.and_then(as_player).unwrap_or_else(|| player.clone())
        };
        if !self.called().is_empty() {
            return self.called().into_iter().map(in_character).collect();
        }
        let living = sheets.iter().filter(|sheet| sheet.is_alive()).filter_map(as_player);
        living.filter(|player| self.concerns(player.id)).collect()
    }

    pub fn answer_of(&self, user: UserId) -> Option<Id<PlayedRoll>> {
        self.answers.iter().find(|(each, _)| *each == user).map(|(_, roll)| *roll)
    }
}

/// The check that a button names, unless it has lapsed.
pub async fn current_check(view: &View, id: Id<Check>) -> Result<Stored<Check>> {
    let check = view.get(id).await?;
    if has_lapsed(view, check.touched_at()) { Err(refusal!("check-lapsed")) } else { Ok(check) }
}
