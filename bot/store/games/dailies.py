"""Daily deals, and each person's one try at them."""

import json
import math

from bot.daily.board import Board, Stage, Try
from bot.daily.deal import Deal
from bot.season.points import for_finishing_daily
from bot.store.database import Database, Row, Transaction, write
from bot.store.people.absences import is_in_sql
from bot.store.season.earning import award
from bot.table.model import Person, Phase
from bot.table.shards import Shards

_DEAL = "guild_id, day, ends_at, game, version, options, seed, hard_lead, next_ends_at"
_OF_DEAL = "guild_id = ? AND day = ?"
_IS_LISTED = (
    "NOT EXISTS (SELECT 1 FROM unlisted WHERE unlisted.user_id = daily_tries.user_id)"
    f" AND NOT {is_in_sql('bars', 'daily_tries')}"
)
_IS_GONE = is_in_sql("absences", "daily_tries")


class DailyStore:
    def __init__(self, database: Database, shards: Shards) -> None:
        self.database = database
        ids = ", ".join(str(int(shard)) for shard in shards.ids)
        self._ours = f"(guild_id >> 22) % {int(shards.count)} IN ({ids})"

    async def latest(self, guild_id: int) -> Deal | None:
        return next(
            iter(await self._deals("guild_id = ? ORDER BY day DESC LIMIT 1", guild_id)), None
        )

    async def of_day(self, guild_id: int, day: int) -> Deal | None:
        return next(iter(await self._deals(_OF_DEAL, guild_id, day)), None)

    async def before(self, deal: Deal) -> Deal | None:
        found = await self._deals("guild_id = ? AND day < ? ORDER BY day DESC LIMIT 1", *_key(deal))
        return next(iter(found), None)

    async def add(self, deal: Deal) -> None:
        """Does nothing if another got in first."""
        await write(
            self.database,
            f"INSERT INTO daily_deals ({_DEAL}) VALUES (?, ?, ?, ?, ?, ?, ?, NULL, ?)"
            " ON CONFLICT DO NOTHING",
            *(deal.guild_id, deal.day, deal.ends_at, deal.game, deal.version),
            *(json.dumps(dict(deal.options)), deal.seed.hex(), deal.next_ends_at),
        )

    async def is_begun(self, deal: Deal) -> bool:
        """Whether anyone has tried it, even if they have erased their data since."""
        sql = f"SELECT 1 FROM daily_marks WHERE {_OF_DEAL} LIMIT 1"
        return bool(await self.database.rows(sql, *_key(deal)))

    async def deal_again(self, deal: Deal) -> None:
        await write(
            self.database,
            "UPDATE daily_deals SET game = ?, version = ?, options = ?, seed = ?, hard_lead = NULL"
            f" WHERE {_OF_DEAL}",
            *(deal.game, deal.version, json.dumps(dict(deal.options)), deal.seed.hex()),
            *_key(deal),
        )

    async def note_hard(self, deal: Deal, lead: int) -> None:
        sql = f"UPDATE daily_deals SET hard_lead = ? WHERE {_OF_DEAL}"
        await write(self.database, sql, lead, *_key(deal))

    async def board(self, deal: Deal) -> Board:
        return Board(
            deal, await self._tries(f"{_OF_DEAL} ORDER BY finished_at, user_id", *_key(deal))
        )

    async def try_of(self, deal: Deal, user_id: int) -> Try | None:
        found = await self._tries(f"{_OF_DEAL} AND user_id = ?", *_key(deal), user_id)
        return next(iter(found), None)

    async def streak_before(
        self, deal: Deal, user_id: int, *, at_least: int = 0
    ) -> tuple[Deal, int] | None:
        """The last deal that they tried before this one, and their streak after it."""
        for day, streak in await self.database.rows(
            "SELECT day, streak FROM daily_tries WHERE guild_id = ? AND day < ? AND user_id = ?"
            " AND streak >= ? ORDER BY day DESC LIMIT 1",
            *(*_key(deal), user_id, at_least),
        ):
            if earlier := await self.of_day(deal.guild_id, day):
                return earlier, streak
        return None

    async def people_in(self, guild_id: int) -> list[Person]:
        """Once for each try at the last two deals, which are those that a board shows."""
        days = "SELECT day FROM daily_deals WHERE guild_id = ? ORDER BY day DESC LIMIT 2"
        tries = await self._tries(f"guild_id = ? AND day IN ({days})", guild_id, guild_id)
        return [one.person for one in tries]

    async def has_tried(self, deal: Deal, user_id: int) -> bool:
        sql = f"SELECT 1 FROM daily_marks WHERE {_OF_DEAL} AND mark = ?"
        return bool(await self.database.rows(sql, *_key(deal), deal.mark(user_id)))

    async def claim(self, deal: Deal, person: Person, table_id: str) -> None:
        """Does nothing for someone who has had their try."""
        async with self.database.transaction() as transaction:
            if await transaction.run(
                "INSERT INTO daily_marks (guild_id, day, mark) VALUES (?, ?, ?)"
                " ON CONFLICT DO NOTHING",
                *(*_key(deal), deal.mark(person.id)),
            ):
                await transaction.run(
                    "INSERT INTO daily_tries"
                    " (guild_id, day, user_id, name, handle, portrait, table_id, stage)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                    *(*_key(deal), person.id, person.name, person.handle, person.portrait),
                    *(table_id, Stage.CLAIMED.value),
                )

    async def tries_of(self, guild_id: int, user_id: int) -> list[Try]:
        return await self._tries("user_id = ? AND guild_id = ?", user_id, guild_id)

    async def rename(self, own: Try, name: str, portrait: str) -> None:
        sql = "UPDATE daily_tries SET name = ?, portrait = ? WHERE user_id = ? AND table_id = ?"
        await write(self.database, sql, name, portrait, own.person.id, own.table_id)

    async def note_opened(self, deal: Deal, user_id: int) -> None:
        await write(
            self.database,
            f"UPDATE daily_tries SET stage = ? WHERE {_OF_DEAL} AND user_id = ? AND stage = ?",
            *(Stage.PLAYING.value, *_key(deal), user_id, Stage.CLAIMED.value),
        )

    async def unscored(self, deal: Deal) -> list[Row]:
        """The day, user and table of each game whose end has yet to be noted.

        Earlier days come first, since streaks build on them.
        """
        return await self.database.rows(
            "SELECT day, user_id, table_id FROM daily_tries JOIN tables ON tables.id = table_id"
            " WHERE daily_tries.guild_id = ? AND day <= ? AND stage = ? AND phase != ?"
            " ORDER BY day",
            *(*_key(deal), Stage.PLAYING.value, Phase.PLAYING.value),
        )

    async def score(self, deal: Deal, user_id: int, lead: int, streak: int, at: float) -> None:
        if (own := await self.try_of(deal, user_id)) is None:
            return
        earned = [for_finishing_daily(own.person, deal.day)]

        async def steps(transaction: Transaction) -> None:
            if await transaction.run(
                "UPDATE daily_tries SET stage = ?, ahead = ?, finished_at = ?, streak = ?"
                f" WHERE {_OF_DEAL} AND user_id = ?",
                *(Stage.FINISHED.value, lead, at, streak, *_key(deal), user_id),
            ):
                await award(transaction, deal.guild_id, at, earned)

        await self.database.atomically(steps)

    async def note_closed(self, guild_id: int, day: int, user_id: int) -> None:
        sql = f"UPDATE daily_tries SET stage = ? WHERE {_OF_DEAL} AND user_id = ?"
        await write(self.database, sql, Stage.CLOSED.value, guild_id, day, user_id)

    async def set_shared(self, deal: Deal, user_id: int, *, is_shared: bool) -> bool:
        """Returns whether that changed anything."""
        changed = await write(
            self.database,
            f"UPDATE daily_tries SET is_shared = ? WHERE {_OF_DEAL} AND user_id = ?"
            " AND is_shared = ?",
            *(int(is_shared), *_key(deal), user_id, int(not is_shared)),
        )
        return bool(changed)

    async def ended(self, before: float) -> list[Deal]:
        """Those of this process that have yet to be closed."""
        return await self._deals(f"is_closed = 0 AND ends_at <= ? AND {self._ours}", before)

    async def unclosed_in(self, guild_id: int) -> list[Deal]:
        return await self._deals("guild_id = ? AND is_closed = 0 ORDER BY day", guild_id)

    async def next_end(self, after: float) -> float:
        [(at,)] = await self.database.rows(
            "SELECT MIN(ends_at) FROM daily_deals"
            f" WHERE is_closed = 0 AND ends_at > ? AND {self._ours}",
            after,
        )
        return math.inf if at is None else float(at)

    async def erase_marks(self, deal: Deal) -> None:
        await write(self.database, f"DELETE FROM daily_marks WHERE {_OF_DEAL}", *_key(deal))

    async def begin_posting(self, deal: Deal, now: float) -> float | None:
        """Returns when it was tried before, if it was."""
        async with self.database.transaction() as transaction:
            sql = f"UPDATE daily_deals SET posting_at = ? WHERE {_OF_DEAL} AND posting_at IS NULL"
            if await transaction.run(sql, now, *_key(deal)):
                return None
            sql = f"SELECT posting_at FROM daily_deals WHERE {_OF_DEAL}"
            return next((at for (at,) in await transaction.rows(sql, *_key(deal))), None)

    async def close(self, deal: Deal) -> None:
        sql = f"UPDATE daily_deals SET is_closed = 1 WHERE {_OF_DEAL}"
        await write(self.database, sql, *_key(deal))

    async def _deals(self, where: str, *values: object) -> list[Deal]:
        rows = await self.database.rows(f"SELECT {_DEAL} FROM daily_deals WHERE {where}", *values)
        return [
            Deal(guild, day, ends_at, game, version, json.loads(text), bytes.fromhex(seed), *rest)
            for guild, day, ends_at, game, version, text, seed, *rest in rows
        ]

    async def _tries(self, where: str, *values: object) -> list[Try]:
        rows = await self.database.rows(
            "SELECT user_id, name, handle, portrait, table_id, stage, ahead, streak, is_shared,"
            f" {_IS_LISTED}, {_IS_GONE} FROM daily_tries WHERE {where}",
            *values,
        )
        return [*map(_try_from, rows)]


def _key(deal: Deal) -> tuple[int, int]:
    return deal.guild_id, deal.day


def _try_from(row: Row) -> Try:
    user_id, name, handle, portrait, table_id, stage, lead, streak, *flags = row
    person = Person(id=user_id, name=name, handle=handle, portrait=portrait)
    return Try(person, table_id, Stage(stage), lead, streak, *map(bool, flags))
