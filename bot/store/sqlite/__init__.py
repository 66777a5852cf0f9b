"""SQLite, the default: one file, for one process."""

from bot.store.sqlite.engine import SQLite

__all__ = ["SQLite"]
