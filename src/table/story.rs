//! An action tells what happened once, with its secret parts marked. The journal, the table's message and the Peek
//! all come from that.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Audience, ChannelId, Entry, Error, Id, Kind, Phrase, Reader, Record, Result, Shown, Stored, Tx, Undo, UserId, View,
    refusal,
};
use crate::dice::Thrown;

/// One thing that happened, as each of its readers may know it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct StoryLine {
    /// None if the table is told nothing.
    open: Option<Phrase>,
    /// For the GMs, if they are told more.
    secret: Option<Phrase>,
    /// For the player whose closed sheet it is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own: Option<(UserId, Phrase)>,
    /// The private thread where it was told. A card that keeps it may later stand elsewhere.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    thread: Option<ChannelId>,
    /// It concerns the whole channel, even if it is told in a private thread.
    #[serde(skip)]
    is_for_the_channel: bool,
    /// The table must not even guess at it, so it is no reason for a Peek.
    #[serde(skip)]
    is_untold: bool,
    /// What `open` becomes if sheets are closed.
    #[serde(skip)]
    if_closed: Option<Option<Phrase>>,
    /// What it becomes otherwise, where the table does not know the truth of its sheet.
    #[serde(skip)]
    if_untold: Option<Phrase>,
    #[serde(skip)]
    is_on_several_sheets: bool,
    #[serde(skip)]
    about: Option<UserId>,
    #[serde(skip)]
    channel: Option<ChannelId>,
    #[serde(skip)]
    is_the_tables: bool,
    #[serde(skip)]
    dice: Vec<Thrown>,
    #[serde(skip)]
    counts: Vec<(&'static str, i64)>,
}

impl StoryLine {
    /// If `is_secret`, only the GMs read what was said so far, and everyone else reads `open`.
    pub fn masked(&mut self, is_secret: bool, open: impl Into<Option<Phrase>>) -> &mut Self {
        if is_secret {
            let whole = std::mem::replace(&mut self.open, open.into());
            self.secret = self.secret.take().or(whole);
        }
        self
    }

    /// It gives a figure of its player's sheet. Where sheets are closed, the rest of the table reads `without`.
    pub fn on_sheet(&mut self, without: impl Into<Option<Phrase>>) -> &mut Self {
        self.if_closed = Some(without.into());
        self
    }

    /// It gives a figure that the table knows to be otherwise, and reads as `known`, if any.
    pub fn as_known(&mut self, known: Option<Phrase>) -> &mut Self {
        self.if_untold = known;
        self
    }

    /// It is about something of its player's that the table does not know of. Their own aside reads it.
    pub fn untold(&mut self) -> &mut Self {
        self.is_untold = true;
        self
    }

    /// If `is_so`, what it tells is known outside any private thread where it happens.
    pub fn for_the_channel(&mut self, is_so: bool) -> &mut Self {
        self.is_for_the_channel = is_so;
        self
    }

    /// It gives figures of several players' sheets. Where sheets are closed, all but the GMs read `without`.
    pub fn on_several_sheets(&mut self, without: Phrase) -> &mut Self {
        self.is_on_several_sheets = true;
        self.on_sheet(without)
    }

    /// Only its player and the GMs read it.
    pub fn confided(&mut self) -> &mut Self {
        match self.about {
            Some(player) => self.own = self.open.take().map(|whole| (player, whole)),
            None => self.secret = self.secret.take().or(self.open.take()),
        }
        self
    }

    /// Whether the table reads any of it.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Changes every version of it alike.
    pub fn amend(&mut self, change: impl Fn(Phrase) -> Phrase) -> &mut Self {
        for version in [&mut self.open, &mut self.secret, &mut self.if_untold].into_iter().chain(&mut self.if_closed) {
            *version = version.take().map(&change);
        }
        self
    }

    /// The dice that its player threw, for the statistics.
    pub fn dice(&mut self, dice: impl IntoIterator<Item = Thrown>) -> &mut Self {
        self.dice.extend(dice);
        self
    }

    /// See [`Entry::count`].
    pub fn count(&mut self, key: &'static str, amount: impl Into<i64>) -> &mut Self {
        self.counts.push((key, amount.into()));
        self
    }

