//! Writes that wait for company. Waking SQLite's thread costs more than a small write, so those whose
//! result nobody reads go there together, and with the commit if they can.

use sqlx::{Arguments, AssertSqlSafe, Encode, Sqlite, SqliteConnection, Type, sqlite::SqliteArguments};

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
        let Self { statements, arguments } = std::mem::take(self);
        sqlx::query_with(AssertSqlSafe(statements.join(";")), arguments).execute(db).await.map(drop)
    }
}
