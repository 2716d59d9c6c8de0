//! What an action is about to read. Saying so is only quicker: any record can still be asked for.

use super::{Id, Record, UserId};
use crate::{store::keys::Key, text::fold};

/// Each method stands for the [`Tx`](super::Tx)'s of the same name. Each record serves once, and only
/// until the action writes or reads anything else. A slot that is found empty is also quicker to fill.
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
        table::{Access, Actor, CHARACTER, Error, Kind, Tables, Tx},
    };

    #[derive(Debug, Serialize, Deserialize)]
    struct Note(String);

    impl Record for Note {
        const KIND: Kind = Kind { game: "game", name: "note" };

        fn slot(&self) -> Option<&str> {
            Some(&self.0)
        }
    }

    /// Aria, in one of two games.
    #[derive(Debug, Serialize, Deserialize)]
    struct Hero<const FIRST: bool>;

    impl<const FIRST: bool> Record for Hero<FIRST> {
        const KIND: Kind = Kind { game: if FIRST { "first" } else { "second" }, name: CHARACTER };

        fn slot(&self) -> Option<&str> {
            Some("aria")
        }
    }

    fn is_taken<T>(outcome: Result<T, Error>) -> bool {
        matches!(outcome, Err(Error::Refused(why)) if why.key == "name-taken")
    }

    /// An action at a table that has the notes "a" and "b", the first game's Aria, and a fourth record
    /// that is deleted. It has read ahead "a" to "c", and the second game's Aria.
    async fn action() -> (tempfile::TempDir, Tx) {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("test.db")).await.unwrap();
        let tables = Tables { database, dice: Dice::default() };
        let actor = Actor::sample();
        let tx = tables.begin(&actor, Access::Write { interaction: 1, ahead: Ahead::default() }).await.unwrap();
        for name in ["a", "b"] {
            tx.insert(None, Note(name.to_owned())).await.unwrap();
        }
        tx.insert(Some(UserId(1)), Hero::<true>).await.unwrap();
        tx.delete(tx.insert(None, Note("gone".to_owned())).await.unwrap()).await.unwrap();
        tx.finish().await.unwrap();
        let ahead = ["a", "b", "c"].iter().fold(Ahead::default(), |ahead, name| ahead.find::<Note>(None, name));
        let ahead = ahead.find::<Hero<false>>(Some(UserId(1)), "aria");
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
        assert!(is_taken(tx.save(&mut first).await));
    }

    #[tokio::test]
    async fn a_slot_that_was_found_empty_is_filled_only_once() {
        let (_folder, tx) = action().await;
        assert!(tx.find::<Note>(None, "c").await.unwrap().is_none());
        let first = tx.insert(None, Note("c".to_owned())).await.unwrap();
        assert!(is_taken(tx.insert(None, Note("c".to_owned())).await));
        assert_eq!(tx.find::<Note>(None, "c").await.unwrap().unwrap().id(), first.id());
    }

    #[tokio::test]
    async fn a_slot_that_was_found_full_stays_taken_once_its_record_is_read() {
        let (_folder, tx) = action().await;
        assert!(tx.find::<Note>(None, "a").await.unwrap().is_some());
        assert!(is_taken(tx.insert(None, Note("a".to_owned())).await));
    }

    #[tokio::test]
    async fn an_id_that_was_read_ahead_is_never_that_of_a_deleted_record() {
        let (_folder, tx) = action().await;
        let mut ids = Vec::new();
        for name in ["c", "d"] {
            ids.push(tx.insert(None, Note(name.to_owned())).await.unwrap().id().raw().0);
        }
        assert_eq!(ids, [5, 6]);
    }

    #[tokio::test]
    async fn a_name_that_is_free_in_one_game_may_be_taken_in_another() {
        let (_folder, tx) = action().await;
        assert!(tx.find::<Hero<false>>(Some(UserId(1)), "aria").await.unwrap().is_none());
        assert!(is_taken(tx.insert(Some(UserId(1)), Hero::<false>).await));
    }
}
