"""`/season`: its table, its podium, its export and its settings."""
