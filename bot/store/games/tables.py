"""Tables, their moves, and who sat where."""

import asyncio
import math
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from bot.store.database import Conflict, Database, write
from bot.store.games.saved import decode, game_mark
from bot.store.games.table_rows import due_at, is_only_play, table_row, write_all
from bot.table.model import MadeMove, Phase, Table
from bot.table.moves.pace import Playable
from bot.table.seats.history import stints_from
from bot.table.shards import Shards
from rules import UnknownGame

# The deadline of a table that waits for its game to be installed again. It never comes, and
# what has a deadline is never erased as old.
NEVER = 1e15


class ChannelBusy(Exception):
    """Another table holds the channel."""


class Unreadable(Exception):
    """A saved table is damaged."""


class RulesMissing(Unreadable):
    """A saved table needs a game, or a version of one, that is not installed."""


class TableStore:
    def __init__(self, database: Database, shards: Shards, packs: Mapping[str, Playable]) -> None:
        self.database = database
        self._packs = packs
        # Replays in several threads are no faster, and starve the event loop between them.
        self._replaying = asyncio.Lock()
        ids = ", ".join(str(int(shard)) for shard in shards.ids)
        self._ours = f"(guild_id >> 22) % {int(shards.count)} IN ({ids})"

    async def save(self, old: Table | None, new: Table, now: float) -> Table | None:
        """Commit a change, unless the table is no longer `old`. Returns the table as saved."""
        row = table_row(old, new, now)
        try:
            if old and is_only_play(old, new):
                return new if await self.database.write(row) else None
            return await self.database.atomically(partial(write_all, row, old, new, now))
        except Conflict as error:
            raise ChannelBusy from error

    async def load(self, table_id: str, known: Table | None = None) -> Table | None:
        """With an earlier copy that is `known`, only the moves made since need be replayed."""
        rows = await self.database.rows("SELECT state FROM tables WHERE id = ?", table_id)
        if not rows:
            return None
        try:
            saved = decode(rows[0][0], self._packs)
            if known and saved.follows(known):
                since = await self.moves(table_id, known.revision, saved.revision)
                return saved.after(known, [move.notation for move in since])
            first = saved.checkpoint.move_count if saved.checkpoint else 0
            moves = await self.moves(table_id, first, saved.revision)
            async with self._replaying:
                table = await asyncio.to_thread(saved.with_moves, [move.notation for move in moves])
            if saved.has_stints:
                return table
            moves = await self.moves(table_id, 0, first) + moves
            return replace(table, stints=stints_from(table, moves))
        except UnknownGame as error:
            raise RulesMissing(str(error)) from None
        except (ValueError, LookupError, TypeError, ArithmeticError) as error:
            # The error's own text could quote a card or the seed.
            raise Unreadable(type(error).__name__) from None

    async def moves(self, table_id: str, first: int, end: int) -> list[MadeMove]:
        """The moves numbered from `first` up to, but not including, `end`."""
        if first >= end:
            return []
        rows = await self.database.rows(
            "SELECT seat, notation, user_id FROM moves"
            " WHERE table_id = ? AND number >= ? AND number < ? ORDER BY number",
            *(table_id, first, end),
        )
        return [MadeMove(*row) for row in rows]

    async def is_current(self, table: Table) -> bool:
        """Whether no other process has changed the table."""
        if not self.database.shared:
            return True
        rows = await self.database.rows("SELECT version FROM tables WHERE id = ?", table.id)
        return rows == [(table.version,)]

    async def set_aside(self, table_id: str) -> None:
        """Free a broken table's channel and stop its timers, keeping all of its data."""
        sql = "UPDATE tables SET live = 0, pending = 0, due_at = NULL WHERE id = ?"
        await write(self.database, sql, table_id)

    async def await_rules(self, table_id: str) -> None:
        """Set a table aside, and if it is unfinished, keep it until its game is installed again."""
        await write(
            self.database,
            "UPDATE tables SET live = 0, pending = 0,"
            " due_at = CASE WHEN due_at IS NULL THEN due_at ELSE ? END WHERE id = ?",
            *(NEVER, table_id),
        )

    async def awaiting_rules(self) -> list[str]:
        return await self._ids(f"due_at = ? AND {self._ours}", NEVER)

    async def of_missing_games(self) -> list[str]:
        """The live tables whose game is not installed."""
        others = " AND state NOT LIKE ?" * len(self._packs)
        marks = (f"%{game_mark(game_id)}%" for game_id in ("%", *self._packs))
        return await self._ids(f"live = 1 AND {self._ours} AND state LIKE ?{others}", *marks)

    async def mark_settled(self, table: Table) -> None:
        """Note that this version is on screen, and that a restart would owe it nothing."""
        sql = "UPDATE tables SET pending = 0 WHERE id = ? AND version = ?"
        await write(self.database, sql, table.id, table.version)

    async def correct_deadline(self, table: Table) -> None:
        """Store the deadline again, in case another version of the bot reckoned it."""
        sql = "UPDATE tables SET due_at = ? WHERE id = ? AND version = ?"
        await write(self.database, sql, due_at(table), table.id, table.version)

    async def live_in(self, channel_id: int) -> str | None:
        found = await self._ids("live = 1 AND channel_id = ?", channel_id)
        return found[0] if found else None

    async def put_away_in(self, guild_id: int, channel_id: int) -> list[str]:
        return await self._ids(
            "guild_id IN (?, 0) AND phase = ? AND channel_id = ? ORDER BY changed_at DESC",
            *(guild_id, Phase.PUT_AWAY.value, channel_id),
        )

    async def last_stopped_in(self, channel_id: int) -> str | None:
        """The latest game of no server that was put away or finished in a channel."""
        found = await self._ids(
            "guild_id = 0 AND phase IN (?, ?) AND channel_id = ? ORDER BY changed_at DESC LIMIT 1",
            *(Phase.PUT_AWAY.value, Phase.FINISHED.value, channel_id),
        )
        return found[0] if found else None

    async def in_guild(self, guild_id: int, phase: Phase) -> list[str]:
        return await self._ids(
            "guild_id = ? AND phase = ? ORDER BY changed_at DESC", guild_id, phase.value
        )

    async def naming(self, user_id: int, phase: Phase) -> list[str]:
        """The tables where someone sits or sat, the latest first."""
        return await self._ids(
            "id IN (SELECT table_id FROM sittings WHERE user_id = ?) AND phase = ?"
            " ORDER BY changed_at DESC",
            *(user_id, phase.value),
        )

    async def finished_after(self, table: Table) -> list[str]:
        """The finished games that were opened as the next in its series, the latest first."""
        people = ", ".join(str(int(person.id)) for person in table.people)
        return await self._ids(
            f"id IN (SELECT table_id FROM sittings WHERE user_id IN ({people}))"
            " AND phase = ? AND state LIKE ? ORDER BY changed_at DESC",
            *(Phase.FINISHED.value, f'%"rematch_of":"{table.id}"%'),
        )

    async def pending(self, before: float) -> list[str]:
        sql = f"pending = 1 AND changed_at <= ? AND {self._ours} ORDER BY changed_at DESC"
        return await self._ids(sql, before)

    async def due(self, now: float, limit: int, servers_down: Collection[int]) -> list[str]:
        ours = self._ours_but(servers_down)
        return await self._ids(f"due_at <= ? AND {ours} ORDER BY due_at LIMIT ?", now, limit)

    async def next_due(self, servers_down: Collection[int]) -> float:
        ours = self._ours_but(servers_down)
        rows = await self.database.rows(
            f"SELECT due_at FROM tables WHERE due_at < ? AND {ours} ORDER BY due_at LIMIT 1", NEVER
        )
        return float(rows[0][0]) if rows else math.inf

    async def count_live(self) -> int:
        return await self._count(f"live = 1 AND {self._ours}")

    async def count_hosted(self, user_id: int) -> int:
        return await self._count("live = 1 AND host_id = ?", user_id)

    def _ours_but(self, guild_ids: Collection[int]) -> str:
        ids = ", ".join(str(int(one)) for one in guild_ids)
        return f"{self._ours} AND guild_id NOT IN ({ids})" if ids else self._ours

    async def _ids(self, where: str, *values: object) -> list[str]:
        rows = await self.database.rows(f"SELECT id FROM tables WHERE {where}", *values)
        return [table_id for (table_id,) in rows]

    async def _count(self, where: str, *values: object) -> int:
        [(count,)] = await self.database.rows(f"SELECT COUNT(*) FROM tables WHERE {where}", *values)
        return int(count)
