//! The people at a table, and what each may do.

use serde::{Deserialize, Serialize};

use super::{Arg, Place, Result, Tx, UserId, phrase, refusal};
use crate::{
    store::seats::{self, SeatRow},
    text::Language,
};

/// A user, under the name that the server shows for them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: UserId,
    pub name: String,
}

impl From<&Player> for Arg {
    fn from(player: &Player) -> Self {
        Self::Text(player.name.clone())
    }
}

/// Whoever typed the command or pressed the button.
#[derive(Clone, Debug)]
pub struct Actor {
    pub player: Player,
    pub language: Language,
    pub place: Place,
    /// The place is then a server of one channel, whose friends are equals.
    pub is_in_group_dm: bool,
    pub manages_server: bool,
    pub manages_channels: bool,
}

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

impl Tx {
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

    /// Whom a command with a `player` option changes: the actor, or the player that a GM names,
    /// who then has a seat.
    pub async fn acting_for(&self, player: Option<Player>) -> Result<Player> {
        match player {
            Some(player) if player.id != self.me().id => {
                if !self.is_gm() {
                    return Err(refusal!("gm-only-for-others"));
                }
                self.sit(&player).await?;
                Ok(player)
            }
            _ => Ok(self.me().clone()),
        }
    }

    pub async fn sit(&self, player: &Player) -> Result {
        Ok(seats::sit(&mut *self.db().await?, self.table(), player.id, &player.name).await?)
    }

    pub async fn seat(&self, user: UserId) -> Result<Option<Seat>> {
        Ok(seats::one(&mut *self.db().await?, self.table(), user).await?.map(Seat::from))
    }

    pub async fn seats(&self) -> Result<Vec<Seat>> {
        Ok(seats::all(&mut *self.db().await?, self.table()).await?.into_iter().map(Seat::from).collect())
    }

    /// The user's last known name.
    pub async fn name_of(&self, user: UserId) -> Result<Arg> {
        Ok(self.seat(user).await?.map_or_else(|| phrase!("someone").into(), |seat| seat.player.name.into()))
    }

    /// Appoints or dismisses a GM, and says whether that changed anything.
    pub async fn set_gm(&self, player: &Player, is_gm: bool) -> Result<bool> {
        self.sit(player).await?;
        Ok(seats::set_gm(&mut *self.db().await?, self.table(), player.id, is_gm).await?)
    }
}

#[cfg(test)]
impl Actor {
    /// User 1, in a DM.
    pub(super) fn sample() -> Self {
        Self {
            player: Player { id: UserId(1), name: "Ana".to_owned() },
            language: Language::English,
            place: Place::Direct,
            is_in_group_dm: false,
            manages_server: false,
            manages_channels: false,
        }
    }
}
