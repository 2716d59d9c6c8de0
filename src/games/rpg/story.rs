//! What an action has to tell: one version for the table, and the full one for the GMs. Every
//! message and every entry of the journal comes through here, so a foe's figures cannot leak.

use serde::{Deserialize, Serialize};
use serenity::all::CreateButton;

use super::{cast::Sheet, embed, kind};
use crate::{
    dice::Thrown,
    rules::rpg::check::Verdict,
    table::{Audience, Entry, Id, Kind, Phrase, Record, Result, Tx, Undo, UserId, View, phrase},
    text::Language,
    ui::{Answer, Button, Call, Press, Reply, plain},
};

/// What a command that publishes a story declares. Anyone can read the options of a command that is
/// answered in public, even by a deferral, so it stays private until the story says otherwise.
pub const UNTIL_TOLD: Answer = Answer::Private;

/// Whom a line is about.
#[derive(Clone, Debug)]
pub struct Subject {
    pub name: String,
    /// None for a foe.
    pub owner: Option<UserId>,
    pub max_hp: i32,
    is_in_reserve: bool,
}

impl Subject {
    /// The actor, rolling typed numbers.
    pub fn actor(view: &View) -> Self {
        Self::called(view, view.me().name.clone())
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
}

impl From<&Sheet> for Subject {
    fn from(sheet: &Sheet) -> Self {
        Self {
            name: sheet.name.to_string(),
            owner: sheet.owner(),
            max_hp: sheet.max_hp,
            is_in_reserve: sheet.is_in_reserve(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line {
    /// None if the table is told nothing.
    pub open: Option<Phrase>,
    /// None if the table is told everything.
    pub secret: Option<Phrase>,
    #[serde(skip)]
    about: Option<UserId>,
    #[serde(skip)]
    dice: Vec<Thrown>,
    #[serde(skip)]
    verdict: Option<Verdict>,
}

impl Line {
    pub fn full(&self) -> Option<&Phrase> {
        self.secret.as_ref().or(self.open.as_ref())
    }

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
    pub fn test(&mut self, die: Thrown, verdict: Verdict) -> &mut Self {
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
    pub lines: Vec<Line>,
    names_the_reserve: bool,
}

impl Story {
    pub fn say(&mut self, about: Option<UserId>, phrase: Phrase) -> &mut Line {
        self.lines.push(Line { open: Some(phrase), secret: None, about, dice: Vec::new(), verdict: None });
        self.lines.last_mut().expect("a line was just added")
    }

    /// A story that features a foe in reserve is published to the GM alone.
    pub fn feature(&mut self, who: &Subject) {
        self.names_the_reserve |= who.is_in_reserve;
    }

    /// Keeps all that was said so far from the table.
    pub fn hush(&mut self) {
        for line in &mut self.lines {
            line.secret = line.secret.take().or(line.open.take());
            line.open = None;
        }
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

    pub fn text(&self, language: Language, version: impl Fn(&Line) -> Option<&Phrase>) -> String {
        join(language, self.lines.iter().filter_map(version).cloned())
    }

    fn is_hushed(&self) -> bool {
        self.names_the_reserve || self.lines.iter().all(|line| line.open.is_none())
    }

    fn has_secrets(&self) -> bool {
        self.lines.iter().any(|line| line.secret.is_some())
    }

    pub fn in_private(&self, view: &View) -> Reply {
        Reply::card(embed(&self.text(view.actor().language, Line::full))).to(Answer::Private)
    }

    pub async fn publish(self, tx: &Tx, undo: Undo) -> Result<Reply> {
        self.publish_with(tx, undo, Vec::new()).await
    }

    /// Answers a command. A GM's secrets may be in its options, so the table's card then comes apart.
    pub async fn publish_with(self, tx: &Tx, undo: Undo, buttons: Vec<CreateButton>) -> Result<Reply> {
        let is_hushed = self.is_hushed();
        let aside = (tx.is_gm() && self.has_secrets()).then(|| self.in_private(tx));
        let card = self.card(tx, undo).await?.buttons(buttons);
        Ok(match aside {
            _ if is_hushed => card,
            Some(aside) => aside.then_public(card),
            None => card.to(Answer::Public),
        })
    }

    /// Journals the story and tells it to the table, with a Peek for what it leaves out. One that is
    /// all secrets goes to the actor alone.
    pub async fn card(mut self, tx: &Tx, undo: Undo) -> Result<Reply> {
        if self.is_hushed() {
            self.hush();
            self.note(tx, Audience::Gms, undo);
            return Ok(self.in_private(tx));
        }
        self.note(tx, Audience::Table, undo);
        let reply = Reply::card(embed(&self.text(tx.language(), |line| line.open.as_ref())));
        if !self.has_secrets() {
            return Ok(reply);
        }
        let secret = Secret(self.lines.iter().filter_map(Line::full).cloned().collect());
        let peek = Peek(tx.insert(None, secret).await?.id());
        Ok(reply.buttons(vec![peek.button(plain!(tx.language(), "rpg-peek"))]))
    }
}

pub fn join(language: Language, lines: impl IntoIterator<Item = Phrase>) -> String {
    lines.into_iter().map(|line| language.say(line)).collect::<Vec<String>>().join("\n")
}

#[derive(Serialize, Deserialize)]
struct Secret(Vec<Phrase>);

impl Record for Secret {
    const KIND: Kind = kind("secret");
    const UNDOABLE: bool = false;
}

#[derive(Serialize, Deserialize)]
pub struct Peek(Id<Secret>);

impl Button for Peek {
    const SCOPE: &'static str = "rpg-peek";
}

impl Press for Peek {
    async fn press(self, call: &Call) -> Result {
        call.show(Answer::Private, |view, language| async move {
            view.require_gm()?;
            Ok(Reply::card(embed(&join(language, view.get(self.0).await?.into_value().0))))
        })
        .await
    }
}
