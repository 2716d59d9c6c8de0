//! Characters, and extended tasks.

use serde::{Deserialize, Serialize};

use crate::{
    rules::feerique::{Aspect, Character, Effect, MAX_ESSENCE, MAX_GIFTS, Progress, Rating, Scales, Status, Terms},
    store::config::GameData,
    table::{CHARACTER, FieldError, Kind, Phrase, Player, Record, Secret, Sheet, Slot, UserId, imposed_on, phrase},
    text::Name,
};

pub const GAME: &str = "feerique";

pub static SCALES: GameData<Scales> = GameData::new("feerique.toml");

/// The attempts that a task's card shows. The log has them all.
const RECENT: usize = 5;
/// The players whose way of working is remembered.
const WORKERS: usize = 25;

impl Record for Character {
    const KIND: Kind = Kind { game: GAME, name: CHARACTER };
    const LIMIT: Option<usize> = Some(25);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    /// Falls and blows wear the Essence down, and the sheet keeps no maximum to compare it with.
    fn imposed(&self) -> Option<Phrase> {
        imposed_on(&self.name, [phrase!("feerique-panel.essence", n = self.essence).into()])
    }

    fn validate(&mut self) -> Result<(), FieldError> {
        if self.essence > MAX_ESSENCE {
            return Err(FieldError::at("essence", phrase!("feerique-out-of-range", least = 0, most = MAX_ESSENCE)));
        }
        for (field, gifts) in [("affinities", &self.affinities), ("powers", &self.powers)] {
            if gifts.len() > MAX_GIFTS {
                return Err(FieldError::at(field, phrase!("feerique-too-many-gifts", limit = MAX_GIFTS)));
            }
            for (index, gift) in gifts.iter().enumerate() {
                let field = format!("{field}[{index}].name");
                if !gift.can_be_named() {
                    return Err(FieldError::at(field, phrase!("feerique-gift-separator")));
                }
                if self.gifts().filter(|other| other.name.is(&gift.name)).count() > 1 {
                    return Err(FieldError::at(field, phrase!("feerique-gift-twice", name = &gift.name)));
                }
            }
        }
        Ok(())
    }
}

impl Sheet for Character {
    fn missing(player: &Player, is_own: bool) -> Phrase {
        phrase!("feerique-no-sheet", own = is_own, player = player)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub name: Name,
    pub initial_obstruction: u16,
    /// With `skill`, what a player rolls until they choose otherwise.
    #[serde(default)]
    pub aspect: Option<Aspect>,
    #[serde(default)]
    pub skill: Option<Rating>,
    #[serde(default)]
    pub terms: Terms,
    pub progress: Progress,
    #[serde(default)]
    pub recent: Vec<Attempt>,
    #[serde(default)]
    pub workers: Vec<Worker>,
    /// Only a GM reads the obstruction, the difficulty, and the margins that would give them away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    /// A foe's, with which it strikes back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attack: Option<Rating>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub who: Name,
    pub skill: i16,
    /// The part of the skill that is owed to circumstances.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub modifier: Option<i16>,
    pub dice: i16,
    pub margin: i16,
    pub effects: Vec<Effect>,
}

#[derive(Serialize, Deserialize)]
pub struct Worker {
    pub user: UserId,
    pub method: Method,
    /// The task's revision when they last rolled.
    pub rolled_at: u32,
}

/// How a player goes about the task.
#[derive(Clone, Serialize, Deserialize)]
pub struct Method {
    pub aspect: Option<Aspect>,
    #[serde(rename = "effort")]
    pub input: SkillInput,
}

/// What a player says of their skill, beside what the activity takes from their sheet.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SkillInput {
    /// In place of what the sheet would give.
    pub skill: Option<i16>,
    pub affinities: Option<String>,
    pub modifier: Option<i16>,
}

impl Record for Task {
    const KIND: Kind = Kind { game: GAME, name: "task" };
    const LIMIT: Option<usize> = Some(25);

    /// One that is over frees its name.
    fn slot(&self) -> Slot<'_> {
        if self.is_open() { Slot::Named(&self.name) } else { Slot::None }
    }

    fn validate(&mut self) -> Result<(), FieldError> {
        // A task is done when nothing is left of it.
        let is_left_sound = self.progress.obstruction > 0 || !self.is_open();
        for (field, is_sound) in
            [("initial_obstruction", self.initial_obstruction > 0), ("progress.obstruction", is_left_sound)]
        {
            if !is_sound {
                return Err(FieldError::at(field, phrase!("feerique-out-of-range", least = 1, most = u16::MAX)));
            }
        }
        // These belong to a card, which stays behind.
        self.recent.clear();
        self.workers.clear();
        Ok(())
    }
}

impl Secret for Task {}

impl Task {
    pub fn new(name: Name, obstruction: u16, difficulty: u16, secret: bool) -> Self {
        Self {
            name,
            initial_obstruction: obstruction,
            aspect: None,
            skill: None,
            terms: Terms::default(),
            progress: Progress::new(obstruction, difficulty),
            recent: Vec::new(),
            workers: Vec::new(),
            secret,
            attack: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.progress.status == Status::Open
    }

    fn worker(&self, user: UserId) -> Option<&Worker> {
        self.workers.iter().find(|worker| worker.user == user)
    }

    pub fn method(&self, user: UserId) -> Method {
        let input = SkillInput { skill: self.skill.map(|skill| skill.get() as i16), ..SkillInput::default() };
        self.worker(user).map_or(Method { aspect: self.aspect, input }, |worker| worker.method.clone())
    }

    /// A click counts unless its player has rolled since that drawing: a double click rolls once,
    /// and two players who click together both roll.
    pub fn takes_a_roll(&self, user: UserId, drawn_at: u32) -> bool {
        self.is_open() && self.worker(user).is_none_or(|worker| worker.rolled_at < drawn_at)
    }

    pub fn remember(&mut self, worker: Worker, attempt: Attempt) {
        self.workers.retain(|other| other.user != worker.user);
        self.workers.push(worker);
        self.workers.drain(..self.workers.len().saturating_sub(WORKERS));
        self.recent.push(attempt);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }
}

#[cfg(test)]
pub mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::table::import_sample;

    fn file() -> Value {
        json!({"name": "*".repeat(64), "might": -99, "resistance": -99, "deftness": -99, "vigilance": -99})
    }

    pub fn longest() -> Character {
        let gifts = |letters: &str| -> Vec<Value> {
            letters
                .chars()
                .map(|letter| json!({"name": format!("{letter}{}", "*".repeat(63)), "rating": -99}))
                .collect()
        };
        let mut file = file();
        (file["affinities"], file["powers"]) =
            (gifts("abcdefghijklmnopqrst").into(), gifts("0123456789αβγδεζηθικ").into());
        serde_json::from_value(file).unwrap()
    }

    #[test]
    fn an_import_names_the_field_at_fault() {
        let gift = |name| json!({"name": name, "rating": 1});
        for (key, value, field) in [
            ("might", json!(100), "might"),
            ("essence", json!(10_000), "essence"),
            ("powers", json!([gift("Vol"), gift("vol")]), "powers[0].name"),
            ("affinities", json!([gift("Eau, feu")]), "affinities[0].name"),
            ("affinities", json!(vec![gift("Eau"); 21]), "affinities"),
        ] {
            let mut file = file();
            file[key] = value;
            assert_eq!(import_sample::<Character>(file).unwrap_err().field, field);
        }
    }
}
