//! A roll as the table keeps it: the dice, and who throws them for what.

use serde::{Deserialize, Serialize};

use super::private::PrivateRun;
use crate::{
    games::yaht6::{blow::Blow, check::Check, kind},
    rules::yaht6::{
        attribute::{Attribute, Attributes, Base, Bases},
        character::{Character, Gear, Item, Life},
        difficulty::{Difficulty, Effort, Tiers},
        npc::Npc,
        roll::Roll,
    },
    table::{Id, Kind, Posted, Record, Slot, Visibility},
    text::{Line, Name, words},
    ui::limits,
};

/// It copies what it needs from the sheet, so a click reads one row, and an edit to the sheet
/// cannot change a roll under way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayedRoll {
    pub roll: Roll,
    /// The character, the NPC, or else the player.
    pub name: String,
    pub roller: Roller,
    pub action: Option<Line<200>>,
    pub visibility: Visibility,
    /// The roller's own. With no sheet there may be none.
    pub own_bases: Bases,
    pub typed_bases: Bases,
    pub tools: Vec<Tool>,
    /// A place in `tools`.
    pub wielded: Option<usize>,
    pub remarks: Vec<Remark>,
    pub asked: Option<Asked>,
    /// The table allowed hints at the first throw.
    pub hints: bool,
    pub shown: ShownTo,
    /// How many blows have come of it.
    pub blows: u32,
    /// Those blows. One that was undone is no longer found.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dealt: Vec<Id<Blow>>,
    /// For a player's own private roll.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<Id<PrivateRun>>,
    /// Where the answer to a check was closed, in case its verdict changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<Posted>,
    /// [`Self::OPEN`], [`Self::LATEST`], a slot of the GMs', or none once only its card leads here.
    pub slot: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Roller {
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

/// An item that a roll can be made with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tool {
    pub name: Name,
    pub bases: Bases,
    /// It is an equipped weapon.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_hand: bool,
}

impl From<&Item> for Tool {
    fn from(item: &Item) -> Self {
        let in_hand = item.equipped && matches!(item.kind, Gear::Weapon(_));
        Self { name: item.name.clone(), bases: item.bases().unwrap_or_default(), in_hand }
    }
}

impl Tool {
    /// The place of the equipped weapon that does most for these attributes, if any serves them.
    pub fn weapon_among(tools: &[Self], aim: Attributes) -> Option<usize> {
        let worth = |tool: &Self| aim.iter().filter_map(|attribute| tool.bases.get(&attribute)).max().copied();
        let places = (0..tools.len()).filter(|place| tools[*place].in_hand && worth(&tools[*place]).is_some());
        places.max_by_key(|place| worth(&tools[*place]))
    }

    /// That weapon, on a sheet.
    pub fn weapon_of(character: &Character, aim: Attributes) -> Option<Self> {
        let mut tools = Self::of(character);
        Self::weapon_among(&tools, aim).map(|place| tools.swap_remove(place))
    }

    /// Equipped ones first.
    pub fn all_of(character: &Character) -> Vec<Self> {
        let mut items: Vec<&Item> = character.items.iter().collect();
        items.sort_by_key(|item| !item.equipped);
        items.into_iter().filter(|item| item.bases().is_some()).map(Self::from).collect()
    }

    /// As many as a menu holds beside "no item".
    pub fn of(character: &Character) -> Vec<Self> {
        Self::all_of(character).into_iter().take(limits::CHOICES - 1).collect()
    }
}

/// The GM's check that a roll answers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Asked {
    pub check: Id<Check>,
    pub card: Option<Posted>,
    pub attributes: Attributes,
    /// Empty in an opposed roll.
    pub difficulty: Difficulty,
    pub hidden: bool,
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

    /// The base that everyone at the table may know.
    pub fn public_base(&self, attribute: Attribute) -> Option<Base> {
        self.base(attribute).filter(|_| !self.is_npc())
    }

    pub fn is_npc(&self) -> bool {
        matches!(self.roller, Roller::Npc(_))
    }

    /// Whether the whole table may see the dice.
    pub fn is_public(&self) -> bool {
        self.visibility == Visibility::Public || self.shown == ShownTo::Table
    }

    /// Whether the table must not even learn that there was a roll. An NPC's is expected.
    pub fn is_unseen(&self) -> bool {
        !self.is_public() && !self.is_npc()
    }

    /// Whether the card keeps something from the table that a GM may peek at.
    pub fn has_secret(&self) -> bool {
        self.is_npc() || self.asked.as_ref().is_some_and(|asked| asked.hidden)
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

    /// Whether this attribute's result can be turned into damage.
    pub fn can_harm_with(&self, attribute: Attribute) -> bool {
        !self.roll.is_open() && self.roll.aim().contains(attribute) && self.base(attribute).is_some()
    }
}
