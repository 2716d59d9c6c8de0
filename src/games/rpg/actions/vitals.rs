//! What effects do to PV, and what the clock and a GM's rounds do to conditions. A fight counts its own fighters'.

use futures::{FutureExt, future::BoxFuture};

use super::narration::Narrate;
use crate::{
    campaign::{Bearer, Felt, Span, Tick, Vitals},
    games::rpg::records::{CastMember, FoeSheet},
    rules::rpg::{
        character::Character,
        condition::State,
        event::{Cause, Event},
        formula::Formula,
    },
    table::{Result, Story, Tx, phrase},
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
                false => sheet.hurt(Cause::Wound, Formula::new(0, 1, total), &mut tx.dice()),
            };
            sheet.save(tx).await?;
            let down = events.contains(&Event::Down).then(|| phrase!("rpg-down", who = &sheet.name));
            // A hero at 0 PV is not dead, and their effects go on.
            let (events, fall) = if sheet.is_foe() { (Vec::new(), down) } else { (Vec::from_iter(down), None) };
            Ok(Some(Felt { times, health: Some(phrase!("rpg-hp", hp = sheet.hp, max = sheet.max_hp)), events, fall }))
        }
        .boxed()
    }

    fn time_passes<'a>(&self, tx: &'a Tx, span: Span) -> BoxFuture<'a, Result<Story>> {
        let elapse = move |sheet: &mut CastMember, story: &mut Story| {
            let events = sheet.elapse(span.minutes(), &mut tx.dice());
            story.events(&sheet.who(), events);
            if sheet.is_in_danger() && sheet.hp > 0 {
                story.about(&sheet.who(), phrase!("rpg-clock-danger")).masked(true, None);
            }
        };
        out_of_the_fight(tx, elapse).boxed()
    }

    fn round_passes<'a>(&self, tx: &'a Tx) -> BoxFuture<'a, Result<Story>> {
        let end_round = |sheet: &mut CastMember, story: &mut Story| {
            if sheet.owner().is_none_or(|owner| tx.is_here(owner)) {
                let events = sheet.end_round(&mut tx.dice());
                story.events(&sheet.who(), events);
            }
        };
        out_of_the_fight(tx, end_round).boxed()
    }
}

/// Goes through everyone in play who has a condition, and is in no fight.
async fn out_of_the_fight(tx: &Tx, pass: impl Fn(&mut CastMember, &mut Story)) -> Result<Story> {
    let mut ids: Vec<_> = tx.all_active::<Character>().await?.iter().map(|hero| hero.id().raw()).collect();
    ids.extend(tx.list::<FoeSheet>(None).await?.iter().map(|foe| foe.id().raw()));
    let mut story = Story::default();
    for id in ids {
        let (mut sheet, mut theirs) = (CastMember::load(tx, id).await?, Story::default());
        if !sheet.conditions.is_empty() && !sheet.is_fighting(tx).await? {
            pass(&mut sheet, &mut theirs);
            sheet.save(tx).await?;
            story.append_apart(theirs);
        }
    }
    Ok(story)
}
