"""A night follows what happens to its people, its channel, its message and its event."""

from datetime import UTC, datetime

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.night.model import Stage
from bot.night.rounds import BREAK_SECONDS
from bot.table.options import DAY
from tests.nights.evening import HOUR, QUICK, Evening, events

CANCELLED, ACTIVE = {"status": 4}, {"status": 2}


async def happen(room, change, *, while_off, down_for=0):
    if while_off:
        await room.bot.close()
    change()
    await (room.restart(down_for=down_for) if while_off else room.settle())


def edit_event(room, changes):
    """With no changes, delete it."""
    backend, [event] = room.env.backend, events(room)
    if changes:
        backend.edit_scheduled_event(room.guild.id, event.id, changes)
    else:
        backend.delete_scheduled_event(room.guild.id, event.id)


def moved_to(at):
    start, end = (datetime.fromtimestamp(one, UTC).isoformat() for one in (at, at + HOUR))
    return {"scheduled_start_time": start, "scheduled_end_time": end}


def mute_in_threads(room, friend=None):
    denied = discord.Permissions(send_messages_in_threads=True).value
    backend = room.env.backend
    backend.set_overwrite(room.channel.id, Overwrite(backend.bot_user.id, 1, denied, 0))
    whom = (friend.id, 1) if friend else (room.guild.id, 0)
    backend.set_overwrite(room.channel.id, Overwrite(*whom, 0, denied))


async def test_someone_who_went_unheard_is_neither_reminded_nor_dealt_in(room):
    evening = await Evening.held(room, 4, game=QUICK, starts="in 2 days")
    room.env.backend.remove_member(room.guild.id, room.carol.id)
    await room.wait(2 * DAY - 600)
    assert room.carol.id not in room.messages()[-1].pinged
    room.env.backend.remove_member(room.guild.id, evening.friends[3].id)
    await room.wait(700)

    [table] = await evening.tables()
    assert {one.name for one in table.people} == (await evening.points()).keys() == {"Alice", "Bob"}
    assert {*room.messages(evening.threads[0])[0].pinged} == {room.alice.id, room.bob.id}


async def test_a_leader_who_has_gone_is_not_crowned(room):
    evening = await Evening.started(room, 3, game=QUICK, rounds=2)
    await evening.set_points(Carol=300, Alice=100, Bob=40)
    await room.carol.press(evening.message, "Leave")
    await room.wait(BREAK_SECONDS + 1)
    room.env.backend.remove_member(room.guild.id, room.carol.id)
    await evening.play()
    assert "Carol" not in evening.message.text and "the night!" in evening.message.text


async def test_a_failed_look_up_takes_nobody_from_a_night(room):
    evening = await Evening.held(room, 3, game=QUICK)
    room.fail("GET", "/guilds/*/members/*", status=403, code=0, times=None)
    await room.alice.press(evening.message, "Start")
    assert len((await evening.tables())[0].people) == 3


@pytest.mark.spread(1)
@pytest.mark.parametrize("while_off", [False, True])
async def test_a_night_whose_channel_is_deleted_is_called_off_for_good(room, while_off):
    elsewhere = room.add_channel("general")
    await Evening.held(room, starts="in 2 days", weekly=True)
    await happen(
        room, lambda: room.env.backend.delete_channel(room.channel.id), while_off=while_off
    )
    await room.restart()

    assert not events(room)
    assert "Card night" not in (await room.bob.slash("games", elsewhere)).text
    for friend in (room.alice, room.bob):
        [told] = friend.dms
        assert "its channel was deleted" in told.text


async def test_a_sign_up_that_went_while_the_bot_was_off_comes_back(room):
    evening = await Evening.held(room, starts="in 2 days")
    backend, old = room.env.backend, evening.message
    await happen(room, lambda: backend.delete_message(old.channel_id, old.id), while_off=True)
    await room.carol.press(evening.message, "Join")
    await room.restart()
    [message] = evening.messages
    assert "3 signed up" in message.text


@pytest.mark.spread(1)
@pytest.mark.parametrize("while_off", [False, True])
async def test_a_night_moves_with_its_event(room, while_off):
    evening = await Evening.held(room, game=QUICK, starts="in 1h", weekly=True)
    usual = (await evening.night()).starts_at
    later = round(usual + DAY)
    change = moved_to(later)
    await happen(room, lambda: edit_event(room, change), while_off=while_off, down_for=3 * HOUR)

    told = room.messages()[-1]
    assert f"moved to <t:{later}:F>" in told.text and len(told.pinged) == 2
    assert f"<t:{later}:F>" in evening.message.text
    await room.wait(DAY + HOUR + 60 - 3 * HOUR * while_off)
    assert "Round 1 of 3" in evening.message.text
    await room.alice.press(await room.alice.press(evening.message, "Call it off"), "Only this week")
    assert (await evening.night()).starts_at == pytest.approx(usual + 7 * DAY)


@pytest.mark.spread(2)
@pytest.mark.parametrize("while_off", [False, True])
@pytest.mark.parametrize("change", [CANCELLED, None])
async def test_a_night_is_called_off_with_its_event(room, change, while_off):
    evening = await Evening.held(room, starts="in 1h")
    await happen(room, lambda: edit_event(room, change), while_off=while_off, down_for=HOUR + 60)
    assert "called off" in evening.message.text and not evening.threads
    assert {*room.messages()[-1].pinged} == {room.alice.id, room.bob.id}


async def test_an_event_gives_nobody_a_say_in_the_game(room):
    evening = await Evening.held(room, game=QUICK, starts="in 2h")
    await happen(room, lambda: edit_event(room, ACTIVE), while_off=False)
    assert (await evening.night()).stage is Stage.SIGN_UP
    assert [one.status for one in events(room)] == [1]

    await room.wait(2 * HOUR + 60)
    await happen(room, lambda: edit_event(room, None), while_off=False)
    assert (await evening.night()).stage is Stage.ROUND


async def test_nobody_signs_up_where_they_may_not_write_in_threads(room):
    evening = await Evening.held(room, 1)
    mute_in_threads(room)
    assert "Send Messages in Threads" in (await room.bob.press(evening.message, "Join")).text
    assert "Send Messages in Threads" in (await room.bob.slash("night", starts="in 1h")).text


async def test_a_night_does_not_start_once_its_people_may_not_write_in_threads(room):
    evening = await Evening.held(room, starts="in 1h")
    mute_in_threads(room)
    question = await room.alice.press(evening.message, "Start")
    assert "can't write in threads" in (await room.alice.press(question, "Start now")).text
    await room.wait(HOUR + 60)
    assert "couldn't write in threads" in evening.message.text and not evening.threads


async def test_silencing_the_leader_gives_their_one_rival_no_walkover(room):
    evening = await Evening.started(room, game=QUICK, rounds=3)
    await evening.set_points(Bob=100, Alice=40)
    mute_in_threads(room, room.bob)
    await room.wait(BREAK_SECONDS + 1)
    assert "Bob wins the night" in evening.message.text


async def test_one_who_may_not_write_in_threads_sits_out(room):
    evening = await Evening.held(room, 3, game=QUICK)
    mute_in_threads(room, room.carol)
    await room.alice.press(evening.message, "Start")
    assert {one.name for one in (await evening.tables())[0].people} == {"Alice", "Bob"}
    assert "Send Messages in Threads" in (await room.carol.press(evening.message, "Join")).text
