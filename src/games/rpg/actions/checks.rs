//! The d20 test: plain, opposed, secret, and the chance in a million.

use std::cmp::Ordering;

use super::{
    cast, phrases, rights,
    story::{Account, Protagonist, Story, Telling},
};
use crate::{
    games::rpg::{
        actions::story::Prompt,
        records::{self, ARSENAL, Retry, Secrecy, TypedTest},
    },
    rules::rpg::{
        character::{Attribute, Character, Figure},
        check::{Check, Under},
    },
    table::{Arg, Audience, Id, Request, Result, Tx, Undo, View, phrase, refusal},
    text::{Language, Word, fold},
};

pub fn is_called(word: impl Into<Arg> + Copy, typed: &str) -> bool {
    Language::ALL.iter().any(|language| fold(&language.plain(word)) == fold(typed))
}

/// An attribute or the Root is said in the reader's language, however it was named.
fn translated(ability: &str) -> Arg {
    let attribute = Attribute::ALL.iter().find(|each| is_called(**each, ability)).map(|each| (*each).into());
    attribute.unwrap_or_else(|| if is_called(Figure::Root, ability) { Figure::Root.into() } else { ability.into() })
}

impl TypedTest {
    /// What is tested, and under what. A typed score wins, and the ability then only names it.
    pub fn resolve(&self, sheet: Option<&Character>) -> Result<(Arg, Check)> {
        let (what, score) = match (self.skill, self.ability.as_deref(), sheet) {
            (Some(score), ability, _) => (ability.map_or_else(|| phrase!("rpg-a-test").into(), Arg::from), score),
            (None, Some(ability), _)
                if is_called(Figure::Courage, ability)
                    && sheet.is_none_or(|sheet| sheet.skill_at(ability, &ARSENAL).is_none()) =>
            {
                return Err(refusal!("rpg-courage-is-fear"));
            }
            (None, Some(ability), Some(sheet)) => self.read(ability, sheet)?,
            (None, Some(_), None) => return Err(refusal!("rpg-no-sheet-to-test")),
            (None, None, _) => return Err(refusal!("rpg-nothing-to-test")),
        };
        Ok((what, Check { score, fd: self.fd.unwrap_or(0) }))
    }

    fn read(&self, ability: &str, sheet: &Character) -> Result<(Arg, i32)> {
        if let Some(attribute) = Attribute::ALL.iter().copied().find(|each| is_called(*each, ability)) {
            let what = phrase!("rpg-attribute", name = attribute, doubled = !self.is_undoubled);
            return Ok((what.into(), sheet.attribute(attribute) * if self.is_undoubled { 1 } else { 2 }));
        }
        let skill = sheet.skill_at(ability, &ARSENAL).map(|at| &sheet.skills[at]);
        let what = match skill {
            Some(skill) => (&skill.name).into(),
            None if is_called(Figure::Root, ability) => Figure::Root.into(),
            None => phrase!("rpg-detailed", what = ability, details = Figure::Root).into(),
        };
        Ok((
            what,
            sheet
                .score(skill)
                .ok_or_else(|| refusal!("rpg-no-such-skill", who = &sheet.name, name = translated(ability)))?,
        ))
    }
}

/// Rolls, and keeps what was asked for Again.
pub async fn roll(tx: &Tx, wish: Retry) -> Result<Telling> {
    let mut telling = match wish.clone() {
        Retry::Test(who, typed, secrecy) => test(tx, who.as_deref(), typed, secrecy).await?,
        Retry::Oppose([(who, own), (rival, theirs)], is_secret) => {
            oppose(tx, (who.as_deref(), own), (rival.as_deref(), theirs), is_secret).await?
        }
    };
    telling.prompts.push(Prompt::Again(tx.insert(Some(tx.me().id), wish).await?.id()));
    Ok(telling)
}

/// The one roll that a GM has asked of the actor, whose FD is the GM's. Again does not reuse it.
pub async fn answer(tx: &Tx, request: Id<Request>) -> Result<Telling> {
    let (terms, sheet) = (tx.answer(request).await?.into_value().terms, cast::acting(tx, None).await?);
    let typed = TypedTest { ability: Some(terms.test), ..TypedTest::default() };
    let (what, check) = TypedTest { fd: Some(terms.difficulty), ..typed.clone() }.resolve(Some(&sheet))?;
    let (who, mut story) = (sheet.who(), Story::default());
    story.test(&who, who.trying(what), check.roll(&mut tx.dice()), terms.is_secret);
    let again = tx.insert(Some(tx.me().id), Retry::Test(None, typed, Secrecy::Public)).await?.id();
    Ok(Telling { prompts: vec![Prompt::Again(again)], ..story.publish(tx, Undo::Gm).await? })
}

