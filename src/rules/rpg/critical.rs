//! The four tables of critical hits, as `config/rpg-criticals.toml` lists them.

use serde::Deserialize;

use super::{
    arsenal::{Location, Part, label},
    character::{Attribute, Character},
    check::D20,
    condition::{Condition, Lasts, State},
    event::Event,
    formula::Formula,
};
use crate::{dice::Roller, text::Localized};

const MAX_EFFECTS: usize = 6;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Criticals {
    arms: Table,
    head: Table,
    torso: Table,
    legs: Table,
}

/// Rows in rising order, the last of which reaches 20.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<Row>")]
struct Table(Vec<Row>);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    /// The highest face that gives this row.
    pub up_to: u32,
    #[serde(deserialize_with = "label")]
    pub name: Localized,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub is: Harm,
    pub rounds: Option<Formula>,
    pub hours: Option<Formula>,
    pub lasts: Option<Lasts>,
    pub loss: Option<Formula>,
    /// Its rounds start when those of the effect before it end.
    #[serde(default)]
    pub then: bool,
    pub unless: Option<Save>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Save {
    Body,
    Dexterity,
}

/// The first three strike the shield side on the left arm, and otherwise the weapon side.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Harm {
    Drops,
    Shatters,
    ArmUseless,
    #[serde(untagged)]
    State(State),
}

impl Save {
    pub fn attribute(self) -> Attribute {
        match self {
            Self::Body => Attribute::Body,
            Self::Dexterity => Attribute::Dexterity,
        }
    }
}

impl TryFrom<Vec<Row>> for Table {
    type Error = &'static str;

    fn try_from(rows: Vec<Row>) -> Result<Self, &'static str> {
        if !rows.is_sorted_by(|low, high| low.up_to < high.up_to) || rows.last().is_none_or(|row| row.up_to != D20) {
            Err("`up_to` must rise from row to row, and end at 20")
        } else if rows.iter().any(|row| row.effects.len() > MAX_EFFECTS) {
            Err("a row has at most 6 effects")
        } else {
            Ok(Self(rows))
        }
    }
}

impl Criticals {
    pub fn rows(&self, part: Part) -> &[Row] {
        match part {
            Part::Arms => &self.arms.0,
            Part::Head => &self.head.0,
            Part::Torso => &self.torso.0,
            Part::Legs => &self.legs.0,
        }
    }

    pub fn inflict(&self, victim: &mut Character, location: Location, dice: &mut impl Roller) -> Vec<Event> {
        let die = dice.roll(D20);
        let row = self.rows(location.part()).iter().find(|row| die <= row.up_to).expect("a table reaches 20");
        let mut events = vec![Event::Critical { die, name: row.name.clone() }];
        let is_left = location == Location::LeftArm;
        let mut rounds_before = 0;
        for effect in &row.effects {
            let is_holding = if is_left { victim.holds_a_shield() } else { victim.in_hand().is_some() };
            if matches!(effect.is, Harm::Drops | Harm::Shatters) && !is_holding {
                continue;
            }
            if let Some(save) = effect.unless {
                let (is_spared, test) = victim.resist(save.attribute(), 0, dice);
                events.push(test);
                if is_spared {
                    continue;
                }
            }
            let state = match (effect.is, is_left) {
                (Harm::Shatters, _) => {
                    events.push(victim.shatter(is_left));
                    continue;
                }
                (Harm::Drops, true) => State::Shieldless,
                (Harm::Drops, false) => State::Disarmed,
                (Harm::ArmUseless, true) => State::LeftArm,
                (Harm::ArmUseless, false) => State::RightArm,
                (Harm::State(state), _) => state,
            };
            let condition = effect.condition(state, rounds_before, dice);
            if let Lasts::Rounds(rounds) = condition.lasts {
                rounds_before = rounds;
            }
            events.extend(victim.suffer(condition));
        }
        events
    }
}

impl Effect {
    fn condition(&self, state: State, rounds_before: u16, dice: &mut impl Roller) -> Condition {
        let usual = Condition::of(state);
        let mut roll = |formula: Formula| u16::try_from(formula.roll(dice).total).unwrap_or(u16::MAX);
        let lasts = match (self.rounds, self.hours) {
            (Some(rounds), _) => Lasts::Rounds(roll(rounds).saturating_add(if self.then { rounds_before } else { 0 })),
            (None, Some(hours)) => Lasts::Hours(roll(hours)),
            (None, None) => self.lasts.unwrap_or(usual.lasts),
        };
        Condition { lasts, loss: usual.loss.map(|usual| self.loss.unwrap_or(usual)), ..usual }
    }
}

impl Character {
    fn shatter(&mut self, is_shield: bool) -> Event {
        if is_shield {
            self.shield = false;
        } else {
            self.weapons.remove(0);
        }
        Event::Shattered { is_shield }
    }
}
