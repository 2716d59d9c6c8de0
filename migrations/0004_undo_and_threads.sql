-- The record that an undoable action follows from. What made that record cannot be undone before it.
ALTER TABLE journal ADD COLUMN cause INTEGER;

-- Undo data is kept for each person's latest 100 actions that still stand. Setting the id makes SQLite
-- move the row, and so free its room: a row that shrinks in place leaves its page nearly empty.
UPDATE journal SET id = id, undo = NULL, changes = NULL WHERE id IN (
    SELECT id FROM (
        SELECT id, undone, row_number() OVER (PARTITION BY table_id, actor, undone ORDER BY id DESC) AS place
        FROM journal WHERE undo IS NOT NULL)
    WHERE undone OR place > 100);

DROP INDEX journal_to_undo;
CREATE INDEX journal_to_undo ON journal (table_id, id, actor, cause) WHERE undo IS NOT NULL;
CREATE INDEX journal_by_action ON journal (action) WHERE action <> 0;

-- Who has played in each private thread. Discord does not tell us its members.
CREATE TABLE thread_players (
    table_id INTEGER NOT NULL,
    thread   INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (table_id, thread, user_id),
    FOREIGN KEY (table_id, user_id) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The journal does not say which of its places are private threads. The rows of the others are never read.
INSERT INTO thread_players
SELECT DISTINCT table_id, channel, actor FROM journal
WHERE channel IS NOT NULL AND (table_id, actor) IN (SELECT table_id, user_id FROM seats);