async fn test(tx: &Tx, character: Option<&str>, typed: TypedTest, secrecy: Secrecy) -> Result<Telling> {
    rights::require_usual_fd(tx, typed.fd)?;
    let sheet = cast::try_acting(tx, character).await?;
    let (what, check) = typed.resolve(sheet.as_deref())?;
    let (who, mut story) = (Protagonist::of(tx, sheet.as_ref()), Story::default());
    story.test(&who, who.trying(what.clone()), check.roll(&mut tx.dice()), false);
    match secrecy {
        Secrecy::Public => {}
        Secrecy::Private => {
            let is_own = who.owner == Some(tx.me().id);
            story.note(tx, if is_own { Audience::Private } else { Audience::Gms }, Undo::Gm);
            return Ok(Account::Private(story.full()).into());
        }
        // Nothing is told in the open of a GM's secret test, not even that it took place.
        Secrecy::Secret if tx.is_gm() => story.hush(),
        Secrecy::Secret => {
            story.hush();
            story.say(who.owner, phrase!("rpg-secret-test", what = who.trying(what))).detail(typed.fd.map(phrases::fd));
        }
    }
    story.publish(tx, Undo::Gm).await
}

/// Each side is whoever is named, and what they test. With no word on that, the rival tests the same ability.
async fn oppose(
    tx: &Tx,
    (character, own): (Option<&str>, TypedTest),
    (rival, mut theirs): (Option<&str>, TypedTest),
    is_secret: bool,
) -> Result<Telling> {
    if theirs.ability.is_none() && theirs.skill.is_none() {
        theirs.ability.clone_from(&own.ability);
    }
    rights::require_gm_if_secret(tx, is_secret)?;
    rights::require_usual_fd(tx, own.fd)?;
    rights::require_usual_fd(tx, theirs.fd)?;
    let sheet = cast::try_acting(tx, character).await?;
    let rival = match rival {
        Some(name) => Some(cast::named(tx, name).await?),
        None if theirs.skill.is_none() => return Err(refusal!("rpg-no-rival")),
        None => None,
    };
    if let Some(foe) = rival.as_ref().filter(|rival| rival.is_foe() && theirs.skill.is_some() && !tx.is_gm()) {
        return Err(refusal!("rpg-rival-typed", who = &foe.name));
    }
    let (what, check) = own.resolve(sheet.as_deref())?;
    let (mut their_what, their_check) = theirs.resolve(rival.as_deref())?;
    // A GM types the score of whichever side has no sheet, so that is the one to hide.
    let who = Protagonist::of(tx, sheet.as_ref()).screened(is_secret && own.skill.is_some());
    let them = match &rival {
        Some(rival) => rival.who(),
        None => Protagonist::called(tx, tx.language().plain(phrase!("rpg-rival"))),
    };
    let them = them.screened(is_secret && (theirs.skill.is_some() || own.skill.is_none()));
    // Which skills a foe has is one of its secrets.
    if let (true, Some(ability)) = (them.is_foe(), theirs.ability) {
        their_what = translated(&ability);
    }
    let mut dice = tx.dice();
    let (first, second) = (check.roll(&mut dice), their_check.roll(&mut dice));
    let mut story = Story::default();
    story.test(&who, who.trying(what), first, false);
    story
        .test(&them, them.trying(their_what), second, false)
        .detail(theirs.fd.filter(|_| them.is_foe() && !tx.is_gm()).map(phrases::fd));
    match first.against(second) {
        Ordering::Greater => story.about(&who, phrase!("rpg-wins")),
        Ordering::Less => story.about(&them, phrase!("rpg-wins")),
        Ordering::Equal => story.say(who.owner, phrase!("rpg-tie")),
    };
    story.publish(tx, Undo::Gm).await
}

pub async fn million(tx: &Tx) -> Result<Telling> {
    let (who, mut story) = (Protagonist::of(tx, records::own_character(tx).await?.as_ref()), Story::default());
    story.under(&who, phrase!("rpg-million"), Under::one_in_a_million(&mut tx.dice()));
    story.publish(tx, Undo::Gm).await
}

/// What `/rpg odds` is asked about.
pub struct OddsQuestion {
    pub test: Option<(Arg, Check)>,
    pub rival: Option<Check>,
    pub courage: Option<i32>,
}

/// With nothing typed, the question is the Courage on the actor's sheet.
pub async fn question(view: &View, own: TypedTest, theirs: TypedTest, courage: Option<i32>) -> Result<OddsQuestion> {
    if theirs.fd.is_some() && theirs.skill.is_none() {
        return Err(refusal!("rpg-odds-no-rival"));
    }
    let sheet = records::own_character(view).await?;
    let is_test = own.skill.or(own.fd).or(theirs.skill).is_some() || own.ability.is_some();
    let courage = courage.or(sheet.as_ref().and_then(|sheet| sheet.courage).filter(|_| !is_test));
    let test = (is_test || courage.is_none()).then(|| own.resolve(sheet.as_deref())).transpose()?;
    Ok(OddsQuestion { test, rival: theirs.skill.map(|score| Check { score, fd: theirs.fd.unwrap_or(0) }), courage })
}
