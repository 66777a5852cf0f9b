"""At a table of many people, whose hands give way so that a turn never waits for a rate limit.

Every move is an edit of each hand, and Discord allows only a few in a row. So the hand of someone
who is not to move keeps some back for their turn, and skips frames to do so.
"""

from bot.table.model import Table

FEWEST_PEOPLE = 5
KEPT_BY_NEXT = 2  # requests: the hand that shows their turn, and the notice of it
KEPT_BY_OTHERS = 3  # and the hand that says that they are next
KEPT_BY_TABLE = 3  # it shares its limit with notices, or with the panel of whoever pressed Start


def is_large(table: Table) -> bool:
    return len(table.seats) >= FEWEST_PEOPLE and len(table.people) >= FEWEST_PEOPLE


def kept_back(table: Table) -> dict[int, int]:
    """By person, how many requests an edit of their hand must leave. Most tables have none."""
    if not is_large(table) or table.turn is None or table.is_choosing:
        return {}
    up_next = table.pace.up_next(table.dealt.view(None))
    return {
        seat.person.id: KEPT_BY_NEXT if at == up_next else KEPT_BY_OTHERS
        for at, seat in enumerate(table.seats)
        if seat.person and at != table.turn
    }
