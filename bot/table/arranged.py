"""Tables that something above them arranges, such as a night. Their `tag` says which.

Such a table has no lobby and no host, so nobody can take a seat at it, end it or play it again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.table.model import NOBODY, UNFINISHED, Awards, Happening, Person, Phase, Seat, Table
from bot.table.moves.pace import Playable
from bot.table.options import TableOptions, with_values
from bot.table.seats import lobby, seating


def dealt_table(
    now: float,
    pack: Playable,
    people: Sequence[Person | None],
    values: Mapping[str, object],
    *,
    tag: str,
    table_id: str,
    seed: bytes,
    guild_id: int,
    channel_id: int,
) -> Table:
    """A game under way, or even over, with `people` in its first seats and AIs in the rest."""
    options, setup = with_values(pack.game, pack.game.options(), TableOptions(), values)
    seats = [Seat(person=person) for person in people]
    table = Table(
        id=table_id,
        guild_id=guild_id,
        channel_id=channel_id,
        host_id=NOBODY,
        phase=Phase.LOBBY,
        game=pack.game,
        pace=pack.controls,
        options=options,
        setup=replace(setup, invite_only=True),
        seats=(*seats, *[Seat()] * (options.players - len(seats))),
        seed=seed,
        clock_at=now,
        tag=tag,
    )
    return lobby.deal(table, now)


def close_as_it_stands(table: Table, now: float, why: Happening = Happening.TIME_UP) -> Table:
    """Stop play for good. The scores stay as they are, and nobody has given up."""
    return seating.close(table, now, why) if table.phase in UNFINISHED else table


def left_to_ai(table: Table) -> Table:
    """To be played to its end, once its time is up. Stopping it would reward a leader's delay."""
    for at, seat in enumerate(table.seats):
        if seat.is_present:
            table = table.with_seat(at, covered_at=table.clock_at, order=None)
    return table.but(phase=Phase.PLAYING, sheet=False).with_news(Happening.PLAYED_OUT)


def close_played_out(table: Table, now: float, before: Table, after: Table) -> Table:
    """`after` is how AI players finished it from `before`."""
    if table.version != before.version:
        return table
    for at, seat in enumerate(table.seats):
        after = after.with_seat(at, covered_at=seat.covered_at)
    return after.but(phase=Phase.CLOSED, sheet=False).with_fresh_clock(now)


def move_to(table: Table, now: float, channel_id: int) -> Table:
    """Go on with a game that has lost its channel."""
    if table.phase is not Phase.PUT_AWAY:
        return table
    return table.but(phase=Phase.PLAYING, channel_id=channel_id, news=None).with_fresh_clock(now)


def award(table: Table, now: float, awards: Awards) -> Table:
    return table if table.awards == awards else table.but(awards=awards)


def unseal(table: Table, now: float) -> Table:
    """Nobody can play its deal any more."""
    return table.but(is_sealed=False) if table.is_sealed else table
