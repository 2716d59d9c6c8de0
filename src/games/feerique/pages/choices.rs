//! The roll composer's menus and forms.

use serde::{Deserialize, Serialize};

use super::fields::{self, gift_label, gift_options, rating};
use crate::{
    campaign::{Namesakes, foes},
    games::feerique::{
        actions::wording::{named, signed},
        records::{Activity, Draft, Endeavour, Once, SCALES, Task, TaskCard, Versus},
    },
    rules::feerique::{Aspect, Character, Gait, Pace},
    table::{Arg, Lens, Phrase, Result, Seen, UserId, phrase},
    text::{Key, Line, Word},
    ui::{Field, Input, MenuOption, Page, Pen, Row, form, plain},
};

#[derive(Serialize, Deserialize)]
pub enum Step {
    Endeavour(Endeavour),
    Row(String),
    Manner(String),
    Downward(bool),
    Versus(Versus),
    Resistance,
    Affinities,
    Power(Option<Key>),
    Figures,
    NoRoll(bool),
    Private(bool),
    Secret(bool),
    /// Drops the penalty of the last move.
    Halt,
    Throw,
    Travel,
    Fall,
}

form! {
    /// Each test has five of these at most.
    struct Figures(draft: &Draft, needs_skill: bool) = draft.endeavour => {
        skill: Option<i16> = skill(draft, needs_skill),
        modifier: Option<i16> = fields::modifier(draft.once.modifier),
        difficulty: Option<i16> = figure(phrase!("feerique-difficulty"), draft.once.difficulty)
            .only_if(draft.endeavour == Endeavour::Swim || (draft.is_free() && draft.versus == Versus::Nobody)),
        opposition: Option<i16> = figure(phrase!("feerique-opposition"), draft.once.opposition)
            .only_if(draft.can_be_opposed() && draft.versus == Versus::Nobody),
        action: Option<Line<100>> = Field::line(phrase!("feerique-panel.action"))
            .optional()
            .value_if(draft.once.action.as_ref())
            .only_if(draft.is_free() && draft.task().is_none()),
        pace: Pace = {
            let paces = Pace::ALL.iter().filter(|pace| pace.divisor(Gait::Swimming).is_ok());
            let paces = paces.map(|pace| (*pace, named(*pace, signed(pace.penalty()))));
            let field = Field::choice(phrase!("feerique-panel.pace"), paces).or(Pace::Stroll).chosen([draft.once.pace]);
            field.only_if(draft.endeavour == Endeavour::Swim)
        },
        height: Option<f64> = fields::height().optional().value_if(draft.once.height).only_if(draft.can_fall()),
        size: Option<i16> = rating(phrase!("feerique-size"))
            .optional()
            .value_if(draft.once.size)
            .only_if(draft.can_fall() && needs_skill),
    }
}

form! {
    /// `theirs` is the opponent's sheet, if the reader may read it.
    struct Resistance(draft: &Draft, theirs: Option<&Character>) = phrase!("feerique-panel.resistance") => {
        aspect: Option<Aspect> = Field::word(phrase!("feerique-form.aspect"))
            .optional()
            .chosen(draft.once.their_aspect)
            .only_if(draft.is_free()),
        gifts: Vec<Key> = {
            let gifts = theirs.into_iter().flat_map(|it| gift_options(&it.affinities).chain(gift_options(&it.powers)));
            let chosen = draft.once.their_affinities.iter().flat_map(|names| names.split(',')).map(Key::of);
            Field::choices(phrase!("feerique-form.affinities"), gifts).or(Vec::new()).chosen(chosen)
        },
    }
}

fn skill(draft: &Draft, is_needed: bool) -> Field<Option<i16>> {
    let label = if draft.is_potential() { phrase!("feerique-panel.potential") } else { phrase!("feerique-skill") };
    let field = Field::figure(label, -999..=999).value_if(draft.once.skill);
    if is_needed {
        fields::required_if(true, field)
    } else {
        field.optional().hint(phrase!("feerique-panel.typed-skill"))
    }
}

fn figure(label: Phrase, so_far: Option<i16>) -> Field<Option<i16>> {
    Field::figure(label, -999..=999).optional().value_if(so_far)
}

pub fn ask_figures(input: &Input, draft: &mut Draft, needs_skill: bool) -> Result {
    let Figures { skill, modifier, difficulty, opposition, action, pace, height, size } =
        input.ask(Figures::form(draft, needs_skill))?;
    let (action, rest) = (action.map(|action| action.to_string()), std::mem::take(&mut draft.once));
    draft.once = Once { skill, modifier, difficulty, opposition, action, pace, height, size, ..rest };
    Ok(())
}

/// Whether that form would have a field.
pub fn can_set_resistance(draft: &Draft, theirs: Option<&Character>) -> bool {
    draft.has_opponent() && (draft.is_free() || theirs.is_some_and(|sheet| sheet.gifts().next().is_some()))
}

pub fn ask_resistance(input: &Input, draft: &mut Draft, theirs: Option<&Character>) -> Result {
    let Resistance { aspect, gifts } = input.ask(Resistance::form(draft, theirs))?;
    (draft.once.their_aspect, draft.once.their_affinities) = (aspect, fields::gift_names(theirs, &gifts));
    Ok(())
}

