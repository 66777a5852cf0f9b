"""The last day's calls for players, which limit how soon another may be made."""

import math
import secrets

from bot.store.database import Database, Transaction, write
from bot.table.model import FORGOTTEN
from bot.table.options import DAY
from bot.table.refusal import Refusal, Why
from bot.table.seats.calls import GAP_MINUTES, MOST_A_DAY


async def charge(
    database: Database, guild_id: int, channel_id: int, user_id: int, now: float, erased_at: float
) -> str:
    """Note a call, or refuse it. Returns its id, for a `refund`. Make one at a time in a server.

    If they were ever erased, forgotten people's calls until `erased_at` count as theirs.
    """
    calls = await database.rows(
        "SELECT channel_id, user_id, called_at FROM player_calls"
        " WHERE guild_id = ? AND called_at > ? ORDER BY called_at DESC",
        *(guild_id, now - DAY),
    )
    here = [at for where, _, at in calls if where == channel_id]
    until = math.ceil(erased_at)  # which is stored rounded
    own = [at for _, by, at in calls if by == user_id or (by == FORGOTTEN and at <= until)]
    own_from = max(_free_from(own, 1, GAP_MINUTES * 60), _free_from(own, MOST_A_DAY, DAY))
    here_from = _free_from(here, 1, GAP_MINUTES * 60)
    if now < (at := max(here_from, own_from)):
        why = Why.CALLED_HERE if at == here_from else Why.CALLED_BY_YOU
        raise Refusal(why, at=math.ceil(at))
    entry = secrets.token_hex(8)
    await write(
        database,
        "INSERT INTO player_calls (id, guild_id, channel_id, user_id, called_at)"
        " VALUES (?, ?, ?, ?, ?)",
        *(entry, guild_id, channel_id, user_id, now),
    )
    return entry


async def refund(database: Database, entry: str) -> None:
    await write(database, "DELETE FROM player_calls WHERE id = ?", entry)


async def forget(transaction: Transaction, user_id: int) -> bool:
    """Returns whether any named them."""
    sql = f"UPDATE player_calls SET user_id = {FORGOTTEN} WHERE user_id = ?"
    return bool(await transaction.run(sql, user_id))


async def erase_old(database: Database, now: float) -> None:
    await write(database, "DELETE FROM player_calls WHERE called_at <= ?", now - DAY)


def _free_from(latest_first: list[float], most: int, seconds: float) -> float:
    """When there is room for another, if `most` are allowed in so many seconds."""
    return latest_first[most - 1] + seconds if len(latest_first) >= most else 0
