//! Rolls and events as lines of a [`Story`], with a foe's figures masked and a sheet's marked.

use crate::{
    dice::Thrown,
    games::rpg::records::{
        CastMember,
        phrases::{self, condition, detailed, outcome, rolled},
    },
    rules::rpg::{
        character::Character,
        check::{D20, Outcome, Under, Verdict},
        condition::{Lasts, State},
        event::{Cause, Event},
        formula::Rolled,
    },
    rules::secrets::Secretive,
    table::{Arg, Audience, Phrase, Story, StoryLine, UserId, View, phrase},
};

/// Whom a line is about.
pub struct Protagonist {
    pub name: String,
    /// None for a foe.
    pub owner: Option<UserId>,
    pub max_hp: i32,
    has_sheet: bool,
    is_in_reserve: bool,
    /// Their sheet as it was last saved, if the table knows it to be otherwise.
    untold: Option<Character>,
}

impl Protagonist {
    /// With no sheet, the actor, who rolls typed numbers.
    pub fn of(view: &View, sheet: Option<&CastMember>) -> Self {
        sheet.map_or_else(|| Self::called(view, view.me().name.clone()), CastMember::who)
    }

    /// Someone with no sheet, for whom the actor rolls.
    pub fn called(view: &View, name: String) -> Self {
        Self { name, owner: Some(view.me().id), max_hp: 0, has_sheet: false, is_in_reserve: false, untold: None }
    }

    /// With `is_secret`, their figures are kept from the table, as a foe's are.
    pub fn screened(self, is_secret: bool) -> Self {
        Self { owner: self.owner.filter(|_| !is_secret), ..self }
    }

    /// What the table reads for the PV that they have left, if it knows their sheet to be otherwise.
    pub fn known_hp(&self, left: i32) -> Option<Phrase> {
        let (real, seen) = (self.untold.as_ref()?, self.untold.as_ref()?.public()?);
        Some(phrase!("rpg-hp", hp = seen.hp_after(real, left), max = seen.max_hp))
    }

    /// What the table would take them to have regained, if it knows their sheet to be otherwise.
    fn known_gain(&self, gain: i32, left: i32) -> Option<i32> {
        let (real, seen) = (self.untold.as_ref()?, self.untold.as_ref()?.public()?);
        let shift = seen.hp - real.hp;
        Some(gain.min(seen.max_hp - (left - gain + shift).clamp(0, seen.max_hp)))
    }

    fn hides_a_count(&self) -> bool {
        let differs = |real: &Character| real.public().is_some_and(|it| (it.xp, it.sanity) != (real.xp, real.sanity));
        self.untold.as_ref().is_some_and(differs)
    }

    pub fn is_foe(&self) -> bool {
        self.owner.is_none()
    }

    /// The start of a test's line: who tests what.
    pub fn trying(&self, what: impl Into<Arg>) -> Phrase {
        phrase!("rpg-trying", who = &self.name, what = what)
    }
}

impl CastMember {
    pub fn who(&self) -> Protagonist {
        let untold = match self {
            Self::Hero(hero) if hero.public.is_some() => hero.as_saved().ok(),
            _ => None,
        };
        Protagonist {
            name: self.name.to_string(),
            untold,
            owner: self.owner(),
            max_hp: self.max_hp,
            has_sheet: true,
            is_in_reserve: self.is_in_reserve(),
        }
    }
}

pub fn thrown(rolled: &Rolled) -> impl Iterator<Item = Thrown> {
    rolled.faces.iter().map(|face| Thrown(rolled.formula.sides(), *face))
}

/// Who may know the FD of a test.
#[derive(Clone, Copy)]
pub enum Difficulty {
    Known,
    /// The GMs alone.
    Secret,
    /// It comes from another player's sheet.
    FromRival,
}

impl Difficulty {
    pub fn set_by(rival: &Protagonist) -> Self {
        if rival.is_foe() { Self::Secret } else { Self::FromRival }
    }
}

/// For [`StoryLine::amend`]: adds to a line, in brackets.
pub fn adding(detail: Option<Phrase>) -> impl Fn(Phrase) -> Phrase {
    move |line| detailed(line, Vec::from_iter(detail.clone()))
}

/// A roll's line with no score in it.
pub fn without_score(what: Phrase, die: u32, verdict: Verdict) -> Phrase {
    phrase!("rpg-test", what = what, result = phrase!("rpg-outcome-masked", die = die, verdict = verdict))
}

