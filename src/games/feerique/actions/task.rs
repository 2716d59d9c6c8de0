//! Extended tasks: the GM opens one, and anyone works at it.

use super::{
    fall::{Fallen, Victim},
    skill::{Skill, require_one_source},
    wording,
};
use crate::{
    games::feerique::records::{Attempt, Endeavour, GAME, Method, SkillInput, Task, Worker},
    rules::feerique::{Aspect, Basis, Character, Failure, Fall, MAX_RATING, Status, Throw},
    table::{Audience, Entry, Id, Phrase, Player, Request, Result, Stored, Terms, Tx, Undo, View, phrase, refusal},
    text::{Language, Name, Word, fold},
};

pub async fn open(tx: &Tx, task: Task) -> Result<Stored<Task>> {
    tx.require_gm()?;
    require_one_source(task.skill, task.aspect)?;
    if task.terms.falls && !task.terms.can_ruin() {
        return Err(refusal!("feerique-fall-without-ruin"));
    }
    if tx.find::<Task>(None, &task.name).await?.is_some() {
        return Err(refusal!("feerique-task-exists", name = &task.name));
    }
    let task = tx.insert(None, task).await?;
    let (name, obstruction, difficulty) = (&task.name, task.initial_obstruction, task.progress.difficulty);
    let line = phrase!("feerique-log-task", name = name, obstruction = obstruction, difficulty = difficulty);
    if task.secret {
        tx.announce(None, Undo::Gm, phrase!("feerique-log-secret-task", name = name));
        tx.note(Entry::new(Audience::Gms, line).about(None));
    } else {
        tx.announce(None, Undo::Gm, line);
    }
    Ok(task)
}

pub async fn set_failure(tx: &Tx, id: Id<Task>, failure: Failure) -> Result<Stored<Task>> {
    direct(tx, id, phrase!("feerique-term-failure", failure = failure), |task| task.terms.failure = failure).await
}

pub async fn stop(tx: &Tx, id: Id<Task>) -> Result<Stored<Task>> {
    direct(tx, id, Status::Stopped.into(), |task| task.progress.status = Status::Stopped).await
}

/// The table hears that it has changed, and reads how on its card, unless that is a secret.
pub async fn adjust(tx: &Tx, id: Id<Task>, change: impl FnOnce(&mut Task)) -> Result<Stored<Task>> {
    let task = direct(tx, id, phrase!("feerique-task-adjusted"), change).await?;
    if task.terms.falls && !task.terms.can_ruin() { Err(refusal!("feerique-fall-needs-ruin")) } else { Ok(task) }
}

/// Asks that character for a defence against the foe's Attack.
pub async fn strike(tx: &Tx, id: Id<Task>, target: Id<Character>) -> Result<Stored<Request>> {
    let (foe, target) = (tx.get(id).await?, tx.get(target).await?);
    let attack = foe.attack.filter(|_| foe.is_open()).ok_or_else(|| refusal!("feerique-task-over"))?.get();
    let terms = Terms {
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
    tx.ask(terms, what.into(), how_hard, Vec::from_iter(awaited)).await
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

/// What came of a try at a task.
pub enum Tried {
    /// Nothing was rolled: see [`Task::takes_a_roll`].
    Late,
    Rolled,
    Finished(Phrase),
    Fell(Fallen),
}

pub async fn attempt(tx: &Tx, id: Id<Task>, drawn_at: u32, method: Method) -> Result<(Stored<Task>, Tried)> {
    let mut task = tx.get(id).await?;
    if !task.takes_a_roll(tx.me().id, drawn_at) {
        return Ok((task, Tried::Late));
    }
    let skill = method.skill(tx).await?;
    let mut dice = tx.dice();
    let throw = Throw::new(&mut dice);
    let margin = skill.score.total() + throw.value() - i32::from(task.progress.difficulty);
    let terms = task.terms;
    let effects = task.progress.attempt(&terms, margin)?;
    let narrow = |figure: i32| figure.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    let attempt = Attempt {
        // Discord allows a name that is all blanks.
        who: Name::new(skill.name(tx.me())).or_else(|_| Name::new(&tx.language().plain(phrase!("someone"))))?,
        skill: narrow(skill.score.total()),
        modifier: method.input.modifier,
        dice: narrow(throw.value()),
        margin: narrow(margin),
        effects,
    };
    let line =
        |is_masked| phrase!("feerique-log-task-news", name = &task.name, news = wording::attempt(&attempt, is_masked));
    tx.note(Entry::public(line(task.secret)).dice(dice.thrown()).count("count-rolls", 1).undo(Undo::Gm));
    if task.secret {
        tx.note(Entry::new(Audience::Gms, line(false)));
    }
    let worker = Worker { user: tx.me().id, method, rolled_at: task.revision() };
    task.remember(worker, attempt);
    tx.save(&mut task).await?;

    let tried = match task.progress.status {
        Status::Done => {
            let news = phrase!("feerique-task-done", name = &task.name, n = task.progress.rolls);
            tx.note(Entry::public(news.clone()));
            Tried::Finished(news)
        }
        Status::Ruined if terms.falls => {
            let victim = Victim::after(tx.me().clone(), skill, None);
            Tried::Fell(victim.suffer(tx, |size, _| Fall::after_rolls(task.progress.rolls, size)).await?)
        }
        _ => Tried::Rolled,
    };
    Ok((task, tried))
}

impl Method {
    pub async fn skill(&self, view: &View) -> Result<Skill> {
        self.input.require_usual_modifier(view)?;
        self.input.skill(view, view.me(), self.aspect.map(Basis::Plain)).await
    }

    /// `skill` is a number, or the start of an Aspect's name in either language.
    pub fn read(skill: &str, affinities: &str, modifier: &str) -> Result<Self> {
        let number = |typed: &str| -> Option<i16> {
            fold(typed).replace(' ', "").parse().ok().filter(|number| (-MAX_RATING..=MAX_RATING).contains(number))
        };
        let start = fold(skill);
        let is_named =
            |aspect: &Aspect| Language::ALL.iter().any(|language| fold(&language.plain(*aspect)).starts_with(&start));
        let aspect = Aspect::ALL.iter().copied().find(is_named).filter(|_| !start.is_empty());
        if aspect.is_none() && number(skill).is_none() {
            let aspects = Aspect::ALL.to_vec();
            return Err(refusal!("feerique-form-skill", typed = skill, aspects = aspects, limit = MAX_RATING));
        }
        if !modifier.trim().is_empty() && number(modifier).is_none() {
            return Err(refusal!("feerique-form-modifier", typed = modifier, limit = MAX_RATING));
        }
        let affinities = Some(affinities.trim().to_owned()).filter(|names| !names.is_empty());
        Ok(Self { aspect, input: SkillInput { skill: number(skill), affinities, modifier: number(modifier) } })
    }
}
