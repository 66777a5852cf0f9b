-- Games that someone else stopped while this player was not ahead. Each leaves one win unrated.
ALTER TABLE standings ADD COLUMN spared INTEGER NOT NULL DEFAULT 0;
