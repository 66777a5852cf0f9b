"""Everything that players read. To translate the bot, translate this package."""
