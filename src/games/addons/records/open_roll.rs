//! A roll with all that it can touch, and what may still be done with it.

use serde::{Deserialize, Serialize};

use super::{Aim, CommonPot, DATA, Npc, Settings, Turn};
use crate::{
    campaign::Figures,
    rules::addons::{Character, Gauge, Move, Nature, TraitName},
    table::{Id, Record, Result, Stored, Story, View},
};

/// What a player can do with a roll that is still open. Posted cards hold these, so they keep their names.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Shows its player the figures that closed sheets keep off the card.
    Peek,
    Play(Move),
    /// Halves the gauge's delay.
    Hasten,
    /// Keeps the spare successes as Pouvoir.
    Bank,
    /// Puts them into the action.
    Flourish,
    /// Leaves the spare failures to the story.
    Narrate,
    /// An NPC's calamity lasts one column longer.
    Lengthen,
    // These come with what was typed or picked.
    NameDesagrement,
    /// Adds powas to the action.
    Stretch,
    Improve,
    Worsen,
    /// Gives up an item to make room for a calamity.
    Drop,
    /// Names who speaks after a fumble.
    Pass,
}

pub struct OpenRoll {
    pub turn: Stored<Turn>,
    /// None for a roll with no sheet, or if the character has since been deleted.
    pub sheet: Option<Stored<Character>>,
    pub ally: Option<Stored<Character>>,
    pub gauge: Option<Stored<Gauge>>,
    /// Its target, then those that powas have added.
    pub npcs: Vec<Stored<Npc>>,
    pub common: CommonPot,
    pub settings: Settings,
    /// Those who could speak next after a fumble.
    pub others: Vec<Stored<Character>>,
    /// What the current action has to tell.
    pub story: Story,
}

async fn if_any<T: Record>(view: &View, id: Option<Id<T>>) -> Result<Option<Stored<T>>> {
    if let Some(id) = id { view.try_get(id).await } else { Ok(None) }
}

impl OpenRoll {
    pub async fn load(view: &View, turn: Stored<Turn>) -> Result<Self> {
        let mut others = if turn.may_pass { view.all_active::<Character>().await? } else { Vec::new() };
        others.retain(|other| other.owner() != turn.owner());
        let mut npcs = Vec::new();
        for id in [Vec::from_iter(turn.aim.npc()), turn.also_hit.clone()].concat() {
            npcs.extend(view.try_get(id).await?);
        }
        Ok(Self {
            sheet: if_any(view, turn.character).await?,
            ally: if_any(view, turn.ally).await?,
            gauge: if_any(view, turn.aim.gauge()).await?,
            npcs,
            common: CommonPot::of(view).await?,
            settings: Settings::of(view).await?,
            others,
            story: Story::default(),
            turn,
        })
    }

    pub fn pouvoir(&self) -> i32 {
        self.sheet.as_ref().map_or(0, |sheet| sheet.pouvoir)
    }

    pub fn moves(&self) -> Vec<Move> {
        let mut moves = self.turn.roll.legal(self.settings.mode, self.common.pot, self.pouvoir());
        moves.retain(|_| !self.turn.awaits_gm);
        // Once any other aim is met, one more success would have nowhere to go.
        moves.retain(|step| *step != Move::Buy || !self.turn.roll.is_settled() || self.can_flourish());
        moves
    }

    /// The steps that take no pick.
    pub fn offers(&self) -> Vec<Step> {
        let roll = &self.turn.roll;
        let can_spend = roll.is_settled() && self.sheet.is_some();
        let (has_successes, has_failures) = (roll.spare_successes() > 0, roll.spare_failures() > 0);
        let spendings = [
            (self.can_hasten(), Step::Hasten),
            (can_spend && has_successes, Step::Bank),
            (self.lengthenable().is_some(), Step::Lengthen),
            (can_spend && has_successes && self.can_flourish(), Step::Flourish),
            (self.can_stretch(), Step::Stretch),
            (can_spend && self.can_open_a_desagrement(), Step::NameDesagrement),
            (can_spend && has_failures, Step::Narrate),
        ];
        let spendings = spendings.into_iter().filter_map(|(is_offered, step)| is_offered.then_some(step));
        spendings.chain(self.moves().into_iter().map(Step::Play)).collect()
    }

    /// Whether more successes would add to the action.
    pub fn can_flourish(&self) -> bool {
        self.turn.is_a_won_action() && (self.npcs.is_empty() || self.npcs.iter().any(|npc| !npc.is_down()))
    }

    fn can_open_a_desagrement(&self) -> bool {
        let (Some(sheet), Some(skill)) = (&self.sheet, self.turn.skill) else { return false };
        let is_free = !sheet.traits().iter().any(|each| each.nature == Nature::Desagrement(skill) && each.value < 0);
        is_free && self.turn.roll.spare_failures() >= DATA.costs.aggravate[0].get()
    }

    /// The calamity that this roll has inflicted, if it can last longer. That is a powa, as its other targets were.
    pub fn lengthenable(&self) -> Option<&TraitName> {
        let Aim::Inflict(_, name) = &self.turn.aim else { return None };
        let is_allowed = self.turn.shortfall() == 0 && self.turn.roll.powas_left() > u8::from(self.npcs.len() > 1);
        (is_allowed && self.can_pay() && self.npcs.iter().any(|npc| npc.lengthenable(name).is_some())).then_some(name)
    }

    fn can_stretch(&self) -> bool {
        self.can_pay() && self.turn.roll.powas_left() > 0 && self.turn.is_a_won_action()
    }

    fn can_pay(&self) -> bool {
        self.sheet.as_ref().is_some_and(|sheet| sheet.quote(1, Some(&self.turn.roll)).is_ok())
    }

    pub fn can_hasten(&self) -> bool {
        let has_delay = self.gauge.as_ref().is_some_and(|gauge| gauge.can_hasten());
        has_delay && !self.turn.roll.is_settled() && self.turn.roll.spare_successes() > 0
    }

    /// Whether accepting the roll would bring a calamity.
    pub fn is_threatened(&self) -> bool {
        matches!(self.turn.aim, Aim::Resist(_)) && self.turn.veil.is_none() && self.turn.roll.shortfall() > 0
    }
}
