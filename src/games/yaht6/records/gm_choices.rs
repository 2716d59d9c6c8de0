//! What a GM last chose on their panel, so that each page opens on it.

use serde::{Deserialize, Serialize};

use super::data::kind;
use crate::{
    rules::yaht6::{
        attribute::{Attribute, Attributes},
        difficulty::{Difficulty, Tiers},
        face::Face,
        npc::Npc,
    },
    table::{Id, Kind, Record, Result, Slot, Stored, UserId, View, refusal},
    text::Line,
};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct GmChoices {
    pub check: CheckChoices,
    pub opposition: OppositionChoices,
    pub curse: CurseChoices,
    /// Raises the revision at each sending, so that a button sends once.
    pub sent: u32,
}

impl GmChoices {
    /// Forgets whom and what the last sending was about, which would otherwise go out with the next one.
    pub fn move_on(&mut self) {
        let Self { check, opposition, curse, sent } = self;
        let CheckChoices { difficulty, hidden, criticals, .. } = std::mem::take(check);
        *check = CheckChoices { difficulty, hidden, criticals, ..CheckChoices::default() };
        let OppositionChoices { attributes, criticals, .. } = *opposition;
        *opposition = OppositionChoices { attributes, criticals, ..OppositionChoices::default() };
        (*curse, *sent) = (CurseChoices::default(), sent.wrapping_add(1));
    }
}

impl Record for GmChoices {
    const KIND: Kind = kind("gm-choices");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// The actor's, once they have opened a page.
pub async fn gm_choices(view: &View) -> Result<Stored<GmChoices>> {
    view.require_gm()?;
    view.only(Some(view.me().id)).await?.ok_or_else(|| refusal!("record-gone"))
}

#[derive(Clone, Serialize, Deserialize)]
pub struct CheckChoices {
    /// None for the whole table.
    pub player: Option<UserId>,
    /// Of each attribute asked, before an NPC moves it.
    pub difficulty: Difficulty,
    pub hidden: bool,
    pub blind: bool,
    pub criticals: bool,
    pub action: Option<Line<200>>,
    pub npc: Option<Id<Npc>>,
    /// What that NPC's perks add.
    pub perks: i32,
}

impl Default for CheckChoices {
    fn default() -> Self {
        Self {
            player: None,
            difficulty: [(Attribute::Dexterity, Tiers::single(Tiers::NORMAL))].into(),
            hidden: false,
            blind: false,
            criticals: true,
            action: None,
            npc: None,
            perks: 0,
        }
    }
}

impl CheckChoices {
    pub fn attributes(&self) -> Attributes {
        Attributes::new(self.difficulty.keys().copied()).unwrap_or(Attributes::ALL)
    }

    /// One that is new takes the difficulty of the first.
    pub fn set_attributes(&mut self, attributes: Attributes) {
        let first = self.difficulty.values().next();
        let with_tiers = |attribute| Some((attribute, self.difficulty.get(&attribute).or(first)?.clone()));
        self.difficulty = attributes.iter().filter_map(with_tiers).collect();
    }

    /// The same for every attribute.
    pub fn set_total(&mut self, total: i32) {
        self.difficulty.values_mut().for_each(|tiers| *tiers = Tiers::single(total));
    }

    pub fn set_npc(&mut self, npc: Option<Id<Npc>>) {
        // A difficulty worked out from an NPC's figure would give that figure away.
        self.hidden |= npc.is_some();
        (self.npc, self.perks) = (npc, 0);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OppositionChoices {
    pub challenger: Option<UserId>,
    pub defender: Option<UserId>,
    pub attributes: Attributes,
    pub edge: i32,
    pub criticals: bool,
    pub action: Option<Line<200>>,
}

impl Default for OppositionChoices {
    fn default() -> Self {
        let attributes = CheckChoices::default().attributes();
        Self { challenger: None, defender: None, attributes, edge: 0, criticals: true, action: None }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CurseChoices {
    /// None for the whole table.
    pub player: Option<UserId>,
    /// A value that is left out is drawn.
    pub cursed: Option<Face>,
    pub mandatory: Option<Face>,
}
