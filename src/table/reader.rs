//! Who is looking. A record leaves the store for a screen only as what one [`Reader`] may see of it.

use super::{ChannelId, Spot, UserId};

#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub(super) who: Who,
    pub(super) spot: Spot,
    pub(super) has_closed_sheets: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Who {
    Gm(UserId),
    Player(UserId),
    /// Everyone in the channel or the thread, at once.
    Table,
}

impl Reader {
    pub fn is_gm(self) -> bool {
        matches!(self.who, Who::Gm(_))
    }

    /// None for the whole table.
    pub fn user(self) -> Option<UserId> {
        match self.who {
            Who::Gm(user) | Who::Player(user) => Some(user),
            Who::Table => None,
        }
    }

    /// A GM acts for anyone, and what has no owner is theirs.
    pub fn acts_for(self, owner: Option<UserId>) -> bool {
        self.is_gm() || (owner.is_some() && owner == self.user())
    }

    /// Its figures, that is: anyone may know a character's name.
    pub fn may_read_sheet(self, owner: Option<UserId>) -> bool {
        self.acts_for(owner) || (owner.is_some() && !self.has_closed_sheets)
    }

    pub fn spot(self) -> Spot {
        self.spot
    }

    /// Whether everyone here saw what was done in public there.
    pub fn sees(self, channel: Option<ChannelId>) -> bool {
        self.spot.sees(channel)
    }
}
