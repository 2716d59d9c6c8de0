//! The buttons, the menu and the form of a task's card.

use serde::{Deserialize, Serialize};
use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::{Attempt, Method, Task, Worker, card};
use crate::{
    dice::Dice,
    games::feerique::{
        fall::Victim,
        skill::{Effort, Skill},
        wording,
    },
    rules::feerique::{Aspect, Basis, Character, Failure, Fall, MAX_RATING, Status, Throw},
    table::{Audience, Entry, Id, Phrase, Result, Stored, Tx, Undo, View, phrase, refusal},
    text::{Language, Name, Word, fold},
    ui::{Answer, Button, Call, Press, Reply, limits, plain, say},
};

/// Those that lead to a roll carry the revision that they were drawn for.
#[derive(Serialize, Deserialize)]
pub enum Control {
    Try(Id<Task>, u32),
    Adjust(Id<Task>),
    Form(Id<Task>, u32),
    Failure(Id<Task>),
    Stop(Id<Task>),
    Peek(Id<Task>),
}

impl Button for Control {
    const SCOPE: &'static str = "feerique-task";
}

impl Press for Control {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Try(id, _) | Self::Adjust(id) => {
                let view = call.read().await?;
                let task = view.get(id).await?;
                let method = task.method(view.me().id);
                let is_ready = method.skill(&view).await.is_ok();
                let sheet: Option<Stored<Character>> = view.active(view.me().id).await?;
                drop(view);
                match self {
                    Self::Try(_, revision) if is_ready => {
                        call.act(Answer::Redraw, |tx, language| roll(tx, language, id, revision, method)).await
                    }
                    _ if task.is_open() => {
                        let to = Self::Form(id, task.revision());
                        call.ask(form(call.actor().language, to, &method, sheet.as_deref())).await
                    }
                    _ => call.show(Answer::Redraw, |_, language| async move { Ok(card::draw(language, &task)) }).await,
                }
            }
            Self::Form(id, revision) => {
                let method = read_form(call.values())?;
                call.act(Answer::Redraw, |tx, language| submit(tx, language, id, revision, method)).await
            }
            Self::Failure(id) => {
                let picked = call.values().first().and_then(|word| Failure::from_word(word));
                let failure = picked.ok_or_else(|| refusal!("button-unknown"))?;
                let change = move |task: &mut Task| {
                    task.terms.failure = failure;
                    phrase!("feerique-term-failure", failure = failure)
                };
                call.act(Answer::Redraw, |tx, language| direct(tx, language, id, change)).await
            }
            Self::Peek(id) => {
                call.show(Answer::Private, |view, language| async move {
                    view.require_gm()?;
                    Ok(card::peek(language, &*view.get(id).await?))
                })
                .await
            }
            Self::Stop(id) => {
                let change = |task: &mut Task| {
                    task.progress.status = Status::Stopped;
                    Status::Stopped.into()
                };
                call.act(Answer::Redraw, |tx, language| direct(tx, language, id, change)).await
            }
        }
    }
}

impl Method {
    async fn skill(&self, view: &View) -> Result<Skill> {
        self.effort.require_usual_modifier(view)?;
        self.effort.skill(view, view.me(), self.aspect.map(Basis::Plain)).await
    }
}

/// A GM's change to an open task, which `change` makes and words.
async fn direct(tx: Tx, language: Language, id: Id<Task>, change: impl FnOnce(&mut Task) -> Phrase) -> Result<Reply> {
    tx.require_gm()?;
    let mut task = tx.get(id).await?;
    if task.is_open() {
        let (news, revision) = (change(&mut task), task.revision());
        tx.save(&mut task).await?;
        if task.revision() != revision {
            tx.note(
                Entry::public(phrase!("feerique-log-task-news", name = &task.name, news = news))
                    .about(None)
                    .undo(Undo::Gm),
            );
        }
    }
    Ok(card::draw(language, &task))
}

/// Unlike a second click, a form that comes too late held choices, so its player is told.
async fn submit(tx: Tx, language: Language, id: Id<Task>, drawn_at: u32, method: Method) -> Result<Reply> {
    let task = tx.get(id).await?;
    if task.takes_a_roll(tx.me().id, drawn_at) {
        return roll(tx, language, id, drawn_at, method).await;
    }
    let why = say!(tx.actor().language, "feerique-form-late", open = task.is_open());
    Ok(card::draw(language, &task).then_private(Reply::text(why)))
}

