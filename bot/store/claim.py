"""Keeping two processes from running the same tables."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from bot.store.backups.files import hand_over, make_folder
from bot.store.database import InUse, StoreError
from bot.store.location import check_location, file_of, is_postgres
from bot.store.sqlite.watch import is_open

CHECK_SECONDS = 1


@asynccontextmanager
async def claim(
    location: str,
    shard_count: int | None = None,
    shard_ids: Sequence[int] | None = None,
    on_lost: Callable[[InUse], None] = lambda error: None,
) -> AsyncIterator[None]:
    """Have the database, or some of its shards, to ourselves, or raise `InUse`.

    `on_lost` is called if another process takes it while PostgreSQL is out of our reach, or
    after the lock's file was deleted.
    """
    check_location(location)
    if is_postgres(location):
        from bot.store.postgres import hold_shards

        async with hold_shards(location, shard_count, shard_ids, on_lost):
            yield
    else:
        async with _hold_file(file_of(location), on_lost):
            yield


@asynccontextmanager
async def claim_whole(location: str) -> AsyncIterator[None]:
    """For replacing or moving it, when not even a bot that has lost its lock may have it open."""
    async with claim(location):
        if not is_postgres(location) and await asyncio.to_thread(is_open, file_of(location)):
            raise InUse(f"Another program is using {file_of(location)}. Stop it first.")
        yield


@asynccontextmanager
async def _hold_file(path: Path, on_lost: Callable[[InUse], None]) -> AsyncIterator[None]:
    lock = _lock(path)

    async def keep() -> None:
        nonlocal lock
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if _is_deleted(lock, path):
                try:
                    lock, old = _lock(path), lock
                    old.release()
                except InUse as error:
                    return on_lost(error)
                except StoreError:
                    continue

    keeping = asyncio.create_task(keep())
    try:
        yield
    finally:
        keeping.cancel()
        lock.release()


def _is_deleted(lock: BaseFileLock, path: Path) -> bool:
    return path.exists() and not Path(lock.lock_file).exists()


def _lock(path: Path) -> BaseFileLock:
    # The system frees this lock when its process ends, however it ends.
    lock = FileLock(f"{path}.lock", blocking=False)
    try:
        make_folder(path.parent)
        lock.acquire()
        hand_over(Path(lock.lock_file), like=path)
    except Timeout:
        raise InUse(f"Another Card Night is using {path}. Stop it first.") from None
    except OSError as error:
        raise StoreError(
            f"The database {path} cannot be used: its folder cannot be written to "
            f"({error.strerror})."
        ) from error
    return lock
