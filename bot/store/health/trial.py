"""A write that shows whether a move could be saved."""

import secrets

from bot.store.database import Database, write

TRIAL_BYTES = 2**16  # more than a move, or it could fit where a move does not


async def try_writing(database: Database) -> None:
    """Two commits, since one that undid itself would write next to nothing."""
    await write(
        database, "INSERT INTO trial_writes VALUES (?)", secrets.token_hex(TRIAL_BYTES // 2)
    )
    await write(database, "DELETE FROM trial_writes")
