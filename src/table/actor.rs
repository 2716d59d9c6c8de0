//! Who is acting, and from where.

use serde::{Deserialize, Serialize};

use super::{Arg, Place, UserId};
use crate::{store::ChannelId, text::Language};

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
    /// It plays at its channel's table, but the rest of that channel does not see what is said in it.
    pub private_thread: Option<ChannelId>,
    /// The place is then a server of one channel, whose friends are equals.
    pub is_in_group_dm: bool,
    pub manages_server: bool,
    pub manages_channels: bool,
}

impl Actor {
    pub fn spot(&self) -> Spot {
        match self.place {
            Place::Server { channel, .. } => Spot([self.private_thread.or(Some(channel)), Some(channel)]),
            Place::Direct => Spot([None; 2]),
        }
    }
}

/// Where someone stands at a table: the places whose public messages are in sight, the narrowest first.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Spot(pub(super) [Option<ChannelId>; 2]);

impl Spot {
    /// The channel or private thread to which what is done here belongs. None in a DM.
    pub fn channel(self) -> Option<ChannelId> {
        self.0[0]
    }

    pub fn private_thread(self) -> Option<ChannelId> {
        self.0[0].filter(|_| self.0[0] != self.0[1])
    }

    /// The channel that a private thread hangs from. Any other place is itself.
    pub fn outside(self) -> Self {
        Self([self.0[1]; 2])
    }

    /// That private thread of the same channel.
    pub fn in_thread(self, thread: ChannelId) -> Self {
        Self([Some(thread), self.0[1]])
    }

    /// Its [`Self::channel`], as the group of a [`Slot`](super::Slot).
    pub fn group(self) -> String {
        self.channel().map_or(0, |channel| channel.0.cast_unsigned()).to_string()
    }

    /// Whether everyone here saw what was done in public there. What has no channel is seen everywhere.
    pub fn sees(self, channel: Option<ChannelId>) -> bool {
        channel.is_none() || self.0.contains(&channel)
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
            private_thread: None,
            is_in_group_dm: false,
            manages_server: false,
            manages_channels: false,
        }
    }
}
