//! The state of a fight, and who is in it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Blow, FighterId, Illegal, Manner, Phase};
use crate::{
    dice::Roller,
    rules::rpg::{
        arsenal::{Arsenal, Weapon},
        character::Character,
        condition::Condition,
        critical::Criticals,
        event::Event,
    },
    text::words,
};

pub const MAX_FIGHTERS: usize = 24;
pub const ACTIONS: u8 = 2;

words! {
    #[derive(Default)]
    pub enum Order as "rpg-order" {
        /// By VR within each phase.
        #[default]
        Phases = "phases",
        /// By VR + 1d10 within each phase.
        Dice = "dice",
        /// By VR + 1d10, with no phases.
        Chaos = "chaos",
    }
}

/// The optional rules that a table plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub order: Order,
    /// Damage waits until everyone has struck.
    pub duel: bool,
    pub critical_hits: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { order: Order::default(), duel: false, critical_hits: true }
    }
}

#[derive(Clone, Copy)]
pub struct Book<'a> {
    pub arsenal: &'a Arsenal,
    pub criticals: &'a Criticals,
}

/// What the fight adds to a sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub id: FighterId,
    pub initiative: i32,
    /// The place among those of the same initiative.
    pub(super) tie: usize,
    pub phase: Phase,
    /// Declared too late for this round.
    pub(super) next_phase: Option<Phase>,
    /// How the next attack will be made.
    pub(super) manner: Manner,
    pub actions: u8,
    pub is_done: bool,
    pub(super) has_attacked: bool,
    /// How this round's attempt to nock at speed went.
    pub(super) nocked: Option<bool>,
    /// The weapons to reload or to fetch.
    pub(super) spent: Vec<String>,
}

/// What is stored of a fight. The sheets are stored apart, since they also change outside it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tracker {
    pub options: Options,
    pub round: u32,
    /// The latest phase in which someone has acted this round.
    pub(super) reached: Option<Phase>,
    pub fighters: Vec<Fighter>,
    /// A hit whose target has yet to parry or take it.
    pub pending: Option<Blow>,
    /// Hits that wait for the duel option's phase of damage.
    pub(super) landed: Vec<Blow>,
    /// Those who left this round, and so come back to it with no action.
    #[serde(default)]
    pub(super) departed: Vec<Fighter>,
}

#[derive(Clone)]
pub struct Combat<'a> {
    pub(super) book: Book<'a>,
    pub tracker: Tracker,
    pub sheets: BTreeMap<FighterId, Character>,
}

impl<'a> Combat<'a> {
    pub fn start(
        book: Book<'a>,
        options: Options,
        sheets: BTreeMap<FighterId, Character>,
        dice: &mut impl Roller,
    ) -> Result<Self, Illegal> {
        if sheets.len() > MAX_FIGHTERS {
            return Err(Illegal::Crowded);
        }
        let fighters: Vec<_> = sheets.keys().map(|id| Fighter::new(*id)).collect();
        let tracker = Tracker {
            options,
            round: 0,
            reached: None,
            fighters,
            pending: None,
            landed: Vec::new(),
            departed: Vec::new(),
        };
        let mut combat = Self { book, tracker, sheets };
        combat.start_round(dice);
        Ok(combat)
    }

    /// Takes up a stored fight. A fighter whose sheet is gone leaves it.
    pub fn resume(book: Book<'a>, tracker: Tracker, sheets: BTreeMap<FighterId, Character>) -> Self {
        let mut combat = Self { book, tracker, sheets };
        combat.forget_the_absent();
        combat
    }

    pub fn join(&mut self, id: FighterId, sheet: Character, dice: &mut impl Roller) -> Result<(), Illegal> {
        if self.sheets.contains_key(&id) {
            return Err(Illegal::AlreadyIn);
        } else if self.sheets.len() >= MAX_FIGHTERS {
            return Err(Illegal::Crowded);
        }
        self.sheets.insert(id, sheet);
        if let Some(at) = self.tracker.departed.iter().position(|fighter| fighter.id == id) {
            self.tracker.fighters.push(Fighter { actions: 0, ..self.tracker.departed.remove(at) });
        } else {
            self.tracker.fighters.push(Fighter::new(id));
            self.ready(id, dice);
        }
        Ok(())
    }

    /// Returns the sheet, rid of what only matters in a fight, and the end of all that.
    pub fn leave(&mut self, id: FighterId) -> Option<(Character, Vec<Event>)> {
        let mut sheet = self.sheets.remove(&id)?;
        self.tracker.departed.push(self.fighter(id).clone());
        self.forget_the_absent();
        let ended = sheet.shed(Condition::ends_with_the_fight);
        Some((sheet, ended))
    }

    fn forget_the_absent(&mut self) {
        let is_between_fighters =
            |blow: &Blow| self.sheets.contains_key(&blow.attacker) && self.sheets.contains_key(&blow.target);
        self.tracker.fighters.retain(|fighter| self.sheets.contains_key(&fighter.id));
        self.tracker.pending.take_if(|blow| !is_between_fighters(blow));
        self.tracker.landed.retain(is_between_fighters);
    }

    pub fn fighter(&self, id: FighterId) -> &Fighter {
        self.tracker.fighters.iter().find(|fighter| fighter.id == id).expect("each sheet has its fighter")
    }

    pub(super) fn fighter_mut(&mut self, id: FighterId) -> &mut Fighter {
        self.tracker.fighters.iter_mut().find(|fighter| fighter.id == id).expect("each sheet has its fighter")
    }

    pub(super) fn sheet_mut(&mut self, id: FighterId) -> &mut Character {
        self.sheets.get_mut(&id).expect("each fighter has its sheet")
    }

    /// Bare hands stand in for a weapon that the host's data no longer lists.
    pub fn weapon(&self, id: FighterId, key: Option<&str>) -> Weapon {
        let arsenal = self.book.arsenal;
        key.and_then(|key| self.sheets[&id].weapon(key, arsenal)).unwrap_or_else(|| arsenal.unarmed.clone())
    }

    pub fn in_hand(&self, id: FighterId) -> Weapon {
        self.weapon(id, self.sheets[&id].in_hand())
    }
}

impl Fighter {
    pub(super) fn new(id: FighterId) -> Self {
        Self {
            id,
            initiative: 0,
            tie: MAX_FIGHTERS,
            phase: Phase::Melee,
            next_phase: None,
            manner: Manner::Plain,
            actions: ACTIONS,
            is_done: false,
            has_attacked: false,
            nocked: None,
            spent: Vec::new(),
        }
    }
}
