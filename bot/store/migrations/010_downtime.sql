-- When nobody could play. That time counts against nobody.
CREATE TABLE downtime (
    shard INTEGER NOT NULL,           -- the first shard of the process that noted it
    guild_id BIGINT NOT NULL,         -- 0 for all of that process's servers, and its DMs
    began_at DOUBLE PRECISION NOT NULL,
    ended_at DOUBLE PRECISION         -- NULL if it goes on, or would were the process to die now
);
CREATE INDEX downtime_by_shard ON downtime (shard);
