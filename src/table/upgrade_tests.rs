//! A record that goes from version 1 to version 2, under a table that is being played.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::*;
use crate::{dice::Dice, store::Database};

#[derive(Serialize, Deserialize)]
struct Old {
    name: String,
    hearts: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct New {
    hp: u32,
    name: String,
}

impl Record for Old {
    const KIND: Kind = Kind { game: "test", name: CHARACTER };

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }
}

impl Record for New {
    const KIND: Kind = Old::KIND;
    const VERSION: u32 = 2;

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn upgrade(from: u32, document: &mut Value) {
        if let (1, Some(fields)) = (from, document.as_object_mut())
            && let Some(hearts) = fields.remove("hearts").and_then(|hearts| hearts.as_u64())
        {
            fields.insert("hp".into(), (hearts * 4).into());
        }
    }
}

const ANA: Option<UserId> = Some(UserId(1));

/// One action that can be undone.
async fn act<T>(tables: &Tables, interaction: i64, work: impl AsyncFnOnce(&Tx) -> Result<T>) -> Result<T> {
    let tx = tables.begin(&Actor::sample(), interaction, Default::default()).await?;
    let outcome = work(&tx).await?;
    tx.note(Entry::public(phrase!("back")).undo(Undo::Actor));
    tx.commit().await.map(|_| outcome)
}

/// Aria was made with 3 hearts in action 1, and given 5 in action 2.
async fn played_at_version_1(folder: &tempfile::TempDir) -> Tables {
    let database = Database::open(&folder.path().join("test.db"), crate::store::Copies { kept: 0 }).await.unwrap();
    let tables = Tables { database, dice: Dice::default() };
    for (action, hearts) in [(1, 3), (2, 5)] {
        act(&tables, action, async |tx| tx.put(ANA, Old { name: "Aria".into(), hearts }).await).await.unwrap();
    }
    tables
}

async fn hp(tx: &Tx) -> Result<u32> {
    Ok(tx.find::<New>(ANA, "Aria").await?.unwrap().hp)
}

async fn undo(tx: &Tx, action: i64, kinds: &[Portable]) -> Result<u32> {
    tx.undo(tx.own_lens().undoable(action).await?.unwrap(), kinds).await?;
    hp(tx).await
}

#[tokio::test]
async fn an_older_record_is_read_and_saved_and_its_history_undone() {
    // Whether or not it is a kind that lasts.
    for kinds in [&[Portable::of::<New>()][..], &[]] {
        let folder = tempfile::tempdir().unwrap();
        let tables = played_at_version_1(&folder).await;
        assert_eq!(act(&tables, 3, hp).await.unwrap(), 20);
        act(&tables, 4, async |tx| tx.put(ANA, New { name: "Aria".into(), hp: 7 }).await).await.unwrap();

        let by_the_older_bot = act(&tables, 5, async |tx| tx.find::<Old>(ANA, "Aria").await.map(drop)).await;
        assert!(matches!(by_the_older_bot, Err(Error::Refused(why)) if why.key == "record-newer"));

        assert!(act(&tables, 6, async |tx| undo(tx, 2, kinds).await).await.is_err());
        assert_eq!(act(&tables, 7, async |tx| undo(tx, 4, kinds).await).await.unwrap(), 20);
        assert_eq!(act(&tables, 8, async |tx| undo(tx, 2, kinds).await).await.unwrap(), 12);
    }
}

#[tokio::test]
async fn a_record_that_was_only_upgraded_has_not_changed() {
    let (folder, kind) = (tempfile::tempdir().unwrap(), Portable::of::<New>());
    let tables = played_at_version_1(&folder).await;
    let import = async |tx: &Tx| {
        let old = tx.characters(UserId(1)).await?.remove(0).into_document();
        let state = (kind.import)(ANA, old.version, &old.state)?.state;
        tx.import_character(UserId(1), kind, Document { version: 2, state, ..old }).await
    };
    let (_, arrival) = act(&tables, 3, import).await.unwrap();
    assert!(matches!(arrival, Arrival::Same));

    act(&tables, 4, async |tx| tx.put(ANA, New { name: "Aria".into(), hp: 20 }).await).await.unwrap();
    assert_eq!(act(&tables, 5, async |tx| undo(tx, 2, &[kind]).await).await.unwrap(), 12);
}
