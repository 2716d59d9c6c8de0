//! A test that a GM asks for, in any game that has one kind of roll and one figure for its difficulty.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::{
    table::{
        Arg, ChannelId, Id, Kind, Lens, Phrase, Player, Reader, Record, RecordId, Result, Shown, Slot, Stored,
        StoryLine, UserId, View, shown_whole,
    },
    text::Line,
};

/// For so long the board names whoever has not rolled.
const AWAITED_SECONDS: i64 = 6 * 3600;

/// What a GM may ask in a game.
pub struct TestsOnOffer {
    /// Each with its [`Terms::test`]. There is at least one.
    pub tests: Vec<(String, Arg)>,
    /// What the book calls a difficulty, its named ones, the usual one, and how far a typed one may go.
    pub measure: Phrase,
    pub scale: BTreeMap<i32, Arg>,
    pub usual: i32,
    pub range: RangeInclusive<i32>,
    /// The label of [`Terms::stake`].
    pub stake: Phrase,
}

/// What is asked. Each GM's last ones are remembered, for each game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    pub game: String,
    /// None for the whole party.
    pub player: Option<UserId>,
    /// As its game names it.
    pub test: String,
    pub difficulty: i32,
    pub is_secret: bool,
    /// What it is about, or what it wards off.
    pub stake: Option<Line<40>>,
}

impl Record for Terms {
    const KIND: Kind = Kind { game: "table", name: "terms" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.game)
    }
}

shown_whole!(to_gms: Terms);

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub terms: Terms,
    /// The test and its difficulty, in words.
    pub what: Arg,
    pub how_hard: Phrase,
    /// Under their characters' names.
    pub awaited: Vec<Player>,
    /// What the table was not told of the rolls.
    pub secrets: Vec<Phrase>,
    /// The rolls, in a game that tells them on the request's own card.
    #[serde(default)]
    pub answers: Vec<StoryLine>,
    /// The same, in a game whose rolls are records that go on changing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<RecordId>,
    /// Those that it was asked of. Their players cannot answer with others.
    #[serde(default)]
    pub characters: Vec<RecordId>,
}

impl Record for Request {
    const KIND: Kind = Kind { game: "table", name: "request" };
    const UNDOABLE: bool = false;
}

pub struct SeenRequest {
    pub test: String,
    pub what: Arg,
    pub stake: Option<Line<40>>,
    pub awaited: Vec<Player>,
    /// As a figure and in words. None if it is kept from the reader.
    pub difficulty: Option<(i32, Phrase)>,
    pub secrets: Vec<Phrase>,
    pub answers: Vec<Phrase>,
    pub rolls: Vec<RecordId>,
    /// Someone may read more of it than the table does.
    pub is_partial: bool,
}

impl Shown for Request {
    type Seen = SeenRequest;

    async fn seen_by(request: Stored<Self>, reader: Reader, _: &View) -> Result<Option<SeenRequest>> {
        let Self { terms, what, how_hard, awaited, secrets, answers, rolls, .. } = request.into_value();
        let is_partial = terms.is_secret || answers.iter().any(StoryLine::is_partial);
        let answers = answers.iter().filter_map(|line| line.seen_by(reader)).collect();
        let difficulty = (reader.is_gm() || !terms.is_secret).then_some((terms.difficulty, how_hard));
        let secrets = if reader.is_gm() { secrets } else { Vec::new() };
        Ok(Some(SeenRequest {
            test: terms.test,
            what,
            stake: terms.stake,
            awaited,
            difficulty,
            secrets,
            answers,
            rolls,
            is_partial,
        }))
    }
}

/// The last request that a player has yet to answer, for the board.
#[derive(Serialize, Deserialize)]
pub struct Owed {
    pub request: Id<Request>,
    pub game: String,
    pub who: String,
    #[serde(default)]
    pub character: Option<RecordId>,
    pub channel: Option<ChannelId>,
}

impl Record for Owed {
    const KIND: Kind = Kind { game: "table", name: "owed" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

impl Shown for Owed {
    type Seen = Self;

    async fn seen_by(owed: Stored<Self>, reader: Reader, view: &View) -> Result<Option<Self>> {
        let is_current = reader.sees(owed.channel) && view.now() - owed.touched_at() < AWAITED_SECONDS;
        let Some(player) = owed.owner().filter(|_| is_current) else { return Ok(None) };
        let is_in_play = owed.character.is_none() || owed.character == character_in(view, player, &owed.game).await?;
        // An undo may have withdrawn it.
        let is_asked = view.try_get(owed.request).await?.is_some();
        Ok((is_in_play && is_asked && !view.is_away(player).await?).then(|| owed.into_value()))
    }
}

/// The one that the player plays in that game.
pub async fn character_in(view: &View, player: UserId, game: &str) -> Result<Option<RecordId>> {
    Ok(view.characters(player).await?.iter().find(|each| each.game() == game).map(|active| active.id()))
}

/// The characters who owe a roll that was asked in the reader's sight.
pub async fn owing(lens: &Lens, game: &str) -> Result<Vec<String>> {
    Ok(lens.list_all::<Owed>().await?.iter().filter(|owed| owed.game == game).map(|owed| owed.who.clone()).collect())
}
