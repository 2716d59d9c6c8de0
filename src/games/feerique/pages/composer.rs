//! The roll composer: what is tried, with which gifts, and against what.

use serde::{Deserialize, Serialize};

use super::fields::{self, gift_label};
use crate::{
    campaign::{Namesakes, foes},
    games::feerique::{
        actions::task,
        records::{Activity, Deed, Draft, Endeavour, Method, SCALES, Task, Versus},
        screens::{
            self,
            figures::{self, COLOUR},
        },
    },
    rules::feerique::{Character, Source, odds},
    table::{Error, Id, Lens, Phrase, Player, Result, Seen, Tx, Visibility, phrase, refusal},
    text::{Key, Word},
    ui::{ButtonStyle, Card, Door, Field, Input, Link, MenuOption, Next, Page, Pen, Reply, Row, form, plain, say},
};

/// For that character, or else the actor's own.
#[derive(Clone, Serialize, Deserialize)]
pub struct Composer(pub Option<Id<Character>>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Endeavour(Endeavour),
    Row(String),
    Manner(String),
    Versus(Versus),
    Affinities,
    Power(Option<Key>),
    Figures,
    Private(bool),
    Throw,
}

form! {
    struct Figures(draft: &Draft) = phrase!("feerique-panel.figures") => {
        modifier: Option<i16> = fields::modifier(draft.modifier),
        opposition: Option<i16> = Field::figure(phrase!("feerique-opposition"), -999..=999).optional().value_if(draft.opposition).only_if(draft.can_be_opposed()),
        height: Option<f64> = fields::height().optional().value_if(draft.height).only_if(draft.can_fall()),
    }
}

/// `Jump 14`.
pub fn label(endeavour: Endeavour, sheet: &Character) -> Phrase {
    phrase!("feerique-named", name = endeavour, value = sheet.score(endeavour.basis()).total())
}

/// Another test starts afresh.
pub async fn choose(tx: &Tx, endeavour: Endeavour) -> Result {
    let draft: Draft = tx.remembered().await?;
    if draft.endeavour != endeavour {
        tx.put(Some(tx.me().id), Draft { endeavour, is_private: draft.is_private, ..Draft::default() }).await?;
    }
    Ok(())
}

impl Composer {
    async fn sheet(&self, lens: &Lens) -> Result<(Seen<Character>, Player)> {
        match self.0 {
            Some(id) => lens.in_play(id).await,
            None => Ok((lens.sheet_of(lens.me()).await?, lens.me().clone())),
        }
    }
}

