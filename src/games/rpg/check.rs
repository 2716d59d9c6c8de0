//! The d20 test: plain, opposed, secret, and the chance in a million.

use std::cmp::Ordering;

use serenity::all::CreateAutocompleteResponse;

use super::{
    ARSENAL,
    cast::{self, Sheet, all_names, own_names},
    embed, rights,
    story::{Line, Story, Subject, UNTIL_TOLD},
    tell::{self, trying},
};
use crate::{
    rules::rpg::{
        character::{Attribute, Character, Figure},
        check::{Check, Under},
    },
    table::{Arg, Audience, Result, Undo, View, phrase, refusal},
    text::{Language, Word, fold, words},
    ui::{Choice, Command, Context, Reply, suggest},
};

pub fn commands() -> Vec<Command> {
    vec![test(), oppose(), million()]
}

words! {
    #[derive(Default)]
    enum Secrecy as "rpg-secrecy" {
        #[default]
        Public = "public",
        Private = "private",
        /// Behind the GM's screen: even the player does not see it.
        Secret = "secret",
    }
}

/// One side of a test, as it was typed.
#[derive(Default)]
pub struct Attempt {
    pub skill: Option<i32>,
    pub ability: Option<String>,
    pub fd: Option<i32>,
    pub is_undoubled: bool,
}

pub fn is_called(word: impl Into<Arg> + Copy, typed: &str) -> bool {
    Language::ALL.iter().any(|language| fold(&language.plain(word)) == fold(typed))
}

impl Attempt {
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
        let what: Arg = match skill {
            Some(skill) => (&skill.name).into(),
            None if is_called(Figure::Root, ability) => Figure::Root.into(),
            None => phrase!("rpg-detailed", what = ability, details = Figure::Root).into(),
        };
        Ok((what, sheet.score(skill).ok_or_else(|| refusal!("rpg-no-such-skill", who = &sheet.name, name = ability))?))
    }
}

fn abilities_of(ctx: Context<'_>, typed: &str, sheet: Option<Sheet>) -> CreateAutocompleteResponse {
    let language = ctx.data().actor().language;
    let skills = sheet.iter().flat_map(|sheet| &sheet.skills).map(|skill| skill.name.to_string());
    suggest(typed, skills.chain(Attribute::ALL.iter().map(|attribute| language.plain(*attribute))))
}

pub async fn abilities(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    abilities_of(ctx, typed, cast::being_completed(ctx).await)
}

async fn rival_abilities(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let rival = async {
        let view = ctx.data().read().await.ok()?;
        cast::named(&view, cast::filled(ctx, "rival")?).await.ok().filter(|rival| view.is_gm() || !rival.is_foe())
    };
    abilities_of(ctx, typed, rival.await)
}

fn subject(view: &View, sheet: Option<&Sheet>) -> Subject {
    sheet.map_or_else(|| Subject::actor(view), Subject::from)
}

#[poise::command(slash_command)]
async fn test(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 100]
    skill: Option<i32>,
    #[min = -100]
    #[max = 100]
    fd: Option<i32>,
    #[autocomplete = "abilities"]
    #[max_length = 40]
    ability: Option<String>,
    undoubled: Option<bool>,
    visibility: Option<Choice<Secrecy>>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    let Choice(secrecy) = visibility.unwrap_or_default();
    let attempt = Attempt { skill, ability, fd, is_undoubled: undoubled == Some(true) };
    ctx.data()
        .act(UNTIL_TOLD, |tx, language| async move {
            rights::require_usual_fd(&tx, fd)?;
            let sheet = cast::try_acting(&tx, character.as_deref()).await?;
            let (what, check) = attempt.resolve(sheet.as_deref())?;
            let who = subject(&tx, sheet.as_ref());
            let mut story = Story::default();
            story.test(&who, trying(&who, what.clone()), check.roll(&mut tx.dice()), false);
            match secrecy {
                Secrecy::Public => {}
                Secrecy::Private => {
                    let is_own = who.owner == Some(tx.me().id);
                    story.note(&tx, if is_own { Audience::Private } else { Audience::Gms }, Undo::Gm);
                    return Ok(Reply::card(embed(&story.text(language, Line::full))));
                }
                // Nothing is told in the open of a GM's secret test, not even that it took place.
                Secrecy::Secret if tx.is_gm() => story.hush(),
                Secrecy::Secret => {
                    story.hush();
                    story
                        .say(who.owner, phrase!("rpg-secret-test", what = trying(&who, what)))
                        .detail(fd.map(tell::fd));
                }
            }
            story.publish(&tx, Undo::Gm).await
        })
        .await
}

