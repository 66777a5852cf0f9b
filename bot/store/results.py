"""Recording a game's results, and adding them to the running totals."""

from collections.abc import Sequence
from itertools import permutations

from bot.store.database import Transaction
from bot.store.stats import STANDING, standing_from
from bot.table.model import Table
from bot.table.outcomes import Outcome, Result, Share, judge, players_of, side_of
from bot.table.ratings import AI_RATINGS, Rating, Standing, rated

Players = Sequence[int | str]


async def record(transaction: Transaction, old: Table, new: Table, now: float) -> None:
    """For the transaction that ends a game, once its last moves are written."""
    shares = await _shares(transaction, new.id)
    if results := judge(old, new, shares):
        await add_results(transaction, new, results, players_of(new, shares), now)


async def add_results(
    transaction: Transaction, table: Table, results: list[Result], players: Players, now: float
) -> None:
    # Rows are always written in the same order, so that two games which end at once take turns.
    await transaction.run_many(
        "INSERT INTO results (table_id, user_id, guild_id, outcome, ended_at)"
        " VALUES (?, ?, ?, ?, ?)",
        [(table.id, one.user_id, table.guild_id, one.outcome.value, now) for one in results],
    )
    await _add_to_standings(transaction, table, results, players)
    if table.game.has_levels:
        await _add_against_ai(transaction, table, results, players)
    await _add_head_to_head(transaction, table, results)


async def _shares(transaction: Transaction, table_id: str) -> list[Share]:
    rows = await transaction.rows(
        "SELECT seat, user_id, made, (SELECT COUNT(*) FROM moves"
        "  WHERE table_id = ? AND moves.seat = shares.seat AND number < shares.began)"
        " FROM (SELECT seat, user_id, COUNT(*) AS made, MIN(number) AS began FROM moves"
        "  WHERE table_id = ? GROUP BY seat, user_id) AS shares ORDER BY began",
        *(table_id, table_id),
    )
    return [Share(*row) for row in rows]


async def _add_to_standings(
    transaction: Transaction, table: Table, results: list[Result], players: Players
) -> None:
    await _lock_standings(transaction, table, results)
    people = {one.user_id for one in results} | {one for one in players if isinstance(one, int)}
    before = {user_id: await _standing(transaction, table, user_id) for user_id in people}
    ratings = [AI_RATINGS[one] if isinstance(one, str) else before[one].rating for one in players]
    for result in results:
        was = before[result.user_id]
        rating = _rating(table, result, was.rating, ratings) if table.game.has_levels else Rating()
        new = was.after(result.outcome, rating)
        await transaction.run(
            "UPDATE standings SET played = ?, won = ?, streak = ?, best_streak = ?, mu = ?,"
            " sigma = ?, merit = ? WHERE user_id = ? AND guild_id = ? AND game = ?",
            *(new.played, new.won, new.streak, new.best_streak, rating.mu, rating.sigma),
            rating.points if table.game.has_levels else new.won,
            *(result.user_id, table.guild_id, table.game.id),
        )


async def _lock_standings(transaction: Transaction, table: Table, results: list[Result]) -> None:
    """Writing to a row first keeps others from changing it between our reading and our sums."""
    names, fresh = {person.id: person.name for person in table.people}, Rating()
    await transaction.run_many(
        f"INSERT INTO standings (user_id, guild_id, game, name, merit, {STANDING})"
        " VALUES (?, ?, ?, ?, 0, 0, 0, 0, 0, ?, ?) ON CONFLICT (user_id, guild_id, game)"
        " DO UPDATE SET name = COALESCE(NULLIF(excluded.name, ''), standings.name)",
        [
            (user_id, table.guild_id, table.game.id, names.get(user_id, ""), fresh.mu, fresh.sigma)
            for user_id in (result.user_id for result in results)
        ],
    )


async def _standing(transaction: Transaction, table: Table, user_id: int) -> Standing:
    rows = await transaction.rows(
        f"SELECT {STANDING} FROM standings WHERE user_id = ? AND guild_id = ? AND game = ?",
        *(user_id, table.guild_id, table.game.id),
    )
    return standing_from(rows[0]) if rows else Standing()


def _rating(table: Table, result: Result, mine: Rating, by_seat: list[Rating]) -> Rating:
    partners = [by_seat[seat] for seat in side_of(table, result.seat) if seat != result.seat]
    rivals = [[by_seat[seat] for seat in side] for side in result.rivals]
    return rated(mine, result.outcome, partners, rivals)


async def _add_against_ai(
    transaction: Transaction, table: Table, results: list[Result], players: Players
) -> None:
    rows = {
        (result.user_id, table.guild_id, level, int(result.outcome is Outcome.WON))
        for result in results
        for seat, level in enumerate(players)
        if isinstance(level, str) and seat not in side_of(table, result.seat)
    }
    await transaction.run_many(
        "INSERT INTO against_ai (user_id, guild_id, level, played, won) VALUES (?, ?, ?, 1, ?)"
        " ON CONFLICT (user_id, guild_id, level)"
        " DO UPDATE SET played = against_ai.played + 1, won = against_ai.won + excluded.won",
        sorted(rows),
    )


async def _add_head_to_head(transaction: Transaction, table: Table, results: list[Result]) -> None:
    await transaction.run_many(
        "INSERT INTO head_to_head (user_id, guild_id, other_id, played, won, lost)"
        " VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT (user_id, guild_id, other_id)"
        " DO UPDATE SET played = head_to_head.played + 1,"
        " won = head_to_head.won + excluded.won, lost = head_to_head.lost + excluded.lost",
        [
            (one.user_id, table.guild_id, other.user_id, _beat(one, other), _beat(other, one))
            for one, other in permutations(results, 2)
            if other.seat not in side_of(table, one.seat)
        ],
    )


def _beat(one: Result, other: Result) -> int:
    return int(one.outcome is Outcome.WON and other.outcome is Outcome.LOST)
