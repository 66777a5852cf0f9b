-- `state` is the whole night as JSON. Its tables are ordinary ones, found by their ids.
CREATE TABLE nights (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,          -- raised by every change; a write names the one it read
    guild_id BIGINT NOT NULL,
    is_open INTEGER NOT NULL,
    pending INTEGER NOT NULL,         -- whether its latest change has yet to be followed up
    changed_at DOUBLE PRECISION NOT NULL,
    message_id BIGINT,                -- its sign-up, which becomes its standings
    state TEXT NOT NULL
);
CREATE INDEX nights_by_guild ON nights (guild_id, is_open);
CREATE INDEX pending_nights ON nights (changed_at) WHERE pending = 1;

CREATE TABLE nights_won (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
CREATE INDEX nights_won_by_guild ON nights_won (guild_id);
