//! Whom a closed roll may meet, for the menus of the GM's panel.

use std::cmp::Reverse;

use super::from_roll::{Other, attack};
use crate::{
    games::yaht6::{
        check::{Check, Demand},
        roll::{PlayedRoll, Roller},
    },
    rules::yaht6::{attribute::Attribute, character::Character, npc::Npc},
    table::{Phrase, Result, Stored, View, phrase},
    ui::limits,
};

/// A roll from further apart than this belongs to another scene.
const SCENE_SECONDS: i64 = 60 * 60;

/// Everyone still standing but the roller, and the rolls of Power of the same scene.
pub(super) struct Others {
    npcs: Vec<Stored<Npc>>,
    characters: Vec<Stored<Character>>,
    rolls: Vec<Stored<PlayedRoll>>,
    /// Whom the roll's own check set it against, the likeliest first.
    opponents: Vec<Other>,
}

impl Others {
    pub async fn around(view: &View, played: &Stored<PlayedRoll>) -> Result<Self> {
        let mut others = Self {
            npcs: view.list(None).await?,
            characters: view.all_active().await?,
            rolls: Vec::new(),
            opponents: Vec::new(),
        };
        others.npcs.retain(|npc| !npc.hearts.is_empty() && played.roller != Roller::Npc(npc.id()));
        others.characters.retain(|sheet| sheet.is_alive());
        for other in view.list_all::<PlayedRoll>().await? {
            if can_meet(view, played, &other).await? {
                others.rolls.push(other);
            }
        }
        if let Some(check) = check_of(view, played).await? {
            others.find_opponents(view, played, &check).await?;
        }
        // A menu is short, so the NPCs of the present fight come first. The clock only counts
        // seconds: within one, an NPC that was changed goes before one that was only created.
        others.npcs.sort_by_key(|npc| {
            let is_opponent = others.opponents.contains(&Other::Npc(npc.id()));
            Reverse((is_opponent, npc.touched_at(), npc.revision(), npc.id().raw().0))
        });
        Ok(others)
    }

    async fn find_opponents(&mut self, view: &View, played: &Stored<PlayedRoll>, check: &Check) -> Result {
        if let Some(npc) = check.npc {
            let its_rolls = self.rolls.iter().filter(|other| other.roller == Roller::Npc(npc));
            self.opponents =
                [Other::Npc(npc)].into_iter().chain(its_rolls.map(|roll| Other::Roll(roll.id()))).collect();
        }
        let Demand::Opposition { challenger, defender, .. } = &check.demand else { return Ok(()) };
        let rival = if played.owner() == Some(challenger.id) { defender.id } else { challenger.id };
        // Their answer is offered even if they have rolled again since.
        if let Some(id) = check.answer_of(rival)
            && let Some(answer) = view.try_get(id).await?.filter(|answer| answer.can_harm_with(Attribute::Power))
        {
            self.rolls.retain(|other| other.owner() != Some(rival));
            self.rolls.push(answer);
            self.opponents.push(Other::Roll(id));
        }
        let sheet = self.characters.iter().find(|sheet| sheet.owner() == Some(rival));
        self.opponents.extend(sheet.map(|sheet| Other::Character(sheet.id())));
        Ok(())
    }

    /// Orders a menu: the check's opponents, then the rest as they came.
    pub fn precedence(&self, other: Other) -> usize {
        self.opponents.iter().position(|opponent| *opponent == other).unwrap_or(usize::MAX)
    }

    pub fn rolls(&self, as_attacks: bool) -> Vec<(Other, Phrase)> {
        let choice = |other: &Stored<PlayedRoll>| {
            let total = other.effort(Attribute::Power).map(|(base, grade)| grade.total(base).to_string());
            (Other::Roll(other.id()), phrase!("harm-roll", who = &other.name, total = total.as_deref().unwrap_or("–")))
        };
        self.rolls.iter().filter(|other| !as_attacks || attack(other, Attribute::Power).is_some()).map(choice).collect()
    }

    /// Room is kept for the characters, however many NPCs there are.
    pub fn fighters(&self) -> Vec<(Other, Phrase)> {
        let room =
            limits::CHOICES.saturating_sub(self.characters.len() + self.rolls.len() + 1).max(limits::CHOICES / 2);
        let npc = |npc: &Stored<Npc>| {
            let (power, hearts) = (npc.attributes.power, npc.hearts.to_string());
            (Other::Npc(npc.id()), phrase!("harm-npc", who = &npc.name, power = power, hearts = hearts))
        };
        let character =
            |sheet: &Stored<Character>| (Other::Character(sheet.id()), phrase!("harm-character", who = &sheet.name));
        self.npcs.iter().take(room).map(npc).chain(self.characters.iter().map(character)).collect()
    }
}

async fn check_of(view: &View, played: &PlayedRoll) -> Result<Option<Stored<Check>>> {
    match &played.asked {
        Some(asked) => view.try_get(asked.check).await,
        None => Ok(None),
    }
}

async fn can_meet(view: &View, played: &Stored<PlayedRoll>, other: &Stored<PlayedRoll>) -> Result<bool> {
    let is_near = |time: i64| (time - other.touched_at()).abs() < SCENE_SECONDS;
    if !other.can_harm_with(Attribute::Power)
        || other.owner() == played.owner()
        || !is_near(played.touched_at())
        || !is_near(view.now())
    {
        return Ok(false);
    }
    let Some(check) = check_of(view, other).await? else { return Ok(true) };
    Ok(match played.roller {
        // An NPC answers no check, so it meets those that were not asked against someone else.
        Roller::Npc(npc) => matches!(check.demand, Demand::Difficulty { .. }) && check.npc.is_none_or(|own| own == npc),
        _ => played.asked.as_ref().is_some_and(|asked| asked.check == check.id()),
    })
}
