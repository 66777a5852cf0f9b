"""A table that nobody plays gives way to someone who wants its channel."""

from bot.table.clocks.deadlines import turn_ends_at
from bot.table.model import Happening, Phase, Table
from bot.table.seats import seating

UNUSED_SECONDS = 10 * 60
OLDEST_LOBBY_SECONDS = 30 * 60  # however often it is stirred
OLDEST_LOBBY_TURNS = 7  # if that is longer


def gives_way(table: Table, now: float, user_id: int) -> bool:
    if table.tag or any(person.id == user_id for person in table.people):
        return False
    idle = now - table.clock_at
    if table.phase is Phase.LOBBY:
        age = now - (table.opened_at or table.clock_at)
        turn = table.setup.turn_time
        is_unused = idle >= max(UNUSED_SECONDS, turn) and not table.is_slow
        return is_unused or age >= max(OLDEST_LOBBY_SECONDS, OLDEST_LOBBY_TURNS * turn)
    if table.is_unseen:
        return idle >= max(UNUSED_SECONDS, table.setup.turn_time)
    # Where people wait for each other, the turn clock puts an unplayed game away.
    if table.phase is not Phase.PLAYING or len(table.present) > 1:
        return False
    if table.is_slow:
        return now >= turn_ends_at(table)
    return idle >= max(UNUSED_SECONDS, 0 if _is_untouched(table) else table.setup.turn_time)


def give_way(table: Table, now: float, user_id: int) -> Table:
    if not gives_way(table, now, user_id):
        return table
    return seating.put_away(table, now, Happening.GAVE_WAY)


def _is_untouched(table: Table) -> bool:
    """Dealt for one person, who never moved."""
    is_known = table.opened_at > 0  # older games did not note who has moved
    return is_known and len(table.people) == 1 and not any(one.has_moved for one in table.seats)
