-- The servers that the bot has been invited to. One where it is only on users' accounts has no row.
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    left_at  INTEGER -- when the bot noticed that it had been removed
) STRICT;

-- Closed rolls and spent cards, which are pruned by age.
CREATE INDEX spent_records ON records (touched_at) WHERE slot IS NULL;

-- A table's entries lie scattered among every other table's. With all that the statistics and the
-- log's page count need in the index, they read a few pages instead of one for each entry.
DROP INDEX journal_by_table;
CREATE INDEX journal_by_table ON journal (table_id, id, audience, actor, subject, undone, counts, dice);
