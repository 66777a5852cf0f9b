"""Brings a night's tables into line with the night. Any step may be repeated after a crash."""

import secrets
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.games.pack import Packs
from bot.night import duplicate, powers, rounds
from bot.night.games import accepted
from bot.night.model import Closing, Night, Sitting, Stage
from bot.night.points import LEVEL, earned, idle, kept_out
from bot.runtime.games.ai_players import AiPlayers
from bot.runtime.games.tables import Tables
from bot.runtime.night.duplicates import Duplicates
from bot.runtime.night.nights import Nights
from bot.runtime.night.players import NightPlayers
from bot.runtime.night.venue import NoRoom, NotNow, Venue
from bot.store.games.coaching import has_results
from bot.store.people.preferences import PROFILES, shared_language
from bot.table import arranged
from bot.table.clocks import time_share
from bot.table.model import Awards, Happening, Person, Phase, Table
from bot.table.refusal import Refusal
from bot.table.seats.withdrawing import unseat, withdraw
from bot.wording.markup import link_to
from rules import Game

_THREAD_LOST = (Happening.CHANNEL_GONE, Happening.THREAD_LOCKED)


@dataclass
class NightTables:
    _nights: Nights
    _tables: Tables
    _packs: Packs
    _venue: Venue
    _players: NightPlayers
    _ai: AiPlayers
    _duplicates: Duplicates

    async def open(self, night: Night, message_id: int | None) -> None:
        """Open the tables that the round lacks, one by one, as Discord makes threads slowly."""
        if not (waiting := _unopened(night)):
            return
        night = await self._players.drop_busy(night)
        try:
            spare = await self._venue.spare_threads(night)
            for at in waiting:
                if at in _unopened(night):
                    night = await self._open(night, message_id, at, spare.get(at, []))
        except NoRoom:
            if any(one.thread_id for one in night.sittings):
                unplayed = {at: _unplayed(night, night.sittings[at]) for at in _unopened(night)}
                await self._note_scores(night, unplayed)
            else:
                await self._nights.change(night.id, rounds.close, Closing.NO_THREADS)

    async def score(self, night: Night, message_id: int | None) -> None:
        """Close the tables that must stop, and score those that are over."""
        is_time_up = bool(night.rounds) and self._nights.clock() >= night.rounds[-1].ends_at
        if is_time_up and _unopened(night) and not any(one.thread_id for one in night.sittings):
            night = await self._nights.change(night.id, rounds.close, Closing.NO_THREADS)
        over, unplayed = await self._ended(night, message_id, is_time_up=is_time_up)
        if unplayed:  # first, so that none of them can open after the others are unsealed
            night = await self._note_scores(night, unplayed)
        if not night.is_open:
            await self._unseal(over)
        elif over:
            await self._score(night, message_id, over)

    async def _ended(
        self, night: Night, message_id: int | None, *, is_time_up: bool
    ) -> tuple[dict[int, Table], dict[int, tuple[int, ...]]]:
        """Of those not yet scored: the tables that are over, and the points where none can be."""
        over, unplayed = {}, {}
        for at, sitting in enumerate(night.sittings):
            if sitting.points is not None:
                continue
            if table := await self._table(night, at):
                table = await self._tidy(night, table, is_time_up=is_time_up)
                if table.phase is Phase.PUT_AWAY:
                    table = await self._rehouse(night, message_id, at, table)
                if not table.is_live:
                    over[at] = table
            elif is_time_up or sitting.thread_id or not self._can_deal(night, sitting):
                unplayed[at] = _unplayed(night, sitting)
        return over, unplayed

    async def _score(self, night: Night, message_id: int | None, over: Mapping[int, Table]) -> None:
        """The tables of a duplicate round are scored together, when the last has ended."""
        if hindered := [one for table in over.values() for one in kept_out(table)]:
            await self._nights.change(night.id, powers.note_kept_out, hindered)
        if night.plan.is_duplicate:
            if len(over) < sum(one.points is None for one in night.sittings):
                return
            night = await self._duplicates.compare(night, over)
        points = {at: await self._award(night, message_id, at, one) for at, one in over.items()}
        await self._unseal(over)
        idlers = [one for table in over.values() for one in idle(table)]
        await self._note_scores(night, points, idlers)

    async def _unseal(self, over: Mapping[int, Table]) -> None:
        for table in over.values():
            if table.is_sealed:
                await self._tables.change(table.id, arranged.unseal)

    async def _note_scores(
        self, night: Night, points: dict[int, tuple[int, ...]], idlers: Collection[int] = ()
    ) -> Night:
        if rounds.score(night, 0, points).stage is Stage.FINISHED and night.is_open:
            await self._players.drop_gone(night)  # before anyone is crowned
        return await self._nights.change(night.id, rounds.score, points, idlers)

    async def _award(
        self, night: Night, message_id: int | None, at: int, table: Table
    ) -> tuple[int, ...]:
        moves = await self._tables.store.moves(table.id, 0, table.revision)
        by_seat = duplicate.points_by_seat(night.rounds[-1], at)
        points = earned(table, night.sittings[at].people, moves, by_seat)
        url = link_to(night.guild_id, night.channel_id, *filter(None, [message_id]))
        idlers = [] if night.is_in_last_round else idle(table)
        awards = Awards(points, url, tuple(map(table.own_seat, idlers)))
        await self._tables.change(table.id, arranged.award, awards)
        return points

    async def _tidy(self, night: Night, table: Table, *, is_time_up: bool) -> Table:
        change = self._tables.change
        if self._tables.excused(table) is not table:  # or it would come out of someone's share
            table = await self._tables.change(table.id, lambda one, _: self._tables.excused(one))
        if night.stage is Stage.CLOSED:
            return await change(table.id, arranged.close_as_it_stands, Happening.CALLED_OFF)
        for user_id in {person.id for person in table.people} - {*night.playing}:
            entrant = night.entrant(user_id)
            has_left = entrant is not None and not entrant.sits_out
            table = await change(table.id, withdraw if has_left else unseat, user_id)
        return await self._play_out(table) if is_time_up else table

    async def _play_out(self, table: Table) -> Table:
        while table.phase in (Phase.PLAYING, Phase.PUT_AWAY):  # again if someone moves meanwhile
            after = await self._ai.play_through(arranged.left_to_ai(table))
            table = await self._tables.change(table.id, arranged.close_played_out, table, after)
        return table

    async def _rehouse(self, night: Night, message_id: int | None, at: int, table: Table) -> Table:
        """A game goes on without its thread, or whoever is ahead could end it by deleting that."""
        if len(night.rounds) == 1 and not any(seat.has_moved for seat in table.seats):
            return await self._tables.change(table.id, arranged.close_as_it_stands)
        if table.news and table.news.what not in _THREAD_LOST:  # another would be no better
            return await self._play_out(table)
        try:
            spare = (await self._venue.spare_threads(night)).get(at, [])
            others = [one for one in spare if one != table.channel_id]
            thread_id = await self._free_thread(night, at, others)
        except NoRoom:
            return await self._play_out(table)
        await self._venue.call_to_table(night, message_id, at, thread_id)
        await self._nights.change(night.id, rounds.note_opened, at, thread_id)
        try:
            return await self._tables.change(table.id, arranged.move_to, thread_id)
        except Refusal as error:  # someone has just opened a table of their own there
            raise NotNow from error

    async def _free_thread(self, night: Night, at: int, spare: list[int]) -> int:
        free = [one for one in spare if await self._tables.store.live_in(one) is None]
        return free[0] if free else await self._venue.make_thread(night, at)

    async def _open(self, night: Night, message_id: int | None, at: int, spare: list[int]) -> Night:
        if table := await self._table(night, at):
            return await self._nights.change(night.id, rounds.note_opened, at, table.channel_id)
        if not self._can_deal(night, night.sittings[at]):
            return night
        thread_id = await self._free_thread(night, at, spare)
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
        database, seed = self._nights.store.database, secrets.token_bytes(32)
        if night.plan.is_duplicate:
            seed = await self._duplicates.seed_of(night, seed)
        values = rounds.table_values(pack, sitting.seats, accepted(pack, night.rounds[-1].rules))
        table = arranged.dealt_table(
            *(self._nights.clock(), pack, people, values),
            tag=night.tag,
            table_id=night.table_id(at),
            seed=seed,
            guild_id=night.guild_id,
            channel_id=thread_id,
        )
        language = await shared_language(database, night.guild_id, night.organiser_id)
        table = replace(table, set_language=language, is_sealed=night.plan.is_duplicate)
        return time_share.shared(table, pack.night.minutes * 60)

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
