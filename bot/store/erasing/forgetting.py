"""Taking one person out of everything that is stored."""

import json
from collections.abc import Container
from dataclasses import replace
from typing import Any

from bot.night import sign_up
from bot.store.database import Database, Transaction, write
from bot.store.games.nights import NightStore
from bot.store.games.tables import NEVER
from bot.store.people import invitations, player_calls
from bot.table.model import FORGOTTEN, Reach
from bot.table.shards import Shards

SEARCH_BATCH = 1000
PORTRAIT = "👤"
# Not in their language, which would tell of them. Each reader is shown their own word.
STAND_IN = "Former player"

_SHARED = f'"reach":"{Reach.TOKENS}"'  # in the JSON of a table of no server, but of several people
_NAMES_THEM = "(host_id = ? OR state LIKE ?)"
_BY_USER = (
    "absences",
    "lobby_alerts",
    "alerts_sent",
    "daily_tries",
    "nights_won",
    "profiles",
    "standings",
    "against_ai",
    "head_to_head",
    "results",
    "unlisted",
    "season_totals",
    "season_results",
    "roles_given",
)


class Forgetting:
    def __init__(self, database: Database, user_id: int) -> None:
        self._database = database
        self._user_id = user_id
        self.had_data = False

    async def games(self, since: float | None = None) -> list[str]:
        """Every game that may name them. Only the saved state tells of a declined invitation.

        For someone who was erased before, only the games `since` then are read.
        """
        sat = await self._database.rows(
            "SELECT table_id FROM sittings WHERE user_id = ?", self._user_id
        )
        named = await (self._search_all() if since is None else self._search_since(since))
        return sorted({table_id for (table_id,) in sat} | named)

    async def clear_copy(self, only: Container[str]) -> None:
        """All of it, where no bot is playing. An old backup has `only` some of the tables."""
        for table_id in await self.games():
            await self.clear_game(table_id)
            # Due at once, so that a bot which takes it up empties their seat.
            sql = "UPDATE tables SET due_at = 0, pending = live WHERE id = ? AND due_at < ?"
            await write(self._database, sql, table_id, NEVER)
        if "nights" in only:
            nights = NightStore(self._database, Shards())
            for old in await nights.naming(self._user_id):
                new = sign_up.forget(old, old.clock_at, self._user_id)
                await nights.save(old, replace(new, version=old.version + 1), old.clock_at)
        await self.clear_the_rest(only)

    async def clear_game(self, table_id: str) -> bool:
        """Returns whether the table is live, and so should be shown again."""
        self.had_data = True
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
        """Last of all, since leaving a game can add a result."""
        columns = [(name, "user_id") for name in (*_BY_USER, "messages", "dm_channels")]
        async with self._database.transaction() as transaction:
            for name, column in (*columns, ("head_to_head", "other_id")):
                if only is None or name in only:
                    sql = f"DELETE FROM {name} WHERE {column} = ?"
                    self.had_data |= bool(await transaction.run(sql, self._user_id))
            if only is None or "season_settings" in only:
                sql = f"UPDATE season_settings SET user_id = {FORGOTTEN} WHERE user_id = ?"
                self.had_data |= bool(await transaction.run(sql, self._user_id))
            if only is None or "invitations" in only:
                self.had_data |= await invitations.forget(transaction, self._user_id)
            if only is None or "player_calls" in only:
                self.had_data |= await player_calls.forget(transaction, self._user_id)

    async def _search_all(self) -> set[str]:
        found, after = set(), ""
        while rows := await self._database.rows(
            f"SELECT id, {_NAMES_THEM} FROM tables WHERE id > ? ORDER BY id LIMIT ?",
            *(self._user_id, f"%{self._user_id}%", after, SEARCH_BATCH),
        ):
            found |= {table_id for table_id, names_them in rows if names_them}
            after = rows[-1][0]
        return found

    async def _search_since(self, since: float) -> set[str]:
        found = set()
        for where, at in (  # each has its index
            ("due_at > ?", -1.0),
            ("live = 0 AND due_at IS NULL AND changed_at > ?", since),
        ):
            sql = f"SELECT id FROM tables WHERE {where} AND {_NAMES_THEM}"
            rows = await self._database.rows(sql, at, self._user_id, f"%{self._user_id}%")
            found |= {table_id for (table_id,) in rows}
        return found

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
            return {"id": FORGOTTEN, "name": STAND_IN, "handle": "?", "portrait": PORTRAIT}
        if isinstance(node, dict):
            if self._has(node.get("person"), "id"):
                node = {name: node[name] for name in node if name not in ("thoughts", "reaction")}
            return {name: self._without_them(value) for name, value in node.items()}
        return FORGOTTEN if node == self._user_id else node

    def _has(self, node: Any, key: str) -> bool:
        return isinstance(node, dict) and node.get(key) == self._user_id
