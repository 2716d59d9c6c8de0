//! Where the fight of one channel stands: its round, who has acted, and how the foes are doing.

use serde::{Deserialize, Serialize};

use super::{
    clash::{Clash, Phase},
    data::kind,
    table::settings,
};
use crate::{
    campaign::{Scene, told_apart},
    rules::yaht6::{character::Character, damage::Element, difficulty::Tiers, health::Bar, npc::Npc},
    table::{Id, Kind, Lens, Player, Reader, Record, Result, Shown, Slot, Stored, UserId, View, shown_whole},
    text::{Name, words},
};

/// A place's latest cards. Who has acted is read from them, so that an undone blow gives its turn back.
#[derive(Default, Serialize, Deserialize)]
pub struct Fight {
    pub place: String,
    /// Oldest first, each with its round.
    pub clashes: Vec<(u32, Id<Clash>)>,
    /// Whom each foe was last attacked by.
    pub grudges: Vec<(Id<Npc>, Id<Character>)>,
}

impl Record for Fight {
    const KIND: Kind = kind("fight");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.place)
    }
}

impl Fight {
    /// More than a round of the largest scene takes.
    pub const MOST_CLASHES: usize = 100;

    pub async fn here(view: &View) -> Result<Self> {
        let place = view.actor().spot().group();
        Ok(view.find(None, &place).await?.map_or(Self { place, ..Self::default() }, Stored::into_value))
    }

    pub async fn lowest(&self, view: &View) -> Result<Option<Stored<Clash>>> {
        for (_, id) in self.clashes.iter().rev() {
            if let Some(clash) = view.try_get(*id).await? {
                return Ok(Some(clash));
            }
        }
        Ok(None)
    }
}

/// Apart from the [`Fight`], since an undo goes back on it.
#[derive(Serialize, Deserialize)]
pub struct Round {
    pub place: String,
    pub number: u32,
    /// The difficulty of touching or dodging an average foe.
    pub situation: i32,
}

impl Record for Round {
    const KIND: Kind = kind("round");

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.place)
    }
}

shown_whole!(to_gms: Round);

impl Round {
    pub fn first(view: &View) -> Self {
        Self { place: view.actor().spot().group(), number: 1, situation: Tiers::NORMAL }
    }

    pub async fn here(view: &View) -> Result<Self> {
        let first = Self::first(view);
        Ok(view.find(None, &first.place).await?.map_or(first, Stored::into_value))
    }
}

/// How a player last attacked.
#[derive(Default, Serialize, Deserialize)]
pub struct Habit {
    /// What they then had in hand. Equipping something else outdates the rest.
    pub equipped: Vec<Name>,
    pub tool: Option<Name>,
    pub is_spell: bool,
    pub element: Option<Element>,
}

impl Record for Habit {
    const KIND: Kind = kind("habit");
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

words! {
    /// How a foe looks.
    pub enum Shape as "shape" {
        Scratched = "scratched",
        Wounded = "wounded",
        Spent = "spent",
    }
}

impl Shape {
    fn of(hearts: Bar) -> Option<Self> {
        match (hearts.hp() * 3).div_ceil(hearts.max_hp()) {
            _ if hearts.is_full() => None,
            3 => Some(Self::Scratched),
            2 => Some(Self::Wounded),
            _ => Some(Self::Spent),
        }
    }
}

/// Someone who still stands.
pub struct Combatant<T> {
    pub id: Id<T>,
    pub name: String,
    pub has_acted: bool,
    pub shape: Option<Shape>,
}

/// All of it is public.
pub struct Roster {
    pub round: u32,
    pub heroes: Vec<Combatant<Character>>,
    pub foes: Vec<Combatant<Npc>>,
    /// Some blow of this round has no outcome yet.
    pub is_busy: bool,
    pub lowest: Option<Id<Clash>>,
    /// The latest cards, newest first.
    pub recent: Vec<Id<Clash>>,
    pub grudges: Vec<(Id<Npc>, Id<Character>)>,
}

impl Roster {
    const RECENT: usize = 12;

    pub async fn of(fight: Fight, view: &View) -> Result<Self> {
        let (round, party) = (Round::here(view).await?.number, party(view).await?);
        let (mut heroes, mut foes, mut is_busy) = (Vec::new(), Vec::new(), false);
        for (_, id) in fight.clashes.iter().filter(|(its, _)| *its == round) {
            let Some(clash) = view.try_get(*id).await? else { continue };
            for side in &clash.sides {
                let phase = side.phase(view).await?;
                if !matches!(phase, Phase::Void | Phase::Choosing) {
                    is_busy |= phase.is_open() && party.iter().any(|(sheet, _)| sheet.id() == side.hero);
                    heroes.extend((!clash.is_strike).then_some(side.hero));
                    foes.extend(side.passes.iter().filter(|_| clash.is_strike).map(|pass| pass.foe));
                }
            }
        }
        let is_told = !settings(view).await?.hides_wounds;
        let hero = |(sheet, player): (Stored<Character>, Player)| Combatant {
            id: sheet.id(),
            name: player.name,
            has_acted: heroes.contains(&sheet.id()),
            shape: None,
        };
        let foe = |npc: &Stored<Npc>| Combatant {
            id: npc.id(),
            name: npc.name.to_string(),
            has_acted: foes.contains(&npc.id()),
            shape: Shape::of(npc.hearts).filter(|_| is_told),
        };
        Ok(Self {
            round,
            heroes: party.into_iter().map(hero).collect(),
            foes: standing_foes(view).await?.iter().map(foe).collect(),
            is_busy,
            lowest: fight.lowest(view).await?.map(|clash| clash.id()),
            recent: fight.clashes.iter().rev().take(Self::RECENT).map(|(_, id)| *id).collect(),
            grudges: fight.grudges,
        })
    }

    /// None where no fight has had a card yet.
    pub async fn seen(lens: &Lens) -> Result<Option<Self>> {
        Ok(lens.find::<Fight>(None, &lens.reader().spot().group()).await?.map(|fight| fight.into_value()))
    }

    pub fn is_round_over(&self) -> bool {
        let have_acted = self.heroes.iter().all(|it| it.has_acted) && self.foes.iter().all(|it| it.has_acted);
        have_acted && !self.is_busy && !self.foes.is_empty() && !self.heroes.is_empty()
    }
}

impl Shown for Fight {
    type Seen = Roster;

    async fn seen_by(fight: Stored<Self>, _: Reader, view: &View) -> Result<Option<Roster>> {
        if fight.place != view.actor().spot().group() {
            return Ok(None);
        }
        Roster::of(fight.into_value(), view).await.map(Some)
    }
}

pub async fn standing_foes(view: &View) -> Result<Vec<Stored<Npc>>> {
    Ok(Scene::<Npc>::here(view).await?.foes.into_iter().filter(|foe| !foe.hearts.is_empty()).collect())
}

/// The living characters of those who are here, each with its player under its name.
pub async fn party(view: &View) -> Result<Vec<(Stored<Character>, Player)>> {
    living(view, |user| view.is_here(user)).await
}

/// The same for any players.
pub async fn living(view: &View, is_meant: impl Fn(UserId) -> bool) -> Result<Vec<(Stored<Character>, Player)>> {
    let mut sheets = view.all_active::<Character>().await?;
    sheets.retain(|sheet| sheet.is_alive() && sheet.owner().is_some_and(&is_meant));
    let players = sheets.iter().filter_map(|sheet| Some(Player { id: sheet.owner()?, name: sheet.name.to_string() }));
    let players = told_apart(view, players.collect()).await?;
    Ok(sheets.into_iter().zip(players).collect())
}