    /// Its dice and totals count for the table, if it is about no player.
    pub fn or_the_tables(&mut self) -> &mut Self {
        self.is_the_tables = true;
        self
    }

    /// See [`Entry::made_in`].
    pub fn made_in(&mut self, channel: Option<ChannelId>) -> &mut Self {
        self.channel = channel;
        self
    }

    pub fn seen_by(&self, reader: Reader) -> Option<Phrase> {
        if !reader.is_gm() && !reader.sees(self.thread) {
            return None;
        }
        let own = self.own.as_ref().filter(|(owner, _)| reader.acts_for(Some(*owner))).map(|(_, own)| own);
        self.secret.as_ref().filter(|_| reader.is_gm()).or(own).or(self.open.as_ref()).cloned()
    }

    /// Whether someone reads more of it than the table does.
    pub fn is_partial(&self) -> bool {
        !self.is_untold && (self.secret.is_some() || self.own.is_some())
    }

    fn close_sheet(&mut self) {
        let Some(without) = self.if_closed.take().filter(|_| self.open.is_some()) else { return };
        let whole = std::mem::replace(&mut self.open, without);
        match self.about.filter(|_| !self.is_on_several_sheets) {
            Some(owner) => self.own = whole.map(|whole| (owner, whole)),
            None => self.secret = self.secret.take().or(whole),
        }
    }

