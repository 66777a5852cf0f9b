"""Adding results to a season, and keeping each person's total up to date."""

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from bot.daily.board import Board
from bot.season.calendar import Season
from bot.season.points import Earned, Source, best_of, for_daily, total_of
from bot.store.database import Database, Transaction
from bot.store.season.calendar import OF_SEASON, key_of, season_at, seasons_where

BATCH = 200  # people, so that play goes on meanwhile


async def award(
    transaction: Transaction, guild_id: int, moment: float, earned: Sequence[Earned]
) -> None:
    """For the transaction that stores the result itself, so that a crash loses no points."""
    if not (guild_id and earned and (season := await season_at(transaction, guild_id, moment))):
        return
    await transaction.run(
        "INSERT INTO seasons (guild_id, season, last_month, ends_at) VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING",
        *(*key_of(season), season.last, season.ends_at),
    )
    # Writing the totals first, and in one order, makes results that come at once take turns.
    people = sorted({one.person.id: one.person for one in earned}.items())
    await transaction.run_many(
        "INSERT INTO season_totals (guild_id, season, user_id, name, handle, portrait)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (user_id, guild_id, season) DO UPDATE"
        " SET name = excluded.name, handle = excluded.handle, portrait = excluded.portrait",
        [(*key_of(season), key, one.name, one.handle, one.portrait) for key, one in people],
    )
    await transaction.run_many(
        "INSERT INTO season_results (points, guild_id, season, user_id, source, occasion)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, season, user_id, source, occasion)"
        " DO UPDATE SET points = excluded.points WHERE excluded.points > season_results.points"
        f" AND excluded.source != '{Source.GAME}'",
        _rows(season, earned),
    )
    await _add_up(transaction, season, earned)


async def award_daily_places(database: Database, board: Board) -> None:
    """To those who earned points by finishing, in whichever season that was. Safe to repeat."""
    guild_id = board.deal.guild_id
    for season in await seasons_where(database, "guild_id = ? AND placed IS NULL", guild_id):
        earned = sorted(for_daily(board), key=lambda one: one.person.id)
        for at in range(0, len(earned), BATCH):
            await database.atomically(partial(_revalue, season, earned[at : at + BATCH]))


async def _revalue(season: Season, earned: Sequence[Earned], transaction: Transaction) -> None:
    await transaction.run_many(  # it changes nothing, and takes the same locks as `award`
        f"UPDATE season_totals SET name = name WHERE {OF_SEASON} AND user_id = ?",
        [(*key_of(season), one.person.id) for one in earned],
    )
    await transaction.run_many(
        f"UPDATE season_results SET points = ? WHERE {OF_SEASON}"
        " AND user_id = ? AND source = ? AND occasion = ?",
        _rows(season, earned),
    )
    await _add_up(transaction, season, earned)


def _rows(season: Season, earned: Sequence[Earned]) -> list[tuple[object, ...]]:
    return [
        (one.points, *key_of(season), one.person.id, one.source.value, one.occasion)
        for one in earned
    ]


async def _add_up(transaction: Transaction, season: Season, earned: Sequence[Earned]) -> None:
    user_ids = {one.person.id for one in earned}
    results = defaultdict[int, list[tuple[str, int]]](list)
    for user_id, source, points in await transaction.rows(
        f"SELECT user_id, source, points FROM season_results WHERE {OF_SEASON}"
        f" AND user_id IN ({', '.join('?' * len(user_ids))})",
        *(*key_of(season), *user_ids),
    ):
        results[user_id].append((source, points))
    best = {user_id: best_of(theirs) for user_id, theirs in results.items()}
    await transaction.run_many(
        f"UPDATE season_totals SET points = ?, counted = ? WHERE {OF_SEASON} AND user_id = ?",
        [(total_of(one), json.dumps(one), *key_of(season), key) for key, one in best.items()],
    )
