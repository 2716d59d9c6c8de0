//! What a GM last chose on their panel, so that each page opens on it.

use serde::{Deserialize, Serialize};

use super::data::kind;
use crate::{
    rules::yaht6::{
        attribute::{Attribute, Attributes},
        difficulty::{Difficulty, Tiers},
        npc::Npc,
    },
    table::{Id, Kind, Lens, Record, Result, Slot, UserId, shown_whole},
    text::{Key, Line},
};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct GmChoices {
    pub check: CheckChoices,
    pub opposition: OppositionChoices,
}

impl GmChoices {
    /// The actor's, without whoever has left the table since, NPCs included.
    pub async fn of(lens: &Lens) -> Result<Self> {
        lens.require_gm()?;
        let (mut choices, seats): (Self, _) = (lens.remembered().await?, lens.seats().await?);
        let Self { check, opposition } = &mut choices;
        for user in [&mut check.player, &mut opposition.challenger, &mut opposition.defender] {
            user.take_if(|user| seats.iter().all(|seat| seat.player.id != *user));
        }
        if let Some(npc) = check.npc
            && lens.try_get(npc).await?.is_none()
        {
            check.set_npc(None);
        }
        Ok(choices)
    }

    /// Send carries it, so as to post only what its page shows.
    pub fn key(&self) -> Result<Key> {
        Ok(Key::of(&serde_json::to_string(self)?))
    }

    /// Forgets whom and what the last sending was about, which would otherwise go out with the next one.
    pub fn move_on(&mut self) {
        let Self { check, opposition } = self;
        let CheckChoices { difficulty, hidden, criticals, .. } = std::mem::take(check);
        *check = CheckChoices { difficulty, hidden, criticals, ..CheckChoices::default() };
        let OppositionChoices { attributes, criticals, .. } = *opposition;
        *opposition = OppositionChoices { attributes, criticals, ..OppositionChoices::default() };
    }
}

impl Record for GmChoices {
    const KIND: Kind = kind("gm-choices");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

shown_whole!(to_gms: GmChoices);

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
