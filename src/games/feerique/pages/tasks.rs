//! The pages of tasks and foes.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::fields::{rating, required_if};
use crate::{
    campaign::foes,
    games::feerique::{
        actions::{fight, task},
        records::{Endeavour, Task, TaskCard},
        screens,
    },
    rules::feerique::{Aspect, Failure, MAX_RATING, Rating, Terms},
    table::{Id, Lens, Phrase, Player, Result, Seen, Tx, UserId, View, phrase},
    text::Name,
    ui::{ButtonStyle, Door, Field, Input, Next, Page, Pen, Reply, form},
};

/// A GM opens and runs them here. A player can bring a card back down.
#[derive(Clone, Serialize, Deserialize)]
pub struct TaskList {
    /// For the next one that is opened.
    pub is_secret: bool,
}

#[derive(Serialize, Deserialize)]
pub enum ListStep {
    NewFoe,
    NewTask,
    Post(Id<Task>),
    /// Posts the card that the actor must mean. If several would do, the list opens.
    Resume,
}

form! {
    struct NewFoe() = phrase!("feerique-panel.new-foe") => {
        name: Name = Field::line(phrase!("panel.name")),
        obstruction: u16 = obstruction(true),
        difficulty: u16 = difficulty(true),
        attack: Rating = rated(phrase!("feerique-panel.attack")),
        damage: Rating = damage(),
    }
}

form! {
    struct NewTask() = phrase!("feerique-panel.new-task") => {
        name: Name = Field::line(phrase!("panel.name")),
        obstruction: u16 = obstruction(false),
        difficulty: u16 = difficulty(false),
        aspect: Aspect = Field::word(phrase!("feerique-form.aspect")).chosen([Aspect::Deftness]),
        failure: Failure = Field::word(phrase!("feerique-task-menu")).chosen([Failure::Delay]),
    }
}

fn obstruction(is_foe: bool) -> Field<u16> {
    Field::figure(if is_foe { phrase!("feerique-essence") } else { phrase!("feerique-panel.obstruction") }, 1..=9999)
}

fn difficulty(is_foe: bool) -> Field<u16> {
    Field::figure(if is_foe { Endeavour::Defence.into() } else { phrase!("feerique-difficulty") }, 0..=999)
}

fn rated(label: Phrase) -> Field<Rating> {
    rating(label).parsed(|figure| Ok(Rating::clamped(figure)))
}

fn damage() -> Field<Rating> {
    rated(phrase!("feerique-damage")).or(Rating::default()).hint(phrase!("feerique-fight.foes-damage"))
}

impl Page for TaskList {
    const NAME: &'static str = "fae-tasks";
    type Step = ListStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let tasks = foes::<Task>(&lens).await?;
        if !lens.is_gm() {
            let options = tasks.iter().map(|task| pen.option(ListStep::Post(task.id()), &task.name));
            return Ok(Reply::news(pen.language, phrase!("feerique-panel.tasks-to-post", any = !tasks.is_empty()))
                .rows(pen.menu(phrase!("panel.post"), options))
                .buttons(vec![pen.back(Door::More)]));
        }
        let mut options = Vec::new();
        for seen in &tasks {
            let task = seen.open()?;
            let left = if task.is_foe() { phrase!("feerique-fight.essence") } else { phrase!("feerique-obstruction") };
            let left = left.with("left", task.progress.obstruction).with("initial", task.initial_obstruction);
            options.push(pen.option_to(TaskPage(seen.id()), &task.name).description(pen.language.plain(left)));
        }
        Ok(Reply::news(pen.language, phrase!("feerique-panel.tasks-intro"))
            .rows(pen.menu(phrase!("feerique-panel.open"), options))
            .buttons(vec![
                pen.act(ListStep::NewFoe, phrase!("feerique-panel.new-foe")).style(ButtonStyle::Primary),
                pen.act(ListStep::NewTask, phrase!("feerique-panel.new-task")),
            ])
            .buttons(vec![
                pen.mode(|is_secret| Self { is_secret }, self.is_secret, phrase!("panel.secret")),
                pen.back(Door::Gm),
            ]))
    }

    async fn act(self, step: ListStep, tx: &Tx, input: &Input) -> Result<Next> {
        let task = match step {
            ListStep::Post(id) => {
                return Ok(Next::to(Door::Menu).post(screens::task::again(&tx.table_lens(), id).await?));
            }
            ListStep::Resume => {
                let table = tx.table_lens();
                let mut tasks = table.list::<TaskCard>(None).await?;
                let urgency = |task: &Seen<TaskCard>| (task.targets.iter().any(|it| it.id == tx.me().id), task.is_foe);
                let most = tasks.iter().map(urgency).max();
                tasks.retain(|task| Some(urgency(task)) == most);
                let [only] = &tasks[..] else { return Ok(Next::stay()) };
                return Ok(Next::stay().post(screens::task::again(&table, only.id().raw().into()).await?));
            }
            ListStep::NewFoe => {
                let NewFoe { name, obstruction, difficulty, attack, damage } = input.ask(NewFoe::form())?;
                let foe = Task::new(name, obstruction, difficulty, self.is_secret);
                Task { aspect: Some(Aspect::Might), attack: Some(attack), damage, ..foe }
            }
            ListStep::NewTask => {
                let NewTask { name, obstruction, difficulty, aspect, failure } = input.ask(NewTask::form())?;
                let task = Task::new(name, obstruction, difficulty, self.is_secret);
                Task { aspect: Some(aspect), terms: Terms { failure, ..task.terms }, ..task }
            }
        };
        // A task has its thresholds to set. A foe's page would only go stale above the fight.
        let (is_foe, id) = (task.is_foe(), task::open(tx, task).await?);
        let next = if is_foe { Next::stay() } else { Next::to(TaskPage(id)) };
        Ok(next.post(screens::task::lowest(&tx.table_lens(), id).await?))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct TaskPage(pub Id<Task>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Strike(UserId),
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
        obstruction: u16 = obstruction(task.is_foe()).value(task.progress.obstruction),
        difficulty: u16 = difficulty(task.is_foe()).value(task.progress.difficulty),
        attack: Option<Rating> = required_if(task.is_foe(), rated(phrase!("feerique-panel.attack")))
            .value_if(task.attack.map(Rating::get)),
        damage: Rating = damage().value(task.damage.get()).only_if(task.is_foe()),
        soak: Rating = Field::figure(phrase!("feerique-soak"), 0..=MAX_RATING)
            .parsed(|figure| Ok(Rating::clamped(figure)))
            .or(Rating::default())
            .value(task.soak.get())
            .only_if(task.is_foe()),
        skill: Option<Rating> = rated(phrase!("feerique-panel.common-skill"))
            .optional()
            .value_if(task.skill.map(Rating::get))
            .only_if(!task.is_foe()),
    }
}

