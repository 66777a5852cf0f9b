"""Many changes in one commit, made wholly in SQLite's own thread.

SQLite has one writer. A transaction that went back to a busy event loop after each statement
would hold up every other move for as many turns of that loop.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.store.database import Row, Steps
from bot.store.sqlite.errors import explained, is_busy


@dataclass
class GroupCommit:
    """It is the transaction that the steps are given, and its methods never wait."""

    connection: sqlite3.Connection
    path: Path

    def outcomes(self, group: list[Steps[object]]) -> list[object]:
        """What each returned or raised. If one fails, all are taken again, each on its own."""
        try:
            with explained(self.path), self.connection:  # which commits, or rolls back
                self.connection.execute("BEGIN IMMEDIATE")
                return [*map(self._take, group)]
        except Exception as error:
            if len(group) == 1 or is_busy(error):
                return [error] * len(group)
        return [outcome for steps in group for outcome in self.outcomes([steps])]

    async def rows(self, sql: str, *values: object) -> list[Row]:
        return self.connection.execute(sql, values).fetchall()

    async def run(self, sql: str, *values: object) -> int:
        return self.connection.execute(sql, values).rowcount

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self.connection.executemany(sql, rows)

    def _take(self, steps: Steps[object]) -> object:
        try:
            steps(self).send(None)
        except StopIteration as ended:
            return ended.value
        raise RuntimeError("steps may await nothing but their transaction")
