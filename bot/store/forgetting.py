"""Taking one person out of everything that is stored."""

import json
from collections.abc import Container
from typing import Any

from bot.store import invitations
from bot.store.database import Database, Transaction
from bot.table.model import FORGOTTEN, Reach

SEARCH_BATCH = 1000
PORTRAIT = "👤"

_SHARED = f'"reach":"{Reach.TOKENS}"'  # in the JSON of a table of no server, but of several people
_BY_USER = (
    "absences",
    "lobby_alerts",
    "daily_tries",
    "nights_won",
    "profiles",
    "standings",
    "against_ai",
    "head_to_head",
    "results",
    "unlisted",
)


class Forgetting:
    def __init__(self, database: Database, user_id: int, stand_in: str) -> None:
        self._database = database
        self._user_id = user_id
        self._stand_in = stand_in

    async def games(self) -> list[str]:
        """Every game that may name them. Only the saved state tells of a declined invitation."""
        sat = await self._database.rows(
            "SELECT table_id FROM sittings WHERE user_id = ?", self._user_id
        )
        found, after = {table_id for (table_id,) in sat}, ""
        while rows := await self._database.rows(
            "SELECT id, host_id = ? OR state LIKE ? FROM tables WHERE id > ? ORDER BY id LIMIT ?",
            *(self._user_id, f"%{self._user_id}%", after, SEARCH_BATCH),
        ):
            found |= {table_id for table_id, names_them in rows if names_them}
            after = rows[-1][0]
        return sorted(found)

    async def clear_game(self, table_id: str) -> bool:
        """Returns whether the table is live, and so should be shown again."""
        async with self._database.transaction() as transaction:
            # This locks the row, and makes any copy in memory too old to be written back.
            await transaction.run("UPDATE tables SET version = version + 1 WHERE id = ?", table_id)
            sql = "SELECT guild_id, host_id, version, state FROM tables WHERE id = ?"
            for guild_id, host_id, version, state in await transaction.rows(sql, table_id):
                if not guild_id and host_id == self._user_id and _SHARED not in state:
                    # A game in a DM is theirs alone, and its channel would still point to them.
                    await transaction.run("DELETE FROM tables WHERE id = ?", table_id)
                else:
                    await self._rewrite(transaction, table_id, self._cleared(state, version))
            sql = "SELECT 1 FROM tables WHERE id = ? AND live = 1"
            return bool(await transaction.rows(sql, table_id))

    async def clear_the_rest(self, only: Container[str] | None = None) -> None:
        """Last of all, since leaving a game can add a result. An old backup has `only` some."""
        columns = [(name, "user_id") for name in (*_BY_USER, "messages", "dm_channels")]
        async with self._database.transaction() as transaction:
            for name, column in (*columns, ("head_to_head", "other_id")):
                if only is None or name in only:
                    await transaction.run(f"DELETE FROM {name} WHERE {column} = ?", self._user_id)
            if only is None or "invitations" in only:
                await invitations.forget(transaction, self._user_id)
            if only and "nights" in only:  # those in use have been cleared one by one
                await transaction.run("DELETE FROM nights WHERE state LIKE ?", f"%{self._user_id}%")

    async def _rewrite(self, transaction: Transaction, table_id: str, state: str) -> None:
        await transaction.run("UPDATE tables SET state = ? WHERE id = ?", state, table_id)
        for sql in (
            f"UPDATE tables SET host_id = {FORGOTTEN} WHERE id = ? AND host_id = ?",
            # Not NULL, which would say that an AI made these moves.
            f"UPDATE moves SET user_id = {FORGOTTEN} WHERE table_id = ? AND user_id = ?",
            "DELETE FROM sittings WHERE table_id = ? AND user_id = ?",
        ):
            await transaction.run(sql, table_id, self._user_id)

    def _cleared(self, state: str, version: int) -> str:
        """Works on plain JSON, so that a game which this version cannot load is cleared too."""
        try:
            saved = json.loads(state)
            # That somebody saw a seat's cards is kept, or erasing would open the deal to them.
            leavers = [self._without_them(one) for one in saved.get("leavers", ())]
            cleared = self._without_them(saved) | {"version": version, "leavers": leavers}
        except (ValueError, TypeError, AttributeError, RecursionError):
            cleared = {}  # too damaged to tell where the name is, or ever to be played
        return json.dumps(cleared, separators=(",", ":"))

    def _without_them(self, node: Any) -> Any:
        if isinstance(node, list):
            return [self._without_them(item) for item in node if not self._has(item, "user_id")]
        if self._has(node, "id"):
            return {"id": FORGOTTEN, "name": self._stand_in, "handle": "?", "portrait": PORTRAIT}
        if isinstance(node, dict):
            if self._has(node.get("person"), "id"):
                node = {name: node[name] for name in node if name not in ("thoughts", "reaction")}
            return {name: self._without_them(value) for name, value in node.items()}
        return FORGOTTEN if node == self._user_id else node

    def _has(self, node: Any, key: str) -> bool:
        return isinstance(node, dict) and node.get(key) == self._user_id