form! {
    struct Targets(foe: &Task, within_reach: &[Player]) = &foe.name => {
        targets: Vec<UserId> = {
            let last_attack = |player: &&Player| foe.workers.iter().position(|worker| worker.user == player.id);
            let likeliest = within_reach.iter().max_by_key(last_attack).map(|player| player.id);
            let options = within_reach.iter().map(|player| (player.id, player));
            Field::choices(phrase!("feerique-fight.targets"), options).chosen(likeliest)
        },
    }
}

/// Whom a foe strikes. There is a form only if it has a choice.
pub async fn ask_targets(view: &View, input: &Input, foe: &Task) -> Result<Vec<UserId>> {
    view.require_gm()?;
    let within_reach = fight::within_reach(view, foe).await?;
    if within_reach.len() < 2 {
        return Ok(within_reach.iter().map(|player| player.id).collect());
    }
    Ok(input.ask(Targets::form(foe, &within_reach))?.targets)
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
        let (adjust, post) =
            (pen.act(Step::Adjust, phrase!("feerique-panel.adjust")), pen.act(Step::Post, phrase!("panel.post")));
        let stop = |label: Phrase| pen.act(Step::Stop, label).style(ButtonStyle::Danger);
        let aspects = pen.menu(phrase!("feerique-skill"), pen.words(Step::Aspect, task.aspect));
        if task.is_foe() {
            let party = screens::sheet::situation(&lens).await?.party;
            let targets = party.iter().map(|member| pen.option(Step::Strike(member.player.id), &member.player));
            return Ok(reply
                .rows(pen.menu(phrase!("feerique-panel.strike"), targets))
                .rows(aspects)
                .buttons(vec![adjust, post])
                .buttons(vec![stop(phrase!("feerique-fight.withdraw")), back]));
        }
        Ok(reply
            .rows(aspects)
            .rows(pen.menu(phrase!("feerique-task-menu"), pen.words(Step::Failure, Some(task.terms.failure))))
            .buttons(vec![
                adjust,
                pen.act(Step::Thresholds, phrase!("feerique-panel.terms")),
                pen.switch(Step::Falls, task.terms.falls, phrase!("feerique-panel.fall")),
            ])
            .buttons(vec![post, stop(phrase!("feerique-panel.stop")), back]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let (Self(id), table) = (self, tx.table_lens());
        let (task, is_the_end) = (tx.get(id).await?, matches!(step, Step::Stop));
        match step {
            Step::Strike(target) => {
                let left = screens::task::folded(&table, id).await?;
                fight::strike(tx, id, &[target]).await?;
                return Ok(Next::stay().post(screens::task::moved_down(&table, id, left).await?));
            }
            Step::Post => return Ok(Next::stay().post(screens::task::again(&table, id).await?)),
            Step::Aspect(aspect) => {
                task::adjust(tx, id, |task| (task.aspect, task.skill) = (Some(aspect), None)).await?
            }
            Step::Failure(failure) => task::set_failure(tx, id, failure).await?,
            Step::Adjust => {
                let Adjustment { obstruction, difficulty, attack, damage, soak, skill } =
                    input.ask(Adjustment::form(&task))?;
                let change = |task: &mut Task| {
                    (task.progress.obstruction, task.progress.difficulty) = (obstruction, difficulty);
                    task.initial_obstruction = task.initial_obstruction.max(obstruction);
                    (task.attack, task.damage, task.soak, task.skill) = (attack, damage, soak, skill);
                    task.aspect.take_if(|_| skill.is_some());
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
        }
        Ok(Next::stay().post(if is_the_end && screens::task::live(&table, id).await?.is_none() {
            screens::task::lowest(&table, id).await?
        } else {
            screens::task::refreshed(&table, &[id.raw()]).await?
        }))
    }
}
