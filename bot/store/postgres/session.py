"""One connection that is kept open, for what lasts only as long as a session: locks, LISTEN."""

import asyncio
import logging
import re
import secrets
from collections.abc import Awaitable, Callable

import asyncpg

from bot.store.database import StoreError
from bot.store.postgres.connecting import Connector
from bot.store.postgres.errors import explained

log = logging.getLogger(__name__)

CHECK_SECONDS = 10
RETRY_SECONDS = 0.5


class KeptSession:
    """Runs `set_up` on its first connection, and again on each that replaces a lost one."""

    def __init__(self, url: str, set_up: Callable[[asyncpg.Connection], Awaitable[None]]) -> None:
        self._url = url
        self._set_up = set_up
        self._connector = Connector(url)
        # The server keeps 63 bytes of a name, and only ASCII.
        prefix = re.sub(r"[^ -~]", "", self._connector.target.application_name)[:40]
        self._name = f"{prefix}-{secrets.token_hex(8)}"
        self._connection: asyncpg.Connection | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._checking: asyncio.Task[None] | None = None

    async def open(self) -> None:
        with explained(self._url):
            connection = await self._connector.connect(self._name)
            try:
                await self._end_earlier_session(connection)
                await self._set_up(connection)
            except BaseException:
                connection.terminate()
                raise
        self._connection = connection
        connection.add_termination_listener(self._on_lost)
        self._check_in(CHECK_SECONDS)

    async def close(self) -> None:
        if self._checking:
            self._checking.cancel()
            await asyncio.wait([self._checking])
        if self._timer:
            self._timer.cancel()
        self._hang_up()

    async def _end_earlier_session(self, connection: asyncpg.Connection) -> None:
        # After a network fault, the server may not know yet that we left, and hold our own locks.
        # Any role can see the name, and take it for itself.
        await connection.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE application_name = $1 AND usename = session_user AND pid <> pg_backend_pid()",
            self._name,
        )

    def _on_lost(self, connection: object) -> None:
        if connection is self._connection:
            self._check_in(0)

    def _check_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._start_check)

    def _start_check(self) -> None:
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._check())

    async def _check(self) -> None:
        try:
            if self._connection is None:
                await self.open()
                log.info("Connected to PostgreSQL again.")
            else:
                with explained(self._url):
                    await self._connection.execute("SELECT 1")
                self._check_in(CHECK_SECONDS)
        except StoreError as error:
            if self._connection is not None:
                log.warning("%s Trying until it is back.", error)
            self._hang_up()
            self._check_in(RETRY_SECONDS)

    def _hang_up(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.terminate()
