"""A streak is deals in a row, whatever becomes of the server's time zone."""

from dataclasses import replace
from itertools import permutations

import pytest

from bot.runtime.daily.dailies import Dailies
from bot.runtime.games.ai_players import AiPlayers
from bot.store.games.dailies import DailyStore
from bot.store.people.preferences import HOUSE_RULES
from bot.table.options import DAY
from bot.table.shards import Shards
from tests.daily.test_days import at
from tests.daily.test_playing import play, same_deals, without_pictures  # noqa: F401
from tests.in_process import InProcess
from tests.packs import PACKS
from tests.records.club import ANN, BEN, SERVER, open_club, play_on

HOUR = DAY / 24
WEST, EAST = "Pacific/Pago_Pago", "Pacific/Kiritimati"  # 25 hours apart


class Server:
    def __init__(self, club):
        self.club = club
        store = DailyStore(club.database, Shards())
        self.dailies = Dailies(store, club.tables, PACKS, AiPlayers(PACKS, InProcess()))

    async def set_zone(self, zone, guild_id=SERVER):
        await self.dailies.before_zone_change(guild_id)
        database = self.club.database
        await HOUSE_RULES.change(database, guild_id, lambda old: replace(old, time_zone=zone))

    async def play(self, person, now, guild_id=SERVER, *, to_the_end=True):
        """Returns their streak."""
        self.club.now = now
        deal = await self.dailies.today(guild_id)
        table = await self.dailies.table_of(replace(deal, hard_lead=0), person, 1)
        if to_the_end:
            await self.club.tables.change(table.id, play_on)
        return (await self.dailies.board(deal)).try_of(person.id).streak

    async def end(self, guild_id=SERVER):
        return (await self.dailies.store.latest(guild_id)).ends_at


@pytest.fixture
async def server(database_location):
    async with open_club(database_location) as club:
        yield Server(club)


@pytest.mark.thorough
async def test_whoever_plays_at_the_same_hour_each_day_keeps_their_streak(server):
    moves = permutations([WEST, "UTC", "Europe/Berlin", EAST], 2)
    for guild_id, (old, new) in enumerate(moves, SERVER):
        now = at("2027-01-05T23:30Z")
        await server.set_zone(old, guild_id)
        await server.play(ANN, now, guild_id)
        await server.set_zone(new, guild_id)
        await server.play(BEN, await server.end(guild_id), guild_id)  # which deals any short day
        streaks = [await server.play(ANN, now + days * DAY, guild_id) for days in (1, 2)]
        # A move to the west makes one day long, and it still has one try.
        assert streaks in ([2, 3], [2, 2]), (old, new)
        sql = "SELECT COUNT(*) FROM daily_tries WHERE guild_id = ? AND user_id = ?"
        assert await server.club.database.rows(sql, guild_id, ANN.id) == [(streaks[-1],)]


@pytest.mark.spread(2)
@pytest.mark.parametrize(("old", "new"), [(WEST, EAST), (EAST, WEST)])
async def test_whoever_plays_each_deal_at_its_end_keeps_it_and_whoever_skips_one_does_not(
    server, old, new
):
    await server.set_zone(old)
    for person in (ANN, BEN):
        await server.play(person, at("2027-01-05T12:00Z"))
    await server.set_zone(new)
    server.club.now = await server.end()
    await server.dailies.today(SERVER)

    assert await server.play(ANN, await server.end() - 1) == 2
    assert await server.play(BEN, await server.end() + 2 * HOUR) == 1
    assert await server.play(ANN, await server.end() - 1) == 3


async def test_a_day_of_two_hours_is_held_against_nobody(server):
    await server.set_zone("America/Los_Angeles")
    await server.play(ANN, at("2027-01-05T12:00-08:00"))
    await server.set_zone(EAST)

    assert await server.play(ANN, await server.end() + 25 * HOUR) == 2


async def test_a_day_that_nobody_played_is_not_brought_back_by_a_move_to_the_west(server):
    await server.play(ANN, at("2027-01-05T12:00Z"))
    server.club.now = at("2027-01-07T06:00Z")
    await server.set_zone(WEST)

    assert await server.play(ANN, server.club.now) == 1


async def test_the_short_day_of_spring_counts_like_any_other(server):
    await server.set_zone("Europe/Berlin")
    await server.play(ANN, at("2027-03-27T12:00+01:00"))

    assert await server.play(ANN, at("2027-03-29T00:30+02:00")) == 1


@pytest.mark.spread(1)
async def test_a_short_day_that_was_begun_and_not_finished_ends_it(server):
    await server.play(ANN, at("2027-01-05T12:00Z"))
    await server.set_zone(EAST)
    await server.play(ANN, await server.end(), to_the_end=False)

    assert await server.play(ANN, await server.end()) == 1


@pytest.mark.thorough
async def test_after_a_skipped_date_there_is_still_a_yesterday(room):
    without_pictures(room)
    await room.wait(DAY / 2)
    await play(room.alice)
    manager = room.add_friend("Maya", manage_guild=True)
    settings = await manager.slash("settings")
    await manager.press(settings, "Nights")
    await manager.fill_in(settings, "Time zone", EAST)
    await room.restart(down_for=DAY)

    assert "Alice came first" in (await room.alice.slash("daily")).text
    assert "2-day streak" in (await play(room.alice)).text
    [(first,), (second,)] = await room.bot.database.rows("SELECT day FROM daily_deals ORDER BY day")
    assert second == first + 2
