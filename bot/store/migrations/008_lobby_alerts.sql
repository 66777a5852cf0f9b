-- Those who pressed Notify me, until they have been told.
CREATE TABLE lobby_alerts (
    user_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    asked_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, channel_id)
);
CREATE INDEX lobby_alerts_by_guild ON lobby_alerts (guild_id);
