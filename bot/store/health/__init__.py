"""When the bot was down, and whether the database and its times can be trusted."""
