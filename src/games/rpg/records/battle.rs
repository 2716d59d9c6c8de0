//! The fight, as it is stored and as an action plays it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    book::{ARSENAL, book, kind},
    cast::CastMember,
};
use crate::{
    campaign::Namesakes,
    rules::rpg::{
        character::Character,
        combat::{Combat, FighterId, Guard, Manner, Options, Tracker},
    },
    table::{
        Arg, CardRole, ChannelId, Id, Kind, Reader, Record, RecordId, Result, Slot, Stored, StoryLine, View, phrase,
        refusal, shown_whole,
    },
};

impl Record for Options {
    const KIND: Kind = kind("options");

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

shown_whole!(to_all: Options);

#[derive(Clone, Serialize, Deserialize)]
pub struct Fight {
    pub tracker: Tracker,
    /// What its live card tells: the actions before the latest, then that one.
    pub earlier: Vec<StoryLine>,
    pub latest: Vec<StoryLine>,
    /// The number of the live card. Each new one folds the one before it.
    #[serde(default)]
    pub card: u16,
    /// What that previous card told.
    #[serde(default)]
    pub folded: Vec<StoryLine>,
    /// What the live card asks for.
    #[serde(default)]
    pub cue: Option<Cue>,
    /// The private thread where the live card stands.
    #[serde(default)]
    pub thread: Option<ChannelId>,
}

/// What the fight waits for. People are notified when it changes.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Cue {
    pub fighter: Option<FighterId>,
    pub is_parry: bool,
    pub round: u32,
    /// A side is down, so the GM may end it.
    pub is_decided: bool,
}

impl Fight {
    pub fn new(tracker: Tracker) -> Self {
        let (earlier, latest, folded) = Default::default();
        Self { tracker, earlier, latest, card: 0, folded, cue: None, thread: None }
    }

    pub fn role(id: Id<Self>) -> CardRole {
        CardRole::new(None, "rpg-fight".to_owned(), id)
    }
}

impl Record for Fight {
    const KIND: Kind = kind("fight");

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

/// The fight, loaded with everyone in it. `combat` holds their sheets as they change, and `cast` the
/// records that these go back to.
pub struct Battle {
    pub fight: Stored<Fight>,
    pub combat: Combat<'static>,
    pub cast: BTreeMap<FighterId, CastMember>,
    pub namesakes: Namesakes,
    /// The action is a press on the live card, which may then stay where it is.
    pub is_pressed: bool,
}

impl Battle {
    pub async fn of(view: &View, fight: Stored<Fight>) -> Result<Self> {
        let mut cast = BTreeMap::new();
        for fighter in &fight.tracker.fighters {
            let Some(sheet) = CastMember::try_load(view, RecordId(fighter.id.0)).await? else { continue };
            // The fight does not wait for a player who was unseated.
            if let Some(owner) = sheet.owner()
                && view.is_away(owner).await?
            {
                continue;
            }
            cast.insert(fighter.id, sheet);
        }
        let sheets = cast.iter().map(|(id, sheet)| (*id, Character::clone(sheet))).collect();
        let namesakes = Namesakes::among(view, &Vec::from_iter(cast.values().cloned())).await?;
        let combat = Combat::resume(book(), fight.tracker.clone(), sheets);
        Ok(Self { fight, combat, cast, namesakes, is_pressed: false })
    }

    pub async fn load(view: &View) -> Result<Option<Self>> {
        let Some(fight) = view.only(None).await? else { return Ok(None) };
        Self::of(view, fight).await.map(Some)
    }

    /// One in a private thread is nobody else's business.
    pub async fn running(view: &View) -> Result<Self> {
        Self::load(view)
            .await?
            .filter(|battle| battle.is_known_to(view.own_lens().reader()))
            .ok_or_else(|| refusal!("rpg-no-fight"))
    }

    pub fn is_known_to(&self, reader: Reader) -> bool {
        reader.sees(self.fight.thread) || reader.is_gm() || self.cast.values().any(|it| reader.acts_for(it.owner()))
    }

    pub fn cue(&self) -> Cue {
        let Combat { tracker, sheets, .. } = &self.combat;
        let (foes, heroes): (Vec<_>, Vec<_>) = sheets.iter().partition(|(id, _)| self.cast[id].is_foe());
        let standing = |side: &[(_, &Character)]| side.iter().filter(|(_, sheet)| !sheet.is_out()).count();
        let is_decided = if foes.is_empty() { standing(&heroes) < 2 } else { standing(&foes) * standing(&heroes) == 0 };
        let struck = tracker.pending.as_ref().map(|blow| blow.target);
        Cue { fighter: struck.or(self.combat.turn()), is_parry: struck.is_some(), round: tracker.round, is_decided }
    }

    pub fn has(&self, sheet: &CastMember) -> bool {
        self.cast.contains_key(&sheet.fighter_id())
    }

    pub fn guard_name(&self, id: FighterId, guard: Guard) -> Arg {
        match guard {
            Guard::Weapon => self.weapon_name(id, self.combat.parrying_weapon(id)),
            Guard::Shield => (&ARSENAL.shield).into(),
        }
    }

    pub fn weapon_name(&self, id: FighterId, key: Option<&str>) -> Arg {
        match (key, self.cast[&id].natural_damage) {
            (None, Some(_)) => phrase!("rpg-natural-weapon").into(),
            _ => (&self.combat.weapon(id, key).name).into(),
        }
    }

    pub fn weapon_and_manner(&self, id: FighterId, key: Option<&str>, manner: Manner) -> Vec<Arg> {
        [self.weapon_name(id, key)].into_iter().chain((manner != Manner::Plain).then(|| manner.into())).collect()
    }
}

impl CastMember {
    pub async fn is_fighting(&self, view: &View) -> Result<bool> {
        let fight = view.single::<Fight>(None).await?;
        Ok(fight.is_some_and(|fight| fight.tracker.fighters.iter().any(|fighter| fighter.id == self.fighter_id())))
    }
}