#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
#[poise::command(slash_command)]
async fn oppose(
    ctx: Context<'_>,
    #[autocomplete = "abilities"]
    #[max_length = 40]
    ability: Option<String>,
    #[min = 0]
    #[max = 100]
    skill: Option<i32>,
    #[min = -100]
    #[max = 100]
    fd: Option<i32>,
    #[autocomplete = "all_names"]
    #[max_length = 64]
    rival: Option<String>,
    #[autocomplete = "rival_abilities"]
    #[max_length = 40]
    rival_ability: Option<String>,
    #[min = 0]
    #[max = 100]
    rival_skill: Option<i32>,
    #[min = -100]
    #[max = 100]
    rival_fd: Option<i32>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
    secret: Option<bool>,
) -> Result {
    let rival_ability = rival_ability.or_else(|| ability.clone().filter(|_| rival_skill.is_none()));
    let theirs = Attempt { skill: rival_skill, ability: rival_ability, fd: rival_fd, is_undoubled: false };
    let own = Attempt { skill, ability, fd, is_undoubled: false };
    ctx.data()
        .act(UNTIL_TOLD, |tx, _| async move {
            let is_secret = rights::secrecy(&tx, secret)?;
            rights::require_usual_fd(&tx, fd)?;
            rights::require_usual_fd(&tx, rival_fd)?;
            let sheet = cast::try_acting(&tx, character.as_deref()).await?;
            let rival = match &rival {
                Some(name) => Some(cast::named(&tx, name).await?),
                None if theirs.skill.is_none() => return Err(refusal!("rpg-no-rival")),
                None => None,
            };
            if let Some(foe) = rival.as_ref().filter(|rival| rival.is_foe() && rival_skill.is_some() && !tx.is_gm()) {
                return Err(refusal!("rpg-rival-typed", who = &foe.name));
            }
            let (what, check) = own.resolve(sheet.as_deref())?;
            let (mut their_what, their_check) = theirs.resolve(rival.as_deref())?;
            // A GM types the score of whichever side has no sheet, so that is the one to hide.
            let who = subject(&tx, sheet.as_ref()).screened(is_secret && skill.is_some());
            let them: Subject = match &rival {
                Some(rival) => rival.into(),
                None => Subject::called(&tx, tx.language().plain(phrase!("rpg-rival"))),
            };
            let them = them.screened(is_secret && (rival_skill.is_some() || skill.is_none()));
            // Which skills a foe has is one of its secrets.
            if let (true, Some(ability)) = (them.is_foe(), theirs.ability) {
                their_what = ability.into();
            }
            let mut dice = tx.dice();
            let (first, second) = (check.roll(&mut dice), their_check.roll(&mut dice));
            let mut story = Story::default();
            story.test(&who, trying(&who, what), first, false);
            story
                .test(&them, trying(&them, their_what), second, false)
                .detail(rival_fd.filter(|_| them.is_foe() && !tx.is_gm()).map(tell::fd));
            match first.against(second) {
                Ordering::Greater => story.about(&who, phrase!("rpg-wins")),
                Ordering::Less => story.about(&them, phrase!("rpg-wins")),
                Ordering::Equal => story.say(who.owner, phrase!("rpg-tie")),
            };
            story.publish(&tx, Undo::Gm).await
        })
        .await
}

#[poise::command(slash_command)]
async fn million(ctx: Context<'_>) -> Result {
    ctx.data()
        .act(UNTIL_TOLD, |tx, _| async move {
            let who = subject(&tx, cast::try_acting(&tx, None).await?.as_ref());
            let mut story = Story::default();
            story.under(&who, phrase!("rpg-million"), Under::one_in_a_million(&mut tx.dice()));
            story.publish(&tx, Undo::Gm).await
        })
        .await
}
