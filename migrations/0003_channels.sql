-- Where an entry was made: a channel, or a private thread. Players read only the public entries of the
-- place where they ask. Those with none, from a DM or from before this column, are read everywhere.
ALTER TABLE journal ADD COLUMN channel INTEGER;

-- The public card that an undoable action posted, whose buttons an undo takes away.
ALTER TABLE journal ADD COLUMN card TEXT;

DROP INDEX journal_by_table;
CREATE INDEX journal_by_table ON journal (table_id, id, audience, actor, subject, channel, undone, counts, dice);
