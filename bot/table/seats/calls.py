"""Whether a lobby is looking for players, and the call that it may have out for them."""

from bot.table.model import FORGOTTEN, Phase, Table

GAP_MINUTES = 10  # between two calls in one channel, or by one person in a server
MOST_A_DAY = 6  # by one person in a server


def free_seats(table: Table) -> int:
    return sum(seat.person is None for seat in table.seats)


def wants_players(table: Table) -> bool:
    """Whether it is a server's lobby, with a seat that needs no invitation."""
    is_private = table.setup.invite_only or FORGOTTEN in table.removed
    is_lobby = table.phase is Phase.LOBBY and bool(table.guild_id)
    return is_lobby and not is_private and free_seats(table) > 0


def can_call(table: Table) -> bool:
    return bool(table.call_role) and wants_players(table)


def is_calling(table: Table) -> bool:
    return bool(table.call_channel) and can_call(table)


def ended_if_answered(table: Table) -> Table:
    """For good, or a seat that came free again would ping the role a second time."""
    return table if wants_players(table) else table.but(call_channel=0)


def end(table: Table, now: float) -> Table:
    return table.but(call_channel=0) if table.call_channel else table


def set_role(table: Table, now: float, role_id: int) -> Table:
    """A call to the earlier role ends."""
    return table if table.call_role == role_id else table.but(call_role=role_id, call_channel=0)
