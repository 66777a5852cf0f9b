"""Reading the running totals: one person's card, and a server's leaderboards."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.season.calendar import Season
from bot.store.database import Database, write
from bot.store.people.absences import is_in_sql
from bot.store.season.calendar import seasons_where
from bot.table.results.outcomes import Outcome
from bot.table.results.ratings import Rating, Standing
from bot.table.results.standings import HeadToHead, Place, Stats, Wins

STANDING = "played, won, streak, best_streak, mu, sigma"
RECENT = 5
TOP = 10
MOST_CONTENDERS = 1000

_CONTENDING = (
    "FROM standings WHERE guild_id = ? AND game = ?"
    " AND NOT EXISTS (SELECT 1 FROM unlisted WHERE unlisted.user_id = standings.user_id)"
    f" AND NOT {is_in_sql('bars', 'standings')}"
)
_LISTED = f"{_CONTENDING} AND NOT {is_in_sql('absences', 'standings')}"


class _Ranking(NamedTuple):
    """The SQL that sets one kind of leaderboard apart."""

    merit: str
    record: str  # the games and wins since the last reset
    has_played: str
    best_first: str


_ALL_GAMES = _Ranking(
    "merit",
    "played - played_before, won - won_before",
    "AND played > played_before",
    "ORDER BY merit DESC, played, user_id",
)
_PEOPLE_ONLY = _Ranking(
    "people_merit",
    "people_played, people_won",
    "AND people_played > 0",
    "ORDER BY people_merit DESC, people_played, user_id",
)


def standing_from(row: Sequence[Any]) -> Standing:
    played, won, streak, best_streak, mu, sigma = row
    return Standing(played, won, streak, best_streak, Rating(mu, sigma))


class StatsStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int, user_id: int) -> Stats:
        rows, theirs = self._database.rows, "WHERE user_id = ? AND guild_id = ?"
        key = (user_id, guild_id)
        games = await rows(f"SELECT game, {STANDING} FROM standings {theirs} AND played > 0", *key)
        levels = await rows(f"SELECT level, played, won FROM against_ai {theirs}", *key)
        recent = await rows(
            f"SELECT outcome FROM results {theirs} ORDER BY ended_at DESC LIMIT {RECENT}", *key
        )
        nights = await rows(f"SELECT won FROM nights_won {theirs}", *key)
        return Stats(
            {game: standing_from(totals) for game, *totals in games},
            {level: Wins(played, won) for level, played, won in levels},
            [Outcome(outcome) for (outcome,) in reversed(recent)],
            nights[0][0] if nights else 0,
        )

    async def titles(self, guild_id: int, user_id: int) -> list[Season]:
        """The seasons that they have won, the latest first."""
        won = "SELECT season FROM season_totals WHERE user_id = ? AND guild_id = ? AND place = 1"
        where = f"guild_id = ? AND season IN ({won}) ORDER BY season DESC"
        return await seasons_where(self._database, where, guild_id, user_id, guild_id)

    async def head_to_head(self, guild_id: int, user_id: int, other_id: int) -> HeadToHead:
        rows = await self._database.rows(
            "SELECT played, won, lost FROM head_to_head"
            " WHERE user_id = ? AND guild_id = ? AND other_id = ?",
            *(user_id, guild_id, other_id),
        )
        return HeadToHead(*rows[0]) if rows else HeadToHead()

    async def leaderboard(
        self, guild_id: int, game: str, user_id: int, *, people_only: bool = False
    ) -> list[Place]:
        """The top places, and then this person's own if it is further down."""
        by, key = _PEOPLE_ONLY if people_only else _ALL_GAMES, (guild_id, game)
        select = f"SELECT user_id, name, {by.merit}, {by.record} {_LISTED} {by.has_played}"
        top = await self._database.rows(f"{select} {by.best_first} LIMIT {TOP}", *key)
        merits = [row[2] for row in top]
        places = [Place(merits.index(row[2]) + 1, *row) for row in top]
        if any(place.user_id == user_id for place in places):
            return places
        for own in await self._database.rows(f"{select} AND user_id = ?", *key, user_id):
            sql = f"SELECT COUNT(*) {_LISTED} {by.has_played} AND {by.merit} > ?"
            [(ahead,)] = await self._database.rows(sql, *key, own[2])
            places.append(Place(ahead + 1, *own))
        return places

    async def contenders(self, guild_id: int, game: str, *, people_only: bool = False) -> list[int]:
        """Who would be on a leaderboard if nobody were gone, the best first."""
        by = _PEOPLE_ONLY if people_only else _ALL_GAMES
        sql = f"SELECT user_id {_CONTENDING} {by.has_played} {by.best_first} LIMIT ?"
        return [row[0] for row in await self._database.rows(sql, guild_id, game, MOST_CONTENDERS)]

    async def players_by_game(self, guild_id: int) -> dict[str, int]:
        sql = "SELECT game, COUNT(*) FROM standings WHERE guild_id = ? GROUP BY game"
        return {row[0]: row[1] for row in await self._database.rows(sql, guild_id)}

    async def rename(self, guild_id: int, user_id: int, name: str) -> None:
        """This name is shown when Discord cannot be asked for theirs."""
        await write(
            self._database,
            "UPDATE standings SET name = ? WHERE user_id = ? AND guild_id = ? AND name != ?",
            *(name, user_id, guild_id, name),
        )

    async def reset_leaderboard(self, guild_id: int, game: str | None) -> None:
        """One game's, or all. Ratings start afresh, and everyone's own totals stay."""
        fresh = Rating()
        await write(
            self._database,
            "UPDATE standings SET played_before = played, won_before = won, merit = 0, mu = ?,"
            " sigma = ?, people_played = 0, people_won = 0, people_merit = 0, people_mu = NULL,"
            " people_sigma = NULL WHERE guild_id = ? AND game = COALESCE(?, game)",
            *(fresh.mu, fresh.sigma, guild_id, game),
        )

    async def is_listed(self, user_id: int) -> bool:
        return not await self._database.rows("SELECT 1 FROM unlisted WHERE user_id = ?", user_id)

    async def set_listed(self, user_id: int, *, is_listed: bool) -> None:
        hide = "INSERT INTO unlisted (user_id) VALUES (?) ON CONFLICT (user_id) DO NOTHING"
        show = "DELETE FROM unlisted WHERE user_id = ?"
        await write(self._database, show if is_listed else hide, user_id)
