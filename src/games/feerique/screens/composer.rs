//! The roll composer: what is tried, with which gifts, and against what.

use super::{
    figures::{self, COLOUR},
    pages::Leaf,
    pages::Step,
};
use crate::{
    games::{
        feerique::{
            actions::wording::signed,
            records::{Activity, Draft, Endeavour, SCALES, SkillInput, Task, Versus},
        },
        namesakes::Namesakes,
    },
    rules::feerique::{Character, Gift, Obstacle, Source, odds},
    table::{Error, Id, Player, Request, Result, Stored, Terms, phrase},
    text::Word,
    ui::{ButtonStyle, Card, Field, Form, MenuOption, Pen, Reply, Row, plain, say},
};

pub fn endeavours(pen: &Pen<Leaf>, sheet: &Character, chosen: Option<Endeavour>) -> Vec<Row> {
    let option = |it: &Endeavour| {
        let label = phrase!("feerique-named", name = *it, value = sheet.score(it.basis()).total());
        pen.option(label, it.word()).selected(chosen == Some(*it))
    };
    pen.menu(Step::Endeavour, phrase!("feerique-panel.test"), Endeavour::ALL.iter().map(option))
}

pub async fn draw(pen: &Pen<Leaf>, id: Id<Character>, request: Option<Id<Request>>) -> Result<Reply> {
    let (view, language) = (&pen.view, pen.language);
    let ((sheet, player), draft) = (view.in_play(id).await?, view.remembered::<Draft>().await?);
    let activity = match request {
        Some(request) => {
            let Terms { test, difficulty, is_secret, .. } = view.request_to_me(request).await?.into_value().terms;
            Activity::Asked(Endeavour::from_word(&test).unwrap_or_default(), Some(difficulty).filter(|_| !is_secret))
        }
        None => draft.activity(view).await?,
    };
    let card = Card::new().title(format!("🎲 {}", language.say(&sheet.name))).colour(COLOUR);
    let is_alone = request.is_some() || draft.task().is_none();
    let mut reply = Reply::card(card.description(
        match preview(pen, &draft.input(&sheet), &player, activity.clone(), is_alone).await {
            // The choices stay in reach, to be mended.
            Err(Error::Refused(why)) => format!("⚠️ {}", language.say(why)),
            preview => preview?,
        },
    ));
    if request.is_none() {
        reply = reply
            .rows(endeavours(pen, &sheet, Some(draft.endeavour)))
            .rows(tables(pen, &draft, &activity))
            .rows(rivals(pen, &draft, &player).await?);
    }
    let gift = |gift: &Gift| pen.option(format!("{} {}", gift.name, signed(gift.rating.get())), &gift.name);
    let affinities =
        sheet.affinities.iter().map(|it| gift(it).selected(draft.affinities.iter().any(|name| it.name.is(name))));
    let powers = sheet.powers.iter().map(|it| gift(it).selected(it.name.is(&draft.power)));
    // No gift has a comma in its name.
    let no_power = sheet.powers.first().map(|_| pen.option(phrase!("feerique-panel.no-power"), ","));
    let private = (request.is_none() && draft.task().is_none())
        .then(|| pen.switch(Step::Private, draft.is_private, phrase!("panel.private")));
    Ok(reply
        .rows(pen.several(Step::Affinities, phrase!("feerique-panel.affinities"), affinities))
        .rows(pen.menu(Step::Power, phrase!("feerique-panel.power"), no_power.into_iter().chain(powers)))
        .buttons([pen.ask(Step::Figures, phrase!("feerique-panel.figures"))].into_iter().chain(private).collect())
        .buttons(vec![
            pen.act(Step::Throw, phrase!("panel.throw")).icon("🎲").style(ButtonStyle::Primary),
            pen.back(Leaf::Sheet(id)),
        ]))
}

/// `has_obstacle` is false at a task, which has a difficulty of its own.
async fn preview(
    pen: &Pen<Leaf>,
    input: &SkillInput,
    player: &Player,
    activity: Activity,
    has_obstacle: bool,
) -> Result<String> {
    let (view, language) = (&pen.view, pen.language);
    let penalty = if let Activity::Climb(_, pace) = activity { Some(pace) } else { None };
    let (_, basis, obstacle) = activity.terms(view, None).await?;
    let skill = input.skill(view, player, basis).await?.score;
    let skill = penalty.into_iter().fold(skill, |skill, pace| skill.plus(Source::Pace(pace), pace.penalty()));
    let mut lines = vec![figures::skill(language, &skill)];
    // An opposition would give away the figures of a closed sheet.
    let is_open = view.is_gm() || !view.has_closed_sheets().await?;
    if let Some(obstacle) = obstacle.filter(|it| has_obstacle && (is_open || matches!(it, Obstacle::Difficulty(_)))) {
        let chance = figures::chance(language, odds::success(skill.total() - obstacle.score().total()));
        lines.extend([figures::obstacle(language, &obstacle), say!(language, "panel.chance", chance = chance)]);
    }
    Ok(lines.join("\n"))
}

