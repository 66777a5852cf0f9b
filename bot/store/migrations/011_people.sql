-- Players who have left a server or been put out of it, until they are back.
CREATE TABLE absences (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

-- When the following day would have ended in the zone that a deal was dealt in.
ALTER TABLE daily_deals ADD COLUMN next_ends_at DOUBLE PRECISION;
