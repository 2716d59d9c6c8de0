//! The people at a table, and what each may do.

use super::{Arg, Player, Result, Tx, UserId, View, phrase, refusal};
use crate::store::seats::{self, SeatRow};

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

impl View {
    /// The actor, as a player.
    pub fn me(&self) -> &Player {
        &self.actor().player
    }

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

    pub async fn seat(&self, user: UserId) -> Result<Option<Seat>> {
        Ok(seats::one(&mut *self.db().await, self.table(), user).await?.map(Seat::from))
    }

    pub async fn seats(&self) -> Result<Vec<Seat>> {
        Ok(seats::all(&mut *self.db().await, self.table()).await?.into_iter().map(Seat::from).collect())
    }

    pub async fn gms(&self) -> Result<Vec<UserId>> {
        Ok(self.seats().await?.iter().filter(|seat| seat.is_gm).map(|seat| seat.player.id).collect())
    }

    /// In a DM, the actor is.
    pub async fn has_gm(&self) -> Result<bool> {
        Ok(self.is_gm() || self.seats().await?.iter().any(|seat| seat.is_gm))
    }

    /// The user's last known name.
    pub async fn name_of(&self, user: UserId) -> Result<Arg> {
        Ok(self.seat(user).await?.map_or_else(|| phrase!("someone").into(), |seat| seat.player.name.into()))
    }
}

impl Tx {
    /// Like [`View::whose`], and that player then has a seat.
    pub async fn acting_for(&self, player: Option<Player>) -> Result<Player> {
        let player = self.whose(player)?;
        if player.id != self.me().id {
            self.sit(&player).await?;
        }
        Ok(player)
    }

    pub async fn sit(&self, player: &Player) -> Result {
        Ok(seats::sit(&mut *self.db().await, self.table(), player.id, &player.name).await?)
    }

    /// Appoints or dismisses a GM, and says whether that changed anything.
    pub async fn set_gm(&self, player: &Player, is_gm: bool) -> Result<bool> {
        self.sit(player).await?;
        Ok(seats::set_gm(&mut *self.db().await, self.table(), player.id, is_gm).await?)
    }
}
