"""Tables that one person plays on a private panel, with a deal that others are playing too.

Such a table holds no channel, and has no public message, DM or turn clock, so interaction tokens
are all that it needs. It is not rated. At `private_until` play stops, and its deal may be seen.
"""

from dataclasses import replace

from bot.table.model import Table
from bot.table.refusal import Refusal, Why


def made_private(table: Table, until: float) -> Table:
    """From an arranged table with one person. A beginner's tips would be hints, so it has none."""
    [person] = table.people
    table = table.with_seat(table.own_seat(person.id), person=replace(person, is_beginner=False))
    return replace(table, host_id=person.id, private_until=until)


def require_unsealed(table: Table, now: float) -> None:
    """For whatever tells more of the deal than playing it does."""
    if table.private_until is not None and now < table.private_until:
        raise Refusal(Why.SEALED, at=round(table.private_until))
