//! Writes that wait for company. Waking SQLite's thread costs more than a small write, so those whose
//! result nobody reads go there together, and with the commit if they can.

use sqlx::{
    Arguments, AssertSqlSafe, Encode, Sqlite, SqliteConnection, Type,
    sqlite::{SqliteArguments, SqliteQueryResult},
};

/// Each different series is prepared and cached apart, so they are kept short.
const LONGEST: usize = 4;

#[derive(Default)]
pub struct Postponed {
    statements: Vec<&'static str>,
    arguments: SqliteArguments,
}

impl Postponed {
    /// Its values are each a bare `?`, since they are numbered across the series.
    pub(in crate::store) fn push(&mut self, statement: &'static str) -> &mut Self {
        self.statements.push(statement);
        self
    }

    pub(in crate::store) fn bind<'a>(&mut self, value: impl Encode<'a, Sqlite> + Type<Sqlite>) -> &mut Self {
        self.arguments.add(value).expect("SQLite takes any text or signed number");
        self
    }

    pub fn is_full(&self) -> bool {
        self.statements.len() >= LONGEST
    }

    /// Runs them in order, up to the first that fails.
    pub async fn run(&mut self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        if self.statements.is_empty() {
            return Ok(());
        }
        std::mem::take(self).execute(db).await.map(drop)
    }

    pub(in crate::store) async fn execute(self, db: &mut SqliteConnection) -> sqlx::Result<SqliteQueryResult> {
        sqlx::query_with(AssertSqlSafe(self.statements.join(";")), self.arguments).execute(db).await
    }
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;
    use crate::store::{
        Database, TableId, UserId,
        records::{self, Kind, RecordRow},
        tables::{self, Place},
    };

    /// A database with one record, whose state is "0".
    async fn with_record() -> (tempfile::TempDir, Database, TableId, RecordRow) {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("test.db")).await.unwrap();
        let mut action = database.write().await.unwrap();
        let table = tables::open_default(&mut action, Place::Direct, UserId(1), "en").await.unwrap().id;
        let mut row = RecordRow::new(Kind { game: "game", name: "kind" }, None, None, 1, "0".to_owned(), 0);
        row.id = records::insert(&mut action, table, &row).await.unwrap();
        action.commit().await.unwrap();
        (folder, database, table, row)
    }

    /// Saves each state over that same row, in one action.
    async fn save(database: &Database, table: TableId, row: &RecordRow, states: &[&str]) -> sqlx::Result<()> {
        let (action, mut later) = (database.write().await.unwrap(), Postponed::default());
        for state in states {
            records::update(&mut later, table, row, &RecordRow { state: (*state).to_owned(), ..row.clone() });
        }
        action.commit_with(later).await
    }

    async fn state(database: &Database, table: TableId, row: &RecordRow) -> String {
        records::by_id(&mut database.read().await.unwrap(), table, row.id).await.unwrap().unwrap().state
    }

    #[tokio::test]
    async fn a_stale_write_undoes_its_whole_action_alone_or_in_a_batch() {
        let (_folder, database, table, row) = with_record().await;
        assert!(save(&database, table, &row, &["1", "stale"]).await.is_err());
        assert_eq!(state(&database, table, &row).await, "0");
        let (stale, sound) =
            tokio::join!(save(&database, table, &row, &["2", "stale"]), save(&database, table, &row, &["3"]));
        assert!(stale.is_err() && sound.is_ok());
        assert_eq!(state(&database, table, &row).await, "3");
    }

    #[tokio::test]
    async fn a_full_disk_is_named_and_the_next_action_is_saved() {
        let (_folder, database, table, row) = with_record().await;
        let mut action = database.write().await.unwrap();
        sqlx::query("PRAGMA max_page_count = 1").execute(&mut *action).await.unwrap();
        drop(action);
        let error = save(&database, table, &row, &[&"large".repeat(10_000)]).await.unwrap_err();
        assert_eq!((Database::trouble(&error), &*state(&database, table, &row).await), (ErrorKind::StorageFull, "0"));
        save(&database, table, &row, &["1"]).await.unwrap();
        assert_eq!(state(&database, table, &row).await, "1");
    }
}
