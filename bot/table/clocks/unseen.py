"""A turn that could not be shown, as every token had run out. It counts against nobody."""

from dataclasses import replace

from bot.table.model import Table


def stop_clock(table: Table, now: float, revision: int) -> Table:
    """Reminders that were due meanwhile reached nobody, so they are still owed."""
    if table.turn is None or table.revision != revision or table.is_unseen:
        return table
    return replace(table.with_seat(table.turn, reminders=()), is_unseen=True, reminded=None)


def start_clock(table: Table, now: float, revision: int) -> Table:
    if table.revision != revision or not table.is_unseen:
        return table
    return replace(table, is_unseen=False).with_fresh_clock(now)
