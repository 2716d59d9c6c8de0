-- A picture is named after its contents, so records name it the same way at any table.
CREATE TABLE pictures (
    id       INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    name     TEXT NOT NULL,
    size     INTEGER NOT NULL,
    UNIQUE (table_id, name)
) STRICT;

-- Apart, so that counting a table's pictures, or moving them to another, never reads them.
CREATE TABLE picture_bytes (
    id        INTEGER PRIMARY KEY REFERENCES pictures ON DELETE CASCADE,
    thumbnail BLOB NOT NULL, -- first, so that reading it stops short of the rest
    bytes     BLOB NOT NULL
) STRICT;

CREATE VIEW used_pictures AS
SELECT table_id, picture.value AS name FROM records, json_each(state, '$.pictures') AS picture
WHERE kind IN ('page', 'handout', 'illustration');

CREATE INDEX pages_by_parent ON records (table_id, state ->> 'parent', state ->> 'rank') WHERE kind = 'page';

-- The words of every page, without their text. Triggers keep it true through imports and undos too.
-- SQLite folds case and accents, but not ligatures.
CREATE VIRTUAL TABLE page_words USING fts5(
    table_id, title, text, content = '', tokenize = 'unicode61 remove_diacritics 2'
);
INSERT INTO page_words (page_words, rank) VALUES ('secure-delete', 1);

CREATE VIEW page_texts AS
SELECT id, table_id, slot AS title,
       replace(replace(replace(replace(replace(state ->> 'text', 'œ', 'oe'), 'Œ', 'oe'), 'æ', 'ae'), 'Æ', 'ae'), 'ß', 'ss') AS text
FROM records WHERE kind = 'page';

CREATE TRIGGER page_added AFTER INSERT ON records WHEN new.kind = 'page' BEGIN
    INSERT INTO page_words (rowid, table_id, title, text) SELECT * FROM page_texts WHERE id = new.id;
END;
CREATE TRIGGER page_changing BEFORE UPDATE OF state ON records WHEN old.kind = 'page' BEGIN
    INSERT INTO page_words (page_words, rowid, table_id, title, text) SELECT 'delete', * FROM page_texts WHERE id = old.id;
END;
CREATE TRIGGER page_changed AFTER UPDATE OF state ON records WHEN new.kind = 'page' BEGIN
    INSERT INTO page_words (rowid, table_id, title, text) SELECT * FROM page_texts WHERE id = new.id;
END;
CREATE TRIGGER page_deleting BEFORE DELETE ON records WHEN old.kind = 'page' BEGIN
    INSERT INTO page_words (page_words, rowid, table_id, title, text) SELECT 'delete', * FROM page_texts WHERE id = old.id;
END;
