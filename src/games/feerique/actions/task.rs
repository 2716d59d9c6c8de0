//! Extended tasks: the GM opens one, and anyone works at it.

use super::{
    harm::{Alert, Victim},
    movement::take_pace,
    skill::{Skill, require_one_source},
    wording,
};
use crate::{
    campaign::Scene,
    games::feerique::records::{Method, Task},
    rules::feerique::{Basis, Character, Effect, Failure, Fall, Source, Status, Throw},
    table::{Id, Phrase, Result, Stored, Story, Tx, Undo, View, phrase, phrase_for, refusal},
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
    let (whole, veiled) = if task.is_foe() {
        (phrase!("feerique-log-foe"), phrase!("feerique-log-secret-foe"))
    } else {
        (phrase!("feerique-log-task"), phrase!("feerique-log-secret-task"))
    };
    let whole = whole.with("obstruction", task.initial_obstruction).with("difficulty", task.progress.difficulty);
    let mut story = Story::default();
    story.say(None, whole).masked(task.secret, veiled).amend(|line| line.with("name", &task.name));
    tx.note_story(story, Undo::Gm);
    Ok(task.id())
}

pub async fn set_failure(tx: &Tx, id: Id<Task>, failure: Failure) -> Result {
    direct(tx, id, phrase!("feerique-term-failure", failure = failure), |task| task.terms.failure = failure)
        .await
        .map(drop)
}

pub async fn stop(tx: &Tx, id: Id<Task>) -> Result {
    let news = if tx.get(id).await?.is_foe() {
        phrase_for!("feerique-foe-status", Status::Stopped)
    } else {
        Status::Stopped.into()
    };
    direct(tx, id, news, |task| task.progress.status = Status::Stopped).await.map(drop)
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

impl Method {
    pub async fn skill(&self, view: &View) -> Result<Skill> {
        self.input.skill(view, view.me(), self.aspect.map(Basis::Plain)).await
    }
}

/// The actor's roll at a task, or their attack on a foe. A method that `is_kept` also serves for their next.
pub async fn attempt(tx: &Tx, mut task: Stored<Task>, method: Method, is_kept: bool) -> Result<Option<Alert>> {
    let (skill, me, terms) = (method.skill(tx).await?, tx.me(), task.terms);
    if let Some(sheet) =
        tx.active::<Character>(me.id).await?.filter(|it| it.is_out() && (skill.sheet.is_some() || !tx.is_gm()))
    {
        return Err(refusal!("feerique-is-out", who = &sheet.name));
    }
    let (pace, who, mut dice) = (take_pace(tx, me.id).await?, skill.name(me).to_owned(), tx.dice());
    let (score, throw) = (skill.score.clone().plus(Source::Pace(pace), pace.penalty()), Throw::new(&mut dice));
    let margin = score.total() + throw.value() - i32::from(task.progress.difficulty);
    let damage = skill.character().filter(|_| task.is_foe()).map_or(0, |sheet| sheet.damage.get());
    let (edge, revision) = (damage - task.soak.get(), task.revision());
    let effects = task.progress.attempt(&terms, margin, edge)?;
    let method = if is_kept { method } else { task.method(me.id) };
    let own_rolls = task.remember(me.id, &who, method, revision);

    let worded = |line: Phrase, shows_figures: bool| {
        let line = line.with("who", &who).with("dice", wording::signed(throw.value()));
        let line = line.with("effects", outcome(&task, margin, &effects, shows_figures));
        let mark = if task.is_foe() { if margin < 0 { "💨" } else { "⚔️" } } else { wording::mark(margin) };
        phrase!("feerique-log-task-news", name = &task.name, news = line.with("mark", mark))
    };
    let [whole, masked, veiled] = if task.is_foe() {
        [phrase!("feerique-attack.whole"), phrase!("feerique-attack.masked"), phrase!("feerique-attack.veiled")]
    } else {
        [phrase!("feerique-attempt"), phrase!("feerique-attempt-masked"), phrase!("feerique-attempt-veiled")]
    };
    let (total, mut story) = (wording::skill(&score), Story::default());
    story
        .say(me.id, worded(whole.with("skill", total.clone()).with("margin", wording::signed(margin)), true))
        .masked(task.secret, worded(masked.with("skill", total), false))
        .on_sheet(worded(veiled, false))
        .dice(dice.thrown().iter().copied())
        .count("count-rolls", 1);
    let mut alert = None;
    match task.progress.status {
        Status::Done if task.is_foe() => {
            story
                .say(me.id, phrase!("feerique-foe-beaten", who = &who, name = &task.name))
                .count("count-feerique-foes", 1);
        }
        Status::Done => {
            story.say(None, phrase!("feerique-task-done", name = &task.name, n = task.progress.rolls));
        }
        Status::Ruined if terms.falls => {
            let victim = Victim::after(me.clone(), skill, None);
            alert = victim.falls(tx, &mut story, |size, _| Fall::after_rolls(own_rolls, size)).await?;
        }
        Status::Open if effects.contains(&Effect::Complication) => {
            alert = Some(Alert::new(tx, phrase!("feerique-complication", name = &task.name)).await?);
        }
        _ => {}
    }
    task.show(tx.note_story(story, Undo::Gm));
    tx.save(&mut task).await.map(|()| alert)
}

/// What a roll did. Without the figures, only what anyone can tell.
fn outcome(task: &Task, margin: i32, effects: &[Effect], shows_figures: bool) -> Vec<Phrase> {
    let headline = match effects {
        _ if !task.is_foe() && shows_figures => return effects.iter().map(wording::effect).collect(),
        _ if !task.is_foe() => wording::outcome(margin),
        [Effect::Advance(0)] => phrase!("feerique-blow.harmless"),
        [Effect::Advance(lost)] if shows_figures => phrase!("feerique-blow.wounds", lost = *lost),
        [Effect::Advance(_)] => phrase!("feerique-blow.hits"),
        _ => phrase!("feerique-blow.misses"),
    };
    let evident = effects.iter().filter(|effect| matches!(effect, Effect::Complication | Effect::Ruin));
    [headline].into_iter().chain(evident.map(wording::effect)).collect()
}
