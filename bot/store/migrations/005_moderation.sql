-- Those whom a server's moderators have barred from the bot there.
CREATE TABLE bars (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

-- The last day's invitations that were not accepted. Ending a table must not clear them.
CREATE TABLE invitations (
    id TEXT PRIMARY KEY,
    inviter_id BIGINT NOT NULL,       -- 0 once they have asked to be forgotten
    guest_id BIGINT NOT NULL,
    table_id TEXT NOT NULL,
    sent_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX invitations_by_inviter ON invitations (inviter_id);
CREATE INDEX invitations_by_guest ON invitations (guest_id);

-- The totals when the leaderboard was last reset. It counts only the games since.
ALTER TABLE standings ADD COLUMN played_before INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN won_before INTEGER NOT NULL DEFAULT 0;
