"""A server's language, on its tables."""

from dataclasses import replace

from bot.table.model import UNFINISHED, Table


def set_language(table: Table, now: float, language: str) -> Table:
    """Empty for the host's."""
    is_change = table.phase in UNFINISHED and table.set_language != language
    return replace(table, set_language=language) if is_change else table