pub trait Narrate {
    /// A line that starts with their name.
    fn about(&mut self, who: &Protagonist, phrase: Phrase) -> &mut StoryLine;

    /// The same, for a line that gives figures. The table reads nothing of a foe's, and `closed` of a closed sheet's.
    fn figures(&mut self, who: &Protagonist, phrase: Phrase, closed: Option<Phrase>) -> &mut StoryLine;

    /// A d20 test. The table learns only the verdict of a foe's.
    fn test(&mut self, who: &Protagonist, what: Phrase, roll: Outcome, difficulty: Difficulty) -> &mut StoryLine;

    fn under(&mut self, who: &Protagonist, what: impl Into<Arg>, roll: Under) -> &mut StoryLine;

    fn events(&mut self, who: &Protagonist, events: impl IntoIterator<Item = Event>);
}

impl Narrate for Story {
    fn about(&mut self, who: &Protagonist, phrase: Phrase) -> &mut StoryLine {
        line_for(self, who, phrase.with("who", &who.name))
    }

    fn figures(&mut self, who: &Protagonist, phrase: Phrase, closed: Option<Phrase>) -> &mut StoryLine {
        let closed = closed.map(|closed| closed.with("who", &who.name));
        let known = closed.clone().filter(|_| who.hides_a_count());
        self.about(who, phrase).masked(who.is_foe(), None).on_sheet(closed).as_known(known)
    }

    fn test(&mut self, who: &Protagonist, what: Phrase, roll: Outcome, difficulty: Difficulty) -> &mut StoryLine {
        let bare = without_score(what.clone(), roll.die, roll.verdict());
        let line = roll_line(self, who, what, outcome(roll), Thrown(D20, roll.die), roll.verdict());
        let fd = Some(roll.check.fd).filter(|fd| *fd != 0).map(phrases::fd);
        match difficulty {
            _ if who.is_foe() => line,
            Difficulty::Secret => line.masked(true, bare),
            Difficulty::FromRival => line.on_several_sheets(bare),
            Difficulty::Known if who.has_sheet => line.on_sheet(adding(fd)(bare)),
            Difficulty::Known => line,
        }
    }

    fn under(&mut self, who: &Protagonist, what: impl Into<Arg>, roll: Under) -> &mut StoryLine {
        let (what, verdict) = (who.trying(what), Verdict::of(roll.is_success()));
        let result = phrase!("rpg-under", sides = roll.sides, die = roll.die, target = roll.target, verdict = verdict);
        let line = roll_line(self, who, what.clone(), result, Thrown(roll.sides, roll.die), verdict);
        if who.has_sheet && !who.is_foe() { line.on_sheet(without_score(what, roll.die, verdict)) } else { line }
    }

    fn events(&mut self, who: &Protagonist, events: impl IntoIterator<Item = Event>) {
        // Even with no event, an earlier line may have named them.
        hide_reserve(self, who);
        events.into_iter().for_each(|event| _ = befall(self, who, event));
    }
}

/// A story that names a foe in reserve is for the GMs alone.
fn hide_reserve(story: &mut Story, who: &Protagonist) {
    if who.is_in_reserve {
        story.narrow_to(Audience::Gms);
    }
}

fn line_for<'a>(story: &'a mut Story, who: &Protagonist, phrase: Phrase) -> &'a mut StoryLine {
    hide_reserve(story, who);
    story.say(who.owner, phrase)
}

fn roll_line<'a>(
    story: &'a mut Story,
    who: &Protagonist,
    what: Phrase,
    result: Phrase,
    die: Thrown,
    verdict: Verdict,
) -> &'a mut StoryLine {
    let line = |result: Phrase| phrase!("rpg-test", what = what.clone(), result = result);
    line_for(story, who, line(result))
        .masked(who.is_foe(), line(verdict.into()))
        .dice([die])
        .count("count-rolls", 1)
        .count("count-critical-successes", verdict == Verdict::CriticalSuccess)
        .count("count-critical-failures", verdict == Verdict::CriticalFailure)
}

