//! What an action is about to read. Saying so is only quicker: any record can still be asked for.

use super::{Id, Record, UserId};
use crate::{store::keys::Key, text::fold};

/// Each method stands for the [`Tx`](super::Tx)'s of the same name. Each record serves once, and only
/// until the action writes or reads anything else.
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

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::{
        dice::Dice,
        store::Database,
        table::{Access, Actor, Error, Kind, Place, Player, Tables, Tx},
        text::Language,
    };

    #[derive(Debug, Serialize, Deserialize)]
    struct Note(String);

    impl Record for Note {
        const KIND: Kind = Kind { game: "game", name: "note" };

        fn slot(&self) -> Option<&str> {
            Some(&self.0)
        }
    }

    /// An action at a table that has the notes "a" and "b", and has read "a" to "c" ahead.
    async fn action() -> (tempfile::TempDir, Tx) {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("test.db")).await.unwrap();
        let tables = Tables { database, dice: Dice::default() };
        let actor = Actor {
            player: Player { id: UserId(1), name: "Ana".to_owned() },
            language: Language::English,
            place: Place::Direct,
            is_in_group_dm: false,
            manages_server: false,
            manages_channels: false,
        };
        let tx = tables.begin(&actor, Access::Write { interaction: 1, ahead: Ahead::default() }).await.unwrap();
        for name in ["a", "b"] {
            tx.insert(None, Note(name.to_owned())).await.unwrap();
        }
        tx.finish().await.unwrap();
        let ahead = ["a", "b", "c"].iter().fold(Ahead::default(), |ahead, name| ahead.find::<Note>(None, name));
        (folder, tables.begin(&actor, Access::Write { interaction: 2, ahead }).await.unwrap())
    }

    async fn rename(tx: &Tx, from: &str, to: &str) -> Result<(), Error> {
        let mut note = tx.find::<Note>(None, from).await?.unwrap();
        note.0 = to.to_owned();
        tx.save(&mut note).await
    }

    #[tokio::test]
    async fn what_was_read_ahead_never_hides_a_write() {
        let (_folder, tx) = action().await;
        rename(&tx, "a", "c").await.unwrap();
        assert!(tx.find::<Note>(None, "c").await.unwrap().is_some());
        assert!(tx.find::<Note>(None, "a").await.unwrap().is_none());
    }

    #[tokio::test]
    async fn a_slot_that_was_just_freed_is_taken_only_once() {
        let (_folder, tx) = action().await;
        let [mut first, mut second] = tx.list::<Note>(None).await.unwrap().try_into().unwrap();
        first.0 = "c".to_owned();
        tx.save(&mut first).await.unwrap();
        second.0 = "a".to_owned();
        tx.save(&mut second).await.unwrap();
        first.0 = "a".to_owned();
        assert!(matches!(tx.save(&mut first).await, Err(Error::Refused(why)) if why.key == "name-taken"));
    }
}
