//! The GM's foes, and making more.

use serde::{Deserialize, Serialize};

use super::{parts::told, sheet::SheetPage};
use crate::{
    games::rpg::{
        actions::{
            Account, foes,
            sheet::{Edits, formula, items},
        },
        records::seen,
        screens::{addresses::FightPage, frame, sheet::summaries},
    },
    rules::rpg::{character::Figure, skill::MAX_SCORE},
    table::{Lens, Result, Tx, phrase, refusal},
    text::Line,
    ui::{ButtonStyle, Door, Field, Input, Next, Page, Pen, Reply, form, say},
};

const NAME_LENGTH: usize = 64;
const BONUSES_LENGTH: usize = 20;
const GEAR_LENGTH: usize = 500;
const MOST_AT_ONCE: u32 = 20;
const BONUSES: [Figure; 3] = [Figure::Vr, Figure::Bdef, Figure::Bdeg];

#[derive(Clone, Serialize, Deserialize)]
pub struct FoesPage;

#[derive(Serialize, Deserialize)]
pub enum Step {
    New,
    NewInReserve,
}

form! {
    struct NewFoe() = phrase!("rpg-panel.new-foe") => {
        name: (Line<60>, u32) = Field::text(phrase!("panel.name"), NAME_LENGTH)
            .hint(phrase!("rpg-panel.count-hint", most = MOST_AT_ONCE))
            .parsed(|typed| name_and_count(&typed)),
        hp: i32 = Field::figure(Figure::Hp, 1..=999),
        skill: i32 = Field::figure(phrase!("rpg-panel.foe-skill"), 1..=MAX_SCORE),
        bonuses: Vec<i32> = Field::text(phrase!("rpg-panel.bonuses"), BONUSES_LENGTH)
            .example("5 2 1")
            .hint(phrase!("rpg-panel.bonuses-hint"))
            .parsed(|typed| bonuses(&typed))
            .or(Vec::new()),
        gear: Option<String> = Field::text(phrase!("rpg-heading.gear"), GEAR_LENGTH)
            .optional()
            .example(phrase!("rpg-panel.gear-examples"))
            .hint(phrase!("rpg-panel.gear-hint")),
    }
}

/// `Goblin x3`. A form has no room for a sixth field.
fn name_and_count(typed: &str) -> Result<(Line<60>, u32)> {
    let counted =
        typed.rsplit_once(['x', 'X', '×', '*']).filter(|(name, _)| name.ends_with(' ') || typed.contains('×'));
    match counted.and_then(|(name, count)| Some((name, count.trim().parse().ok()?))) {
        Some((name, count @ 1..=MOST_AT_ONCE)) => Ok((Line::new(name)?, count)),
        Some((_, count)) => Err(refusal!("form-figure", typed = count, least = 1, most = MOST_AT_ONCE)),
        None => Ok((Line::new(typed)?, 1)),
    }
}

/// VR, Bdef and Bdeg, of which the last may be left out.
fn bonuses(typed: &str) -> Result<Vec<i32>> {
    let plain = typed.replace(['−', '–'], "-").replace([',', ';', '/'], " ");
    let figures: Option<Vec<_>> = plain.split_whitespace().map(|figure| figure.parse().ok()).collect();
    figures.filter(|figures| figures.len() <= BONUSES.len()).ok_or_else(|| refusal!("rpg-bad-bonuses", typed = typed))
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
        let NewFoe { name: (name, count), hp, skill, bonuses, gear } = input.ask(NewFoe::form())?;
        let figures = [(Figure::MaxHp, hp), (Figure::Root, skill)].into_iter().chain(BONUSES.into_iter().zip(bonuses));
        let (dice, gear): (Vec<_>, Vec<_>) = items(gear.as_deref()).partition(|item| formula(item).is_ok());
        let edits = Edits {
            figures: figures.map(|(figure, value)| (figure, Some(value))).collect(),
            gear: Some(gear.join(",")),
            damage: dice.last().map(|dice| (*dice).to_owned()),
            ..Edits::default()
        };
        let telling = foes::create(tx, &name, edits, count, matches!(step, Step::NewInReserve)).await?;
        // The page lists them, so only their joining a fight is news.
        if matches!(telling.account, Account::Private(_)) { Ok(Next::stay()) } else { told(tx, telling) }
    }
}
