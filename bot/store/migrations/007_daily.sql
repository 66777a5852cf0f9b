-- One deal a day for each server, and one for DMs.
CREATE TABLE daily_deals (
    guild_id BIGINT NOT NULL,         -- 0 in DMs
    day BIGINT NOT NULL,              -- the server's date, as an ordinal
    ends_at DOUBLE PRECISION NOT NULL,
    game TEXT NOT NULL,
    version INTEGER NOT NULL,         -- of its rules
    options TEXT NOT NULL,            -- as JSON
    seed TEXT NOT NULL,
    hard_lead INTEGER,
    is_closed INTEGER NOT NULL DEFAULT 0,  -- whether all that its end calls for has been done
    posting_at DOUBLE PRECISION,      -- when posting its winners was first tried
    PRIMARY KEY (guild_id, day)
);
CREATE INDEX open_daily_deals ON daily_deals (ends_at) WHERE is_closed = 0;

CREATE TABLE daily_tries (
    guild_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    portrait TEXT NOT NULL,
    table_id TEXT NOT NULL,
    stage TEXT NOT NULL,              -- claimed, playing, finished or closed
    ahead INTEGER NOT NULL DEFAULT 0, -- the lead over the best opponent
    streak INTEGER NOT NULL DEFAULT 0,
    finished_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    is_shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, day, user_id)
);
CREATE INDEX daily_tries_by_user ON daily_tries (user_id);

-- A keyed hash for each try. It outlasts /forget-me, so that erasing gives no second try,
-- and is itself erased when its day ends.
CREATE TABLE daily_marks (
    guild_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, mark)
);
