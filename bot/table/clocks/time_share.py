"""A table with a time limit shares that time out, so that nobody can use up the others'."""

from bot.table.model import Table

HURRIED_SECONDS = 15  # a move, for someone who has used their share


def shared(table: Table, seconds: float) -> Table:
    return table.but(time_share=seconds / len(table.people))


def turn_time(table: Table, at: int) -> float:
    """The most that a seat's share allows for its next move."""
    left = table.time_share - table.seats[at].seconds_used
    return max(HURRIED_SECONDS, min(left, table.setup.turn_time))


def is_used_up(table: Table, at: int) -> bool:
    return 0 < table.time_share <= table.seats[at].seconds_used


def charged(table: Table, now: float, at: int) -> Table:
    """As the wait for a person's move ends."""
    if not table.time_share or not table.may_move(at) or not table.seats[at].is_present:
        return table
    waited = now - table.clock_of(at).since
    # No turn runs far past its time, unless the bot was away or could not show it.
    if not 0 < waited <= turn_time(table, at) + HURRIED_SECONDS:
        return table
    return table.with_seat(at, seconds_used=table.seats[at].seconds_used + waited)