fn befall<'a>(story: &'a mut Story, who: &Protagonist, event: Event) -> &'a mut StoryLine {
    let is_foe = who.is_foe();
    let (hp, closed_hp) = (|left: i32| phrase!("rpg-hp", hp = left, max = who.max_hp), phrase!("rpg-hp-closed"));
    match event {
        Event::Tested(trial, roll) => story.test(who, who.trying(trial), roll, Difficulty::Known),
        Event::RolledUnder(trial, roll) => story.under(who, trial, roll),
        Event::Hurt { cause, rolled: roll, spared, damage, left } => {
            let mut dice = Vec::from_iter((!roll.faces.is_empty()).then(|| rolled(&roll)));
            dice.extend(spared.map(|die| phrase!("rpg-spared", die = die)));
            let hurt = |why: Phrase, hp: Phrase| match damage {
                0 => phrase!("rpg-unhurt", who = &who.name, why = why),
                _ => phrase!("rpg-hurt", who = &who.name, why = why, damage = damage, hp = hp),
            };
            // The dice of a secret poison would tell its strength.
            let (is_secret, why) = (cause == Cause::Unknown, detailed(cause, dice));
            let open_why = if is_secret || is_foe { cause.into() } else { why.clone() };
            let open = match cause {
                _ if !is_foe || damage == 0 => hurt(open_why.clone(), hp(left)),
                Cause::Wound => phrase!("rpg-wounded", who = &who.name),
                _ => phrase!("rpg-hurt-masked", who = &who.name, why = cause),
            };
            let line = line_for(story, who, hurt(why, hp(left))).masked(is_foe || is_secret, open);
            line.dice(thrown(&roll).chain(spared.map(|die| Thrown(6, die))).filter(|_| !is_secret));
            line.as_known(who.known_hp(left).map(|hp| hurt(open_why.clone(), hp)));
            if is_foe || damage == 0 { line } else { line.on_sheet(hurt(open_why, closed_hp)) }
        }
        Event::Down => story.about(who, phrase!("rpg-down")),
        Event::Healed { rolled: roll, gain, left } => {
            let regained = |gain: i32, hp: Phrase| phrase!("rpg-healed", who = &who.name, gain = gain, hp = hp);
            let (healed, known_gain) = (|hp: Phrase| regained(gain, hp), who.known_gain(gain, left));
            let line = line_for(story, who, healed(hp(left))).dice(roll.iter().flat_map(thrown));
            if is_foe {
                line.masked(true, phrase!("rpg-healed-masked", who = &who.name))
            } else if known_gain == Some(0) && gain > 0 {
                line.on_sheet(healed(closed_hp)).untold()
            } else {
                line.on_sheet(healed(closed_hp))
                    .as_known(known_gain.zip(who.known_hp(left)).map(|(n, hp)| regained(n, hp)))
            }
        }
        Event::Gained(gained) if gained.state == State::Dead => story.about(who, phrase!("rpg-dies")),
        Event::Gained(gained) => {
            let line = |hides: bool| phrase!("rpg-gained", who = &who.name, condition = condition(&gained, hides));
            line_for(story, who, line(false)).masked(is_foe && matches!(gained.lasts, Lasts::Hours(_)), line(true))
        }
        Event::Ended(state) => story.about(who, phrase!("rpg-ended", state = state)),
        Event::Critical { die, name } => story.about(who, phrase!("rpg-critical", die = die, wound = &name)),
        Event::Shattered { is_shield } => story.about(who, phrase!("rpg-shattered", shield = is_shield)),
        Event::Ignition { die, has_caught } => {
            story.about(who, phrase!("rpg-ignition", die = die, caught = has_caught)).dice([Thrown(6, die)])
        }
        Event::CharismaLost(loss) => story.about(who, phrase!("rpg-charisma-lost", loss = loss)).masked(is_foe, None),
        Event::Frozen { turns } => story.about(who, phrase!("rpg-frozen", n = turns)),
        Event::SanityLost { loss, left: None } => story.about(who, phrase!("rpg-sanity-lost", n = loss)),
        Event::SanityLost { loss, left: Some(left) } => story.figures(
            who,
            phrase!("rpg-sanity-left", n = loss, left = left),
            Some(phrase!("rpg-sanity-lost", n = loss)),
        ),
        Event::Mad => story.about(who, phrase!("rpg-goes-mad")),
        Event::PhobiaRisked => story.say(who.owner, phrase!("rpg-phobia-risked")),
        Event::Untold(event) => befall(story, who, *event).untold(),
        Event::Phobia => story.about(who, phrase!("rpg-phobia-gained")),
    }
}
