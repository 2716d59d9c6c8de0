//! What an action has to tell: one version for the table, and the full one for the GMs. Every
//! message and every entry of the journal comes through here, so a foe's figures cannot leak.

use super::phrases::{condition, detailed, outcome, rolled};
use crate::{
    dice::Thrown,
    games::rpg::records::{Battle, CastMember, FullStory, Retry, StoryLine},
    rules::rpg::{
        check::{D20, Outcome, Under, Verdict},
        condition::{Lasts, State},
        event::{Cause, Event},
        formula::Rolled,
    },
    table::{Arg, Audience, Entry, Id, Phrase, RecordId, Result, Tx, Undo, UserId, View, phrase},
    text::Name,
};

/// What an action hands to the screens, once it is saved and journalled.
pub struct Telling {
    pub account: Account,
    /// The full version, for a GM whose command may hold secrets in its options. Usually empty.
    pub aside: Vec<Phrase>,
    pub prompts: Vec<Prompt>,
}

pub enum Account {
    /// For the actor alone.
    Private(Vec<Phrase>),
    /// For the table, with the record of what it leaves out.
    Open(Vec<Phrase>, Option<Id<FullStory>>),
    /// The fight's card tells it.
    Fight(Box<Battle>),
}

/// What is left for someone to do about a sheet.
pub enum Prompt {
    /// With the sheet's revision.
    NextRound(RecordId, u32),
    Rescue(RecordId),
    NamePhobia(RecordId, Name),
    /// One of several victims is in danger.
    Follow(RecordId, Name),
    Again(Id<Retry>),
}

impl From<Account> for Telling {
    fn from(account: Account) -> Self {
        Self { account, aside: Vec::new(), prompts: Vec::new() }
    }
}

/// Whom a line is about.
pub struct Protagonist {
    pub name: String,
    /// None for a foe.
    pub owner: Option<UserId>,
    pub max_hp: i32,
    is_in_reserve: bool,
}

impl Protagonist {
    /// With no sheet, the actor, who rolls typed numbers.
    pub fn of(view: &View, sheet: Option<&CastMember>) -> Self {
        sheet.map_or_else(|| Self::called(view, view.me().name.clone()), CastMember::who)
    }

    /// Someone with no sheet, for whom the actor rolls.
    pub fn called(view: &View, name: String) -> Self {
        Self { name, owner: Some(view.me().id), max_hp: 0, is_in_reserve: false }
    }

    /// With `is_secret`, their figures are kept from the table, as a foe's are.
    pub fn screened(self, is_secret: bool) -> Self {
        Self { owner: self.owner.filter(|_| !is_secret), ..self }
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
        let name = self.name.to_string();
        Protagonist { name, owner: self.owner(), max_hp: self.max_hp, is_in_reserve: self.is_in_reserve() }
    }
}

pub fn thrown(rolled: &Rolled) -> impl Iterator<Item = Thrown> {
    rolled.faces.iter().map(|face| Thrown(rolled.formula.sides(), *face))
}

impl StoryLine {
    /// The table reads `open` instead, if `is_secret`.
    pub fn masked(&mut self, is_secret: bool, open: impl Into<Option<Phrase>>) -> &mut Self {
        if is_secret {
            self.secret = std::mem::replace(&mut self.open, open.into());
        }
        self
    }

    /// Adds to the line, in brackets.
    pub fn detail(&mut self, details: Option<Phrase>) -> &mut Self {
        for line in [&mut self.open, &mut self.secret].into_iter().flatten() {
            if let Some(details) = &details {
                *line = phrase!("rpg-detailed", what = line.clone(), details = details.clone());
            }
        }
        self
    }

    pub fn dice(&mut self, dice: impl IntoIterator<Item = Thrown>) -> &mut Self {
        self.dice.extend(dice);
        self
    }

    /// Makes the line a roll, for the statistics.
    fn test(&mut self, die: Thrown, verdict: Verdict) -> &mut Self {
        self.verdict = Some(verdict);
        self.dice([die])
    }

    fn entry(&self, audience: Audience, phrase: &Phrase, is_counted: bool) -> Entry {
        let entry = Entry::new(audience, phrase.clone()).about(self.about);
        if !is_counted || self.about.is_none() {
            return entry;
        }
        (entry.dice(&self.dice).count("count-rolls", self.verdict.is_some()))
            .count("count-critical-successes", self.verdict == Some(Verdict::CriticalSuccess))
            .count("count-critical-failures", self.verdict == Some(Verdict::CriticalFailure))
    }
}