/// `Jump 14`.
pub fn label(endeavour: Endeavour, sheet: Option<&Character>) -> Arg {
    match sheet.zip(endeavour.basis()) {
        Some((sheet, basis)) => named(endeavour, sheet.score(basis).total()).into(),
        None => endeavour.into(),
    }
}

/// The book's table for that activity, and its manners.
pub fn tables<P: Page<Step = Step>>(pen: &Pen<P>, draft: &Draft, activity: &Activity) -> Vec<Row> {
    fn manners<P: Page<Step = Step>, W: Word>(pen: &Pen<P>, chosen: W) -> Vec<MenuOption> {
        pen.words(|word: W| Step::Manner(word.word().to_owned()), Some(chosen))
    }
    let levels = || {
        let none = pen.option(Step::Row(String::new()), phrase!("feerique-panel.no-level"));
        [vec![none], rows(pen, SCALES.levels.rows(), draft.row())].concat()
    };
    let (rows, manners) = match *activity {
        Activity::Test(_) if draft.task().is_some() => Default::default(),
        Activity::Test(ref test) if test.rival.opponent.is_some() || test.rival.opposition.is_some() => {
            let conditions = SCALES.levels.rows().map(|(level, _)| (level, signed(SCALES.level_modifier(level))));
            (rows(pen, conditions, draft.row()), Vec::new())
        }
        Activity::Test(_) => (levels(), Vec::new()),
        Activity::Perceive(distance, _) => (rows(pen, SCALES.distances.rows(), Some(distance)), Vec::new()),
        Activity::Jump { leap, start, .. } => (rows(pen, SCALES.leaps.rows(), Some(leap)), manners(pen, start)),
        Activity::Climb(surface, pace) => (rows(pen, SCALES.surfaces.rows(), Some(surface)), manners(pen, pace)),
        Activity::Swim { kind, .. } => (levels(), manners(pen, kind.unwrap_or_default())),
        Activity::Lift(load) => (rows(pen, SCALES.loads.rows(), Some(load)), Vec::new()),
        _ => Default::default(),
    };
    [pen.menu(phrase!("request.difficulty"), rows), pen.menu(phrase!("feerique-panel.manner"), manners)].concat()
}

fn rows<P: Page<Step = Step>, W: Word>(
    pen: &Pen<P>,
    rows: impl Iterator<Item = (W, impl Into<Arg>)>,
    chosen: Option<W>,
) -> Vec<MenuOption> {
    let option = |(word, figure): (W, _)| {
        let label = phrase!("feerique-detailed", what = word, details = figure);
        pen.option(Step::Row(word.word().to_owned()), label).selected(chosen == Some(word))
    };
    rows.map(option).collect()
}

/// The foes and tasks, and every character but the `roller`'s.
pub async fn rivals<P: Page<Step = Step>>(
    lens: &Lens,
    pen: &Pen<P>,
    draft: &Draft,
    roller: Option<UserId>,
) -> Result<Vec<Row>> {
    let mut rivals = Vec::new();
    if draft.is_free() && roller.is_none_or(|roller| roller == lens.me().id) {
        for task in foes::<Task>(lens).await? {
            let icon = if lens.get(TaskCard::of(task.id())).await?.is_foe { "⚔️" } else { "⏳" };
            rivals.push((Versus::Task(task.id()), format!("{icon} {}", task.name)));
        }
    }
    if draft.can_be_opposed() {
        let sheets = lens.all_active::<Character>().await?;
        let namesakes = Namesakes::among(lens, &sheets).await?;
        let rival = |it: &Seen<Character>| {
            Some((Versus::Player(it.owner().filter(|id| Some(*id) != roller)?), namesakes.label(it)))
        };
        rivals.extend(sheets.iter().filter_map(rival));
    }
    if !rivals.is_empty() || (draft.can_be_opposed() && draft.versus != Versus::Nobody) {
        rivals.insert(0, (Versus::Nobody, plain!(pen.language, "feerique-panel.nobody")));
    }
    let option = |(versus, name): (Versus, String)| {
        pen.option(Step::Versus(versus), name).selected(versus == draft.versus && versus != Versus::Nobody)
    };
    Ok(pen.menu(phrase!("feerique-panel.versus"), rivals.into_iter().map(option)))
}

pub fn gifts<P: Page<Step = Step>>(pen: &Pen<P>, draft: &Draft, sheet: &Character) -> Vec<Row> {
    let affinities = sheet.affinities.iter().filter(|_| draft.takes_affinities()).map(|it| {
        MenuOption::new(gift_label(it), &it.name).selected(draft.affinities.iter().any(|name| it.name.is(name)))
    });
    let powers = if draft.is_potential() { &[][..] } else { &sheet.powers };
    let no_power = powers.first().map(|_| pen.option(Step::Power(None), phrase!("feerique-panel.no-power")));
    let powers = powers
        .iter()
        .map(|it| pen.option(Step::Power(Some(Key::of(&it.name))), gift_label(it)).selected(it.name.is(&draft.power)));
    let affinities = pen.several(Step::Affinities, phrase!("feerique-panel.affinities"), 0, affinities);
    affinities
        .into_iter()
        .chain(pen.menu(phrase!("feerique-panel.power"), no_power.into_iter().chain(powers)))
        .collect()
}
