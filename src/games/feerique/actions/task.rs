//! Extended tasks: the GM opens one, and anyone works at it.

use super::{
    harm::Victim,
    skill::{Skill, require_one_source},
    wording,
};
use crate::{
    campaign::{self, Request, Scene, requests},
    games::feerique::records::{Endeavour, GAME, Method, Task, Worker},
    rules::feerique::{Basis, Character, Effect, Failure, Fall, Quality, Status, Throw},
    table::{Arg, Id, Phrase, Player, Result, Stored, Story, Tx, Undo, View, phrase, refusal},
    text::Word,
};

/// A foe whose name is taken is numbered.
pub async fn open(tx: &Tx, task: Task) -> Result<Id<Task>> {
    tx.require_gm()?;
    require_one_source(task.skill, task.aspect)?;
    if task.terms.falls && !task.terms.can_ruin() {
        return Err(refusal!("feerique-fall-without-ruin"));
    }
    let task = match task.attack {
        Some(_) => Scene::here(tx).await?.enter(tx, &task, 1).await?.remove(0),
        None if tx.find::<Task>(None, &task.name).await?.is_some() => {
            return Err(refusal!("feerique-task-exists", name = &task.name));
        }
        None => tx.insert(None, task).await?,
    };
    let (name, obstruction, difficulty) = (&task.name, task.initial_obstruction, task.progress.difficulty);
    let mut story = Story::default();
    story
        .say(None, phrase!("feerique-log-task", name = name, obstruction = obstruction, difficulty = difficulty))
        .masked(task.secret, phrase!("feerique-log-secret-task", name = name));
    tx.note_story(story, Undo::Gm);
    Ok(task.id())
}

pub async fn set_failure(tx: &Tx, id: Id<Task>, failure: Failure) -> Result {
    direct(tx, id, phrase!("feerique-term-failure", failure = failure), |task| task.terms.failure = failure)
        .await
        .map(drop)
}

pub async fn stop(tx: &Tx, id: Id<Task>) -> Result {
    direct(tx, id, Status::Stopped.into(), |task| task.progress.status = Status::Stopped).await.map(drop)
}

/// The table hears that it has changed, and reads how on its card, unless that is a secret.
pub async fn adjust(tx: &Tx, id: Id<Task>, change: impl FnOnce(&mut Task)) -> Result {
    let task = direct(tx, id, phrase!("feerique-task-adjusted"), change).await?;
    if task.terms.falls && !task.terms.can_ruin() { Err(refusal!("feerique-fall-needs-ruin")) } else { Ok(()) }
}

/// A GM's change to an open task. The news is told only if something did change.
async fn direct(tx: &Tx, id: Id<Task>, news: Phrase, change: impl FnOnce(&mut Task)) -> Result<Stored<Task>> {
    tx.require_gm()?;
    let mut task = tx.get(id).await?;
    if task.is_open() {
        let revision = task.revision();
        change(&mut task);
        tx.save(&mut task).await?;
        if task.revision() != revision {
            tx.announce(None, Undo::Gm, phrase!("feerique-log-task-news", name = &task.name, news = news));
        }
    }
    Ok(task)
}

/// Asks that character for a defence against the foe's Attack.
pub async fn strike(tx: &Tx, id: Id<Task>, target: Id<Character>) -> Result<Stored<Request>> {
    let (foe, target) = (tx.get(id).await?, tx.get(target).await?);
    let attack = foe.attack.filter(|_| foe.is_open()).ok_or_else(|| refusal!("feerique-task-over"))?.get();
    let terms = campaign::Terms {
        game: GAME.to_owned(),
        player: target.owner(),
        test: Endeavour::Defence.word().to_owned(),
        difficulty: attack,
        is_secret: foe.secret,
        stake: None,
    };
    let what = phrase!("feerique-strikes", foe = &foe.name, whom = &target.name);
    let how_hard = phrase!("request.figure", name = phrase!("feerique-panel.attack"), figure = attack);
    let awaited = target.owner().map(|id| Player { id, name: target.name.to_string() });
    requests::ask(tx, terms, what.into(), how_hard, Vec::from_iter(awaited)).await
}

impl Method {
    pub async fn skill(&self, view: &View) -> Result<Skill> {
        self.input.skill(view, view.me(), self.aspect.map(Basis::Plain)).await
    }
}

/// The actor's roll at a task.
pub async fn attempt(tx: &Tx, mut task: Stored<Task>, method: Method) -> Result {
    let (skill, mut dice, terms) = (method.skill(tx).await?, tx.dice(), task.terms);
    let throw = Throw::new(&mut dice);
    let margin = skill.score.total() + throw.value() - i32::from(task.progress.difficulty);
    let effects = task.progress.attempt(&terms, margin)?;

    let total = match method.input.modifier.and_then(wording::modifier) {
        Some(modifier) => phrase!("feerique-including", total = skill.score.total(), part = modifier).into(),
        None => Arg::from(skill.score.total()),
    };
    let worded = |line: Phrase| {
        let line = line.with("mark", wording::mark(Quality::of(margin))).with("who", skill.name(tx.me()));
        phrase!("feerique-log-task-news", name = &task.name, news = line.with("dice", wording::signed(throw.value())))
    };
    let evident = effects.iter().filter(|each| matches!(each, Effect::Complication | Effect::Ruin));
    let evident: Vec<_> = [wording::outcome(margin)].into_iter().chain(evident.map(wording::effect)).collect();
    let effects: Vec<_> = effects.iter().map(wording::effect).collect();
    let whole = phrase!("feerique-attempt", skill = total.clone(), margin = wording::signed(margin), effects = effects);
    let mut story = Story::default();
    story
        .say(tx.me().id, worded(whole))
        .masked(task.secret, worded(phrase!("feerique-attempt-masked", skill = total, effects = evident.clone())))
        .on_sheet(worded(phrase!("feerique-attempt-veiled", effects = evident)))
        .dice(dice.thrown().iter().copied())
        .count("count-rolls", 1);
    match task.progress.status {
        Status::Done => {
            story.say(None, phrase!("feerique-task-done", name = &task.name, n = task.progress.rolls));
        }
        Status::Ruined if terms.falls => {
            let victim = Victim::after(tx.me().clone(), skill, None);
            story.append(victim.falls(tx, |size, _| Fall::after_rolls(task.progress.rolls, size)).await?);
        }
        _ => {}
    }
    let worker = Worker { user: tx.me().id, method, rolled_at: task.revision() };
    task.remember(worker);
    task.show(tx.note_story(story, Undo::Gm));
    tx.save(&mut task).await
}
