-- Notify me stands until it is stopped. One that was asked for earlier still tells once.
ALTER TABLE lobby_alerts ADD COLUMN is_standing INTEGER NOT NULL DEFAULT 0;
-- The ids of the games that it is for, with spaces between them. Empty for any game.
ALTER TABLE lobby_alerts ADD COLUMN games TEXT NOT NULL DEFAULT '';

-- Who was told of which lobby, so that nobody is told twice, or too often in a day.
CREATE TABLE alerts_sent (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    sent_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX alerts_sent_by_user ON alerts_sent (user_id, sent_at);

-- The last day's calls for players, which limit the next. Ending a table must not clear them.
CREATE TABLE player_calls (
    id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,       -- for a thread, its channel
    user_id BIGINT NOT NULL,          -- 0 once they have asked to be forgotten
    called_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX player_calls_by_guild ON player_calls (guild_id);
