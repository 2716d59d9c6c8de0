//! The page on which a GM starts, reveals and ends effects.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{
        Bearer, Course, Effect, Lasting, Lasts, Situation, TIME_COLOUR, Tick, after_passing, effect_phrase, effects,
        passing,
    },
    games,
    table::{Arg, Id, Lens, Phrase, RecordId, Result, Seen, Story, Tx, Undo, phrase, refusal},
    text::{Key, Name},
    ui::{ButtonStyle, Card, Door, Field, Input, Next, Page, Pen, Reply, form, limits, say},
};

const TYPED: usize = 60;

#[derive(Clone, Serialize, Deserialize)]
pub struct EffectsPage;

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// On some of that menu's worth of targets.
    Add(usize),
    End(Which),
    Reveal(Which),
    Round,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Which {
    Effect(Id<Effect>),
    Condition(RecordId, Key),
}

struct Running {
    which: Which,
    line: Phrase,
    is_secret: bool,
}

async fn running(lens: &Lens) -> Result<Vec<Running>> {
    let effect = |it: &Seen<Effect>| Running {
        which: Which::Effect(it.id()),
        line: it.on.line(effect_phrase(it)),
        is_secret: it.is_secret,
    };
    let mut all: Vec<_> = lens.list_all::<Effect>().await?.iter().map(effect).collect();
    if let Some(vitals) = games::played(lens).vitals() {
        let condition = |Lasting { on, sheet, key, terms, is_secret }| Running {
            which: Which::Condition(sheet, key),
            line: on.line(terms),
            is_secret,
        };
        all.extend(vitals.conditions(lens).await?.into_iter().map(condition));
    }
    Ok(all)
}

#[derive(Clone, Copy, Serialize)]
enum Target {
    Sheet(RecordId),
    Foe(Key),
    Table,
}

form! {
    struct Casting(targets: &[(Target, Arg)]) = phrase!("effects.new") => {
        name: Name = Field::line(phrase!("effects.name")).example(phrase!("effects.name-example")),
        on: Vec<Target> = Field::choices(phrase!("effects.on"), targets.to_vec())
            .chosen(targets.first().filter(|_| targets.len() <= 2).map(|(target, _)| target)),
        lasts: Lasts = Field::text(phrase!("effects.lasts"), TYPED)
            .parsed(|typed| Lasts::read(&typed))
            .or(Lasts::UntilEnded)
            .hint(phrase!("effects.lasts-hint"))
            .example(phrase!("effects.lasts-example")),
        tick: Option<Tick> = Field::text(phrase!("effects.tick"), TYPED)
            .parsed(|typed| Tick::read(&typed))
            .optional()
            .hint(phrase!("effects.tick-hint"))
            .example(phrase!("effects.tick-example")),
        is_hidden: bool = Field::checkbox(phrase!("effects.hidden"), false),
    }
}

fn targets(lens: &Lens, situation: &Situation) -> Vec<(Target, Arg)> {
    let party = situation.party.iter().filter(|member| member.is_alive && lens.is_here(member.player.id));
    let party = party.map(|member| (Target::Sheet(member.sheet), (&member.player).into()));
    let foes = situation.foes.iter().map(|foe| (Target::Foe(Key::of(foe)), foe.into()));
    party.chain(foes).chain([(Target::Table, phrase!("effects.table").into())]).collect()
}

async fn bearer(tx: &Tx, situation: &Situation, target: Target) -> Result<Bearer> {
    let bearer = match target {
        Target::Table => Some(Bearer::Table),
        Target::Sheet(id) => {
            tx.character(id).await?.and_then(|it| Some(Bearer::Character { player: it.owner()?, name: it.name }))
        }
        Target::Foe(key) => {
            let name = situation.foes.iter().find(|foe| key.is(foe)).map(|foe| Name::new(foe)).transpose()?;
            name.map(|name| Bearer::foe(tx.actor().spot(), name))
        }
    };
    bearer.ok_or_else(|| refusal!("pick-unknown"))
}

impl Page for EffectsPage {
    const NAME: &'static str = "effects";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (all, language) = (running(&lens).await?, pen.language);
        let (excerpt, turns) = pen.text(&all.iter().map(|it| language.say(it.line.clone())).collect::<Vec<_>>());
        let (shown, text) =
            (&all[excerpt.lines], if all.is_empty() { say!(language, "effects.none") } else { excerpt.text });
        let ends = shown.iter().map(|it| pen.option(Step::End(it.which), it.line.clone()));
        let reveals =
            shown.iter().filter(|it| it.is_secret).map(|it| pen.option(Step::Reveal(it.which), it.line.clone()));
        let targets = targets(&lens, &games::played(&lens).situation(&lens).await?);
        let add = |(part, targets): (usize, &[(Target, Arg)])| {
            let label = if part == 0 {
                phrase!("effects.add")
            } else {
                phrase!("effects.add-from", first = targets[0].1.clone())
            };
            pen.act(Step::Add(part), label).icon("✨").style(ButtonStyle::Primary)
        };
        let adds = targets.chunks(limits::CHOICES).enumerate().take(3 * limits::ROW_BUTTONS).map(add);
        let round = [pen.act(Step::Round, phrase!("effects.round"))];
        Ok(Reply::card(Card::new().title(say!(language, "effects.title")).description(text).colour(TIME_COLOUR))
            .buttons(turns)
            .rows(pen.short_menu(phrase!("effects.end"), ends))
            .rows(pen.short_menu(phrase!("effects.reveal"), reveals))
            .buttons(adds.chain(round).collect())
            .buttons(vec![pen.back(Door::Gm)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let (game, lens, mut story) = (games::played(tx), tx.own_lens(), Story::default());
        match step {
            Step::Add(part) => {
                let situation = game.situation(&lens).await?;
                let targets = targets(&lens, &situation);
                let Some(targets) = targets.chunks(limits::CHOICES).nth(part) else { return Ok(Next::outdated()) };
                let Casting { name, on, lasts, tick, is_hidden } = input.ask(Casting::form(targets))?;
                for target in on {
                    let (on, course) =
                        (bearer(tx, &situation, target).await?, Course { name: name.clone(), lasts, tick });
                    story.append(effects::start(tx, on, course, is_hidden).await?);
                }
            }
            Step::End(Which::Effect(id)) | Step::Reveal(Which::Effect(id)) => {
                let Some(effect) = tx.try_get(id).await? else { return Ok(Next::outdated()) };
                let is_end = matches!(step, Step::End(_));
                story = if is_end { effects::end(tx, effect).await? } else { effects::reveal(tx, effect).await? };
            }
            Step::End(Which::Condition(sheet, key)) | Step::Reveal(Which::Condition(sheet, key)) => {
                let Some(vitals) = game.vitals() else { return Ok(Next::outdated()) };
                story = match step {
                    Step::End(_) => vitals.end_condition(tx, sheet, key).await?,
                    _ => vitals.reveal_condition(tx, sheet, key).await?,
                };
            }
            Step::Round => story = passing::called_round(tx, game.vitals()).await?,
        }
        let next = after_passing(Next::stay(), &tx.own_lens(), tx.tell(story, Undo::Gm).await?);
        Ok(next.post(games::played(tx).follow_change(tx, input.emojis()).await?))
    }
}
