//! Whom a closed roll may meet, for a GM.

use serde::{Deserialize, Serialize};

use super::{
    blow::Body,
    roll::{Check, Demand, PlayedRoll, RolledBy},
    scene::{Target, opponents},
};
use crate::{
    campaign::Stage,
    rules::yaht6::{
        attribute::{Attribute, Base},
        character::Character,
        npc::Npc,
    },
    table::{Id, Lens, Result, Seen},
};

/// A roll from further apart than this belongs to another scene.
const SCENE_SECONDS: i64 = 60 * 60;

/// The other side of a blow.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Other {
    Npc(Id<Npc>),
    /// Who does not roll.
    Character(Id<Character>),
    Roll(Id<PlayedRoll>),
    /// The Power that the GM's check asked for.
    Difficulty,
    Figure(Base),
}

/// Everyone still standing but an NPC that rolled, and the rolls of Power of the same scene.
pub struct Rivals {
    pub npcs: Vec<Seen<Npc>>,
    pub party: Vec<Target>,
    pub rolls: Vec<Seen<PlayedRoll>>,
    /// Whom the roll's own check set it against, the likeliest first.
    opponents: Vec<Other>,
    /// The scene's foes, each after its own rolls. They are an NPC's allies, so its roll has none.
    foes: Vec<Other>,
}

impl Rivals {
    pub async fn of(lens: &Lens, played: &Seen<PlayedRoll>) -> Result<Self> {
        let (npcs, party, roller) =
            (opponents(lens).await?, Target::with_party(lens, &[]).await?, played.whole()?.rolled_by);
        let mut rivals = Self { npcs, party, rolls: Vec::new(), opponents: Vec::new(), foes: Vec::new() };
        let check = check_of(lens, played).await?;
        let named = check.as_ref().and_then(|check| check.npc);
        if let Some(id) = named.filter(|id| rivals.npcs.iter().all(|npc| npc.id() != *id)) {
            rivals.npcs.extend(lens.try_get(id).await?);
        }
        rivals.npcs.retain(|npc| !npc.is_down && roller != RolledBy::Npc(npc.id()));
        rivals.party.retain(|member| member.is_standing);
        for other in lens.list_all::<PlayedRoll>().await? {
            if can_meet(lens, played, &other).await? {
                rivals.rolls.push(other);
            }
        }
        if let Some(check) = check {
            rivals.find_opponents(lens, played, &check).await?;
        }
        rivals.npcs.sort_by_key(|npc| !rivals.opponents.contains(&Other::Npc(npc.id())));
        let foes = rivals.npcs.iter().filter(|npc| npc.stage != Stage::Prepared && !matches!(roller, RolledBy::Npc(_)));
        rivals.foes = foes.flat_map(|foe| rivals.rolls_of(foe.id()).chain([Other::Npc(foe.id())])).collect();
        Ok(rivals)
    }

    /// Orders a menu: the check's opponents, the scene's foes, then the rest as they came.
    pub fn precedence(&self, other: Other) -> usize {
        self.opponents.iter().chain(&self.foes).position(|opponent| *opponent == other).unwrap_or(usize::MAX)
    }

    fn rolls_of(&self, npc: Id<Npc>) -> impl Iterator<Item = Other> {
        let is_its = move |roll: &&Seen<PlayedRoll>| roll.whole().is_ok_and(|it| it.rolled_by == RolledBy::Npc(npc));
        self.rolls.iter().filter(is_its).map(|roll| Other::Roll(roll.id()))
    }

    async fn find_opponents(&mut self, lens: &Lens, played: &Seen<PlayedRoll>, check: &Check) -> Result {
        if let Some(npc) = check.npc {
            self.opponents = [Other::Npc(npc)].into_iter().chain(self.rolls_of(npc)).collect();
        }
        let Demand::Opposition { challenger, defender, .. } = &check.demand else { return Ok(()) };
        let rival = if played.owner() == Some(challenger.id) { defender.id } else { challenger.id };
        // Their answer is offered even if they have rolled again since.
        if let Some(id) = check.answer_of(rival)
            && let Some(answer) = lens.try_get(id).await?
            && answer.whole()?.can_harm_with(Attribute::Power)
        {
            self.rolls.retain(|other| other.owner() != Some(rival));
            self.rolls.push(answer);
            self.opponents.push(Other::Roll(id));
        }
        if let Some(Body::Character(id)) = self.party.iter().find(|it| it.player == Some(rival)).map(|it| it.body) {
            self.opponents.push(Other::Character(id));
        }
        Ok(())
    }
}

async fn check_of(lens: &Lens, played: &Seen<PlayedRoll>) -> Result<Option<Check>> {
    let Some((id, _)) = played.check else { return Ok(None) };
    lens.try_get(id).await?.map(|check| check.whole().cloned()).transpose()
}

async fn can_meet(lens: &Lens, played: &Seen<PlayedRoll>, other: &Seen<PlayedRoll>) -> Result<bool> {
    let is_near = |time: i64| (time - other.touched_at()).abs() < SCENE_SECONDS;
    let is_of_this_scene = is_near(played.touched_at()) && is_near(lens.now());
    if !other.whole()?.can_harm_with(Attribute::Power) || other.owner() == played.owner() || !is_of_this_scene {
        return Ok(false);
    }
    let Some(check) = check_of(lens, other).await? else { return Ok(true) };
    Ok(match played.whole()?.rolled_by {
        // An NPC answers no check, so it meets those that were not asked against someone else.
        RolledBy::Npc(npc) => check.difficulty().is_some() && check.npc.is_none_or(|own| own == npc),
        _ => played.check.map(|(id, _)| id) == other.check.map(|(id, _)| id),
    })
}
