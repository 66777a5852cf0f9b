"""Brings a night's tables into line with the night. Any step may be repeated after a crash."""

import secrets
from contextlib import suppress
from dataclasses import replace

from bot.games.pack import Packs
from bot.night import rounds
from bot.night.model import Closing, Night, Sitting, Stage
from bot.night.points import LEVEL, earned
from bot.runtime.nights import Nights
from bot.runtime.tables import Tables
from bot.runtime.venue import NoRoom, NotNow, Venue
from bot.store.coaching import has_results
from bot.store.preferences import PROFILES, shared_language
from bot.table.arranged import close_as_it_stands, dealt_table
from bot.table.model import Happening, Person, Phase, Table
from bot.table.refusal import Refusal
from bot.table.withdrawing import withdraw
from rules import Game


class NightTables:
    def __init__(self, nights: Nights, tables: Tables, packs: Packs, venue: Venue) -> None:
        self._nights = nights
        self._tables = tables
        self._packs = packs
        self._venue = venue

    async def open(self, night: Night, message_id: int | None) -> None:
        """Open the tables that the round lacks, one by one, as Discord makes threads slowly."""
        if not (waiting := _unopened(night)):
            return
        try:
            spare = await self._venue.spare_threads(night)
            for at in waiting:
                if at in _unopened(night):
                    night = await self._open(night, message_id, at, spare.get(at, []))
        except NoRoom:
            if any(one.thread_id for one in night.sittings):
                unplayed = {at: _unplayed(night, night.sittings[at]) for at in _unopened(night)}
                await self._nights.change(night.id, rounds.score, unplayed)
            else:
                await self._nights.change(night.id, rounds.close, Closing.NO_THREADS)

    async def score(self, night: Night) -> None:
        """Close the tables that must stop, and score those that are over."""
        is_time_up = bool(night.rounds) and self._nights.clock() >= night.rounds[-1].ends_at
        if is_time_up and _unopened(night) and not any(one.thread_id for one in night.sittings):
            night = await self._nights.change(night.id, rounds.close, Closing.NO_THREADS)
        points = {}
        for at, sitting in enumerate(night.sittings):
            if sitting.points is not None:
                continue
            if table := await self._table(night, at):
                table = await self._tidy(night, table, is_time_up=is_time_up)
                if not table.is_live:
                    moves = await self._tables.store.moves(table.id, 0, table.revision)
                    points[at] = earned(table, sitting.people, moves)
            elif is_time_up or sitting.thread_id or not self._can_deal(night, sitting):
                points[at] = _unplayed(night, sitting)
        if points:
            await self._nights.change(night.id, rounds.score, points)

    async def _tidy(self, night: Night, table: Table, *, is_time_up: bool) -> Table:
        change = self._tables.change
        if night.stage is Stage.CLOSED:
            return await change(table.id, close_as_it_stands, Happening.CALLED_OFF)
        for user_id in {person.id for person in table.people} - {*night.playing}:
            table = await change(table.id, withdraw, user_id)
        # A table that has lost its thread is not waited for.
        if is_time_up or table.phase is Phase.PUT_AWAY:
            return await change(table.id, close_as_it_stands)
        return table

    async def _open(self, night: Night, message_id: int | None, at: int, spare: list[int]) -> Night:
        if table := await self._table(night, at):
            return await self._nights.change(night.id, rounds.note_opened, at, table.channel_id)
        if not self._can_deal(night, night.sittings[at]):
            return night
        free = [one for one in spare if await self._tables.store.live_in(one) is None]
        thread_id = free[0] if free else await self._venue.make_thread(night, at)
        await self._venue.call_to_table(night, message_id, at, thread_id)
        night = await self._nights.get(night.id)  # people may have gone meanwhile
        if at not in _unopened(night) or not self._can_deal(night, night.sittings[at]):
            return night
        try:
            await self._tables.open(await self._dealt(night, at, thread_id))
        except Refusal as error:  # someone has just opened a table of their own there
            raise NotNow from error
        return await self._nights.change(night.id, rounds.note_opened, at, thread_id)

    def _can_deal(self, night: Night, sitting: Sitting) -> bool:
        return night.rounds[-1].game in self._packs and bool({*sitting.people} & {*night.playing})

    async def _dealt(self, night: Night, at: int, thread_id: int) -> Table:
        pack, sitting = self._packs[night.rounds[-1].game], night.sittings[at]
        people = [await self._person(night, user_id, pack.game) for user_id in sitting.people]
        database = self._nights.store.database
        table = dealt_table(
            *(self._nights.clock(), pack, people, rounds.table_values(pack, sitting.seats)),
            tag=night.tag,
            table_id=night.table_id(at),
            seed=secrets.token_bytes(32),
            guild_id=night.guild_id,
            channel_id=thread_id,
        )
        language = await shared_language(database, night.guild_id, night.organiser_id)
        return replace(table, set_language=language)

    async def _person(self, night: Night, user_id: int, game: Game) -> Person | None:
        """With the name and picture that they signed up with, and their other choices as now."""
        entrant = night.entrant(user_id)
        if entrant is None or not entrant.is_in:
            return None
        database, known = self._nights.store.database, entrant.person
        profile = await PROFILES.load(database, user_id)
        has_played = game.id in profile.games_played or await has_results(
            database, user_id, game.id
        )
        person = profile.person(game, user_id, known.handle, known.name)
        return replace(person, name=known.name, portrait=known.portrait, is_beginner=not has_played)

    async def _table(self, night: Night, at: int) -> Table | None:
        with suppress(Refusal):
            return await self._tables.get(night.table_id(at))
        return None


def _unopened(night: Night) -> list[int]:
    sittings = night.sittings if night.stage is Stage.ROUND else ()
    return [at for at, one in enumerate(sittings) if not one.thread_id and one.points is None]


def _unplayed(night: Night, sitting: Sitting) -> tuple[int, ...]:
    """A game that could not be played, through no fault of its people, is a draw."""
    return tuple(LEVEL if user_id in night.playing else 0 for user_id in sitting.people)
