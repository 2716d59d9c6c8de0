//! Raising a skill, with experience or under a master.

use serde::{Deserialize, Serialize};

use super::{
    parts::{fd_field, told},
    sheet::SheetPage,
};
use crate::{
    games::rpg::{
        actions::sheet,
        records::{Whom, phrases, seen},
        screens::card_of,
    },
    rules::rpg::{
        character::{Character, Figure},
        growth::Master,
        skill::{MAX_MASTERY, MAX_SCORE, SkillName},
    },
    table::{Lens, RecordId, Result, Tx, phrase},
    ui::{Field, Input, Next, Page, Pen, Reply, form, limits},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Growth(pub RecordId);

/// With the place of the first skill on offer, since a form's select holds only so many.
#[derive(Serialize, Deserialize)]
pub enum Step {
    Improve(usize),
    Learn(usize),
}

form! {
    struct Improvement(sheet: &Character, first: usize) = phrase!("rpg-panel.improve") => {
        skill: SkillName = skill_field(sheet, first),
        cost: i32 = Field::figure(phrase!("rpg-panel.cost"), 1..=999),
    }
}

form! {
    struct Lessons(sheet: &Character, first: usize) = phrase!("rpg-panel.learn") => {
        skill: SkillName = skill_field(sheet, first),
        master: i32 = Field::figure(phrase!("rpg-panel.master"), 0..=MAX_SCORE),
        mastery: i32 = Field::figure(phrase!("rpg-panel.mastery"), 0..=MAX_MASTERY),
        fd: Option<i32> = fd_field(),
    }
}

fn skill_field(sheet: &Character, first: usize) -> Field<SkillName> {
    let skills = sheet.skills.iter().skip(first).map(|skill| (skill.name.clone(), phrases::skill(skill)));
    Field::choice(phrase!("rpg-panel.skill"), skills)
}

impl Page for Growth {
    const NAME: &'static str = "rpg-growth";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let seen = seen::own(&lens, self.0).await?;
        let sheet = seen.open()?;
        let (skills, turns) = pen.part_of(sheet.skills.iter().enumerate().collect(), limits::CHOICES);
        let mut lines = vec![phrases::status(&sheet.name, phrases::figures(sheet, &[Figure::Xp]))];
        lines.extend(skills.iter().map(|(_, skill)| phrases::skill(skill)));
        lines.extend(skills.is_empty().then(|| phrase!("rpg-no-skills")));
        let ways = skills.first().map(|(first, _)| {
            vec![
                pen.act(Step::Improve(*first), phrase!("rpg-panel.improve")),
                pen.act(Step::Learn(*first), phrase!("rpg-panel.learn")),
            ]
        });
        Ok(card_of(pen.language, lines)
            .buttons(turns)
            .buttons(ways.unwrap_or_default())
            .buttons(vec![pen.back(SheetPage(self.0))]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (seen, whom) = (seen::own(&tx.own_lens(), self.0).await?, Whom::Id(self.0));
        let sheet = seen.open()?;
        let telling = match step {
            Step::Improve(first) | Step::Learn(first) if first >= sheet.skills.len() => return Ok(Next::outdated()),
            Step::Improve(first) => {
                let Improvement { skill, cost } = input.ask(Improvement::form(sheet, first))?;
                sheet::improve(tx, Some(&whom), &skill, cost).await?
            }
            Step::Learn(first) => {
                let Lessons { skill, master, mastery, fd } = input.ask(Lessons::form(sheet, first))?;
                sheet::learn(tx, Some(&whom), &skill, Master { score: master, mastery }, fd).await?
            }
        };
        told(tx, telling)
    }
}
