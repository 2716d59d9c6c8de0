-- A player whom a GM has unseated. The row keeps their name, for the log.
ALTER TABLE seats ADD COLUMN is_away INTEGER NOT NULL DEFAULT 0;

-- From here on, a table's file waits for its confirmation as a table whose guild_id is 0, and not as text.
DELETE FROM records WHERE game = 'table' AND kind = 'upload';

-- Three ways to tell a double tap gave way to one record.
DELETE FROM records WHERE (game, kind) IN (VALUES ('table', 'tap'), ('dice', 'press'));
