"""Keeping two processes from running the same tables."""

from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.database import InUse, StoreError
from bot.store.location import check_location, file_of, is_postgres


@asynccontextmanager
async def claim(
    location: str,
    shard_count: int | None = None,
    shard_ids: Sequence[int] | None = None,
    on_lost: Callable[[InUse], None] = lambda error: None,
) -> AsyncIterator[None]:
    """Have the database, or some of its shards, to ourselves, or raise `InUse`.

    `on_lost` is called if another process takes a shard while PostgreSQL is out of our reach.
    """
    check_location(location)
    if is_postgres(location):
        from bot.store.postgres import hold_shards

        async with hold_shards(location, shard_count, shard_ids, on_lost):
            yield
    else:
        with _hold_file(file_of(location)):
            yield


@contextmanager
def _hold_file(path: Path) -> Iterator[None]:
    # The system frees this lock when its process ends, however it ends.
    lock = FileLock(f"{path}.lock", blocking=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InUse(f"Another Card Night is using {path}. Stop it first.") from None
    except OSError as error:
        raise StoreError(
            f"The database {path} cannot be used: its folder cannot be written to "
            f"({error.strerror})."
        ) from error
    try:
        yield
    finally:
        lock.release()