    /// The widest first. Only that one counts in the statistics.
    fn entries(&self, widest: Audience) -> impl Iterator<Item = Entry> {
        let own = self.own.as_ref().map(|(_, own)| own);
        let versions = [(widest, self.open.as_ref()), (Audience::Private, own), (Audience::Gms, self.secret.as_ref())];
        let entries = versions.into_iter().filter_map(|(audience, phrase)| Some(Entry::new(audience, phrase?.clone())));
        entries.enumerate().map(|(rank, entry)| {
            let entry = Entry { is_of_story: true, ..entry.about(self.about).made_in(self.channel) };
            if rank > 0 || (self.about.is_none() && !self.is_the_tables) {
                return entry;
            }
            self.counts.iter().fold(entry.dice(&self.dice), |entry, (key, amount)| entry.count(key, *amount))
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Story {
    lines: Vec<StoryLine>,
    /// None for the table.
    audience: Option<Audience>,
}

impl Story {
    /// Starts with a line that is about nobody.
    pub fn opening(phrase: Phrase) -> Self {
        let mut story = Self::default();
        story.say(None, phrase);
        story
    }

    /// `about` is the player concerned, if any.
    pub fn say(&mut self, about: impl Into<Option<UserId>>, phrase: Phrase) -> &mut StoryLine {
        self.lines.push(StoryLine { open: Some(phrase), about: about.into(), ..StoryLine::default() });
        self.lines.last_mut().expect("a line was just added")
    }

    pub fn append(&mut self, mut other: Self) {
        self.lines.append(&mut other.lines);
        self.narrow_to(other.audience.unwrap_or(Audience::Table));
    }

    /// The same, but if the other is kept from the table, this one is not kept with it.
    pub fn append_apart(&mut self, mut other: Self) {
        for line in &mut other.lines {
            line.masked(other.audience.is_some(), None);
        }
        self.lines.append(&mut other.lines);
    }

    /// Marks all that it says so far.
    pub fn each_line(&mut self, mark: impl Fn(&mut StoryLine) -> &mut StoryLine) {
        self.lines.iter_mut().for_each(|line| _ = mark(line));
    }

    /// Whether the table is to hear any of it.
    pub fn is_for_the_table(&self) -> bool {
        self.audience.is_none() && self.lines.iter().any(StoryLine::is_open)
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Keeps all of it from the table, as for a private roll or a foe that nobody has met. It never widens.
    pub fn narrow_to(&mut self, audience: Audience) {
        if audience != Audience::Table && self.audience != Some(Audience::Gms) {
            self.audience = Some(audience);
        }
    }
}

/// A story that the table heard only in part, for its Peek.
#[derive(Serialize, Deserialize)]
pub struct WholeStory(Vec<StoryLine>);

impl Record for WholeStory {
    const KIND: Kind = Kind { game: "table", name: "story" };
    const UNDOABLE: bool = false;
}

impl Shown for WholeStory {
    type Seen = Vec<Phrase>;

    async fn seen_by(story: Stored<Self>, reader: Reader, _: &View) -> Result<Option<Vec<Phrase>>> {
        let tells_more = story.0.iter().any(|line| line.seen_by(reader) != line.open);
        Ok(tells_more.then(|| story.0.iter().filter_map(|line| line.seen_by(reader)).collect()))
    }

    fn refusal() -> Error {
        refusal!("gm-only")
    }
}

/// A story that is journalled, for the screens.
pub struct Told {
    /// What the table hears. If nothing, answer in private.
    pub open: Vec<Phrase>,
    /// What the actor may read of it.
    pub own: Vec<Phrase>,
    /// For a Peek, if the table hears only a part.
    pub whole: Option<Id<WholeStory>>,
    /// In a private thread, what its channel is to hear too.
    pub outside: Vec<Phrase>,
}

impl Tx {
    /// Journals the story, and keeps for a Peek what the table is not told.
    pub async fn tell(&self, story: Story, undo: impl Into<Option<Undo>>) -> Result<Told> {
        let (is_public, actor) = (story.audience.is_none(), self.own_lens().reader());
        let lines = self.note_story(story, undo);
        let own = lines.iter().filter_map(|line| line.seen_by(actor)).collect();
        let open: Vec<_> = lines.iter().filter_map(|line| line.open.clone()).filter(|_| is_public).collect();
        let is_partial = !open.is_empty() && lines.iter().any(StoryLine::is_partial);
        let is_outside =
            |line: &&StoryLine| is_public && line.is_for_the_channel && self.actor().private_thread.is_some();
        let outside = lines.iter().filter(is_outside).filter_map(|line| line.open.clone()).collect();
        let whole = if is_partial { Some(self.insert(None, WholeStory(lines)).await?.id()) } else { None };
        Ok(Told { open, own, whole, outside })
    }

    /// Only journals it, for a card that keeps the lines itself and draws them with [`StoryLine::seen_by`].
    pub fn note_story(&self, story: Story, undo: impl Into<Option<Undo>>) -> Vec<StoryLine> {
        let (Story { mut lines, audience }, undo) = (story, undo.into());
        for line in &mut lines {
            self.settle(line, audience);
        }
        // An undo is named after the first consequence told in the open, since the dice themselves stand.
        let is_roll = |line: &StoryLine| line.counts.iter().any(|(key, _)| *key == "count-rolls");
        let weight = |(at, line): &(usize, &StoryLine)| {
            (line.open.is_some(), !is_roll(line), !line.dice.is_empty(), Reverse(*at))
        };
        let named = lines.iter().enumerate().max_by_key(weight).map(|(at, _)| at);
        for (at, line) in lines.iter().enumerate() {
            for entry in line.entries(audience.unwrap_or(Audience::Table)) {
                self.note(Entry { undo: undo.filter(|_| named == Some(at)), ..entry });
            }
        }
        lines
    }

    /// Decides which version of that line the table gets, and where.
    fn settle(&self, line: &mut StoryLine, audience: Option<Audience>) {
        let spot = self.actor().spot();
        if line.is_untold && !self.is_in_company_of(line.about) {
            line.confided();
        }
        line.is_for_the_channel &= !line.is_untold;
        match spot.private_thread() {
            Some(_) if line.is_for_the_channel => line.channel = spot.outside().channel(),
            thread => line.thread = thread,
        }
        match audience {
            Some(Audience::Gms) => drop(line.masked(true, None)),
            None if self.has_closed_sheets() => line.close_sheet(),
            None if line.open.is_some() && !line.is_untold => {
                let knows = !line.is_for_the_channel && self.tells_the_truth_of(line.about);
                line.open = line.if_untold.take().filter(|_| !knows).or(line.open.take());
            }
            _ => {}
        }
    }
}
