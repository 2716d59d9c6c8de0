//! The GM's foes, and making more.

use serde::{Deserialize, Serialize};

use super::{parts::told, sheet::SheetPage};
use crate::{
    games::rpg::{
        actions::{Account, foes, sheet::Edits},
        records::seen,
        screens::{addresses::FightPage, frame, sheet::summaries},
    },
    rules::rpg::{character::Figure, skill::MAX_SCORE},
    table::{Lens, Result, Tx, phrase},
    text::Line,
    ui::{ButtonStyle, Door, Field, Input, Next, Page, Pen, Reply, form, say},
};

const GEAR_LENGTH: usize = 500;

#[derive(Clone, Serialize, Deserialize)]
pub struct FoesPage;

#[derive(Serialize, Deserialize)]
pub enum Step {
    New,
    NewInReserve,
}

form! {
    struct NewFoe() = phrase!("rpg-panel.new-foe") => {
        name: Line<60> = Field::line(phrase!("panel.name")),
        hp: i32 = Field::figure(Figure::Hp, 1..=999),
        skill: i32 = Field::figure(phrase!("rpg-panel.foe-skill"), 1..=MAX_SCORE),
        gear: Option<String> = Field::text(phrase!("rpg-heading.gear"), GEAR_LENGTH)
            .optional()
            .example(phrase!("rpg-panel.gear-examples")),
        count: u32 = Field::figure(phrase!("rpg-panel.count"), 1..=20).or(1).value(1),
    }
}

impl Page for FoesPage {
    const NAME: &'static str = "rpg-foes";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let foes = seen::foes(&lens).await?;
        let (excerpt, turns) =
            pen.text(&Vec::from_iter(summaries(&foes)?.into_iter().map(|line| pen.language.say(line))));
        let sheets = foes[excerpt.lines].iter().map(|foe| pen.option_to(SheetPage(foe.id), &foe.name));
        Ok(Reply::card(frame(&excerpt.text).title(say!(pen.language, "gm-panel.foes")))
            .buttons(turns)
            .rows(pen.short_menu(phrase!("gm-panel.sheet"), sheets))
            .buttons(vec![
                pen.act(Step::New, phrase!("rpg-panel.new-foe")).style(ButtonStyle::Primary),
                pen.act(Step::NewInReserve, phrase!("rpg-panel.reserve")),
            ])
            .buttons(vec![pen.go(FightPage, phrase!("rpg-panel.fight")), pen.back(Door::Gm)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let NewFoe { name, hp, skill, gear, count } = input.ask(NewFoe::form())?;
        let edits =
            Edits { figures: vec![(Figure::MaxHp, Some(hp)), (Figure::Root, Some(skill))], gear, ..Edits::default() };
        let telling = foes::create(tx, &name, edits, count, matches!(step, Step::NewInReserve)).await?;
        // The page lists them, so only their joining a fight is news.
        if matches!(telling.account, Account::Private(_)) { Ok(Next::stay()) } else { told(tx, telling) }
    }
}
