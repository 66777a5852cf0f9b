"""People's profiles and servers' house rules, each one row of JSON."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Any, Generic, TypeVar, get_type_hints

from pydantic import TypeAdapter

from bot.store.database import Database, Transaction, write
from bot.table.preferences.house_rules import HouseRules
from bot.table.preferences.profile import Profile

T = TypeVar("T", Profile, HouseRules)


class Preferences(Generic[T]):
    def __init__(self, kind: type[T], table: str, key: str) -> None:
        self._kind: type[T] = kind
        self._fields = {name: TypeAdapter(hint) for name, hint in get_type_hints(kind).items()}
        self._select = f"SELECT state FROM {table} WHERE {key} = ?"
        self._swap = (
            f"INSERT INTO {table} ({key}, state) VALUES (?, ?) ON CONFLICT ({key})"
            f" DO UPDATE SET state = excluded.state WHERE {table}.state = ?"
        )

    async def load(self, database: Database | Transaction, owner_id: int) -> T:
        return self._decode(await self._state(database, owner_id))

    async def change(self, database: Database, owner_id: int, edit: Callable[[T], T]) -> T:
        """Commit `edit(saved)`. If another change gets in first, edit that one instead."""
        while True:
            state = await self._state(database, owner_id)
            edited = edit(self._decode(state))
            if await write(database, self._swap, owner_id, json.dumps(asdict(edited)), state):
                return edited

    async def change_within(
        self, transaction: Transaction, owner_id: int, edit: Callable[[T], T]
    ) -> None:
        """As `change`, but committed along with something else."""
        while True:
            state = await self._state(transaction, owner_id)
            edited = json.dumps(asdict(edit(self._decode(state))))
            if await transaction.run(self._swap, owner_id, edited, state):
                return

    async def _state(self, database: Database | Transaction, owner_id: int) -> Any:
        rows = await database.rows(self._select, owner_id)
        return rows[0][0] if rows else "{}"

    def _decode(self, state: str) -> T:
        """Whatever is damaged takes its default, and the rest is kept."""
        try:
            saved = json.loads(state)
        except (ValueError, RecursionError):
            return self._kind()
        values: dict[str, Any] = {}
        for name, field in self._fields.items():
            with suppress(ValueError, LookupError, TypeError):
                values[name] = field.validate_json(json.dumps(saved[name]), strict=True)
        return self._kind(**values)


PROFILES = Preferences(Profile, "profiles", "user_id")
HOUSE_RULES = Preferences(HouseRules, "house_rules", "guild_id")


async def shared_language(database: Database, guild_id: int, host_id: int) -> str:
    """That of what everyone in a server sees: its own setting, or else the host's."""
    rules = await HOUSE_RULES.load(database, guild_id)
    return rules.language or (await PROFILES.load(database, host_id)).reads_in
