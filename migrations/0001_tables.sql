-- One group's game. A server's default table has no name; a DM table belongs to its user.
CREATE TABLE tables (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER,
    user_id  INTEGER UNIQUE,
    name     TEXT,
    language TEXT NOT NULL,
    CHECK ((guild_id IS NULL) <> (user_id IS NULL))
) STRICT;
CREATE INDEX tables_by_guild ON tables (guild_id);
CREATE UNIQUE INDEX one_default_table ON tables (guild_id) WHERE name IS NULL;

-- Channels that left their server's default table.
CREATE TABLE channels (
    id       INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
) STRICT;
CREATE INDEX channels_by_table ON channels (table_id);

-- The name is the last one seen: we keep no member cache.
CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    is_gm    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, user_id)
) STRICT, WITHOUT ROWID;

-- Characters, rolls and whatever else a game keeps, each a versioned JSON document.
-- AUTOINCREMENT, because an old button must never reach a newer record.
CREATE TABLE records (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id   INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    game       TEXT NOT NULL,
    kind       TEXT NOT NULL,
    owner      INTEGER NOT NULL,           -- a user, or 0 for the table itself
    slot       TEXT,                       -- a folded name, or a role such as the open roll
    chosen     INTEGER NOT NULL DEFAULT 0, -- a user's active character has their highest
    revision   INTEGER NOT NULL,
    version    INTEGER NOT NULL,
    state      TEXT NOT NULL,
    touched_at INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX records_by_slot ON records (table_id, kind, owner, game, slot);
CREATE UNIQUE INDEX one_character_per_name ON records (table_id, owner, slot) WHERE kind = 'character';

CREATE TABLE journal (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    action   INTEGER NOT NULL, -- the interaction, or 0 from elsewhere; its entries are undone together
    at       INTEGER NOT NULL,
    actor    INTEGER NOT NULL,
    subject  INTEGER,          -- the player that the entry is about
    audience TEXT NOT NULL CHECK (audience IN ('table', 'private', 'gms')),
    phrase   TEXT NOT NULL,    -- a catalogue key and its values, so each reader has their language
    dice     TEXT,             -- [[sides, face], ...]
    counts   TEXT,             -- {catalogue key: amount}
    undo     TEXT CHECK (undo IN ('actor', 'gm')),
    undone   INTEGER NOT NULL DEFAULT 0,
    changes  TEXT,             -- each record's before and after; last, so that the log never reads past it
    CHECK ((undo IS NULL) = (changes IS NULL))
) STRICT;
CREATE INDEX journal_by_table ON journal (table_id, id);
CREATE INDEX journal_to_undo ON journal (table_id, id) WHERE undo IS NOT NULL AND NOT undone;

-- Interactions already applied, so that a second delivery changes nothing.
CREATE TABLE interactions (id INTEGER PRIMARY KEY) STRICT;
