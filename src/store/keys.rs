//! Records that are asked for beforehand, to be read in one query with their table.

use sqlx::{Arguments, Encode, Sqlite, Type, sqlite::SqliteArguments};

use super::{
    RecordId, UserId,
    records::{Kind, RecordRow, owner_key},
};

/// What finds at most one record at a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Id(RecordId),
    Slot { kind: Kind, owner: Option<UserId>, slot: String },
    Active { game: &'static str, owner: UserId },
}

impl Key {
    pub fn is_slot_of(&self, row: &RecordRow) -> bool {
        matches!(self, Self::Slot { kind, owner, slot }
            if row.is(*kind) && row.owner() == *owner && row.slot.as_ref() == Some(slot))
    }

    /// The record's id in SQL, for a query that has the table's as `table_key`. It adds its values
    /// to `arguments`.
    pub(super) fn id_in_sql(&self, arguments: &mut SqliteArguments) -> String {
        match self {
            Self::Id(id) => format!("+?{}", number(arguments, id)),
            Self::Slot { kind, owner, slot } => format!(
                "(SELECT id FROM records
                  WHERE table_id = table_key AND kind = +?{} AND owner = +?{} AND game = +?{} AND slot = +?{})",
                number(arguments, kind.name),
                number(arguments, owner_key(*owner)),
                number(arguments, kind.game),
                number(arguments, slot),
            ),
            // Beside `max`, SQLite gives that row's id, with no temporary table to sort in.
            Self::Active { game, owner } => format!(
                "(SELECT id FROM (SELECT id, max(chosen) FROM records
                  WHERE table_id = table_key AND kind = 'character' AND owner = +?{} AND game = +?{}))",
                number(arguments, owner),
                number(arguments, game),
            ),
        }
    }
}

/// Adds a value, and gives its number.
fn number<'a>(arguments: &mut SqliteArguments, value: impl Encode<'a, Sqlite> + Type<Sqlite>) -> usize {
    arguments.add(value).expect("SQLite takes any text or signed number");
    arguments.len()
}

/// Keys, and what each found.
pub type Found = Vec<(Key, Option<RecordRow>)>;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{
        Database, GuildId,
        interactions::claim,
        records::{self, CHARACTER},
        tables::{self, Place},
    };

    const SHEET: Kind = Kind { game: "game", name: CHARACTER };
    const NOTE: Kind = Kind { game: "game", name: "note" };
    const ANA: UserId = UserId(1);
    const BOB: UserId = UserId(2);

    #[tokio::test]
    async fn each_key_finds_its_own_record_and_none_of_another_table() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("test.db")).await.unwrap();
        let mut action = database.write().await.unwrap();
        let server = Place::Server { guild: GuildId(7), channel: serenity::all::ChannelId::new(8).into() };
        let here = tables::open_default(&mut action, server, ANA, "en").await.unwrap().id;
        let elsewhere = tables::open_default(&mut action, Place::Direct, ANA, "en").await.unwrap().id;
        let mut ids = Vec::new();
        for (table, kind, owner, slot, chosen) in [
            (here, SHEET, Some(ANA), "active", 2),
            (here, SHEET, Some(ANA), "retired", 1),
            (here, Kind { game: "other", ..SHEET }, Some(ANA), "of another game", 3),
            (here, NOTE, Some(ANA), "own", 0),
            (here, NOTE, None, "shared", 0),
            (elsewhere, SHEET, Some(BOB), "far", 1),
        ] {
            let row = RecordRow { chosen, ..RecordRow::new(kind, owner, Some(slot.into()), 1, String::new(), 0) };
            ids.push(records::insert(&mut action, table, &row).await.unwrap());
        }
        action.commit().await.unwrap();

        let slot = |kind, owner, slot: &str| Key::Slot { kind, owner, slot: slot.to_owned() };
        let cases = [
            (Key::Active { game: "game", owner: ANA }, Some("active")),
            (Key::Active { game: "game", owner: BOB }, None),
            (Key::Id(ids[1]), Some("retired")),
            (Key::Id(ids[2]), Some("of another game")),
            (Key::Id(ids[3]), Some("own")),
            (Key::Id(ids[5]), None),
            (slot(NOTE, Some(ANA), "own"), Some("own")),
            (slot(NOTE, None, "own"), None),
            (slot(NOTE, None, "shared"), Some("shared")),
            (slot(SHEET, Some(BOB), "far"), None),
        ];
        for (interaction, asked) in (1..).zip(cases.chunks(1).chain([&cases[..]])) {
            let keys = asked.iter().map(|(key, _)| key.clone()).collect();
            let claim = claim(&database, interaction, server, ANA, keys).await.unwrap().unwrap();
            assert_eq!(claim.table.unwrap().id, here);
            let found: Vec<_> = claim
                .found
                .iter()
                .map(|(key, row)| (key.clone(), row.as_ref().and_then(|row| row.slot.as_deref())))
                .collect();
            assert_eq!(found, asked);
        }
    }
}