async fn roll(tx: Tx, language: Language, id: Id<Task>, drawn_at: u32, method: Method) -> Result<Reply> {
    let mut task = tx.get(id).await?;
    if !task.takes_a_roll(tx.me().id, drawn_at) {
        return Ok(card::draw(language, &task));
    }
    let skill = method.skill(&tx).await?;
    let mut dice = tx.dice();
    let throw = Throw::new(&mut dice);
    let margin = skill.score.total() + throw.value() - i32::from(task.progress.difficulty);
    let terms = task.terms;
    let effects = task.progress.attempt(&terms, margin)?;
    let narrow = |figure: i32| figure.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    let attempt = Attempt {
        // Discord allows a name that is all blanks.
        who: Name::new(skill.name(tx.me())).or_else(|_| Name::new(&plain!(language, "someone")))?,
        skill: narrow(skill.score.total()),
        modifier: method.effort.modifier,
        dice: narrow(throw.value()),
        margin: narrow(margin),
        effects,
    };
    let line =
        |is_masked| phrase!("feerique-log-task-news", name = &task.name, news = card::attempt(&attempt, is_masked));
    tx.note(Entry::public(line(task.secret)).dice(dice.thrown()).count("count-rolls", 1).undo(Undo::Gm));
    if task.secret {
        tx.note(Entry::new(Audience::Gms, line(false)));
    }
    let worker = Worker { user: tx.me().id, method, rolled_at: task.revision() };
    task.remember(worker, attempt);
    tx.save(&mut task).await?;

    let reply = card::draw(language, &task);
    Ok(match task.progress.status {
        Status::Done => {
            let news = phrase!("feerique-task-done", name = &task.name, n = task.progress.rolls);
            tx.note(Entry::public(news.clone()));
            reply.then_public(Reply::text(language.say(news)))
        }
        Status::Ruined if terms.falls => {
            let fall = |size: i32, _: &mut Dice| Fall::after_rolls(task.progress.rolls, size);
            let victim = Victim::after(tx.me().clone(), skill, None);
            reply.then_public(victim.suffer(&tx, language, fall).await?)
        }
        _ => reply,
    })
}

fn form(language: Language, to: Control, method: &Method, sheet: Option<&Character>) -> CreateModal {
    let field = |id: &str, label: String, length: u16, value: Option<String>| {
        let input = CreateInputText::new(InputTextStyle::Short, label, id).max_length(length);
        value.into_iter().fold(input.required(false), CreateInputText::value)
    };
    let Effort { skill, affinities, modifier } = &method.effort;
    let aspect = method.aspect.filter(|_| sheet.is_some()).map(|aspect| language.plain(aspect));
    let known: Vec<&str> = sheet.into_iter().flat_map(Character::gifts).map(|gift| &*gift.name).collect();
    let mut gifts = field("affinities", plain!(language, "feerique-form.affinities"), 200, affinities.clone());
    if !known.is_empty() {
        gifts = gifts.placeholder(limits::clip(&known.join(", "), limits::CHOICE_TEXT));
    }
    let fields = [
        field("skill", plain!(language, "feerique-form.skill"), 20, skill.map(|skill| skill.to_string()).or(aspect))
            .required(true),
        gifts,
        field(
            "modifier",
            plain!(language, "feerique-form.modifier"),
            20,
            modifier.map(|modifier| wording::signed(modifier.into())),
        ),
    ];
    CreateModal::new(to.id(), plain!(language, "feerique-form"))
        .components(fields.map(CreateActionRow::InputText).into())
}

fn read_form(values: &[String]) -> Result<Method> {
    let [skill, affinities, modifier] = values else { return Err(refusal!("button-unknown")) };
    let number = |typed: &str| -> Option<i16> {
        fold(typed).replace(' ', "").parse().ok().filter(|number| (-MAX_RATING..=MAX_RATING).contains(number))
    };
    let start = fold(skill);
    let is_named =
        |aspect: &Aspect| Language::ALL.iter().any(|language| fold(&language.plain(*aspect)).starts_with(&start));
    let aspect = Aspect::ALL.iter().copied().find(is_named).filter(|_| !start.is_empty());
    if aspect.is_none() && number(skill).is_none() {
        return Err(refusal!("feerique-form-skill", typed = skill, aspects = Aspect::ALL.to_vec(), limit = MAX_RATING));
    }
    if !modifier.trim().is_empty() && number(modifier).is_none() {
        return Err(refusal!("feerique-form-modifier", typed = modifier, limit = MAX_RATING));
    }
    let affinities = Some(affinities.trim().to_owned()).filter(|names| !names.is_empty());
    Ok(Method { aspect, effort: Effort { skill: number(skill), affinities, modifier: number(modifier) } })
}
