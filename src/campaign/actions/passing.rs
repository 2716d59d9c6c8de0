//! What a round, or some time, does to the effects that run.

use futures::{FutureExt, future::BoxFuture};

use super::effects::{expire, say};
use crate::{
    campaign::records::{Bearer, Effect, Every, Lasts, Span, Tick},
    table::{Lens, Phrase, RecordId, Result, Secrecy, Stored, Story, Tx, phrase, refusal},
    text::Key,
};

/// How often, in one advance, someone's effects may take turns to tick. One that ticks alone counts once.
const MOST_TURNS: usize = 1000;

/// A game's health, as effects and the clock reach it.
pub trait Vitals: Sync {
    /// Wounds or heals that bearer up to `times` times, as its book would, and saves it. It journals nothing, and
    /// `Tx::is_secret` says whether the table is to know. None if there is no such bearer, or they are past harm and help.
    fn tick<'a>(&self, tx: &'a Tx, bearer: &'a Bearer, tick: Tick, times: u32) -> BoxFuture<'a, Result<Option<Felt>>>;

    /// If its book says, the clock also brings the ticks of each round.
    fn rounds_a_minute(&self) -> u32 {
        0
    }

    // The conditions of a book whose rules read them on the sheet, where a character's file also carries them.

    /// For a GM.
    fn conditions<'a>(&self, _lens: &'a Lens) -> BoxFuture<'a, Result<Vec<Lasting>>> {
        std::future::ready(Ok(Vec::new())).boxed()
    }

    fn end_condition<'a>(&self, _tx: &'a Tx, _sheet: RecordId, _key: Key) -> BoxFuture<'a, Result<Story>> {
        std::future::ready(Err(refusal!("record-gone"))).boxed()
    }

    fn reveal_condition<'a>(&self, _tx: &'a Tx, _sheet: RecordId, _key: Key) -> BoxFuture<'a, Result<Story>> {
        std::future::ready(Err(refusal!("record-gone"))).boxed()
    }

    /// Runs them, when the clock moves on.
    fn time_passes<'a>(&self, _tx: &'a Tx, _span: Span) -> BoxFuture<'a, Result<Story>> {
        std::future::ready(Ok(Story::default())).boxed()
    }

    /// The same, when a GM says that a round passes.
    fn round_passes<'a>(&self, _tx: &'a Tx) -> BoxFuture<'a, Result<Story>> {
        std::future::ready(Ok(Story::default())).boxed()
    }
}

/// A sheet's condition, which is listed with the effects.
pub struct Lasting {
    pub on: Bearer,
    pub sheet: RecordId,
    pub key: Key,
    pub terms: Phrase,
    pub is_secret: bool,
}

/// What some ticks did to their bearer.
#[derive(Default)]
pub struct Felt {
    /// Fewer than asked, if they fell first.
    pub times: u32,
    /// Their health now, as those who hear of it may know it. A foe's goes to the GMs alone.
    pub health: Option<Phrase>,
    /// What else befell them, such as a fairy's rescue.
    pub events: Vec<Phrase>,
    /// What everyone sees, even if the cause is a secret: a death. It ends all their effects.
    pub fall: Option<Phrase>,
}

/// An effect, with its ticks that fall due: the minute of the next, the minutes between two, and how many are left.
struct Due {
    effect: Stored<Effect>,
    next: u32,
    gap: u32,
    left: u32,
    is_over: bool,
    felt: Felt,
}

/// A round ends where the actor stands. The caller checks rights, and tells the story, which is empty if nothing
/// ticked or ended.
pub async fn round(tx: &Tx, vitals: Option<&dyn Vitals>) -> Result<Story> {
    round_of(tx, vitals, None).await
}

/// The same for `only` that bearer, if any.
pub async fn round_of(tx: &Tx, vitals: Option<&dyn Vitals>, only: Option<&Bearer>) -> Result<Story> {
    let (spot, mut all) = (tx.actor().spot(), Vec::new());
    for mut effect in tx.list_all::<Effect>().await? {
        let is_here = match effect.on {
            Bearer::Foe { .. } => !effect.on.is_in_another_scene(spot),
            Bearer::Character { player, .. } => spot.sees(effect.thread) && tx.is_here(player),
            Bearer::Table => effect.thread == tx.actor().private_thread,
        };
        if is_here && only.is_none_or(|only| *only == effect.on) {
            let left = effect.course.tick.is_some_and(|tick| tick.every == Every::Round).into();
            let is_over = matches!(effect.course.lasts, Lasts::Rounds(..=1));
            if let Lasts::Rounds(rounds) = &mut effect.course.lasts {
                *rounds = rounds.saturating_sub(1);
            }
            all.push(Due { effect, next: 0, gap: 0, left, is_over, felt: Felt::default() });
        }
    }
    settle(tx, vitals, all).await
}

/// The same on a GM's word, outside any fight's own count.
pub async fn called_round(tx: &Tx, vitals: Option<&dyn Vitals>) -> Result<Story> {
    tx.require_gm()?;
    let mut story = Story::opening(phrase!("effect-round"));
    story.append(round(tx, vitals).await?);
    if let Some(vitals) = vitals {
        story.append(tx.apart(Secrecy::Open, vitals.round_passes(tx)).await?);
    }
    Ok(story)
}