/// The book's table for that activity, and its manners.
fn tables(pen: &Pen<Leaf>, draft: &Draft, activity: &Activity) -> Vec<Row> {
    let levels = || {
        let none = pen.option(phrase!("feerique-panel.no-level"), "none");
        [none].into_iter().chain(rungs(pen, SCALES.levels.rows(), draft.rung())).collect()
    };
    let (rungs, manners): (Vec<_>, Vec<_>) = match *activity {
        Activity::Test(_) if draft.task().is_none() => (levels(), Vec::new()),
        Activity::Perceive(distance, _) => (rungs(pen, SCALES.distances.rows(), Some(distance)), Vec::new()),
        Activity::Jump { leap, start, downward } => {
            let down = pen.option(phrase!("feerique-downward"), Draft::DOWNWARD).selected(downward);
            let starts = pen.words(Some(start).filter(|_| !downward)).chain([down]);
            (rungs(pen, SCALES.leaps.rows(), Some(leap)), starts.collect())
        }
        Activity::Climb(surface, pace) => {
            (rungs(pen, SCALES.surfaces.rows(), Some(surface)), pen.words(Some(pace)).collect())
        }
        Activity::Swim { kind, .. } => (levels(), pen.words(Some(kind.unwrap_or_default())).collect()),
        Activity::Lift(load) => (rungs(pen, SCALES.loads.rows(), Some(load)), Vec::new()),
        _ => Default::default(),
    };
    [
        pen.menu(Step::Rung, phrase!("request.difficulty"), rungs),
        pen.menu(Step::Manner, phrase!("feerique-panel.manner"), manners),
    ]
    .concat()
}

fn rungs<W: Word>(pen: &Pen<Leaf>, rows: impl Iterator<Item = (W, i32)>, chosen: Option<W>) -> Vec<MenuOption> {
    let option = |(word, figure): (W, i32)| {
        pen.option(phrase!("feerique-detailed", what = word, details = figure), word.word())
            .selected(chosen == Some(word))
    };
    rows.map(option).collect()
}

/// The other players' characters, and the tasks.
async fn rivals(pen: &Pen<Leaf>, draft: &Draft, player: &Player) -> Result<Vec<Row>> {
    let mut rivals = Vec::new();
    if draft.endeavour.aspect().is_some() {
        let tasks = pen.view.list::<Task>(None).await?;
        rivals.extend(tasks.iter().map(|task| (Versus::Task(task.id()), format!("⏳ {}", task.name))));
    }
    if draft.can_be_opposed() {
        let sheets = pen.view.all_active::<Character>().await?;
        let namesakes = Namesakes::among(&pen.view, &sheets).await?;
        let rival = |it: &Stored<Character>| {
            Some((Versus::Player(it.owner().filter(|id| *id != player.id)?), namesakes.label(it)))
        };
        rivals.extend(sheets.iter().filter_map(rival));
    }
    if !rivals.is_empty() || (draft.can_be_opposed() && draft.versus != Versus::Nobody) {
        rivals.insert(0, (Versus::Nobody, plain!(pen.language, "feerique-panel.nobody")));
    }
    let option = |(versus, name): (Versus, String)| {
        let value = serde_json::to_string(&versus).expect("plain data");
        pen.option(name, value).selected(versus == draft.versus && versus != Versus::Nobody)
    };
    Ok(pen.menu(Step::Versus, phrase!("feerique-panel.versus"), rivals.into_iter().map(option)))
}

/// Its second field, if any, is the opposition or the height of a fall.
pub fn figures_form(pen: &Pen<Leaf>, draft: &Draft, is_asked: bool) -> Form {
    let mut fields =
        vec![pen.figure("modifier", phrase!("feerique-modifier"), draft.modifier.map(i32::from)).required(false)];
    if !is_asked && draft.can_be_opposed() {
        fields.push(
            pen.figure("opposition", phrase!("feerique-opposition"), draft.opposition.map(i32::from)).required(false),
        );
    } else if !is_asked && draft.can_fall() {
        fields.push(height_field(pen, draft.height));
    }
    pen.form(Step::Figures, phrase!("feerique-panel.figures"), fields)
}

pub fn height_field(pen: &Pen<Leaf>, height: Option<f64>) -> Field {
    pen.text("height", phrase!("feerique-panel.height"), height.map(|it| it.to_string()).unwrap_or_default())
        .max_length(10)
}
