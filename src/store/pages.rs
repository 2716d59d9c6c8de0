//! The records that are a story's pages, by their parent and by their words.

use sqlx::SqliteConnection;

use super::{TableId, records::RecordRow};

/// How many rows to skip, and how many to take.
pub type Span = (u32, u32);

/// `parent` is a slot, or blank for the top.
pub async fn inside(
    db: &mut SqliteConnection,
    table: TableId,
    parent: &str,
    (skip, take): Span,
) -> sqlx::Result<Vec<RecordRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM records INDEXED BY pages_by_parent
         WHERE table_id = +? AND kind = 'page' AND state ->> 'parent' = +?
         ORDER BY state ->> 'rank', id LIMIT +? OFFSET +?",
    );
    query.bind(table).bind(parent).bind(take).bind(skip).fetch_all(db).await
}

/// How many those are, and their highest rank.
pub async fn count_inside(db: &mut SqliteConnection, table: TableId, parent: &str) -> sqlx::Result<(u32, u32)> {
    let query = sqlx::query_as(
        "SELECT count(*), coalesce(max(state ->> 'rank'), 0) FROM records INDEXED BY pages_by_parent
         WHERE table_id = +? AND kind = 'page' AND state ->> 'parent' = +?",
    );
    query.bind(table).bind(parent).fetch_one(db).await
}

/// The page that comes after this one inside its parent.
pub async fn next(db: &mut SqliteConnection, table: TableId, page: &RecordRow) -> sqlx::Result<Option<RecordRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM records INDEXED BY pages_by_parent
         WHERE table_id = +?1 AND kind = 'page' AND state ->> 'parent' = ?2 ->> 'parent'
         AND state ->> 'rank' >= ?2 ->> 'rank' AND (state ->> 'rank' > ?2 ->> 'rank' OR id > ?3)
         ORDER BY state ->> 'rank', id LIMIT 1",
    );
    query.bind(table).bind(&page.state).bind(page.id).fetch_optional(db).await
}

/// The pages where each of these `words` starts a word: in the title, or else anywhere.
pub async fn search(
    db: &mut SqliteConnection,
    table: TableId,
    words: &[&str],
    (skip, take): Span,
) -> sqlx::Result<Vec<RecordRow>> {
    let query = sqlx::query_as(
        "SELECT records.* FROM (
             SELECT rowid, rowid IN (SELECT rowid FROM page_words WHERE page_words MATCH ?1) AS is_titled
             FROM page_words WHERE page_words MATCH ?2 ORDER BY is_titled DESC, rowid LIMIT ?3 OFFSET ?4) AS found
         CROSS JOIN records ON id = found.rowid WHERE table_id = ?5 ORDER BY is_titled DESC, id",
    );
    let query = query.bind(matching(table, "title", words)).bind(matching(table, "title text", words));
    query.bind(take).bind(skip).bind(table).fetch_all(db).await
}

pub async fn count_found(db: &mut SqliteConnection, table: TableId, words: &[&str]) -> sqlx::Result<u32> {
    let query = sqlx::query_scalar("SELECT count(*) FROM page_words WHERE page_words MATCH ?");
    query.bind(matching(table, "title text", words)).fetch_one(db).await
}

/// In FTS5's syntax, of which a word in quotes can be no part.
fn matching(table: TableId, columns: &str, words: &[&str]) -> String {
    let words = words.iter().map(|word| format!(" AND {{{columns}}}: \"{}\"*", word.replace('"', "\"\"")));
    format!("table_id: \"{}\"{}", table.0, words.collect::<String>())
}

/// Of all the table's pages, in bytes.
pub async fn size(db: &mut SqliteConnection, table: TableId) -> sqlx::Result<u32> {
    let query = sqlx::query_scalar(
        "SELECT coalesce(sum(octet_length(state)), 0) FROM records WHERE table_id = +? AND kind = 'page'",
    );
    query.bind(table).fetch_one(db).await
}