#[derive(Debug, Default)]
pub struct Story {
    pub lines: Vec<StoryLine>,
    /// A story that names a foe in reserve is told to the GM alone.
    names_the_reserve: bool,
}

impl Story {
    /// Starts with a line that is about nobody.
    pub fn opening(phrase: Phrase) -> Self {
        Self { lines: vec![StoryLine { open: Some(phrase), ..StoryLine::default() }], names_the_reserve: false }
    }

    pub fn say(&mut self, about: Option<UserId>, phrase: Phrase) -> &mut StoryLine {
        self.lines.push(StoryLine { open: Some(phrase), about, ..StoryLine::default() });
        self.lines.last_mut().expect("a line was just added")
    }

    /// A line that starts with their name.
    pub fn about(&mut self, who: &Protagonist, phrase: Phrase) -> &mut StoryLine {
        self.names_the_reserve |= who.is_in_reserve;
        self.say(who.owner, phrase.with("who", &who.name))
    }

    /// The same, for a line that gives figures: the table reads nothing of a foe's.
    pub fn figures(&mut self, who: &Protagonist, phrase: Phrase) -> &mut StoryLine {
        self.about(who, phrase).masked(who.is_foe(), None)
    }

    /// A d20 test. The table learns only the verdict of a foe's; and of one made `against_foe`, not
    /// the difficulty.
    pub fn test(&mut self, who: &Protagonist, what: Phrase, roll: Outcome, against_foe: bool) -> &mut StoryLine {
        self.names_the_reserve |= who.is_in_reserve;
        let line = |result: Phrase| phrase!("rpg-test", what = what.clone(), result = result);
        let open = if who.is_foe() {
            roll.verdict().into()
        } else {
            phrase!("rpg-outcome-masked", die = roll.die, verdict = roll.verdict())
        };
        self.say(who.owner, line(outcome(roll)))
            .masked(who.is_foe() || against_foe, line(open))
            .test(Thrown(D20, roll.die), roll.verdict())
    }

    pub fn under(&mut self, who: &Protagonist, what: impl Into<Arg>, roll: Under) -> &mut StoryLine {
        self.names_the_reserve |= who.is_in_reserve;
        let (what, verdict) = (who.trying(what), Verdict::of(roll.is_success()));
        let line = |result: Phrase| phrase!("rpg-test", what = what.clone(), result = result);
        let result = phrase!("rpg-under", sides = roll.sides, die = roll.die, target = roll.target, verdict = verdict);
        self.say(who.owner, line(result))
            .masked(who.is_foe(), line(verdict.into()))
            .test(Thrown(roll.sides, roll.die), verdict)
    }

    pub fn events(&mut self, who: &Protagonist, events: impl IntoIterator<Item = Event>) {
        self.names_the_reserve |= who.is_in_reserve;
        events.into_iter().for_each(|event| self.event(who, event));
    }

