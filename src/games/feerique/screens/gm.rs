//! The board's lines, and the GM's pages: the party, then tasks and foes.

use super::{figures::COLOUR, pages::Leaf, pages::Step, task};
use crate::{
    games::{
        feerique::records::{Endeavour, Task},
        party::{self, Member},
    },
    rules::feerique::Character,
    table::{Id, Phrase, Result, Stored, View, phrase},
    ui::{ButtonStyle, Door, Form, Pen, Reply},
};

pub async fn members(view: &View) -> Result<Vec<Member>> {
    let member = |sheet: &Stored<Character>| {
        let essence = phrase!("feerique-panel.essence", n = sheet.essence);
        Member::new(&sheet.name, sheet.owner(), sheet.id().raw(), vec![essence])
    };
    let party = view.all_active().await?.iter().filter_map(member).collect();
    party::told_apart(view, party).await
}

/// What the board says besides the party.
pub async fn scene(view: &View) -> Result<Vec<Phrase>> {
    let tasks = view.list::<Task>(None).await?;
    let names =
        |is_foe: bool| tasks.iter().filter(|it| it.attack.is_some() == is_foe).map(|it| it.name.to_string()).collect();
    let lists = [(phrase!("party.foes"), names(true)), (phrase!("feerique-panel.under-way"), names(false))];
    Ok(lists.into_iter().filter_map(|(heading, names)| party::listed(heading, names)).collect())
}

pub async fn front(pen: &Pen<Leaf>) -> Result<Reply> {
    Ok(party::screen(pen, &members(&pen.view).await?, COLOUR, Step::Open)?
        .buttons(vec![pen.door(Door::Check), pen.go(Leaf::Tasks(true), phrase!("feerique-panel.tasks"))])
        .buttons(vec![pen.door(Door::Undo), pen.door(Door::Back)]))
}

pub async fn tasks(pen: &Pen<Leaf>, is_secret: bool) -> Result<Reply> {
    pen.view.require_gm()?;
    let option = |task: &Stored<Task>| {
        let left =
            phrase!("feerique-obstruction", left = task.progress.obstruction, initial = task.initial_obstruction);
        pen.option(&task.name, task.id().raw().0).description(pen.language.plain(left))
    };
    Ok(Reply::news(pen.language, phrase!("feerique-panel.tasks-intro"))
        .rows(pen.menu(
            Step::Open,
            phrase!("feerique-panel.open"),
            pen.view.list::<Task>(None).await?.iter().map(option),
        ))
        .buttons(vec![
            pen.ask(Step::NewFoe, phrase!("feerique-panel.new-foe")).style(ButtonStyle::Primary),
            pen.ask(Step::NewTask, phrase!("feerique-panel.new-task")),
        ])
        .buttons(vec![pen.mode(Leaf::Tasks, is_secret, phrase!("panel.secret")), pen.back(Leaf::Gm)]))
}

pub async fn one_task(pen: &Pen<Leaf>, id: Id<Task>) -> Result<Reply> {
    let task = pen.view.peek(id).await?;
    let (reply, back) = (task::peek(pen.language, &task), pen.back(Leaf::Tasks(task.secret)));
    if !task.is_open() {
        return Ok(reply.buttons(vec![back]));
    }
    let party = if task.attack.is_some() { members(&pen.view).await? } else { Vec::new() };
    let targets = party.iter().map(|member| pen.option(&member.player, member.sheet.0));
    Ok(reply
        .rows(pen.menu(Step::Strike, phrase!("feerique-panel.strike"), targets))
        .rows(pen.menu(Step::Aspect, phrase!("feerique-skill"), pen.words(task.aspect)))
        .rows(pen.menu(Step::Failure, phrase!("feerique-task-menu"), pen.words(Some(task.terms.failure))))
        .buttons(vec![
            pen.ask(Step::Adjust, phrase!("feerique-panel.adjust")),
            pen.ask(Step::Terms, phrase!("feerique-panel.terms")),
            pen.switch(Step::Falls, task.terms.falls, phrase!("feerique-panel.fall")),
        ])
        .buttons(vec![
            pen.act(Step::Post, phrase!("panel.post")),
            pen.act(Step::Stop, phrase!("feerique-panel.stop")).style(ButtonStyle::Danger),
            back,
        ]))
}

/// The obstruction and the difficulty, then a foe's Attack. A new one has its name first.
pub fn figures_form(pen: &Pen<Leaf>, step: Step, task: Option<&Task>) -> Form {
    let is_foe = task.map_or(step == Step::NewFoe, |task| task.attack.is_some());
    let labels = if is_foe {
        vec![phrase!("feerique-essence"), Endeavour::Defence.into(), phrase!("feerique-panel.attack")]
    } else {
        vec![phrase!("feerique-panel.obstruction"), phrase!("feerique-difficulty")]
    };
    let now = task
        .map(|it| [it.progress.obstruction.into(), it.progress.difficulty.into(), it.attack.unwrap_or_default().get()]);
    let figures = (["obstruction", "difficulty", "attack"].into_iter().zip(labels).enumerate())
        .map(|(at, (id, label))| pen.figure(id, label, now.map(|now| now[at])).required(true));
    match task {
        Some(task) => pen.form(step, &task.name, figures.collect()),
        None => {
            let title = if is_foe { phrase!("feerique-panel.new-foe") } else { phrase!("feerique-panel.new-task") };
            pen.form(step, title, [pen.name("")].into_iter().chain(figures).collect())
        }
    }
}

pub fn terms_form(pen: &Pen<Leaf>, task: &Task) -> Form {
    let field =
        |id: &str, label: Phrase, value: Option<u8>| pen.figure(id, label, value.map(i32::from)).required(false);
    let fields = vec![
        field("harder", phrase!("feerique-panel.harder"), task.terms.harder_beyond),
        field("ruin", phrase!("feerique-panel.ruin"), task.terms.ruin_beyond),
        field("streak", phrase!("feerique-panel.streak"), task.terms.streak.map(u8::from)),
    ];
    pen.form(Step::Terms, &task.name, fields)
}