/// Time passes for the whole table. What lasts some rounds runs its whole course first.
pub(super) async fn time(tx: &Tx, vitals: Option<&dyn Vitals>, span: Span) -> Result<Story> {
    let due = |mut effect: Stored<Effect>| {
        let (minutes, rounds, is_over) = match effect.course.lasts {
            Lasts::Rounds(rounds) => (0, rounds.into(), true),
            Lasts::Time(left) if left <= span => (left.minutes(), 0, true),
            _ => (span.minutes(), 0, false),
        };
        if let Lasts::Time(left) = &mut effect.course.lasts {
            *left = Span::try_from(left.minutes() - minutes).unwrap_or(*left);
        }
        let (next, gap, left) = match effect.course.tick.map(|tick| tick.every) {
            Some(Every::Time(gap)) => {
                let (gap, waited) = (gap.minutes(), effect.waited);
                effect.waited = (waited + minutes) % gap;
                (gap - waited, gap, (waited + minutes) / gap)
            }
            Some(Every::Round) => (0, 0, minutes.saturating_mul(vitals.map_or(0, Vitals::rounds_a_minute)).max(rounds)),
            None => (0, 0, 0),
        };
        Due { effect, next, gap, left, is_over, felt: Felt::default() }
    };
    settle(tx, vitals, tx.list_all().await?.into_iter().map(due).collect()).await
}

async fn settle(tx: &Tx, vitals: Option<&dyn Vitals>, mut all: Vec<Due>) -> Result<Story> {
    let (mut story, mut turns) = (Story::default(), 0);
    while let Some(bearer) = all.first().map(|due| due.effect.on.clone()) {
        let mut theirs: Vec<_> = all.extract_if(.., |due| due.effect.on == bearer).collect();
        let mut is_gone = false;
        while let Some((due, tick, times)) = next_turn(&mut theirs).filter(|_| !is_gone) {
            turns += 1;
            if turns > MOST_TURNS {
                return Err(refusal!("effect-too-many-ticks", limit = MOST_TURNS));
            }
            let secrecy = if due.effect.is_untold() { Secrecy::Secret } else { Secrecy::Open };
            let felt = match vitals.filter(|_| bearer != Bearer::Table) {
                Some(vitals) => tx.apart(secrecy, vitals.tick(tx, &bearer, tick, times)).await?,
                None => Some(Felt { times, ..Felt::default() }),
            };
            is_gone = felt.as_ref().is_none_or(|felt| felt.fall.is_some());
            due.felt.add(felt.unwrap_or_default());
        }
        tell(&mut story, tx, &mut theirs);
        for Due { mut effect, is_over, .. } in theirs {
            match (is_gone, is_over) {
                (true, _) => tx.delete(effect).await?,
                (_, true) => expire(tx, effect, &mut story).await?,
                _ => tx.save(&mut effect).await?,
            }
        }
    }
    Ok(story)
}

/// The effect that ticks next, and how many times before another does. Order decides whether a cure outruns a poison.
fn next_turn(theirs: &mut [Due]) -> Option<(&mut Due, Tick, u32)> {
    let mut order: Vec<_> = (0..theirs.len()).filter(|at| theirs[*at].left > 0).collect();
    order.sort_by_key(|at| theirs[*at].next);
    let rival = order.get(1).map(|at| theirs[*at].next);
    let due = &mut theirs[*order.first()?];
    let before_rival = rival.and_then(|rival| (rival - due.next).checked_div(due.gap)).map(|ticks| ticks + 1);
    let (tick, times) = (due.effect.course.tick?, before_rival.map_or(due.left, |ticks| ticks.min(due.left)));
    (due.next, due.left) = (due.next + times * due.gap, due.left - times);
    Some((due, tick, times))
}

impl Felt {
    fn add(&mut self, later: Self) {
        self.times += later.times;
        self.events.extend(later.events);
        (self.health, self.fall) = (later.health, later.fall);
    }
}

/// A line for each of one bearer's effects that ticked, in the order of their last ticks, so that the last has their
/// health as it now is.
fn tell(story: &mut Story, tx: &Tx, theirs: &mut [Due]) {
    theirs.sort_by_key(|due| due.next.saturating_sub(due.gap));
    for Due { effect, felt, .. } in theirs.iter().filter(|due| due.felt.times > 0) {
        let Some(tick) = effect.course.tick else { continue };
        let vague = phrase!("effect-felt.vague", effect = &effect.course.name, heals = tick.heals);
        let figure = phrase!("effect-felt.figure", effect = &effect.course.name, hp = tick.change(felt.times));
        let whole = felt
            .health
            .iter()
            .fold(figure, |news, health| phrase!("effect-felt.left", news = news, health = health.clone()));
        let line = say(story, tx, effect, whole);
        match effect.on {
            Bearer::Character { .. } => line.on_sheet(effect.on.line(vague)),
            Bearer::Foe { .. } => line.masked(line.is_open(), effect.on.line(vague)),
            Bearer::Table => line,
        };
        for event in &felt.events {
            let line = story.say(effect.on.player(), event.clone());
            if effect.is_hidden || !tx.actor().spot().sees(effect.thread) {
                line.confided()
            } else {
                line.on_sheet(None).for_the_channel(effect.thread.is_none())
            };
        }
    }
    for Due { effect, felt, .. } in theirs.iter() {
        let spot = tx.actor().spot();
        if let Some(fall) = &felt.fall {
            story
                .say(effect.on.player(), fall.clone())
                .masked(effect.on.is_out_of_sight(spot), None)
                .for_the_channel(!effect.on.is_in_another_scene(spot.outside()));
        }
    }
}
