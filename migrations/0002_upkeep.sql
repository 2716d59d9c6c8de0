-- The servers that the bot has been invited to. One where it is only on users' accounts has no row.
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    left_at  INTEGER -- when the bot noticed that it had been removed
) STRICT;

-- Closed rolls and spent cards, which are pruned by age.
CREATE INDEX spent_records ON records (touched_at) WHERE slot IS NULL;
