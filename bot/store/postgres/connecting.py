"""Opening a connection, and making sure that its session is ours and commits for good."""

import asyncpg

from bot.store.postgres.errors import TIMEOUT_SECONDS, explained
from bot.store.postgres.url import read_url

# Set after connecting, since a pooler refuses or drops what is asked for while connecting.
_SETTINGS = (
    # A machine that vanishes must not keep a table's row, or its shards, for over a minute.
    "SET idle_in_transaction_session_timeout = '60s';"
    " SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;"
    # Every other value flushes a commit, and may wait for a standby too, as the host chose.
    " SELECT set_config('synchronous_commit',"
    " replace(current_setting('synchronous_commit'), 'off', 'on'), false)"
)


class Session(asyncpg.Connection):
    backend: int
    """The id of its process on the server. A pooler tells asyncpg one of its own making."""


class Connector:
    def __init__(self, url: str) -> None:
        with explained(url):
            self.target = read_url(url)
        self._is_checked = False

    async def connect(self, name: str | None = None) -> Session:
        session = await self._open(name)
        try:
            await _set_up(session)
            if not self._is_checked and session.backend != session.get_server_pid():
                await self._check_pooler(session)
        except BaseException:
            session.terminate()
            raise
        self._is_checked = True
        return session

    async def _open(self, name: str | None = None) -> Session:
        return await asyncpg.connect(
            self.target.dsn,
            ssl=self.target.tls,
            timeout=self.target.timeout,
            command_timeout=TIMEOUT_SECONDS,
            server_settings={"application_name": name or self.target.application_name},
            connection_class=Session,
        )

    async def _check_pooler(self, session: Session) -> None:
        """In transaction mode, two connections share a process, or one moves between several."""
        other = await self._open()
        try:
            await _set_up(other)
            seen = [await _backend(one) for one in (other, session, session)]
        finally:
            other.terminate()
        if other.backend == session.backend or seen != [other.backend, *[session.backend] * 2]:
            raise ValueError(
                "it is behind a pooler in transaction mode, which breaks locks and notices. "
                "Use the direct address or session mode: on Neon the host without -pooler, "
                "on Supabase port 5432, and in PgBouncer pool_mode = session"
            )


async def _set_up(session: Session) -> None:
    await session.execute(_SETTINGS)
    session.backend = await _backend(session)


async def _backend(session: Session) -> int:
    """By COPY, the one way to get a result without preparing, which transaction mode breaks."""
    answer = bytearray()

    async def keep(data: bytes) -> None:
        answer.extend(data)

    await session.copy_from_query("SELECT pg_backend_pid()", output=keep)
    return int(answer)
