//! The d20 test: plain, opposed, secret, and the chance in a million.

use std::cmp::Ordering;

use super::{
    cast,
    narration::{Difficulty, Narrate, Protagonist, adding, without_score},
    rights,
    telling::{Prompt, Telling, tell},
};
use crate::{
    campaign::{Request, requests},
    games::rpg::records::{CastMember, Retry, TestVisibility, TypedTest, Whom, abilities::translated, phrases},
    rules::rpg::{
        character::Figure,
        check::{Check, Under},
        condition::State,
    },
    table::{Audience, Id, Result, Stored, Story, Tx, Undo, phrase, refusal},
};

/// Rolls, and keeps what was asked for Again.
pub async fn roll(tx: &Tx, wish: Retry) -> Result<Telling> {
    let story = match wish.clone() {
        Retry::Test(who, typed, visibility) => test(tx, who.as_ref(), typed, visibility).await?,
        Retry::Oppose([(who, own), (rival, theirs)], is_secret) => {
            oppose(tx, (who.as_ref(), own), (rival.as_ref(), theirs), is_secret).await?
        }
    };
    let again = Prompt::Again(tx.insert(Some(tx.me().id), wish).await?.id());
    Ok(tell(tx, story, Undo::Gm).await?.prompting(again))
}

pub async fn roll_again(tx: &Tx, wish: Id<Retry>) -> Result<Telling> {
    let wish = tx.get(wish).await?;
    tx.require_owner(wish.owner()).await?;
    roll(tx, wish.into_value()).await
}

/// The one roll that a GM has asked of the actor, whose FD is the GM's. The request's own card tells it.
pub async fn answer(tx: &Tx, request: Id<Request>) -> Result<Stored<Request>> {
    let (mut request, sheet) = (requests::answer(tx, request).await?, cast::acting(tx, None).await?);
    if sheet.is(State::Dead) {
        return Err(refusal!("rpg-is-dead", who = &sheet.name));
    }
    let (what, check) = TypedTest::of(request.terms.test.clone(), request.terms.difficulty).resolve(Some(&sheet))?;
    let (who, mut story) = (sheet.who(), Story::default());
    let difficulty = if request.terms.is_secret { Difficulty::Secret } else { Difficulty::Known };
    story.test(&who, who.trying(what), check.roll(&mut tx.dice()), difficulty);
    request.answers.extend(tx.note_story(story, None));
    tx.save(&mut request).await.map(|()| request)
}

async fn test(tx: &Tx, character: Option<&Whom>, typed: TypedTest, visibility: TestVisibility) -> Result<Story> {
    rights::require_usual_fd(tx, typed.fd)?;
    let sheet = cast::try_acting(tx, character).await?;
    rights::require_able(tx, sheet.as_deref().filter(|_| typed.skill.is_none()))?;
    let (what, check) = typed.resolve(sheet.as_deref())?;
    let (who, mut story) = (Protagonist::of(tx, sheet.as_ref()), Story::default());
    let line = story.test(&who, who.trying(what.clone()), check.roll(&mut tx.dice()), Difficulty::Known);
    match visibility {
        TestVisibility::Public => {}
        TestVisibility::Private if who.owner == Some(tx.me().id) => story.narrow_to(Audience::Private),
        TestVisibility::Secret if !tx.is_gm() => {
            line.masked(true, None);
            let notice = phrase!("rpg-secret-test", what = who.trying(what));
            story.say(who.owner, notice).amend(adding(typed.fd.map(phrases::fd)));
        }
        // Nothing is told in the open of a GM's hidden test, not even that it took place.
        TestVisibility::Private | TestVisibility::Secret => story.narrow_to(Audience::Gms),
    }
    Ok(story)
}

/// Each side is whoever is named, and what they test. With no word on that, the rival tests the same ability.
async fn oppose(
    tx: &Tx,
    (character, own): (Option<&Whom>, TypedTest),
    (rival, mut theirs): (Option<&Whom>, TypedTest),
    is_secret: bool,
) -> Result<Story> {
    if theirs.ability.is_none() && theirs.skill.is_none() {
        (theirs.ability, theirs.is_undoubled) = (own.ability.clone(), own.is_undoubled);
    }
    rights::require_gm_if_secret(tx, is_secret)?;
    rights::require_usual_fd(tx, own.fd)?;
    rights::require_usual_fd(tx, theirs.fd)?;
    let sheet = cast::try_acting(tx, character).await?;
    let rival = match rival {
        Some(whom) => Some(cast::find(tx, whom).await?),
        None if theirs.skill.is_none() => return Err(refusal!("rpg-no-rival")),
        None => None,
    };
    if let Some(foe) = rival.as_ref().filter(|rival| rival.is_foe() && theirs.skill.is_some() && !tx.is_gm()) {
        return Err(refusal!("rpg-rival-typed", who = &foe.name));
    }
    let (what, check) = own.resolve(sheet.as_deref())?;
    rights::require_able(tx, sheet.as_deref().filter(|_| own.skill.is_none()))?;
    // A refusal would tell what a sheet lacks to someone who may not read it. Its Root of 0 is rolled instead.
    let is_unread = |rival: &&CastMember| !tx.own_lens().reader().may_read_sheet(rival.owner());
    let (their_what, their_check) = match (rival.as_ref().filter(is_unread), &theirs.ability) {
        (Some(rival), Some(ability)) if theirs.is_beyond(rival) => {
            let what = phrase!("rpg-detailed", what = ability.as_str(), details = Figure::Root);
            (what.into(), Check { score: 0, fd: theirs.fd.unwrap_or(0) })
        }
        _ => theirs.resolve(rival.as_deref())?,
    };
    // A GM types the score of whichever side has no sheet, so that is the one to hide.
    let who = Protagonist::of(tx, sheet.as_ref()).screened(is_secret && own.skill.is_some());
    let them = match &rival {
        Some(rival) => rival.who(),
        None => Protagonist::called(tx, tx.language().plain(phrase!("rpg-rival"))),
    };
    let them = them.screened(is_secret && (theirs.skill.is_some() || own.skill.is_none()));
    let mut dice = tx.dice();
    let (first, second) = (check.roll(&mut dice), their_check.roll(&mut dice));
    let mut story = Story::default();
    story.test(&who, who.trying(what), first, Difficulty::Known);
    // Whether the rival has that skill, or rolls their Root, is written on their sheet.
    let as_asked = them.trying(theirs.ability.as_deref().map_or_else(|| their_what.clone(), translated));
    let their_fd = adding(theirs.fd.filter(|_| !tx.is_gm()).map(phrases::fd));
    if them.is_foe() {
        story.test(&them, as_asked, second, Difficulty::Known).amend(their_fd);
    } else {
        let line = story.test(&them, them.trying(their_what), second, Difficulty::Known);
        if rival.is_some() {
            line.on_sheet(their_fd(without_score(as_asked, second.die, second.verdict())));
        }
    }
    match first.against(second) {
        Ordering::Greater => story.about(&who, phrase!("rpg-wins")),
        Ordering::Less => story.about(&them, phrase!("rpg-wins")),
        Ordering::Equal => story.say(who.owner, phrase!("rpg-tie")),
    };
    Ok(story)
}

pub async fn million(tx: &Tx) -> Result<Telling> {
    let (who, mut story) = (Protagonist::of(tx, cast::try_acting(tx, None).await?.as_ref()), Story::default());
    story.under(&who, phrase!("rpg-million"), Under::one_in_a_million(&mut tx.dice()));
    tell(tx, story, Undo::Gm).await
}
