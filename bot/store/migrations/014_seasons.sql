-- What a server's managers chose for its seasons.
CREATE TABLE season_settings (
    guild_id BIGINT PRIMARY KEY,
    months INTEGER NOT NULL,          -- 0 if seasons are off
    channel_id BIGINT NOT NULL,       -- for the podium, or 0
    role_id BIGINT NOT NULL,          -- the champion's, or 0
    user_id BIGINT NOT NULL           -- who named that role, or 0 once they are forgotten
);

-- A month is counted from January of the year 0. A season is known by its first month.
CREATE TABLE seasons (
    guild_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    last_month INTEGER NOT NULL,
    ends_at DOUBLE PRECISION NOT NULL,
    placed INTEGER,                   -- how many got a final place, or NULL until it is archived
    posting_at DOUBLE PRECISION,      -- when posting its podium was last tried
    posting_in BIGINT,                -- and in which channel
    is_posted INTEGER NOT NULL DEFAULT 0,
    is_closed INTEGER NOT NULL DEFAULT 0,  -- whether all that its end calls for has been done
    PRIMARY KEY (guild_id, season)
);
CREATE INDEX open_seasons ON seasons (ends_at) WHERE is_closed = 0;

-- Every result of a season that has yet to be closed, whether or not it counts.
CREATE TABLE season_results (
    guild_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    source TEXT NOT NULL,             -- night, daily or game
    occasion TEXT NOT NULL,           -- a night, a day, or a hash that stands for an opponent
    points INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, user_id, source, occasion)
);
CREATE INDEX season_results_by_user ON season_results (user_id);

CREATE TABLE season_totals (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    portrait TEXT NOT NULL,
    points INTEGER NOT NULL DEFAULT 0,
    counted TEXT NOT NULL DEFAULT '{}',  -- as JSON, the points of the results that count, by source
    place INTEGER NOT NULL DEFAULT 0, -- the final one, or 0 for none
    PRIMARY KEY (user_id, guild_id, season)
);
CREATE INDEX season_totals_by_points ON season_totals (guild_id, season, points DESC, user_id, place);

-- Those whom the bot itself has given a champion's role.
CREATE TABLE roles_given (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
);

-- A second leaderboard, which looks only at the other people in each game.
ALTER TABLE standings ADD COLUMN people_played INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN people_won INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN people_merit INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN people_mu DOUBLE PRECISION;  -- NULL until a game is rated
ALTER TABLE standings ADD COLUMN people_sigma DOUBLE PRECISION;
CREATE INDEX standings_among_people
    ON standings (guild_id, game, people_merit DESC, people_played, user_id) WHERE people_played > 0;
