"""What the bot remembers about Discord: where its messages are, DM channels, synced commands."""

from dataclasses import dataclass

from bot.store.database import Database, write
from bot.table.shards import Shards

_LEFTOVER = "leftover:"  # begins the kind of a replaced message, which ends with its id
_BY_TOKEN = '%"reach":"tokens%'  # in the JSON of a table whose messages the bot cannot fetch

# A message that was on its way while someone was forgotten must not store their id again.
_STILL_NAMED = "EXISTS (SELECT 1 FROM sittings WHERE user_id = ?)"


@dataclass(frozen=True)
class Address:
    channel_id: int
    message_id: int


@dataclass(frozen=True)
class Leftover:
    """A message that has been replaced, and has yet to be deleted."""

    table_id: str
    user_id: int
    address: Address

    @property
    def kind(self) -> str:
        return f"{_LEFTOVER}{self.address.message_id}"


class MessageStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def addresses(self, table_id: str) -> dict[tuple[str, int], Address]:
        """A table's messages, by kind and by whom they are for."""
        sql = "SELECT kind, user_id, channel_id, message_id FROM messages WHERE table_id = ?"
        rows = await self._database.rows(sql, table_id)
        return {
            (kind, user_id): Address(*address)
            for kind, user_id, *address in rows
            if not kind.startswith(_LEFTOVER)
        }

    async def of_live_tables(self, shards: Shards, *kinds: str) -> list[tuple[str, str, Address]]:
        """Each such message, with its table and its kind. The latest tables come first."""
        rows = await self._database.rows(
            "SELECT guild_id, id, kind, messages.channel_id, message_id"
            " FROM tables JOIN messages ON table_id = id"
            f" WHERE live = 1 AND kind IN ({', '.join('?' * len(kinds))})"
            " AND state NOT LIKE ? ORDER BY changed_at DESC",
            *(*map(str, kinds), _BY_TOKEN),
        )
        ours = (row for guild_id, *row in rows if shards.hold(guild_id))
        return [(table_id, kind, Address(*address)) for table_id, kind, *address in ours]

    async def leftovers(self, shards: Shards) -> list[Leftover]:
        rows = await self._database.rows(
            "SELECT guild_id, id, user_id, messages.channel_id, message_id"
            " FROM messages JOIN tables ON table_id = id WHERE kind LIKE ?"
            # After a crash, the message may not have been replaced after all.
            " AND (SELECT COUNT(*) FROM messages AS same"
            " WHERE same.table_id = id AND same.message_id = messages.message_id) = 1",
            f"{_LEFTOVER}%",
        )
        ours = (row for guild_id, *row in rows if shards.hold(guild_id))
        return [Leftover(table_id, user_id, Address(*at)) for table_id, user_id, *at in ours]

    async def remember_leftover(self, one: Leftover) -> None:
        await self.remember(one.table_id, one.kind, one.user_id, one.address)

    async def forget_leftover(self, one: Leftover) -> None:
        await self.forget(one.table_id, one.kind, one.user_id)

    async def remember(self, table_id: str, kind: str, user_id: int, address: Address) -> None:
        await write(
            self._database,
            "INSERT INTO messages (table_id, kind, user_id, channel_id, message_id)"
            f" SELECT ?, ?, ?, ?, ? WHERE {'' if user_id else 'TRUE OR '}{_STILL_NAMED}"
            " ON CONFLICT (table_id, kind, user_id)"
            " DO UPDATE SET channel_id = excluded.channel_id, message_id = excluded.message_id",
            *(table_id, kind, user_id, address.channel_id, address.message_id, user_id),
        )

    async def forget(self, table_id: str, kind: str, user_id: int) -> None:
        sql = "DELETE FROM messages WHERE table_id = ? AND kind = ? AND user_id = ?"
        await write(self._database, sql, table_id, kind, user_id)

    async def dm_channel(self, user_id: int) -> tuple[int | None, float | None]:
        """Someone's DM channel, and when it last refused a message."""
        sql = "SELECT channel_id, closed_at FROM dm_channels WHERE user_id = ?"
        rows = await self._database.rows(sql, user_id)
        return (rows[0][0], rows[0][1]) if rows else (None, None)

    async def remember_dm(
        self, user_id: int, channel_id: int | None, closed_at: float | None
    ) -> None:
        await write(
            self._database,
            "INSERT INTO dm_channels (user_id, channel_id, closed_at)"
            f" SELECT ?, ?, ? WHERE {_STILL_NAMED} ON CONFLICT (user_id)"
            " DO UPDATE SET channel_id = excluded.channel_id, closed_at = excluded.closed_at",
            *(user_id, channel_id, closed_at, user_id),
        )

    async def synced_digest(self, application_id: int) -> str | None:
        sql = "SELECT digest FROM synced_commands WHERE application_id = ?"
        rows = await self._database.rows(sql, application_id)
        return str(rows[0][0]) if rows else None

    async def remember_digest(self, application_id: int, digest: str) -> None:
        await write(
            self._database,
            "INSERT INTO synced_commands (application_id, digest) VALUES (?, ?)"
            " ON CONFLICT (application_id) DO UPDATE SET digest = excluded.digest",
            *(application_id, digest),
        )
