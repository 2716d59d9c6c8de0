//! What the pages of Féerique's panel do.

use std::{num::NonZeroU8, ops::RangeInclusive};

use crate::{
    games::{
        feerique::{
            actions::{
                deed, fall,
                sheet::{self, Edit},
                task,
            },
            records::{Deed, Draft, Method, SkillInput, Task, Versus},
            screens::{
                self, composer, gm,
                pages::{Leaf, Step},
            },
        },
        party,
    },
    rules::feerique::{Aspect, Character, Gait, MAX_ESSENCE, MAX_RATING, Rating},
    table::{Id, Request, Result, Stored, Tx, Visibility, phrase, refusal},
    text::{Name, Word},
    ui::{Answer, Call, Form, Input, Outcome, Pages, Pen, Reply, RequestButton},
};

const RATINGS: RangeInclusive<i16> = -MAX_RATING..=MAX_RATING;

/// That page of the actor's character, if they have one.
pub async fn open(call: &Call, page: impl FnOnce(Id<Character>) -> Leaf) -> Result {
    let sheet = call.read().await?.active::<Character>(call.actor().player.id).await?;
    sheet.map_or(Leaf::Welcome, |sheet| page(sheet.id())).open(call).await
}

/// With no gift to choose, the dice are thrown at once.
pub async fn answer(call: &Call, request: Id<Request>) -> Result {
    let sheet = call.read().await?.sheet_of::<Character>(&call.actor().player).await?;
    if sheet.gifts().next().is_some() {
        return Leaf::Roll(sheet.id(), Some(request)).open(call).await;
    }
    call.act(Answer::Public, |tx, language| async move {
        Ok(screens::deed::answered(language, &Deed::answer(&tx, request, SkillInput::default()).await?))
    })
    .await
}

impl Pages for Leaf {
    async fn draw(pen: &Pen<Self>) -> Result<Reply> {
        match pen.page {
            Self::Welcome => Ok(party::welcome(pen, phrase!("game-feerique"), Step::Create)),
            Self::Sheet(id) => screens::sheet::panel(pen, id).await,
            Self::Edit(id) => screens::sheet::editor(pen, id).await,
            Self::Roll(id, request) => composer::draw(pen, id, request).await,
            Self::Gm => gm::front(pen).await,
            Self::Tasks(is_secret) => gm::tasks(pen, is_secret).await,
            Self::Task(id) => gm::one_task(pen, id).await,
        }
    }

    async fn form(pen: &Pen<Self>, step: Step, _: Input<'_>) -> Result<Form> {
        let view = &pen.view;
        Ok(match (pen.page, step) {
            (Self::Edit(id), Step::Aspects) => screens::sheet::aspects_form(pen, Some(&view.in_play(id).await?.0)),
            (Self::Edit(id), Step::Gifts) => screens::sheet::gifts_form(pen, &view.in_play(id).await?.0),
            (Self::Sheet(_), _) => pen.form(
                Step::Fall,
                phrase!("feerique-panel.fall"),
                vec![composer::height_field(pen, None).required(true)],
            ),
            (Self::Roll(_, request), _) => composer::figures_form(pen, &view.remembered().await?, request.is_some()),
            (Self::Tasks(_), _) => gm::figures_form(pen, step, None),
            (Self::Task(id), Step::Terms) => gm::terms_form(pen, &*view.peek(id).await?),
            (Self::Task(id), _) => gm::figures_form(pen, Step::Adjust, Some(&*view.peek(id).await?)),
            _ => screens::sheet::aspects_form(pen, None),
        })
    }

