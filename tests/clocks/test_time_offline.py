"""Time in which nobody could play counts against nobody."""

import asyncio

import pytest
from simcord.backend.serializers import guild_create_payload

from bot.night.model import Closing, Stage
from bot.night.schedule import SIGN_UP_SECONDS
from bot.table.clocks.downtime import Span, lost_since
from bot.table.model import Phase
from bot.table.options import DAY, HOUR
from bot.table.seats.lobby import INVITATION_SECONDS
from tests.clocks.games import finished, now, phase_of, put_away, rows_in, start
from tests.daily.test_playing import begin, play, same_deals, until_midnight  # noqa: F401
from tests.harness.room import open_room
from tests.nights.evening import Evening


async def switch_off(room, seconds):
    """Someone uses the bot once it is back, which under simcord is how it learns the time."""
    await room.restart(down_for=seconds)
    await room.carol.slash("help")


async def set_available(room, is_available):
    backend = room.env.backend
    if is_available:
        guild = guild_create_payload(backend, backend.guilds[room.guild.id])
        backend.emit("GUILD_CREATE", {**guild, "unavailable": False})
    else:
        backend.emit("GUILD_DELETE", {"id": str(room.guild.id), "unavailable": True})
    await room.settle()


def test_spans_that_overlap_count_once():
    downtime = [Span(10, 20), Span(40, 50), Span(30, 60), Span(55, 70)]
    assert [lost_since(downtime, moment) for moment in (0, 15, 45, 70)] == [50, 45, 25, 0]


@pytest.mark.spread(1)
async def test_a_put_away_game_keeps_the_days_that_it_had_left(database_location, errors, luck):
    async with open_room(database_location) as room:
        room.deny_bot(room.channel, "attach_files")
        table = await put_away(room)
        await room.wait(DAY)
        await switch_off(room, 31 * DAY)
        await room.restart()

        assert f"<t:{round(now(room) + 2 * DAY)}:" in (await room.alice.slash("games")).text
        await room.wait(2 * DAY - 60)
        assert await phase_of(room, table) == Phase.PUT_AWAY
        assert await rows_in(room, "results") == 0
        await room.wait(120)
        assert await phase_of(room, table) == Phase.CLOSED


async def test_it_still_expires_under_a_bot_that_is_off_for_part_of_every_day(room):
    table = await put_away(room)
    await room.wait(DAY)
    for _ in range(4):
        assert await phase_of(room, table) == Phase.PUT_AWAY
        await room.restart(down_for=11 * HOUR)
        await room.wait(13 * HOUR)
    assert await phase_of(room, table) == Phase.CLOSED


async def test_a_crash_costs_it_no_time_and_adds_at_most_an_hour(room, monkeypatch):
    table = await put_away(room)
    await room.wait(DAY + 1800)
    with monkeypatch.context() as patch:
        patch.setattr(room.bot.parts.downtime._store, "save", lambda _: asyncio.sleep(0))
        await room.env.bot.close()
    await switch_off(room, 40 * DAY)
    await room.wait(2 * DAY - 1860)
    assert await phase_of(room, table) == Phase.PUT_AWAY
    await room.wait(HOUR)
    assert await phase_of(room, table) == Phase.CLOSED


async def test_a_server_that_is_unavailable_has_its_clocks_stopped_across_a_restart(room):
    away = await put_away(room)
    await room.wait(2 * DAY)
    await start(room)
    await set_available(room, False)
    await room.wait(2 * DAY)
    await set_available(room, True)
    await room.wait(110)
    assert len((await room.saved()).present) == 2
    await room.wait(20)
    assert len((await room.saved()).present) == 1

    await room.restart()
    await room.wait(DAY - HOUR)
    assert await phase_of(room, away) == Phase.PUT_AWAY
    await room.wait(HOUR)
    assert await phase_of(room, away) == Phase.CLOSED


@pytest.mark.parametrize("seconds", [600, 40 * DAY])
async def test_a_machine_that_stood_still_takes_nobodys_turn(room, seconds):
    away = await put_away(room)
    await start(room)
    room.env.backend.clock.advance(seconds)  # and no timer fires meanwhile
    await room.wait(1)
    await room.carol.slash("help")

    await room.wait(110)
    assert len((await room.saved()).present) == 2
    assert await phase_of(room, away) == Phase.PUT_AWAY
    await room.wait(20)
    assert len((await room.saved()).present) == 1


