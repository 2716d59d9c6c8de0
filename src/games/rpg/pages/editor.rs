//! Writing a sheet's figures, skills and phobias.

use serde::{Deserialize, Serialize};

use super::{
    entrance,
    parts::{DICE_LENGTH, told},
    sheet::SheetPage,
};
use crate::{
    games::rpg::{
        actions::{
            fear,
            sheet::{self, Edits},
        },
        records::{Whom, seen},
        screens,
    },
    rules::rpg::character::{Character, Figure},
    table::{Lens, RecordId, Result, Tx, phrase, refusal},
    text::{Key, Name},
    ui::{ButtonStyle, Door, Field, Input, Next, Page, Pen, Reply, form},
};

/// Room for the longest list of skills.
const SKILLS_LENGTH: usize = 4000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Editor(pub RecordId);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Skills,
    Combat,
    Attributes,
    Nerves,
    AddPhobia,
    Overcome(Key),
    NewCharacter,
}

form! {
    struct Skills(sheet: &Character) = &sheet.name => {
        skills: Option<String> = Field::text(phrase!("rpg-panel.skills-field"), SKILLS_LENGTH)
            .optional()
            .paragraph()
            .example(phrase!("rpg-panel.skill-examples"))
            .value(typed_skills(sheet)),
        root: Change = figure(sheet, Figure::Root).hint(phrase!("rpg-panel.root-hint")),
        xp: Change = figure(sheet, Figure::Xp),
        damage: Option<String> = Field::text(phrase!("rpg-natural-weapon"), DICE_LENGTH)
            .optional()
            .hint(phrase!("rpg-panel.natural-hint")),
    }
}

form! {
    struct Combat(sheet: &Character) = &sheet.name => {
        max_hp: Change = figure(sheet, Figure::MaxHp),
        hp: Change = figure(sheet, Figure::Hp),
        vr: Change = figure(sheet, Figure::Vr),
        bdef: Change = figure(sheet, Figure::Bdef),
        bdeg: Change = figure(sheet, Figure::Bdeg),
    }
}

form! {
    struct Attributes(sheet: &Character) = &sheet.name => {
        body: Change = figure(sheet, Figure::Body),
        mind: Change = figure(sheet, Figure::Mind),
        dexterity: Change = figure(sheet, Figure::Dexterity),
        charisma: Change = figure(sheet, Figure::Charisma),
    }
}

form! {
    struct Nerves(sheet: &Character) = &sheet.name => {
        courage: Change = figure(sheet, Figure::Courage),
        sanity: Change = figure(sheet, Figure::Sanity),
    }
}

form! {
    struct Phobia() = phrase!("rpg-phobia-title") => {
        name: Name = Field::line(phrase!("rpg-phobia-field")),
    }
}

/// A figure, and its new value if it has one.
type Change = (Figure, Option<i32>);

/// What is left as it stood is no change, so that full PV follow their maximum.
fn figure(sheet: &Character, figure: Figure) -> Field<Change> {
    let (old, range) = (sheet.figure(figure), sheet.range(figure));
    // The same form may raise their maximum.
    let range = if figure == Figure::Hp { 0..=*sheet.range(Figure::MaxHp).end() } else { range };
    let field = Field::figure(figure, range).optional().value_if(old);
    field.parsed(move |new| Ok((figure, new.filter(|new| Some(*new) != old))))
}

fn typed_skills(sheet: &Character) -> String {
    let lines = sheet.skills.iter().map(|skill| format!("{} {}/{}", skill.name, skill.score, skill.mastery));
    lines.collect::<Vec<_>>().join("\n")
}

impl Page for Editor {
    const NAME: &'static str = "rpg-edit";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let seen = seen::own(&lens, self.0).await?;
        let sheet = seen.open()?;
        let phobias = sheet.phobias.iter().map(|phobia| pen.option(Step::Overcome(Key::of(phobia)), phobia));
        let others = [pen.act(Step::NewCharacter, phrase!("panel.new")), pen.door(Door::Characters)];
        Ok(screens::sheet::card(pen.language, sheet, Vec::new())
            .buttons(vec![
                pen.act(Step::Skills, phrase!("rpg-panel.skills")).style(ButtonStyle::Primary),
                pen.act(Step::Combat, phrase!("rpg-panel.combat")),
            ])
            .buttons(vec![
                pen.act(Step::Attributes, phrase!("rpg-panel.attributes")),
                pen.act(Step::Nerves, phrase!("rpg-panel.nerves")),
                pen.act(Step::AddPhobia, phrase!("rpg-panel.phobia")),
            ])
            .rows(pen.menu(phrase!("rpg-panel.overcome"), phobias))
            .buttons(others.into_iter().filter(|_| !seen.is_foe()).collect())
            .buttons(vec![pen.back(SheetPage(self.0))]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (seen, whom) = (seen::own(&tx.own_lens(), self.0).await?, Whom::Id(self.0));
        let (sheet, mut edits) = (seen.open()?, Edits::default());
        match step {
            Step::Skills => {
                let Skills { skills, root, xp, damage } = input.ask(Skills::form(sheet))?;
                edits = Edits { figures: vec![root, xp], skills, damage, replaces_skills: true, ..edits };
            }
            Step::Combat => {
                let Combat { max_hp, hp, vr, bdef, bdeg } = input.ask(Combat::form(sheet))?;
                edits.figures = vec![max_hp, hp, vr, bdef, bdeg];
            }
            Step::Attributes => {
                let Attributes { body, mind, dexterity, charisma } = input.ask(Attributes::form(sheet))?;
                edits.figures = vec![body, mind, dexterity, charisma];
            }
            Step::Nerves => {
                let Nerves { courage, sanity } = input.ask(Nerves::form(sheet))?;
                edits.figures = vec![courage, sanity];
            }
            Step::AddPhobia => {
                return told(tx, fear::set_phobia(tx, Some(&whom), ask_phobia(input)?, false).await?);
            }
            Step::Overcome(key) => {
                let phobia =
                    sheet.phobias.iter().find(|phobia| key.is(phobia)).ok_or_else(|| refusal!("pick-unknown"))?;
                return told(tx, fear::set_phobia(tx, Some(&whom), phobia.clone(), true).await?);
            }
            Step::NewCharacter => return entrance::create(tx, input, None).await,
        }
        told(tx, sheet::edit(tx, Some(&whom), edits).await?)
    }
}

pub fn ask_phobia(input: &Input) -> Result<Name> {
    Ok(input.ask(Phobia::form())?.name)
}
