//! The GM's pages for tasks and foes.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::fields::rating;
use crate::{
    campaign::{Member, foes, request_card},
    games::feerique::{
        actions::task,
        records::{Endeavour, Task, TaskCard},
        screens,
    },
    rules::feerique::{Aspect, Character, Failure, Rating, Terms},
    table::{Id, Lens, Phrase, Result, Tx, phrase},
    text::Name,
    ui::{ButtonStyle, Door, Field, Input, Next, Page, Pen, Reply, form},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct TaskList {
    /// For the next one that is opened.
    pub is_secret: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum New {
    Foe,
    Task,
}

form! {
    struct Opening(is_foe: bool) = if is_foe { phrase!("feerique-panel.new-foe") } else { phrase!("feerique-panel.new-task") } => {
        name: Name = Field::line(phrase!("panel.name")),
        obstruction: u16 = obstruction(is_foe),
        difficulty: u16 = difficulty(is_foe),
        attack: Option<Rating> = attack(is_foe),
    }
}

fn obstruction(is_foe: bool) -> Field<u16> {
    Field::figure(if is_foe { phrase!("feerique-essence") } else { phrase!("feerique-panel.obstruction") }, 1..=9999)
}

fn difficulty(is_foe: bool) -> Field<u16> {
    Field::figure(if is_foe { Endeavour::Defence.into() } else { phrase!("feerique-difficulty") }, 0..=999)
}

fn attack(is_foe: bool) -> Field<Option<Rating>> {
    let field = rating(phrase!("feerique-panel.attack")).parsed(|figure| Ok(Some(Rating::clamped(figure))));
    if is_foe { field } else { field.or(None).only_if(false) }
}

impl Page for TaskList {
    const NAME: &'static str = "fae-tasks";
    type Step = New;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let mut options = Vec::new();
        for seen in foes::<Task>(&lens).await? {
            let task = seen.open()?;
            let left =
                phrase!("feerique-obstruction", left = task.progress.obstruction, initial = task.initial_obstruction);
            options.push(pen.option_to(TaskPage(seen.id()), &task.name).description(pen.language.plain(left)));
        }
        Ok(Reply::news(pen.language, phrase!("feerique-panel.tasks-intro"))
            .rows(pen.menu(phrase!("feerique-panel.open"), options))
            .buttons(vec![
                pen.act(New::Foe, phrase!("feerique-panel.new-foe")).style(ButtonStyle::Primary),
                pen.act(New::Task, phrase!("feerique-panel.new-task")),
            ])
            .buttons(vec![
                pen.mode(|is_secret| Self { is_secret }, self.is_secret, phrase!("panel.secret")),
                pen.back(Door::Gm),
            ]))
    }

    async fn act(self, new: New, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let Opening { name, obstruction, difficulty, attack } = input.ask(Opening::form(new == New::Foe))?;
        let aspect = Some(if new == New::Foe { Aspect::Might } else { Aspect::Deftness });
        let id =
            task::open(tx, Task { aspect, attack, ..Task::new(name, obstruction, difficulty, self.is_secret) }).await?;
        Ok(Next::to(TaskPage(id)).post(screens::task::card(&tx.table_lens(), id).await?))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct TaskPage(pub Id<Task>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Strike(Id<Character>),
    Aspect(Aspect),
    Failure(Failure),
    Adjust,
    Thresholds,
    Falls(bool),
    Post,
    Stop,
}

form! {
    struct Adjustment(task: &Task) = &task.name => {
        obstruction: u16 = obstruction(task.attack.is_some()).value(task.progress.obstruction),
        difficulty: u16 = difficulty(task.attack.is_some()).value(task.progress.difficulty),
        attack: Option<Rating> = attack(task.attack.is_some()).value_if(task.attack.map(Rating::get)),
    }
}

form! {
    struct Thresholds(name: &Name, terms: Terms) = name => {
        harder: Option<u8> = threshold(phrase!("feerique-panel.harder"), 0, terms.harder_beyond),
        ruin: Option<u8> = threshold(phrase!("feerique-panel.ruin"), 0, terms.ruin_beyond),
        streak: Option<u8> = threshold(phrase!("feerique-panel.streak"), 1, terms.streak.map(u8::from)),
    }
}

fn threshold(label: Phrase, least: u8, so_far: Option<u8>) -> Field<Option<u8>> {
    Field::figure(label, least..=99).optional().value_if(so_far)
}

impl Page for TaskPage {
    const NAME: &'static str = "fae-task";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let seen = lens.get(self.0).await?;
        let (task, card) = (seen.open()?, lens.get(TaskCard::of(self.0)).await?);
        let (reply, back) =
            (Reply::card(screens::task::frame(pen.language, &card)), pen.back(TaskList { is_secret: task.secret }));
        if !task.is_open() {
            return Ok(reply.buttons(vec![back]));
        }
        let party = if card.is_foe { screens::sheet::situation(&lens).await?.party } else { Vec::new() };
        let target = |member: &Member| pen.option(Step::Strike(member.sheet.into()), &member.player);
        Ok(reply
            .rows(pen.menu(phrase!("feerique-panel.strike"), party.iter().map(target)))
            .rows(pen.menu(phrase!("feerique-skill"), pen.words(Step::Aspect, task.aspect)))
            .rows(pen.menu(phrase!("feerique-task-menu"), pen.words(Step::Failure, Some(task.terms.failure))))
            .buttons(vec![
                pen.act(Step::Adjust, phrase!("feerique-panel.adjust")),
                pen.act(Step::Thresholds, phrase!("feerique-panel.terms")),
                pen.switch(Step::Falls, task.terms.falls, phrase!("feerique-panel.fall")),
            ])
            .buttons(vec![
                pen.act(Step::Post, phrase!("panel.post")),
                pen.act(Step::Stop, phrase!("feerique-panel.stop")).style(ButtonStyle::Danger),
                back,
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let (Self(id), table) = (self, tx.table_lens());
        let (task, posts_the_card) = (tx.get(id).await?, matches!(step, Step::Adjust | Step::Post | Step::Stop));
        match step {
            Step::Strike(target) => {
                let request = table.see(task::strike(tx, id, target).await?).await?;
                return Ok(Next::stay().post(request_card(table.language(), &request)));
            }
            Step::Aspect(aspect) => {
                task::adjust(tx, id, |task| (task.aspect, task.skill) = (Some(aspect), None)).await?
            }
            Step::Failure(failure) => task::set_failure(tx, id, failure).await?,
            Step::Adjust => {
                let Adjustment { obstruction, difficulty, attack } = input.ask(Adjustment::form(&task))?;
                let change = |task: &mut Task| {
                    (task.progress.obstruction, task.progress.difficulty, task.attack) =
                        (obstruction, difficulty, attack);
                    task.initial_obstruction = task.initial_obstruction.max(obstruction);
                };
                task::adjust(tx, id, change).await?;
            }
            Step::Thresholds => {
                let Thresholds { harder, ruin, streak } = input.ask(Thresholds::form(&task.name, task.terms))?;
                let terms = Terms {
                    harder_beyond: harder,
                    ruin_beyond: ruin,
                    streak: streak.and_then(NonZeroU8::new),
                    ..task.terms
                };
                task::adjust(tx, id, |task| task.terms = terms).await?;
            }
            Step::Falls(falls) => task::adjust(tx, id, |task| task.terms.falls = falls).await?,
            Step::Stop => task::stop(tx, id).await?,
            Step::Post => {}
        }
        Ok(if posts_the_card { Next::stay().post(screens::task::card(&table, id).await?) } else { Next::stay() })
    }
}
