//! The people at a table, and what each may do.

use super::{Arg, ChannelId, Entry, Lens, Phrase, Place, Player, Result, Tx, UserId, View, Visit, phrase, refusal};
use crate::store::{
    journal,
    seats::{self, SeatRow},
};

#[derive(Clone, Debug)]
pub struct Seat {
    pub player: Player,
    pub is_gm: bool,
}

impl From<SeatRow> for Seat {
    fn from(row: SeatRow) -> Self {
        Self { player: Player { id: row.user_id, name: row.name }, is_gm: row.is_gm }
    }
}

impl Visit {
    /// The actor, as a player.
    pub fn me(&self) -> &Player {
        &self.actor().player
    }

    /// Even if they were unseated.
    pub async fn seat(&self, user: UserId) -> Result<Option<Seat>> {
        Ok(seats::one(&mut *self.db().await, self.table(), user).await?.map(Seat::from))
    }

    /// Without those who were unseated.
    pub async fn seats(&self) -> Result<Vec<Seat>> {
        let rows = seats::all(&mut *self.db().await, self.table()).await?;
        Ok(rows.into_iter().filter(|row| !row.is_away).map(Seat::from).collect())
    }

    /// The same people, each under the name of the character that they play, if any. Those who have one come first.
    pub async fn cast(&self) -> Result<Vec<Player>> {
        let rows = seats::with_characters(&mut *self.db().await, self.table()).await?;
        Ok(rows.into_iter().map(|(id, name, character)| Player { id, name: character.unwrap_or(name) }).collect())
    }

    /// Those who have played in that private thread, or were brought into it.
    pub async fn company_in(&self, thread: ChannelId) -> Result<Vec<UserId>> {
        Ok(journal::thread_players(&mut *self.db().await, self.table(), thread).await?)
    }

    /// All who have sat here, whom the journal may name.
    pub async fn known_players(&self) -> Result<Vec<Player>> {
        let rows = seats::all(&mut *self.db().await, self.table()).await?;
        Ok(rows.into_iter().map(|row| Seat::from(row).player).collect())
    }

    /// Whether the user was unseated, and has not played since.
    pub async fn is_away(&self, user: UserId) -> Result<bool> {
        Ok(seats::one(&mut *self.db().await, self.table(), user).await?.is_some_and(|seat| seat.is_away))
    }

    pub async fn gms(&self) -> Result<Vec<UserId>> {
        Ok(self.seats().await?.iter().filter(|seat| seat.is_gm).map(|seat| seat.player.id).collect())
    }

    /// In a DM, the actor is.
    pub async fn has_gm(&self) -> Result<bool> {
        Ok(self.actor().place == Place::Direct || self.seats().await?.iter().any(|seat| seat.is_gm))
    }

    /// The user's last known name.
    pub async fn name_of(&self, user: UserId) -> Result<Arg> {
        Ok(self.seat(user).await?.map_or_else(|| phrase!("someone").into(), |seat| seat.player.name.into()))
    }
}

impl View {
    pub fn require_gm(&self) -> Result {
        if self.is_gm() { Ok(()) } else { Err(refusal!("gm-only")) }
    }

    /// Players act for themselves, and a GM for anyone. No owner means the table, which is the GM's.
    pub fn may_act_for(&self, owner: Option<UserId>) -> bool {
        self.is_gm() || owner == Some(self.me().id)
    }

    /// Refuses unless [`Self::may_act_for`].
    pub async fn require_owner(&self, owner: Option<UserId>) -> Result {
        match owner {
            _ if self.may_act_for(owner) => Ok(()),
            Some(owner) => Err(refusal!("owner-only", owner = self.name_of(owner).await?)),
            None => self.require_gm(),
        }
    }

    /// Whom a command with a `player` option is about: the actor, or the player that a GM names.
    pub fn whose(&self, player: Option<Player>) -> Result<Player> {
        match player {
            Some(player) if !self.may_act_for(Some(player.id)) => Err(refusal!("gm-only-for-others")),
            Some(player) if player.id != self.me().id => Ok(player),
            _ => Ok(self.me().clone()),
        }
    }
}

impl Lens {
    /// Whom the actor, a GM, may unseat, each with the name of their active character.
    pub async fn unseatable(&self) -> Result<Vec<(Player, Option<String>)>> {
        self.require_gm()?;
        let rows = seats::with_characters(&mut *self.db().await, self.table()).await?;
        let others = rows.into_iter().filter(|(id, ..)| *id != self.me().id);
        Ok(others.map(|(id, name, character)| (Player { id, name }, character)).collect())
    }
}

impl Tx {
    /// Like [`View::whose`], and that player then has a seat, unless they are away: tidying a sheet is not playing.
    pub async fn acting_for(&self, player: Option<Player>) -> Result<Player> {
        let player = self.whose(player)?;
        if player.id != self.me().id && !self.is_away(player.id).await? {
            self.sit(&player).await?;
        }
        Ok(player)
    }

    /// Counts someone who has a seat in that private thread's [company](Visit::company).
    pub async fn bring_into(&self, thread: ChannelId, user: UserId) -> Result {
        Ok(journal::join_thread(&mut *self.db().await, self.table(), thread, user).await?)
    }

    /// Also brings back someone who was unseated.
    pub async fn sit(&self, player: &Player) -> Result {
        Ok(seats::sit(&mut *self.db().await, self.table(), player.id, &player.name).await?)
    }

    /// Takes someone out of the party, with all that they own kept, until they play again. Returns the news.
    pub async fn unseat(&self, user: UserId) -> Result<Phrase> {
        self.require_gm()?;
        if user == self.me().id {
            return Err(refusal!("unseat-self"));
        }
        let seat = self.seat(user).await?.ok_or_else(|| refusal!("unseat-unknown"))?;
        if self.is_away(user).await? {
            return Err(refusal!("unseat-already", player = &seat.player));
        }
        seats::unseat(&mut *self.db().await, self.table(), user).await?;
        let news = phrase!("unseated", by = self.me(), player = &seat.player, gm = seat.is_gm);
        self.note(Entry::public(news.clone()).about(user));
        Ok(news)
    }

    /// Appoints or dismisses a GM, and says whether that changed anything.
    pub async fn set_gm(&self, player: &Player, is_gm: bool) -> Result<bool> {
        if is_gm {
            self.sit(player).await?;
        }
        Ok(seats::set_gm(&mut *self.db().await, self.table(), player.id, is_gm).await?)
    }
}
