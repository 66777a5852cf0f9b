"""Tables that something above them arranges, such as a night. Their `tag` says which.

Such a table has no lobby and no host, so nobody can take a seat at it, end it or play it again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.table import lobby, seating
from bot.table.model import NOBODY, UNFINISHED, Happening, Person, Phase, Seat, Table
from bot.table.options import TableOptions, with_values
from bot.table.pace import Playable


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
