"""The rows that a change to a table writes."""

from dataclasses import replace

from bot.store.database import Transaction, Write, write_within
from bot.store.games import coaching, results
from bot.store.games.saved import encode
from bot.store.people import invitations
from bot.table.clocks.deadlines import next_deadline
from bot.table.model import Phase, Table
from bot.table.results.outcomes import has_ended


def due_at(table: Table) -> float | None:
    deadline = next_deadline(table)
    return deadline.at if deadline else None


def _standing(table: Table) -> dict[str, object]:
    """The columns that a move leaves as they are."""
    return {
        "guild_id": table.guild_id,
        "channel_id": table.channel_id,
        "host_id": table.host_id,
        "phase": table.phase.value,
        "live": int(table.holds_channel),
    }


def table_row(old: Table | None, new: Table, now: float) -> Write:
    columns = _standing(new) | {
        "version": new.version,
        "pending": 1,
        "due_at": due_at(new),
        "changed_at": now,
        "state": encode(new),
    }
    if old:
        sql = f"UPDATE tables SET {' = ?, '.join(columns)} = ? WHERE id = ? AND version = ?"
        return _with_moves(new, sql, [*columns.values(), new.id, old.version])
    sql = f"INSERT INTO tables ({', '.join(columns)}, id) VALUES ({'?, ' * len(columns)}?)"
    return _with_moves(new, sql, [*columns.values(), new.id])


def _with_moves(table: Table, sql: str, values: list[object]) -> Write:
    numbered = enumerate(table.new_moves, start=table.revision - len(table.new_moves))
    moves = [(table.id, number, one.seat, one.notation, one.user_id) for number, one in numbered]
    return Write(sql, values, "moves (table_id, number, seat, notation, user_id)", moves)


async def write_all(
    row: Write, old: Table | None, new: Table, now: float, transaction: Transaction
) -> Table | None:
    if not await write_within(transaction, row):
        return None
    if old is None or _sittings(old) != _sittings(new):
        await _write_sittings(transaction, new)
    if old and old.match and old.seats != new.seats:
        await coaching.note_first_hands(transaction, old, new)
    if old:
        await invitations.note_accepted(transaction, old, new)
    if old and has_ended(old, new) and new.can.count_in_stats:
        return await _write_result(transaction, old, new, now)
    return new


async def _write_result(transaction: Transaction, old: Table, new: Table, now: float) -> Table:
    if changes := await results.record(transaction, old, new, now):
        new = replace(new, rating_changes=tuple(changes))
        await transaction.run("UPDATE tables SET state = ? WHERE id = ?", encode(new), new.id)
    return new


def is_only_play(old: Table, new: Table) -> bool:
    """Whether the game just goes on among the same people, as in nearly every change."""
    return (
        old.phase is new.phase is Phase.PLAYING
        and _standing(old) == _standing(new)
        and old.leavers == new.leavers
        and [seat.person for seat in old.seats] == [seat.person for seat in new.seats]
    )


def _sittings(table: Table) -> set[tuple[int, int]]:
    seated = {(seat.person.id, at) for at, seat in enumerate(table.seats) if seat.person}
    return seated | {(leaver.user_id, leaver.seat) for leaver in table.leavers}


async def _write_sittings(transaction: Transaction, table: Table) -> None:
    await transaction.run("DELETE FROM sittings WHERE table_id = ?", table.id)
    await transaction.run_many(
        "INSERT INTO sittings (table_id, user_id, seat) VALUES (?, ?, ?)",
        [(table.id, user_id, at) for user_id, at in _sittings(table)],
    )
