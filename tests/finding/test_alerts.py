"""Notify me: which games, how often, when not, and how it stops."""

from dataclasses import replace
from functools import partial

import pytest

from bot.store.database import write
from bot.store.people.preferences import HOUSE_RULES
from bot.table.options import DAY, HOUR
from bot.table.preferences.alert import USUAL_CAP
from tests.finding.server import add_channel
from tests.manners.server import kick
from tests.records.club import dump, tables_with
from tests.records.test_privacy import forget
from tests.slow.test_coming_back import alerts, ask_to_be_told, open_and_close


async def choose_games(friend, panel, *games):
    return await friend.send(panel, panel.control("Only for these games")["custom_id"], [*games])


async def test_war_does_not_use_up_the_alert_of_someone_waiting_for_spades(room):
    panel = await ask_to_be_told(room.bob)
    assert "don't know" in (await choose_games(room.bob, panel, "spades", "poker")).text
    await choose_games(room.bob, panel, "spades", "hearts")
    assert "**Hearts** or **Spades**" in panel.text
    assert (await ask_to_be_told(room.bob)).text == panel.text

    for game in ("war", "spades", "war", "hearts"):
        await room.alice.slash(f"play {game}")
        await room.alice.slash("end")

    assert [one.text.split("**")[1] for one in alerts(room.bob)] == ["Spades", "Hearts"]
    await room.bob.press(panel, "Any game")
    await open_and_close(room.alice)
    assert len(alerts(room.bob)) == 3


async def test_a_lobby_is_told_of_once_and_not_to_whoever_left_it(room):
    lobby = await room.alice.slash("play war")
    await room.carol.press(lobby, "Join")
    for friend in (room.bob, room.carol):
        await ask_to_be_told(friend)
    await room.carol.press(lobby, "Leave")
    await room.restart()
    for label in ("Join", "Leave"):
        await room.carol.press(lobby, label)

    assert (len(alerts(room.bob)), len(alerts(room.carol))) == (1, 0)


@pytest.mark.thorough
@pytest.mark.waits_weeks
async def test_it_stands_for_weeks_with_a_daily_cap_across_channels(room):
    other = add_channel(room, "other")
    await ask_to_be_told(room.bob)
    await room.bob.press(await room.bob.slash("tables", where=other), "Notify me")
    for at in range(USUAL_CAP):
        await open_and_close((room.alice, room.carol)[at % 2])
    await room.restart()
    await room.carol.slash("play war", where=other)
    assert len(alerts(room.bob)) == USUAL_CAP

    panel = await room.bob.press(alerts(room.bob)[-1], "Change")
    await room.bob.pick(panel, "How often", "At most 1 a day")
    await room.wait(9 * DAY)
    for _ in range(2):
        await open_and_close(room.alice)
    assert len(alerts(room.bob)) == USUAL_CAP + 1


async def test_the_daily_cap_holds_through_a_restart(room):
    await room.bob.pick(await ask_to_be_told(room.bob), "How often", "At most 1 a day")
    await open_and_close(room.alice)
    await room.restart()
    await open_and_close(room.carol)
    assert len(alerts(room.bob)) == 1


async def test_one_host_cannot_use_up_the_cap_even_by_erasing_their_data(room):
    await room.bob.pick(await ask_to_be_told(room.bob), "How often", "At most 3 a day")
    for _ in range(3):
        await open_and_close(room.alice)
    await forget(room.alice)
    await open_and_close(room.alice)
    assert len(alerts(room.bob)) == 2

    await room.carol.slash("play spades")

    assert "Spades" in alerts(room.bob)[-1].text
    await forget(room.bob)
    assert tables_with(await dump(room.bot.database), room.bob.id) == set()


async def test_nothing_comes_in_quiet_hours(room):
    panel, hour = await ask_to_be_told(room.bob), room.env.now().hour
    refusal = await room.bob.fill_in(panel, "Quiet hours", "whenever")
    assert refusal.is_private and "22-8" in refusal.text
    await room.bob.fill_in(panel, "Quiet hours", f"{(hour - 1) % 24:02}:00-{(hour + 2) % 24:02}:00")
    assert "don't count yet" in panel.text
    await room.bob.fill_in(panel, "Time zone", "UTC")

    await open_and_close(room.alice)
    assert not alerts(room.bob) and "don't count yet" not in panel.text

    await room.wait(2 * HOUR)
    await open_and_close(room.alice)
    assert len(alerts(room.bob)) == 1
    panel = await room.bob.press(alerts(room.bob)[0], "Change")
    await room.bob.press(panel, "No quiet hours")
    assert "No quiet hours" not in panel.labels


async def test_one_press_on_the_notice_stops_it_in_a_dm_or_in_the_channel(room):
    for friend in (room.bob, room.carol):
        await ask_to_be_told(friend)
    await room.bob.press(await room.bob.slash("tables", where=add_channel(room, "b")), "Notify me")
    room.carol.close_dms()
    await open_and_close(room.alice)
    [in_dm], ping = alerts(room.bob), room.messages()[-1]

    assert "Stop them all" in (await room.bob.press(in_dm, "Don't notify me")).labels
    assert (await room.carol.press(ping, "Don't notify me")).is_private

    await open_and_close(room.alice)
    assert alerts(room.bob) == [in_dm] and [one for one in room.messages() if one.pinged] == [ping]
    assert "aren't waiting" in (await room.bob.press(in_dm, "Change")).text


async def test_an_alert_from_the_last_release_tells_once_as_it_promised(room):
    sql = "INSERT INTO lobby_alerts (user_id, channel_id, guild_id, asked_at) VALUES (?, ?, ?, ?)"
    for friend, age in ((room.bob, DAY), (room.carol, 8 * DAY)):
        asked_at = room.env.now().timestamp() - age
        await write(room.bot.database, sql, friend.id, room.channel.id, room.guild.id, asked_at)

    for _ in range(2):
        await open_and_close(room.alice)

    assert (len(alerts(room.bob)), len(alerts(room.carol))) == (1, 0)


@pytest.mark.thorough
async def test_games_that_are_switched_off_are_not_offered(room):
    panel = await ask_to_be_told(room.bob)
    await choose_games(room.bob, panel, "war")
    await HOUSE_RULES.change(room.bot.database, room.guild.id, partial(replace, games_off=("war",)))

    panel = await ask_to_be_told(room.bob)

    offered = [one["value"] for one in panel.control("Only for these games")["options"]]
    assert "spades" in offered and "war" not in offered and "can't be played" in panel.text


@pytest.mark.thorough
async def test_the_alert_of_someone_who_has_left_ends_at_the_next_lobby(room):
    await ask_to_be_told(room.bob)
    await kick(room, room.bob)
    await open_and_close(room.alice)
    assert not alerts(room.bob) and not await room.bot.database.rows("SELECT 1 FROM lobby_alerts")


@pytest.mark.thorough
async def test_only_so_many_hear_of_one_lobby(room, monkeypatch):
    monkeypatch.setattr("bot.chat.commands.lobby.sending_alerts.MOST_TOLD", 1)
    for friend in (room.bob, room.carol):
        await ask_to_be_told(friend)
    await open_and_close(room.alice)
    assert len(alerts(room.bob) + alerts(room.carol)) == 1
