"""PostgreSQL, for a bot that runs as several processes. Needs the `postgres` extra."""

from bot.store.database import StoreError

try:
    from bot.store.postgres.engine import Postgres
    from bot.store.postgres.shards import hold_shards
except ModuleNotFoundError as error:
    raise StoreError(
        'PostgreSQL support is not installed. Add it with: pip install ".[postgres]"'
    ) from error

__all__ = ["Postgres", "hold_shards"]
