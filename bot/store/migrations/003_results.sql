-- How each game went for each person. The totals below outlive these rows.
CREATE TABLE results (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,         -- 0 in a DM
    outcome TEXT NOT NULL,            -- won, lost or drawn
    ended_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX results_by_user ON results (user_id, guild_id, ended_at);

CREATE TABLE standings (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,               -- as of their last game; empty if they never saw one out
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    merit INTEGER NOT NULL,           -- what the leaderboard sorts by: the rating, or else wins
    PRIMARY KEY (user_id, guild_id, game)
);
CREATE INDEX standings_by_merit ON standings (guild_id, game, merit DESC, played, user_id);

CREATE TABLE against_ai (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    level TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, level)
);
CREATE INDEX against_ai_by_guild ON against_ai (guild_id);

-- Each pair of opponents has two rows, one from either side.
CREATE TABLE head_to_head (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    other_id BIGINT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,             -- games that this one won and the other did not
    lost INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, other_id)
);
CREATE INDEX head_to_head_by_other ON head_to_head (other_id);
CREATE INDEX head_to_head_by_guild ON head_to_head (guild_id);

-- Those who asked to be left off leaderboards.
CREATE TABLE unlisted (
    user_id BIGINT PRIMARY KEY
);

-- Servers that the bot is no longer in, and whose data is waiting to be erased.
CREATE TABLE departures (
    guild_id BIGINT PRIMARY KEY,
    noticed_at DOUBLE PRECISION NOT NULL
);

CREATE INDEX ended_tables ON tables (changed_at) WHERE live = 0 AND due_at IS NULL;
