"""Deals each day's game, opens a table for each try at it, and reads their results."""

import secrets
from collections.abc import Container
from contextlib import suppress
from dataclasses import replace

from bot.daily.board import Board, Stage, Try
from bot.daily.deal import MOST_MINUTES, Deal, lead_of, next_day, table_for, table_for_hard
from bot.games.pack import GamePack, Packs
from bot.runtime.games.ai_players import AiPlayers
from bot.runtime.games.tables import Tables
from bot.store.database import StoreError
from bot.store.games.dailies import DailyStore
from bot.store.people.preferences import HOUSE_RULES
from bot.table.model import Person, Phase, Table
from bot.table.preferences import profile
from bot.table.refusal import Refusal, Why
from bot.tools.locks import Locks
from bot.tools.tasks import Tasks
from rules import Game, UnknownGame
from rules.options import Options


class Dailies:
    def __init__(self, store: DailyStore, tables: Tables, packs: Packs, ai: AiPlayers) -> None:
        self.store = store
        self.clock = tables.clock
        self._tables = tables
        self._packs = packs
        self._ai = ai
        self._rota = [pack for pack in packs.values() if is_fit(pack)]
        self._dealing = Locks[int]()
        self._measuring = Locks[tuple[int, int]]()
        self._tasks = Tasks()

    async def today(self, guild_id: int) -> Deal:
        """Dealt when someone first asks, and again if its game is switched off before any try."""
        async with self._dealing[guild_id]:
            rules = await HOUSE_RULES.load(self.store.database, guild_id)
            zone, on = rules.time_zone, rules.games_on(self._packs)
            while not (last := await self.store.latest(guild_id)) or last.ends_at <= self.clock():
                day, ends_at = next_day(self.clock(), zone, last.day if last else 0)
                next_ends_at = next_day(ends_at, zone, day)[1]
                await self.store.add(self._dealt(guild_id, day, ends_at, next_ends_at, on))
            is_off = last.game in self._packs and last.game not in on
            if is_off and not await self.store.is_begun(last):
                last = self._dealt(guild_id, last.day, last.ends_at, last.next_ends_at, on)
                await self.store.deal_again(last)
            return last

    async def before_zone_change(self, guild_id: int) -> None:
        """Once everyone has missed a day, a move to the west must not bring that day back."""
        last = await self.store.latest(guild_id)
        if last and not last.is_next_due(self.clock()):
            with suppress(Refusal):  # no game is on
                await self.today(guild_id)

    async def yesterday(self, today: Deal) -> Deal | None:
        """Of the day before, though a change of zone may have skipped a date."""
        last = await self.store.before(today)
        return last if last and today.follows(last, self.clock()) else None

    def game_of(self, deal: Deal) -> Game:
        return self._pack_of(deal).game

    async def table_of(self, deal: Deal, person: Person, channel_id: int) -> Table:
        """Their one try, which the first call begins."""
        async with self._dealing[deal.guild_id]:  # it may just have been dealt again
            deal = await self.store.of_day(deal.guild_id, deal.day) or deal
            pack = self._pack_of(deal)
            await self.store.claim(deal, person, secrets.token_hex(6))
        if (own := await self.store.try_of(deal, person.id)) is None:
            raise Refusal(Why.DAILY_TRIED, at=round(deal.ends_at))
        if own.stage is Stage.CLAIMED:
            table = table_for(deal, self.clock(), pack, person, own.table_id, channel_id)
            with suppress(Refusal):  # another press has opened it
                await self._tables.open(table)
            await self.store.note_opened(deal, person.id)
        if deal.hard_lead is None:
            self._tasks.start(self._measure_early(deal))
        table = await self._tables.get(own.table_id)
        if table.seat_of(person.id) is None:
            raise Refusal(Why.DAILY_TRIED, at=round(deal.ends_at))
        return table

    async def board(self, deal: Deal) -> Board:
        """Results are fetched from their tables as they are needed, so a crash loses none."""
        for day, user_id, table_id in await self.store.unscored(deal):
            with suppress(Refusal):
                table = await self._tables.get(table_id)
                if table.phase is not Phase.FINISHED:
                    await self.store.note_closed(deal.guild_id, day, user_id)
                elif played := await self.store.of_day(deal.guild_id, day):
                    await self._score(played, user_id, table)
        return await self.store.board(deal)

    async def with_hard(self, deal: Deal) -> Deal:
        """With how Hard does in the player's seat, which is worked out once."""
        if deal.hard_lead is not None:
            return deal
        async with self._measuring[deal.guild_id, deal.day]:
            deal = await self.store.of_day(deal.guild_id, deal.day) or deal
            if deal.hard_lead is None:
                lead = lead_of(
                    await self._ai.play_through(table_for_hard(deal, self._pack_of(deal)))
                )
                await self.store.note_hard(deal, lead)
                deal = replace(deal, hard_lead=lead)
        return deal

    async def rename(self, guild_id: int, user_id: int, name: str, portrait: str) -> None:
        """On the boards, and in their games, whose replays the boards lead to."""
        for one in await self.store.tries_of(guild_id, user_id):
            if (one.person.name, one.person.portrait) != (name, portrait):
                with suppress(Refusal):
                    await self._tables.change(one.table_id, profile.rename, user_id, name, portrait)
                await self.store.rename(one, name, portrait)

    async def game_played(self, result: Try | None) -> Table | None:
        """None if it has been erased, or cannot be read."""
        found = await self._tables.readable([result.table_id] if result else [])
        return next(iter(found), None)

    async def close(self) -> None:
        await self._tasks.stop()

    def _dealt(
        self,
        guild_id: int,
        day: int,
        ends_at: float,
        next_ends_at: float | None,
        on: Container[str],
    ) -> Deal:
        """From a seed that owes nothing to any other."""
        if not (rota := [pack for pack in self._rota if pack.id in on]):
            raise Refusal(Why.DAILY_GAMES_OFF)
        pack, seed = rota[day % len(rota)], secrets.token_bytes(32)
        game, options = pack.game, _options(pack).as_dict()
        return Deal(
            guild_id, day, ends_at, game.id, game.version, options, seed, None, next_ends_at
        )

    async def _score(self, deal: Deal, user_id: int, table: Table) -> None:
        earlier, streak = await self.store.streak_before(deal, user_id) or (None, 0)
        kept = streak if earlier and deal.follows(earlier, table.clock_at) else 0
        if not kept and (finished := await self.store.streak_before(deal, user_id, at_least=1)):
            earlier, streak = finished
            kept = streak if deal.was_cut_off(earlier, self._tables.downtime(deal.guild_id)) else 0
        await self.store.score(deal, user_id, lead_of(table), kept + 1, table.clock_at)

    async def _measure_early(self, deal: Deal) -> None:
        """While the first player is at it, so that nobody waits for their result."""
        with suppress(StoreError):
            await self.with_hard(deal)

    def _pack_of(self, deal: Deal) -> GamePack:
        """With the rules that the day began with, even after an upgrade."""
        with suppress(KeyError, UnknownGame):
            pack = self._packs[deal.game]
            return replace(pack, rules=[pack.version(deal.version)])
        raise Refusal(Why.DAILY_UNAVAILABLE, at=round(deal.ends_at))


def is_fit(pack: GamePack) -> bool:
    """Whether it asks to be dealt, and is a short game of skill."""
    if pack.daily is None:
        return False
    return pack.game.has_levels and pack.controls.minutes(_options(pack)) < MOST_MINUTES


def _options(pack: GamePack) -> Options:
    return pack.game.options.of(pack.daily or {})
