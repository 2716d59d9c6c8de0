//! Extended tasks. A foe is one that strikes back.

use serde::{Deserialize, Serialize};

use super::{game::GAME, roll::SkillInput};
use crate::{
    campaign::{Figures, Stage},
    rules::feerique::{Aspect, Progress, Rating, Status, Terms},
    table::{
        self, FieldError, Id, Kind, Phrase, Player, Reader, Record, Shown, Slot, Stored, StoryLine, UserId, View,
        phrase,
    },
    text::Name,
};

/// The lines that a task's card shows. The log has them all.
const RECENT: usize = 8;
/// The players whose way of working is remembered.
const WORKERS: usize = 25;

#[derive(Clone, Serialize, Deserialize)]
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
    pub recent: Vec<StoryLine>,
    #[serde(default)]
    pub workers: Vec<Worker>,
    /// Only a GM reads the obstruction, the difficulty, and the margins that would give them away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    /// A foe's, with which it strikes back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attack: Option<Rating>,
    #[serde(default, skip_serializing_if = "Rating::is_zero")]
    pub damage: Rating,
    #[serde(default, skip_serializing_if = "Rating::is_zero")]
    pub soak: Rating,
    /// Those whom it has struck, and who have yet to defend, under their characters' names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<Player>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Worker {
    pub user: UserId,
    pub method: Method,
    /// The task's revision when they last rolled.
    pub rolled_at: u32,
    /// Who rolled last for them, and how many times.
    #[serde(default)]
    pub tally: (String, u16),
}

/// How a player goes about the task.
#[derive(Clone, Serialize, Deserialize)]
pub struct Method {
    pub aspect: Option<Aspect>,
    #[serde(rename = "effort")]
    pub input: SkillInput,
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
        self.targets.clear();
        Ok(())
    }
}

impl Figures for Task {
    fn name(&self) -> &Name {
        &self.name
    }

    fn stage(&self) -> Stage {
        Stage::Everywhere
    }

    fn place(&mut self, name: Name, _: Stage) {
        self.name = name;
    }

    fn is_down(&self) -> bool {
        !self.is_open()
    }
}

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
            damage: Rating::default(),
            soak: Rating::default(),
            targets: Vec::new(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.progress.status == Status::Open
    }

    pub fn is_foe(&self) -> bool {
        self.attack.is_some()
    }

    fn worker(&self, user: UserId) -> Option<&Worker> {
        self.workers.iter().find(|worker| worker.user == user)
    }

    pub fn method(&self, user: UserId) -> Method {
        let input = SkillInput { skill: self.skill.map(|skill| skill.get() as i16), ..SkillInput::default() };
        let mut method =
            self.worker(user).map_or(Method { aspect: self.aspect, input }, |worker| worker.method.clone());
        // Circumstances are for one roll.
        method.input.modifier = None;
        method
    }

    /// A click counts unless its player has rolled since that drawing: a double click rolls once,
    /// and two players who click together both roll.
    pub fn takes_a_roll(&self, user: UserId, drawn_at: u32) -> bool {
        self.is_open() && self.worker(user).is_none_or(|worker| worker.rolled_at < drawn_at)
    }

    /// Counts a roll made at that revision, and gives how many that character has made.
    pub fn remember(&mut self, user: UserId, who: &str, method: Method, rolled_at: u32) -> u16 {
        let earlier = self.worker(user).filter(|worker| worker.tally.0 == who).map_or(0, |worker| worker.tally.1);
        let rolls = earlier.saturating_add(1);
        self.workers.retain(|other| other.user != user);
        self.workers.push(Worker { user, method, rolled_at, tally: (who.to_owned(), rolls) });
        self.workers.drain(..self.workers.len().saturating_sub(WORKERS));
        rolls
    }

    pub fn show(&mut self, lines: Vec<StoryLine>) {
        self.recent.extend(lines);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }
}

/// The same record, read for its card, which tells players more than the name that a scene gives them.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct TaskCard(Task);

impl TaskCard {
    pub fn of(task: Id<Task>) -> Id<Self> {
        task.raw().into()
    }
}

impl Record for TaskCard {
    const KIND: Kind = Task::KIND;
}

pub struct SeenTask {
    pub name: Name,
    pub is_foe: bool,
    pub status: Status,
    pub rolls: u16,
    pub aspect: Option<Aspect>,
    pub skill: Option<Rating>,
    pub terms: Terms,
    pub recent: Vec<Phrase>,
    pub targets: Vec<Player>,
    pub figures: Option<TaskFigures>,
}

pub struct TaskFigures {
    pub left: u16,
    pub initial: u16,
    pub difficulty: u16,
    pub attack: Rating,
    pub damage: Rating,
    pub soak: Rating,
}

impl Shown for TaskCard {
    type Seen = SeenTask;

    async fn seen_by(card: Stored<Self>, reader: Reader, _: &View) -> table::Result<Option<SeenTask>> {
        let Self(task) = card.into_value();
        let Progress { obstruction: left, difficulty, rolls, status, .. } = task.progress;
        // Its progress would give away the skill of whoever made it.
        let are_sheets_open = task.workers.iter().all(|worker| reader.may_read_sheet(Some(worker.user)));
        let figures = TaskFigures {
            left,
            initial: task.initial_obstruction,
            difficulty,
            attack: task.attack.unwrap_or_default(),
            damage: task.damage,
            soak: task.soak,
        };
        Ok(Some(SeenTask {
            figures: (reader.is_gm() || (!task.secret && are_sheets_open)).then_some(figures),
            recent: task.recent.iter().filter_map(|line| line.seen_by(reader)).collect(),
            is_foe: task.is_foe(),
            targets: if task.is_open() { task.targets } else { Vec::new() },
            name: task.name,
            status,
            rolls,
            aspect: task.aspect,
            skill: task.skill,
            terms: task.terms,
        }))
    }
}