    async fn act(self, tx: &Tx, step: Step, input: Input<'_>) -> Result<Outcome<Self>> {
        match (self, step) {
            (_, Step::Create) => {
                let edit = Edit { ratings: aspects(input, 1)?, ..Edit::default() };
                let (sheet, news) = edit.create(tx, Name::new(input.first())?, None).await?;
                Ok(Outcome::news(news).on(Self::Edit(sheet.id())))
            }
            (Self::Roll(id, request), _) => compose(tx, id, request, step, input).await,
            (Self::Sheet(id), Step::Endeavour) => {
                Ok(compose(tx, id, None, step, input).await?.on(Self::Roll(id, None)))
            }
            (Self::Sheet(id) | Self::Edit(id), _) => on_sheet(tx, id, step, input).await,
            (Self::Tasks(_), Step::Open) => Ok(Outcome::QUIET.on(Self::Task(input.picked_record()?))),
            (Self::Tasks(is_secret), _) => open_task(tx, is_secret, input).await,
            (Self::Task(id), _) => on_task(tx, id, step, input).await,
            (Self::Gm | Self::Welcome, _) => Ok(Outcome::QUIET.on(Self::Sheet(input.picked_record()?))),
        }
    }
}

/// The four fields from that place on.
fn aspects(input: Input<'_>, first: usize) -> Result<[Option<i16>; 6]> {
    let mut ratings = [None; 6];
    for (rating, place) in ratings.iter_mut().zip(first..first + Aspect::ALL.len()) {
        *rating = Some(input.figure(place, RATINGS)?);
    }
    Ok(ratings)
}

fn height(typed: &str) -> Result<f64> {
    let height = typed.replace(',', ".").parse().ok().filter(|height| (0.25..=1000.0).contains(height));
    height.ok_or_else(|| refusal!("feerique-bad-height", typed = typed))
}

async fn on_sheet(tx: &Tx, id: Id<Character>, step: Step, input: Input<'_>) -> Result<Outcome<Leaf>> {
    let ((_, player), language) = (tx.in_play(id).await?, tx.language());
    Ok(match step {
        Step::Essence(change) => Outcome::news(sheet::shift_essence(tx, player, change).await?),
        Step::Fall => {
            let fallen = fall::from_height(tx, height(input.first())?, None, Some(player)).await?;
            Outcome::card(screens::deed::fall(language, fallen))
        }
        Step::Move => {
            let stride = deed::stride(tx, Gait::Walking, input.word()?, None, Some(player)).await?;
            Outcome::card(screens::deed::stride(language, stride, None)?)
        }
        Step::Aspects => {
            Outcome::news(Edit { ratings: aspects(input, 0)?, ..Edit::default() }.apply(tx, Some(player)).await?)
        }
        _ => {
            let edit = Edit {
                essence: Some(input.figure(0, 0..=MAX_ESSENCE)?),
                ratings: [
                    None,
                    None,
                    None,
                    None,
                    input.optional_figure(1, RATINGS)?,
                    input.optional_figure(2, RATINGS)?,
                ],
                affinities: input.text(3),
                powers: input.text(4),
                replaces_gifts: true,
            };
            Outcome::news(edit.apply(tx, Some(player)).await?).on(Leaf::Sheet(id))
        }
    })
}

async fn compose(
    tx: &Tx,
    id: Id<Character>,
    request: Option<Id<Request>>,
    step: Step,
    input: Input<'_>,
) -> Result<Outcome<Leaf>> {
    let (mut draft, mut outcome) = (tx.remembered::<Draft>().await?, Outcome::QUIET);
    match step {
        Step::Endeavour if draft.endeavour == input.word()? => {}
        Step::Endeavour => draft = Draft { endeavour: input.word()?, is_private: draft.is_private, ..Draft::default() },
        Step::Rung => input.first().clone_into(&mut draft.rung),
        Step::Manner => input.first().clone_into(&mut draft.manner),
        Step::Versus => draft.versus = serde_json::from_str(input.first()).unwrap_or_default(),
        Step::Affinities => draft.affinities = input.all().to_vec(),
        Step::Power => input.first().clone_into(&mut draft.power),
        Step::Private(is_private) => draft.is_private = is_private,
        Step::Figures => {
            draft.modifier = input.optional_figure(0, RATINGS)?;
            if draft.can_fall() {
                draft.height = input.text(1).map(height).transpose()?;
            } else {
                draft.opposition = input.optional_figure(1, -999..=999)?;
            }
        }
        _ => {
            outcome = throw(tx, id, request, &draft).await?;
            // These were for that throw. A task takes several.
            let versus = draft.task().map(Versus::Task).unwrap_or_default();
            draft = Draft { versus, modifier: None, opposition: None, height: None, ..draft };
        }
    }
    tx.put(Some(tx.me().id), draft).await.map(|_| outcome)
}

