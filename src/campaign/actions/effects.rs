//! Starting and ending effects. What gives a `Story` leaves it to its caller to tell, with the rest of its action.

use crate::{
    campaign::records::{Bearer, Course, Effect, Lasts},
    table::{Phrase, Result, Stored, Story, StoryLine, Tx, UserId, View, phrase},
    text::Name,
};

/// It takes the place of one of that name on that bearer. The caller checks rights, since a player's item may start one.
pub async fn start(tx: &Tx, on: Bearer, course: Course, is_hidden: bool) -> Result<Story> {
    let others = tx.list::<Effect>(on.player()).await?;
    let thread = tx.actor().private_thread;
    // One that the table knows must not vanish behind a secret.
    let is_same = |it: &&Stored<Effect>| {
        it.on == on && it.course.name.is(&course.name) && (it.is_hidden, it.thread) == (is_hidden, thread)
    };
    let next = others.last().map_or(1, |last| last.number.saturating_add(1));
    let number = others.iter().find(is_same).map_or(next, |same| same.number);
    let effect = Effect { number, on, course, waited: 0, is_hidden, thread };
    let mut story = Story::default();
    say(&mut story, tx, &effect, effect.course.phrase());
    tx.put(effect.on.player(), effect).await.map(|_| story)
}

/// For a GM, before its time.
pub async fn end(tx: &Tx, effect: Stored<Effect>) -> Result<Story> {
    tx.require_gm()?;
    let mut story = Story::default();
    expire(tx, effect, &mut story).await.map(|()| story)
}

/// For a GM: the table learns of it.
pub async fn reveal(tx: &Tx, mut effect: Stored<Effect>) -> Result<Story> {
    tx.require_gm()?;
    (effect.is_hidden, effect.thread) = (false, None);
    let mut story = Story::default();
    say(&mut story, tx, &effect, effect.course.phrase());
    tx.save(&mut effect).await.map(|()| story)
}

/// Ends, without a word, all that is on someone who has died or left.
pub async fn clear(tx: &Tx, bearer: &Bearer) -> Result {
    for effect in tx.list::<Effect>(bearer.player()).await?.into_iter().filter(|effect| effect.on == *bearer) {
        tx.delete(effect).await?;
    }
    Ok(())
}

pub async fn follow_rename(tx: &Tx, player: UserId, old: &Name, new: &Name) -> Result {
    for mut effect in tx.list::<Effect>(Some(player)).await? {
        if effect.on.name().is_some_and(|name| name.is(old)) {
            effect.on = Bearer::Character { player, name: new.clone() };
            tx.save(&mut effect).await?;
        }
    }
    Ok(())
}

pub(super) async fn end_with_the_evening(tx: &Tx) -> Result {
    for effect in tx.list_all::<Effect>().await?.into_iter().filter(|it| it.course.lasts == Lasts::Evening) {
        tx.delete(effect).await?;
    }
    Ok(())
}

pub(super) async fn expire(tx: &Tx, effect: Stored<Effect>, story: &mut Story) -> Result {
    say(story, tx, &effect, phrase!("effect-ended", effect = &effect.course.name));
    tx.delete(effect).await
}

/// A line about an effect, for those who know of it.
pub(super) fn say<'a>(story: &'a mut Story, view: &View, effect: &Effect, news: Phrase) -> &'a mut StoryLine {
    let spot = view.actor().spot();
    let line = story.say(effect.on.player(), effect.on.line(news));
    if effect.is_hidden || effect.on.is_out_of_sight(spot) {
        line.masked(true, None)
    } else if spot.sees(effect.thread) {
        line.for_the_channel(effect.thread.is_none())
    } else {
        line.confided()
    }
}
