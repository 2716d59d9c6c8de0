//! A test that a GM asks for, in any game that has one kind of roll and one figure for its difficulty.

use serde::{Deserialize, Serialize};

use super::{
    Arg, ChannelId, Entry, Id, Kind, Phrase, Player, Record, Result, Secret, Slot, Spot, Stored, Tx, UserId, View,
    phrase, refusal,
};
use crate::text::Line;

/// For so long the board names whoever has not rolled.
const AWAITED_SECONDS: i64 = 6 * 3600;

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
}

impl Record for Request {
    const KIND: Kind = Kind { game: "table", name: "request" };
    const UNDOABLE: bool = false;
}

impl Secret for Request {}

/// The last request that a player has yet to answer, for the board.
#[derive(Serialize, Deserialize)]
struct Owed {
    request: Id<Request>,
    game: String,
    who: String,
    channel: Option<ChannelId>,
}

impl Record for Owed {
    const KIND: Kind = Kind { game: "table", name: "owed" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

impl View {
    /// Refused unless the actor has yet to answer it.
    pub async fn request_to_me(&self, id: Id<Request>) -> Result<Stored<Request>> {
        let request = self.get(id).await?;
        let is_awaited = request.awaited.iter().any(|player| player.id == self.me().id);
        if is_awaited { Ok(request) } else { Err(refusal!("request-not-awaited")) }
    }

    /// The characters who owe a roll that was asked in sight of that spot.
    pub async fn owing(&self, game: &str, spot: Spot) -> Result<Vec<String>> {
        let mut owed = self.list_all::<Owed>().await?;
        owed.retain(|it| it.game == game && spot.sees(it.channel) && self.now() - it.touched_at() < AWAITED_SECONDS);
        Ok(owed.iter().map(|owed| owed.who.clone()).collect())
    }
}

impl Tx {
    pub async fn ask(
        &self,
        terms: Terms,
        what: Arg,
        how_hard: Phrase,
        awaited: Vec<Player>,
    ) -> Result<Stored<Request>> {
        self.require_gm()?;
        if awaited.is_empty() {
            return Err(refusal!("request-nobody"));
        }
        let names: Vec<_> = awaited.iter().collect();
        self.note(Entry::public(phrase!("request-asked", names = names, what = what.clone())).about(None));
        let request = self.insert(None, Request { terms, what, how_hard, awaited, secrets: Vec::new() }).await?;
        for player in &request.awaited {
            let (game, channel) = (request.terms.game.clone(), self.actor().spot().channel());
            self.put(Some(player.id), Owed { request: request.id(), game, who: player.name.clone(), channel }).await?;
        }
        Ok(request)
    }

    /// The board waits for that player no more.
    pub(super) async fn excuse(&self, user: UserId) -> Result {
        match self.only::<Owed>(Some(user)).await? {
            Some(owed) => self.delete(owed).await,
            None => Ok(()),
        }
    }

    /// Counts the actor's one roll for that request.
    pub async fn answer(&self, id: Id<Request>) -> Result<Stored<Request>> {
        let (mut request, me) = (self.request_to_me(id).await?, self.me().id);
        request.awaited.retain(|player| player.id != me);
        if let Some(owed) = self.only::<Owed>(Some(me)).await?.filter(|owed| owed.request == id) {
            self.delete(owed).await?;
        }
        self.save(&mut request).await.map(|()| request)
    }
}
