"""Nights, and how many each person has won."""

import logging
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.night.model import Night, Stage
from bot.night.points import winners
from bot.night.schedule import next_week, next_weeks_id
from bot.season.points import for_night
from bot.store.database import Database, Transaction, write
from bot.store.season.earning import award
from bot.table.shards import Shards

log = logging.getLogger(__name__)

_NIGHT = TypeAdapter(Night)


class SavedNight(NamedTuple):
    night: Night
    is_pending: bool
    message_id: int | None


class NightStore:
    def __init__(self, database: Database, shards: Shards) -> None:
        self.database = database
        ids = ", ".join(str(int(shard)) for shard in shards.ids)
        self._ours = f"(guild_id >> 22) % {int(shards.count)} IN ({ids})"

    async def add(self, night: Night, now: float) -> None:
        async with self.database.transaction() as transaction:
            await _insert(transaction, night, now)

    async def save(self, old: Night, new: Night, now: float) -> bool:
        """Commit a change with all that follows from it, unless the night is no longer `old`."""
        async with self.database.transaction() as transaction:
            is_saved = await transaction.run(
                "UPDATE nights SET version = ?, is_open = ?, changed_at = ?, state = ?,"
                " pending = pending | is_open"  # once it is over and shown, its message stays
                " WHERE id = ? AND version = ?",
                *(new.version, int(new.is_open), now, _encode(new), new.id, old.version),
            )
            if is_saved and old.is_open and not new.is_open:
                await _count_wins(transaction, new)
                await award(transaction, new.guild_id, now, for_night(new))
                if following := next_week(new):
                    await _insert(transaction, following, now)
        return bool(is_saved)

    async def load(self, night_id: str) -> SavedNight | None:
        return next(iter(await self._where("id = ?", night_id)), None)

    async def open_in(self, guild_id: int) -> list[Night]:
        return [one.night for one in await self.saved_in(guild_id)]

    async def naming(self, user_id: int) -> list[Night]:
        """Every night that may name someone."""
        return [one.night for one in await self._where("state LIKE ?", f"%{user_id}%")]

    async def open_naming(self, user_id: int) -> list[SavedNight]:
        return await self._where("is_open = 1 AND state LIKE ?", f"%{user_id}%")

    async def saved_in(self, guild_id: int) -> list[SavedNight]:
        """Its open nights."""
        return await self._where("guild_id = ? AND is_open = 1", guild_id)

    async def under_way(self) -> list[Night]:
        marks = (f'%"stage":"{stage}"%' for stage in (Stage.ROUND, Stage.BREAK))
        found = await self._where("is_open = 1 AND (state LIKE ? OR state LIKE ?)", *marks)
        return [one.night for one in found]

    async def week_before(self, night: Night) -> SavedNight | None:
        sql = "SELECT id FROM nights WHERE guild_id = ? AND is_open = 0"
        ids = (one for (one,) in await self.database.rows(sql, night.guild_id))
        found = next((one for one in ids if next_weeks_id(one) == night.id), None)
        return await self.load(found) if found else None

    async def unfinished(self) -> list[SavedNight]:
        """Those that this process has to look after."""
        return await self._where(f"(is_open = 1 OR pending = 1) AND {self._ours}")

    async def pending(self) -> list[str]:
        rows = await self.database.rows(f"SELECT id FROM nights WHERE pending = 1 AND {self._ours}")
        return [night_id for (night_id,) in rows]

    async def note_message(self, night_id: str, message_id: int) -> None:
        sql = "UPDATE nights SET message_id = ? WHERE id = ?"
        await write(self.database, sql, message_id, night_id)

    async def mark_settled(self, night: Night) -> None:
        """Note that a restart would owe this version nothing."""
        sql = "UPDATE nights SET pending = 0 WHERE id = ? AND version = ?"
        await write(self.database, sql, night.id, night.version)

    async def _where(self, where: str, *values: object) -> list[SavedNight]:
        """A damaged night can never be played, nor cleared of a name, so it is erased."""
        sql, found = f"SELECT id, pending, message_id, state FROM nights WHERE {where}", []
        for night_id, pending, message_id, state in await self.database.rows(sql, *values):
            try:
                found.append(SavedNight(_NIGHT.validate_json(state), bool(pending), message_id))
            except ValueError:
                log.warning("Night %s cannot be read and is erased", night_id)
                await write(self.database, "DELETE FROM nights WHERE id = ?", night_id)
        return found


def _encode(night: Night) -> str:
    return _NIGHT.dump_json(night).decode()


async def _insert(transaction: Transaction, night: Night, now: float) -> None:
    await transaction.run(
        "INSERT INTO nights (id, version, guild_id, is_open, pending, changed_at, state)"
        " VALUES (?, ?, ?, 1, 1, ?, ?)",
        *(night.id, night.version, night.guild_id, now, _encode(night)),
    )


async def _count_wins(transaction: Transaction, night: Night) -> None:
    await transaction.run_many(
        "INSERT INTO nights_won (user_id, guild_id, won) VALUES (?, ?, 1)"
        " ON CONFLICT (user_id, guild_id) DO UPDATE SET won = nights_won.won + 1",
        sorted((person.id, night.guild_id) for person in winners(night)),
    )
