//! The clock: a GM advances and sets it here, and a player only reads it.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{Clock, Deadline, Moment, Reminder, Reminders, Span, TIME_COLOUR, after_passing, clock, time_lines},
    games,
    table::{Lens, Phrase, Result, Tx, Undo, phrase, refusal},
    text::{Key, Language, Line, Name},
    ui::{ButtonStyle, Card, Context, Door, Field, Given, Input, Next, Page, Pen, Reply, Text, form, say},
};

const TYPED: usize = 100;

#[poise::command(slash_command, rename = "clock")]
pub async fn command(ctx: Context<'_>, advance: Option<Text<100>>) -> Result {
    match advance.given() {
        Some(typed) => ctx.data().take(ClockPage, Step::Advance(Span::read(&typed)?)).await,
        None => ctx.data().open(ClockPage).await,
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ClockPage;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Advance(Span),
    Typed,
    Set,
    WindBack,
    Deadline,
    Remind,
    Drop(Key),
}

form! {
    struct Advancing(now: Moment) = phrase!("clock.advance") => {
        span: Span = Field::text(phrase!("clock.by"), TYPED)
            .parsed(move |typed| Span::read_or_until(&typed, now))
            .example(phrase!("clock.by-example")),
    }
}

form! {
    struct Setting(language: Language, clock: &Clock) = phrase!("clock.setting") => {
        now: Moment = moment_field(language, phrase!("clock.now"), clock.now).hint(phrase!("clock.now-hint")),
        start: Moment = moment_field(language, phrase!("clock.start"), clock.start).hint(phrase!("clock.start-hint")),
        steps: Vec<Span> = Field::text(phrase!("clock.steps"), TYPED)
            .parsed(|typed| read_steps(&typed))
            .value(language.plain(clock.steps.clone())),
        is_hidden: bool = Field::checkbox(phrase!("clock.hidden"), clock.is_hidden),
    }
}

form! {
    struct Dating(language: Language, now: Moment, old: Option<&Deadline>) = phrase!("clock.deadline") => {
        at: Option<Moment> = Field::text(phrase!("clock.when"), TYPED)
            .parsed(move |typed| Moment::read_next(&typed, now))
            .optional()
            .hint(phrase!("clock.deadline-hint"))
            .example(phrase!("clock.when-example"))
            .value_if(old.map(|old| language.plain(old.at))),
        name: Option<Name> = Field::line(phrase!("clock.what"))
            .optional()
            .example(phrase!("clock.deadline-example"))
            .value_if(old.and_then(|old| old.name.as_ref())),
        is_hidden: bool = Field::checkbox(phrase!("clock.hidden"), old.is_some_and(|old| old.is_hidden)),
    }
}

form! {
    struct Reminding(now: Moment) = phrase!("clock.remind") => {
        at: Moment = Field::text(phrase!("clock.when"), TYPED)
            .parsed(move |typed| Moment::read_next(&typed, now))
            .example(phrase!("clock.when-example")),
        text: Line<300> = Field::line(phrase!("clock.what")).hint(phrase!("clock.remind-hint")).paragraph(),
    }
}

fn moment_field(language: Language, label: Phrase, moment: Moment) -> Field<Moment> {
    Field::text(label, TYPED).parsed(move |typed| Moment::read(&typed, moment)).value(language.plain(moment))
}

fn read_steps(typed: &str) -> Result<Vec<Span>> {
    let steps = Span::read_list(typed)?;
    if steps.len() > Clock::MOST_STEPS {
        Err(refusal!("clock-steps-limit", limit = Clock::MOST_STEPS))
    } else {
        Ok(steps)
    }
}

impl Page for ClockPage {
    const NAME: &'static str = "clock";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (language, foes) = (pen.language, games::played(&lens).situation(&lens).await?.foes);
        let (seen, mut lines) = (lens.single::<Clock>(None).await?, time_lines(&lens, &foes).await?);
        let card = Card::new().title(say!(language, "clock.title")).colour(TIME_COLOUR);
        if !lens.is_gm() {
            lines.splice(0..0, seen.is_none().then(|| phrase!("clock.unknown")));
            return Ok(Reply::card(card.description(language.lines(lines))).buttons(vec![pen.door(Door::Menu)]));
        }
        lines.splice(0..0, seen.is_none().then(|| phrase!("clock.unset", now = Clock::default().now)));
        let clock = seen.and_then(|seen| seen.whole).unwrap_or_default();
        let mut reminders = lens.single::<Reminders>(None).await?.unwrap_or_default().all;
        let past = reminders.partition_point(|reminder| reminder.at <= clock.now);
        reminders.rotate_left(past);
        let line =
            |it: &Reminder| format!("{}{}", if it.at <= clock.now { "-# " } else { "" }, language.say(it.line()));
        let (excerpt, turns) = pen.text(&reminders.iter().map(line).collect::<Vec<_>>());
        let drops = reminders[excerpt.lines].iter().map(|it| pen.option(Step::Drop(it.key()), it.line()));
        let step = |span: &Span| {
            pen.act(Step::Advance(*span), phrase!("clock.step", span = *span)).style(ButtonStyle::Primary)
        };
        let wind_back = pen.act(Step::WindBack, phrase!("clock.wind-back")).disabled(clock.now == clock.start);
        Ok(Reply::card(card.description([language.lines(lines), excerpt.text].join("\n").trim_end()))
            .buttons(turns)
            .buttons(clock.steps.iter().map(step).collect())
            .buttons(vec![pen.act(Step::Typed, phrase!("clock.typed")), pen.door(Door::Effects)])
            .buttons(vec![
                pen.act(Step::Remind, phrase!("clock.remind")).icon("⏰"),
                pen.act(Step::Deadline, phrase!("clock.deadline")).icon("⏳"),
            ])
            .rows(pen.short_menu(phrase!("clock.drop"), drops))
            .buttons(vec![pen.act(Step::Set, phrase!("clock.set")), wind_back, pen.back(Door::Gm)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (old, language, vitals) = (clock::read(tx).await?, tx.actor().language, games::played(tx).vitals());
        let story = match step {
            Step::Advance(span) => clock::advance(tx, vitals, span).await?,
            Step::Typed => clock::advance(tx, vitals, input.ask(Advancing::form(old.now))?.span).await?,
            Step::Set => {
                let Setting { now, start, steps, is_hidden } = input.ask(Setting::form(language, &old))?;
                clock::set(tx, Clock { now, start, steps, is_hidden, ..old }).await?
            }
            Step::WindBack => clock::wind_back(tx).await?,
            Step::Deadline => {
                let Dating { at, name, is_hidden } =
                    input.ask(Dating::form(language, old.now, old.deadline.as_ref()))?;
                if at.is_none() && old.deadline.is_none() {
                    return Err(refusal!("deadline-undated"));
                }
                clock::set_deadline(tx, at.map(|at| Deadline { at, name, is_hidden })).await?
            }
            Step::Remind => {
                let Reminding { at, text } = input.ask(Reminding::form(old.now))?;
                clock::remind(tx, Reminder { at, text }).await?
            }
            Step::Drop(key) => clock::drop_reminder(tx, key).await?,
        };
        let next = after_passing(Next::stay(), &tx.own_lens(), tx.tell(story, Undo::Gm).await?);
        Ok(next.post(games::played(tx).follow_change(tx, input.emojis()).await?))
    }
}
