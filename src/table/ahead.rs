//! What an action is about to read. Saying so is only quicker: any record can still be asked for.

use super::{Id, Record, UserId};
use crate::{store::keys::Key, text::fold};

/// Each method stands for the [`Tx`](super::Tx)'s of the same name. They serve until the action
/// writes, or reads anything else.
#[derive(Debug, Default)]
pub struct Ahead(pub(super) Vec<Key>);

impl<T> From<Id<T>> for Ahead {
    fn from(id: Id<T>) -> Self {
        Self(vec![Key::Id(id.raw())])
    }
}

impl Ahead {
    pub fn find<T: Record>(self, owner: Option<UserId>, slot: &str) -> Self {
        self.and(Key::Slot { kind: T::KIND, owner, slot: fold(slot) })
    }

    pub fn single<T: Record>(self, owner: Option<UserId>) -> Self {
        self.find::<T>(owner, "")
    }

    pub fn active<T: Record>(self, user: UserId) -> Self {
        self.and(Key::Active { game: T::KIND.game, owner: user })
    }

    fn and(mut self, key: Key) -> Self {
        self.0.push(key);
        self
    }
}