impl Page for Composer {
    const NAME: &'static str = "fae-roll";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        if self.0.is_none() && lens.active::<Character>(lens.me().id).await?.is_none() {
            return Link::from(Door::Sheet).draw(lens).await;
        }
        let ((seen, player), draft, language) =
            (self.sheet(&lens).await?, lens.remembered::<Draft>().await?, pen.language);
        let (sheet, activity) = (seen.open()?, draft.activity(&lens).await?);
        let preview = match preview(&lens, &draft, sheet, &activity).await {
            // The choices stay in reach, to be mended.
            Err(Error::Refused(why)) => format!("⚠️ {}", language.say(why)),
            preview => preview?,
        };
        let card = Card::new().title(format!("🎲 {}", language.say(&sheet.name))).description(preview).colour(COLOUR);
        let test =
            |it: &Endeavour| pen.option(Step::Endeavour(*it), label(*it, sheet)).selected(*it == draft.endeavour);
        let private =
            draft.task().is_none().then(|| pen.switch(Step::Private, draft.is_private, phrase!("panel.private")));
        Ok(Reply::card(card)
            .rows(pen.menu(phrase!("feerique-panel.test"), Endeavour::ALL.iter().map(test)))
            .rows(tables(pen, &draft, &activity))
            .rows(rivals(&lens, pen, &draft, &player).await?)
            .rows(gifts(pen, &draft, sheet))
            .buttons([pen.act(Step::Figures, phrase!("feerique-panel.figures"))].into_iter().chain(private).collect())
            .buttons(vec![
                pen.act(Step::Throw, phrase!("panel.throw")).icon("🎲").style(ButtonStyle::Primary),
                pen.back(if player.id == lens.me().id { Door::Sheet } else { Door::Gm }),
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (sheet, player) = self.sheet(&tx.own_lens()).await?;
        let (sheet, mut draft, mut next) = (sheet.open()?, tx.remembered::<Draft>().await?, Next::stay());
        match step {
            Step::Endeavour(endeavour) => return choose(tx, endeavour).await.map(|()| next),
            Step::Row(word) => draft.row = word,
            Step::Manner(word) => draft.manner = word,
            Step::Versus(versus) => draft.versus = versus,
            Step::Affinities => draft.affinities = input.picks(),
            Step::Power(key) => {
                let power = sheet.powers.iter().find(|power| Some(Key::of(&power.name)) == key);
                draft.power = power.map(|power| power.name.to_string()).unwrap_or_default();
            }
            Step::Figures => {
                let Figures { modifier, opposition, height } = input.ask(Figures::form(&draft))?;
                draft = Draft { modifier, opposition, height, ..draft };
            }
            Step::Private(is_private) => draft.is_private = is_private,
            Step::Throw => {
                next = next.post(throw(tx, &draft, sheet, player).await?);
                // These were for that throw. A task takes several.
                let versus = draft.task().map(Versus::Task).unwrap_or_default();
                draft = Draft { versus, modifier: None, opposition: None, height: None, ..draft };
            }
        }
        tx.put(Some(tx.me().id), draft).await.map(|_| next)
    }
}

async fn throw(tx: &Tx, draft: &Draft, sheet: &Character, player: Player) -> Result<Reply> {
    let input = draft.input(sheet);
    if let Some(id) = draft.task() {
        if player.id != tx.me().id {
            return Err(refusal!("feerique-task-own"));
        }
        task::attempt(tx, tx.get(id).await?, Method { aspect: draft.endeavour.aspect(), input }).await?;
        return screens::task::card(&tx.table_lens(), id).await;
    }
    let visibility = if draft.is_private { Visibility::Private } else { Visibility::Public };
    let deed = Deed { input, player: Some(player), visibility, height: draft.height, ..Deed::default() };
    let rolled = deed.attempt(tx, draft.activity(tx).await?).await?;
    Ok(screens::roll::for_its_audience(&tx.own_lens(), &rolled))
}

/// The skill, then the obstacle and the chance if the reader may know them.
async fn preview(lens: &Lens, draft: &Draft, sheet: &Character, activity: &Activity) -> Result<String> {
    let (input, language) = (draft.input(sheet), lens.language());
    let rival = match activity.opponent() {
        Some(opponent) => lens.active::<Character>(opponent.id).await?,
        None => None,
    };
    let mut skill = input.score(Some(sheet), Some(draft.basis()))?;
    if let Some((_, pace)) = activity.movement() {
        skill = skill.plus(Source::Pace(pace), pace.penalty());
    }
    let mut lines = vec![figures::skill(language, &skill)];
    let theirs = rival.as_ref().map(|rival| rival.figures.as_ref());
    // A task has a difficulty of its own.
    if draft.task().is_none()
        && !matches!(theirs, Some(None))
        && let Some(obstacle) = activity.challenge(None, theirs.flatten())?.obstacle
    {
        let chance = figures::chance(language, odds::success(skill.total() - obstacle.score().total()));
        lines.extend([figures::obstacle(language, &obstacle), say!(language, "panel.chance", chance = chance)]);
    }
    Ok(lines.join("\n"))
}

/// The book's table for that activity, and its manners.
fn tables(pen: &Pen<Composer>, draft: &Draft, activity: &Activity) -> Vec<Row> {
    fn manners<W: Word>(pen: &Pen<Composer>, chosen: Option<W>) -> Vec<MenuOption> {
        pen.words(|word: W| Step::Manner(word.word().to_owned()), chosen)
    }
    let levels = || {
        let none = pen.option(Step::Row(String::new()), phrase!("feerique-panel.no-level"));
        [vec![none], rows(pen, SCALES.levels.rows(), draft.row())].concat()
    };
    let (rows, manners) = match *activity {
        Activity::Test(_) if draft.task().is_none() => (levels(), Vec::new()),
        Activity::Perceive(distance, _) => (rows(pen, SCALES.distances.rows(), Some(distance)), Vec::new()),
        Activity::Jump { leap, start, downward } => {
            let down =
                pen.option(Step::Manner(Draft::DOWNWARD.to_owned()), phrase!("feerique-downward")).selected(downward);
            let starts = manners(pen, Some(start).filter(|_| !downward));
            (rows(pen, SCALES.leaps.rows(), Some(leap)), [starts, vec![down]].concat())
        }
        Activity::Climb(surface, pace) => (rows(pen, SCALES.surfaces.rows(), Some(surface)), manners(pen, Some(pace))),
        Activity::Swim { kind, .. } => (levels(), manners(pen, Some(kind.unwrap_or_default()))),
        Activity::Lift(load) => (rows(pen, SCALES.loads.rows(), Some(load)), Vec::new()),
        _ => Default::default(),
    };
    [pen.menu(phrase!("request.difficulty"), rows), pen.menu(phrase!("feerique-panel.manner"), manners)].concat()
}

fn rows<W: Word>(pen: &Pen<Composer>, rows: impl Iterator<Item = (W, i32)>, chosen: Option<W>) -> Vec<MenuOption> {
    let option = |(word, figure): (W, i32)| {
        let label = phrase!("feerique-detailed", what = word, details = figure);
        pen.option(Step::Row(word.word().to_owned()), label).selected(chosen == Some(word))
    };
    rows.map(option).collect()
}

/// The tasks, and the other players' characters.
async fn rivals(lens: &Lens, pen: &Pen<Composer>, draft: &Draft, player: &Player) -> Result<Vec<Row>> {
    let mut rivals = Vec::new();
    if draft.endeavour.aspect().is_some() {
        rivals.extend(
            foes::<Task>(lens).await?.iter().map(|task| (Versus::Task(task.id()), format!("⏳ {}", task.name))),
        );
    }
    if draft.can_be_opposed() {
        let sheets = lens.all_active::<Character>().await?;
        let namesakes = Namesakes::among(lens, &sheets).await?;
        let rival = |it: &Seen<Character>| {
            Some((Versus::Player(it.owner().filter(|id| *id != player.id)?), namesakes.label(it)))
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

fn gifts(pen: &Pen<Composer>, draft: &Draft, sheet: &Character) -> Vec<Row> {
    let affinities = sheet.affinities.iter().map(|it| {
        MenuOption::new(gift_label(it), &it.name).selected(draft.affinities.iter().any(|name| it.name.is(name)))
    });
    let powers = sheet
        .powers
        .iter()
        .map(|it| pen.option(Step::Power(Some(Key::of(&it.name))), gift_label(it)).selected(it.name.is(&draft.power)));
    let no_power = sheet.powers.first().map(|_| pen.option(Step::Power(None), phrase!("feerique-panel.no-power")));
    let affinities = pen.several(Step::Affinities, phrase!("feerique-panel.affinities"), 0, affinities);
    affinities
        .into_iter()
        .chain(pen.menu(phrase!("feerique-panel.power"), no_power.into_iter().chain(powers)))
        .collect()
}
