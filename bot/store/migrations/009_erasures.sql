-- Who has used /forget-me, so that restoring an earlier backup does not bring them back.
CREATE TABLE erasures (
    mark TEXT PRIMARY KEY,            -- a hash of their id
    erased_at DOUBLE PRECISION NOT NULL,
    is_scrubbed INTEGER NOT NULL,     -- whether the file has been rewritten since
    scrubbed_at DOUBLE PRECISION NOT NULL DEFAULT 0  -- when that was last tried
);

CREATE INDEX messages_by_user ON messages (user_id);

-- Random letters, there for a moment, to see whether a database that has failed works again.
CREATE TABLE trial_writes (
    filler TEXT NOT NULL
);