async def test_a_slow_turn_keeps_the_hours_that_it_had_left(room):
    room.deny_bot(room.channel, "create_public_threads", "attach_files")
    await room.alice.slash("play concentration", turn_time=DAY, players=2)
    await room.bob.press(room.table, "Join")
    await room.alice.press(room.table, "Start")
    await room.wait(HOUR)
    await room.restart(down_for=22 * HOUR)
    await room.wait(23 * HOUR - 60)
    assert len((await room.saved()).present) == 2
    await room.wait(120)
    assert len((await room.saved()).present) == 1


async def test_a_lobby_keeps_its_channel_its_invitation_and_its_hosts_say(room):
    lobby = await room.alice.slash("play concentration", players=3)
    await room.bob.press(lobby, "Join")
    await room.alice.pick(lobby, "Invite a friend", room.carol)
    await room.wait(60)
    await room.restart(down_for=DAY)

    await room.add_friend("Dan").slash("play war")
    assert "host" in (await room.bob.press(room.table, "Start")).text
    await room.wait(INVITATION_SECONDS - 70)
    assert [one.id for one in (await room.saved()).invited] == [room.carol.id]
    await room.wait(20)
    assert not (await room.saved()).invited


@pytest.mark.thorough
async def test_an_old_game_is_erased_by_the_calendar_but_not_as_the_bot_comes_back(room):
    table = await finished(room)
    await switch_off(room, 91 * DAY)
    assert await phase_of(room, table) == Phase.FINISHED
    await room.wait(DAY + 1)
    assert await phase_of(room, table) is None


@pytest.mark.thorough
async def test_a_server_has_its_days_of_a_working_bot_to_add_it_back(room):
    table = await finished(room)
    room.env.backend.remove_guild(room.guild.id)
    await room.settle()
    for _ in range(4):
        await room.restart(down_for=9 * DAY)
    await room.wait(2 * DAY)
    assert await phase_of(room, table) == Phase.FINISHED
    await room.wait(2 * DAY)
    assert await phase_of(room, table) is None


async def test_a_round_keeps_the_time_that_it_had_left(room):
    evening = await Evening.started(room, game="crazy-eights", rounds=1)
    left = (await evening.night()).rounds[-1].ends_at - now(room)
    await room.restart(down_for=300)
    await room.restart(down_for=DAY)
    assert (await evening.night()).rounds[-1].ends_at - now(room) == pytest.approx(left, abs=1)


async def test_a_sign_up_outlasts_an_outage(room):
    evening = await Evening.held(room)
    await room.gateway("shard_disconnect")
    await room.wait(DAY)
    await room.gateway("shard_resumed")
    assert (await evening.night()).stage is Stage.SIGN_UP
    await room.wait(SIGN_UP_SECONDS + 1)
    assert (await evening.night()).stage is Stage.CLOSED


async def test_weeks_that_the_bot_missed_do_not_end_a_weekly_night(room):
    evening = await Evening.held(room, 1, starts="in 1h", weekly=True)
    first = await evening.night()
    await room.restart(down_for=2 * HOUR)
    for _ in range(3):
        await room.restart(down_for=7 * DAY)
    assert (await room.bot.parts.nights.get(first.id)).closing is Closing.MISSED
    assert (await evening.night()).is_open


@pytest.mark.thorough
@pytest.mark.usefixtures("same_deals")
async def test_a_streak_outlasts_a_try_that_was_cut_off_but_not_a_day_let_go(room):
    await room.alice.slash("profile", text_only=True)
    await play(room.alice)
    await until_midnight(room)
    await begin(room.alice)
    await switch_off(room, 12 * DAY)
    assert "2-day streak" in (await play(room.alice)).text
    await room.wait(2 * DAY)
    assert "1-day streak" in (await play(room.alice)).text


async def test_a_restart_comes_out_of_nobodys_share_of_a_round(room):
    evening = await Evening.started(room, game="concentration", rounds=1)
    await room.wait(25)
    await room.restart(down_for=15)
    await evening.play(moves=1)
    [table] = await evening.tables()
    assert table.revision == 1
    assert sum(one.seconds_used for one in table.seats) < 26