    fn event(&mut self, who: &Protagonist, event: Event) {
        let is_foe = who.is_foe();
        let hp = |left: i32| phrase!("rpg-hp", hp = left, max = who.max_hp);
        match event {
            Event::Tested(trial, roll) => self.test(who, who.trying(trial), roll, false),
            Event::RolledUnder(trial, roll) => self.under(who, trial, roll),
            Event::Hurt { cause, rolled: roll, spared, damage, left } => {
                let mut dice: Vec<_> = (!roll.faces.is_empty()).then(|| rolled(&roll)).into_iter().collect();
                dice.extend(spared.map(|die| phrase!("rpg-spared", die = die)));
                let why = detailed(cause, dice);
                let (whole, open) = match damage {
                    0 => (phrase!("rpg-unhurt", why = why), phrase!("rpg-unhurt", why = cause)),
                    _ => (
                        phrase!("rpg-hurt", why = why, damage = damage, hp = hp(left)),
                        match cause {
                            Cause::Wound => phrase!("rpg-wounded"),
                            Cause::Unknown if !is_foe => {
                                phrase!("rpg-hurt", why = cause, damage = damage, hp = hp(left))
                            }
                            _ => phrase!("rpg-hurt-masked", why = cause),
                        },
                    ),
                };
                // The dice of a secret poison would tell its strength.
                let is_secret = cause == Cause::Unknown;
                let dice = thrown(&roll).chain(spared.map(|die| Thrown(6, die))).filter(|_| !is_secret);
                self.about(who, whole).masked(is_foe || is_secret, open.with("who", &who.name)).dice(dice)
            }
            Event::Down => self.about(who, phrase!("rpg-down")),
            Event::Healed { rolled: roll, gain, left } => self
                .about(who, phrase!("rpg-healed", gain = gain, hp = hp(left)))
                .masked(is_foe, phrase!("rpg-healed-masked", who = &who.name))
                .dice(roll.iter().flat_map(thrown)),
            Event::Gained(gained) if gained.state == State::Dead => self.about(who, phrase!("rpg-dies")),
            Event::Gained(gained) => {
                let line = |hides: bool| phrase!("rpg-gained", who = &who.name, condition = condition(&gained, hides));
                self.say(who.owner, line(false)).masked(is_foe && matches!(gained.lasts, Lasts::Hours(_)), line(true))
            }
            Event::Ended(state) => self.about(who, phrase!("rpg-ended", state = state)),
            Event::Critical { die, name } => self.about(who, phrase!("rpg-critical", die = die, wound = &name)),
            Event::Shattered { is_shield } => self.about(who, phrase!("rpg-shattered", shield = is_shield)),
            Event::Ignition { die, has_caught } => {
                self.about(who, phrase!("rpg-ignition", die = die, caught = has_caught)).dice([Thrown(6, die)])
            }
            Event::CharismaLost(loss) => self.figures(who, phrase!("rpg-charisma-lost", loss = loss)),
            Event::Frozen { turns } => self.about(who, phrase!("rpg-frozen", n = turns)),
            Event::SanityLost { loss, left: None } => self.about(who, phrase!("rpg-sanity-lost", n = loss)),
            Event::SanityLost { loss, left: Some(left) } => {
                self.figures(who, phrase!("rpg-sanity-left", n = loss, left = left))
            }
            Event::Mad => self.about(who, phrase!("rpg-goes-mad")),
            Event::PhobiaRisked => self.say(who.owner, phrase!("rpg-phobia-risked")),
            Event::Phobia => self.about(who, phrase!("rpg-phobia-gained")),
        };
    }

    /// Keeps all that was said so far from the table.
    pub fn hush(&mut self) {
        for line in &mut self.lines {
            line.secret = line.secret.take().or(line.open.take());
            line.open = None;
        }
    }

    /// With closed sheets, the table reads what was lost or regained, and not what is left.
    pub async fn spare_closed_sheets(&mut self, view: &View) -> Result {
        if !view.has_closed_sheets().await? {
            return Ok(());
        }
        for line in &mut self.lines {
            let Some(open) = &mut line.open else { continue };
            let whole = open.clone();
            open.reword(&phrase!("rpg-hp"), &phrase!("rpg-hp-closed"));
            open.reword(&phrase!("rpg-sanity-left"), &phrase!("rpg-sanity-lost"));
            if *open != whole {
                line.secret.get_or_insert(whole);
            }
        }
        Ok(())
    }

    /// An undo is named after the first consequence told in the open, since the dice themselves stand.
    pub fn note(&self, tx: &Tx, audience: Audience, undo: Undo) {
        let weight = |at: &usize| {
            let line = &self.lines[*at];
            (line.open.is_some(), line.verdict.is_none(), !line.dice.is_empty(), std::cmp::Reverse(*at))
        };
        let undone = (0..self.lines.len()).max_by_key(weight);
        for (at, line) in self.lines.iter().enumerate() {
            let open = line.open.iter().map(|open| line.entry(audience, open, true));
            let secret = line.secret.iter().map(|secret| line.entry(Audience::Gms, secret, line.open.is_none()));
            open.chain(secret).for_each(|entry| tx.note(if undone == Some(at) { entry.undo(undo) } else { entry }));
        }
    }

    pub fn full(&self) -> Vec<Phrase> {
        self.lines.iter().filter_map(StoryLine::full).collect()
    }

    /// Journals the story, and keeps for a Peek what the table is not told. One that is all secrets goes
    /// to the actor alone.
    pub async fn publish(mut self, tx: &Tx, undo: Undo) -> Result<Telling> {
        self.spare_closed_sheets(tx).await?;
        let open: Vec<_> = self.lines.iter().filter_map(|line| line.open.clone()).collect();
        if self.names_the_reserve || open.is_empty() {
            self.hush();
            self.note(tx, Audience::Gms, undo);
            return Ok(Account::Private(self.full()).into());
        }
        self.note(tx, Audience::Table, undo);
        if self.lines.iter().all(|line| line.secret.is_none()) {
            return Ok(Account::Open(open, None).into());
        }
        let secret = tx.insert(None, FullStory(self.full())).await?.id();
        let aside = if tx.is_gm() { self.full() } else { Vec::new() };
        Ok(Telling { aside, ..Account::Open(open, Some(secret)).into() })
    }
}
