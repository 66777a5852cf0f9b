-- Times are seconds since 1970. Flags are 0 or 1.

-- `state` is the whole table as JSON. The other columns repeat what queries need from it.
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,          -- raised by every change; a write names the one it read
    guild_id BIGINT NOT NULL,         -- 0 in a DM
    channel_id BIGINT NOT NULL,
    host_id BIGINT NOT NULL,
    phase TEXT NOT NULL,
    live INTEGER NOT NULL,            -- whether it holds its channel
    pending INTEGER NOT NULL,         -- whether a frame or an AI's move may still be owed
    due_at DOUBLE PRECISION,          -- its next deadline
    changed_at DOUBLE PRECISION NOT NULL,
    state TEXT NOT NULL
);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE live = 1;
CREATE INDEX live_tables_by_host ON tables (host_id) WHERE live = 1;
CREATE INDEX tables_by_guild ON tables (guild_id, phase);
CREATE INDEX tables_by_deadline ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX pending_tables ON tables (changed_at) WHERE pending = 1;

CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,          -- from 0
    seat INTEGER NOT NULL,
    notation TEXT NOT NULL,
    user_id BIGINT,                   -- NULL for an AI
    PRIMARY KEY (table_id, number)
);

-- Everyone whom a table names: seated, invited, or gone since the game began.
CREATE TABLE sittings (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id, seat)
);
CREATE INDEX sittings_by_user ON sittings (user_id);

CREATE TABLE messages (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    user_id BIGINT NOT NULL,          -- 0 for the table's own message
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    PRIMARY KEY (table_id, kind, user_id)
);

CREATE TABLE dm_channels (
    user_id BIGINT PRIMARY KEY,
    channel_id BIGINT,
    closed_at DOUBLE PRECISION        -- when a DM was last refused
);

CREATE TABLE synced_commands (
    application_id BIGINT PRIMARY KEY,
    digest TEXT NOT NULL
);
