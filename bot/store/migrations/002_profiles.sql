-- How someone likes to play, as JSON. It is the same in every server.
CREATE TABLE profiles (
    user_id BIGINT PRIMARY KEY,
    state TEXT NOT NULL
);

-- What a server's managers chose in /settings, as JSON.
CREATE TABLE house_rules (
    guild_id BIGINT PRIMARY KEY,
    state TEXT NOT NULL
);
