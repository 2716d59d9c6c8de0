//! What effects do to PV, and the sheets' conditions as the clock, a GM's rounds and the page of effects reach them.

use futures::{FutureExt, future::BoxFuture};

use super::narration::Narrate;
use crate::{
    campaign::{Bearer, Felt, Lasting, Span, Tick, Vitals},
    games::rpg::records::{CastMember, FoeSheet, phrases, seen},
    rules::rpg::{
        character::Character,
        condition::{Condition, Lasts, State},
        event::{Cause, Event},
        formula::Formula,
        time::ROUNDS_A_MINUTE,
    },
    table::{Audience, Lens, RecordId, Result, Story, Tx, phrase, refusal},
    text::{Key, Word},
};

pub struct Health;

impl Vitals for Health {
    fn tick<'a>(&self, tx: &'a Tx, bearer: &'a Bearer, tick: Tick, times: u32) -> BoxFuture<'a, Result<Option<Felt>>> {
        async move {
            let id = match bearer {
                Bearer::Character { player, name } => {
                    tx.find::<Character>(Some(*player), name).await?.map(|hero| hero.id().raw())
                }
                Bearer::Foe { name, .. } => {
                    tx.find::<FoeSheet>(None, name).await?.filter(|foe| !foe.in_reserve).map(|foe| foe.id().raw())
                }
                Bearer::Table => None,
            };
            let Some(id) = id else { return Ok(None) };
            let mut sheet = CastMember::load(tx, id).await?;
            if sheet.is(State::Dead) {
                return Ok(None);
            }
            let times = tick.to_empty(sheet.hp.unsigned_abs(), times);
            let total = tick.total(times).min(sheet.max_hp.unsigned_abs()).cast_signed();
            let events = match tick.heals {
                true => vec![sheet.heal(total, None)],
                false => sheet.hurt(Cause::Unknown, Formula::new(0, 1, total), &mut tx.dice()),
            };
            sheet.save(tx).await?;
            let down = events.contains(&Event::Down).then(|| phrase!("rpg-down", who = &sheet.name));
            // A hero at 0 PV is not dead, and their effects go on.
            let (events, fall) = if sheet.is_foe() { (Vec::new(), down) } else { (Vec::from_iter(down), None) };
            let told = tx.as_told::<Character>(sheet.owner(), &sheet);
            Ok(Some(Felt { times, health: Some(phrase!("rpg-hp", hp = told.hp, max = told.max_hp)), events, fall }))
        }
        .boxed()
    }

    fn rounds_a_minute(&self) -> u32 {
        ROUNDS_A_MINUTE
    }

    fn time_passes<'a>(&self, tx: &'a Tx, span: Span) -> BoxFuture<'a, Result<Story>> {
        pass(tx, move |sheet, is_fighting| sheet.elapse(span.minutes(), is_fighting, &mut tx.dice())).boxed()
    }

    fn round_passes<'a>(&self, tx: &'a Tx) -> BoxFuture<'a, Result<Story>> {
        let end_round = |sheet: &mut CastMember, _| match sheet.owner().is_none_or(|owner| tx.is_here(owner)) {
            true => sheet.end_round(&mut tx.dice()),
            false => Vec::new(),
        };
        pass(tx, end_round).boxed()
    }

    fn conditions<'a>(&self, lens: &'a Lens) -> BoxFuture<'a, Result<Vec<Lasting>>> {
        async move {
            let mut all = Vec::new();
            for each in seen::in_play(lens).await? {
                let mut figures = each.figures.clone();
                figures.iter_mut().for_each(Character::mark_untold);
                let lasting = |condition: &Condition| Lasting {
                    on: each.bearer(lens.reader().spot()),
                    sheet: each.id,
                    key: key(condition),
                    terms: match phrases::condition(condition, false) {
                        terms if condition.is_untold => phrase!("effect-secret", effect = terms),
                        terms => terms,
                    },
                    is_secret: condition.is_secret || condition.is_untold,
                };
                let conditions = figures.iter().flat_map(|sheet| &sheet.conditions);
                all.extend(conditions.filter(|condition| condition.lasts != Lasts::Forever).map(lasting));
            }
            Ok(all)
        }
        .boxed()
    }

    fn end_condition<'a>(&self, tx: &'a Tx, sheet: RecordId, meant: Key) -> BoxFuture<'a, Result<Story>> {
        change(tx, sheet, meant, move |sheet| sheet.shed(|each| key(each) == meant)).boxed()
    }

    fn reveal_condition<'a>(&self, tx: &'a Tx, sheet: RecordId, meant: Key) -> BoxFuture<'a, Result<Story>> {
        let reveal = move |sheet: &mut Character| {
            let mut events = Vec::new();
            for condition in sheet.conditions.iter_mut().filter(|it| key(it) == meant && (it.is_secret || it.is_untold))
            {
                (condition.is_secret, condition.is_untold) = (false, false);
                sheet.public.iter_mut().for_each(|seen| seen.conditions.push(*condition));
                events.push(Event::Gained(*condition));
            }
            events
        };
        change(tx, sheet, meant, reveal).boxed()
    }
}

/// It holds while the condition counts down.
fn key(condition: &Condition) -> Key {
    Key::of(&format!("{} {:?} {}", condition.state.word(), condition.loss, condition.is_secret))
}

/// A GM's change to one condition. The table hears of it if it knew of that condition, or now does.
async fn change(tx: &Tx, id: RecordId, meant: Key, change: impl Fn(&mut Character) -> Vec<Event>) -> Result<Story> {
    tx.require_gm()?;
    let (mut sheet, mut story) = (CastMember::load(tx, id).await?, Story::default());
    let was_shown =
        !sheet.conditions.iter().find(|it| key(it) == meant).ok_or_else(|| refusal!("record-gone"))?.is_secret;
    let events = change(&mut sheet);
    let is_told = was_shown || events.iter().any(|event| matches!(event, Event::Gained(_)));
    story.events(&sheet.who(), events);
    if !is_told {
        story.narrow_to(Audience::Gms);
    }
    sheet.save(tx).await.map(|()| story)
}

/// Goes through everyone in play who has a condition. `pass` is told whether they are in a fight.
async fn pass(tx: &Tx, pass: impl Fn(&mut CastMember, bool) -> Vec<Event>) -> Result<Story> {
    let mut ids: Vec<_> = tx.all_active::<Character>().await?.iter().map(|hero| hero.id().raw()).collect();
    ids.extend(tx.list::<FoeSheet>(None).await?.iter().map(|foe| foe.id().raw()));
    let mut story = Story::default();
    for id in ids {
        let (mut sheet, mut theirs) = (CastMember::load(tx, id).await?, Story::default());
        if sheet.conditions.is_empty() && sheet.regrowth_days == 0 {
            continue;
        }
        let is_fighting = sheet.is_fighting(tx).await?;
        theirs.events(&sheet.who(), pass(&mut sheet, is_fighting));
        sheet.save(tx).await?;
        theirs.each_line(|line| line.for_the_channel(!sheet.is_foe()));
        story.append_apart(theirs);
    }
    Ok(story)
}