async fn throw(tx: &Tx, id: Id<Character>, request: Option<Id<Request>>, draft: &Draft) -> Result<Outcome<Leaf>> {
    let ((sheet, player), language) = (tx.in_play(id).await?, tx.language());
    let input = draft.input(&sheet);
    if let Some(request) = request {
        let card = screens::deed::answered(language, &Deed::answer(tx, request, input).await?);
        return Ok(Outcome::card(card).on(Leaf::Sheet(id)));
    }
    if let Some(task) = draft.task() {
        if player.id != tx.me().id {
            return Err(refusal!("feerique-task-own"));
        }
        let (task, tried) =
            task::attempt(tx, task, u32::MAX, Method { aspect: draft.endeavour.aspect(), input }).await?;
        return Ok(Outcome::card(screens::task::tried(language, &task, tried)));
    }
    let (visibility, reader) =
        if draft.is_private { (Visibility::Private, tx.actor().language) } else { (Visibility::Public, language) };
    let deed = Deed { input, player: Some(player), visibility, height: draft.height, ..Deed::default() };
    let attempted = deed.attempt(tx, draft.activity(tx).await?).await?;
    Ok(Outcome::card(screens::deed::attempted(reader, language, attempted).to(visibility.answer())))
}

/// The obstruction, the difficulty and a foe's Attack, from that place on.
fn task_figures(input: Input<'_>, first: usize) -> Result<(u16, u16, Option<Rating>)> {
    let attack = input.optional_figure(first + 2, RATINGS)?.map(Rating::clamped);
    Ok((input.figure(first, 1..=9999)?, input.figure(first + 1, 0..=999)?, attack))
}

async fn open_task(tx: &Tx, is_secret: bool, input: Input<'_>) -> Result<Outcome<Leaf>> {
    let (obstruction, difficulty, attack) = task_figures(input, 1)?;
    let aspect = Some(if attack.is_some() { Aspect::Might } else { Aspect::Deftness });
    let task = Task { aspect, attack, ..Task::new(Name::new(input.first())?, obstruction, difficulty, is_secret) };
    let task = task::open(tx, task).await?;
    Ok(Outcome::card(screens::task::card(tx.language(), &task)).on(Leaf::Task(task.id())))
}

async fn on_task(tx: &Tx, id: Id<Task>, step: Step, input: Input<'_>) -> Result<Outcome<Leaf>> {
    let post = |task: Stored<Task>| Outcome::card(screens::task::card(tx.language(), &task));
    let quiet = |_| Outcome::QUIET;
    match step {
        Step::Strike => {
            let request = task::strike(tx, id, input.picked_record()?).await?;
            Ok(Outcome::card(RequestButton::card(tx.language(), &request)))
        }
        Step::Adjust => {
            let (obstruction, difficulty, attack) = task_figures(input, 0)?;
            let change = |task: &mut Task| {
                (task.progress.obstruction, task.progress.difficulty, task.attack) = (obstruction, difficulty, attack);
                task.initial_obstruction = task.initial_obstruction.max(obstruction);
            };
            task::adjust(tx, id, change).await.map(post)
        }
        Step::Terms => {
            let (harder, ruin) = (input.optional_figure(0, 0..=99)?, input.optional_figure(1, 0..=99)?);
            let streak = input.optional_figure(2, 1..=99)?.and_then(NonZeroU8::new);
            let change = |Task { terms, .. }: &mut Task| {
                (terms.harder_beyond, terms.ruin_beyond, terms.streak) = (harder, ruin, streak)
            };
            task::adjust(tx, id, change).await.map(quiet)
        }
        Step::Aspect => {
            let aspect = input.word()?;
            task::adjust(tx, id, |task| (task.aspect, task.skill) = (Some(aspect), None)).await.map(quiet)
        }
        Step::Falls(falls) => task::adjust(tx, id, |task| task.terms.falls = falls).await.map(quiet),
        Step::Failure => task::set_failure(tx, id, input.word()?).await.map(quiet),
        Step::Stop => task::stop(tx, id).await.map(post),
        _ => tx.peek(id).await.map(post),
    }
}
