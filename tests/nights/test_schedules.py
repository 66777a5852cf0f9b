"""Nights that are set for later, or for every week, and who may hold them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.night import rounds, schedule
from bot.night.model import Closing
from bot.night.sign_up import MOST_AN_ORGANISER
from bot.runtime.health.housekeeping import GRACE_DAYS
from bot.table.options import DAY
from tests.nights.crowds import signed_up
from tests.nights.evening import HOUR, Evening, events

BERLIN = ZoneInfo("Europe/Berlin")


async def nights_panel(room):
    boss = room.add_friend("Boss", manage_guild=True)
    panel = await boss.slash("settings")
    await boss.press(panel, "Nights")
    return boss, panel


async def test_a_night_for_later_reminds_once_and_starts_by_itself(room):
    evening = await Evening.held(room, 3, game="war", starts="in 2h")
    starts_at = (await evening.night()).starts_at
    assert starts_at - (await evening.night()).clock_at == pytest.approx(2 * HOUR, abs=60)
    assert f"<t:{round(starts_at)}:F>" in evening.message.text
    assert "no reminder" in (await room.carol.press(evening.message, "Reminder on/off")).text

    await room.wait(2 * HOUR - 600)
    await room.restart()
    [reminder] = [one for one in room.messages() if one.pinged]
    assert {*reminder.pinged} == {room.alice.id, room.bob.id}
    [event] = events(room)
    assert event.status == 1

    await room.wait(610)
    [standings] = evening.messages
    assert "Round 1 of 3" in standings.text and standings.id > reminder.id
    assert event.status == 2
    await room.alice.press(await room.alice.press(standings, "Call it off"), "Call it off")
    assert not events(room)


async def test_a_refused_event_is_no_harm(room):
    room.fail("POST", "/guilds/*/scheduled-events", status=403, code=50013, times=None)
    evening = await Evening.held(room, starts="in 1 hour")
    assert "2 signed up" in evening.message.text and not events(room)


async def test_a_manager_sets_the_time_zone_as_people_type_one(room):
    assert "no time zone" in (await room.alice.slash("night", starts="20:00")).text
    assert "`starts`" in (await room.alice.slash("night", weekly=True)).text
    boss, panel = await nights_panel(room)
    assert "Europe/Berlin" in (await boss.fill_in(panel, "Time zone", "berlim")).text
    await boss.fill_in(panel, "Time zone", " berlin")
    assert "**Europe/Berlin**" in boss.told or "**Europe/Berlin**" in panel.text
    evening = await Evening.held(room, 1, starts="Fri 8pm")
    local = datetime.fromtimestamp((await evening.night()).starts_at, BERLIN)
    assert f"{local:%a %H:%M}" == "Fri 20:00"


async def test_a_server_can_keep_nights_to_its_organisers(room):
    boss, panel = await nights_panel(room)
    await boss.press(panel, "Organisers only: off")
    assert "only organisers" in (await room.alice.slash("night")).text
    assert "sign-up is open" in (await boss.slash("night")).text


async def test_one_person_cannot_fill_the_calendar(room):
    for hours in range(1, MOST_AN_ORGANISER + 1):
        await room.alice.slash("night", starts=f"in {hours}h")
    assert "Call one off" in (await room.alice.slash("night")).text
    assert "sign-up is open" in (await room.bob.slash("night")).text


async def test_holding_nights_and_calling_them_off_cannot_flood_a_channel(room):
    evening = await Evening.held(room, 1)
    for _ in range(12):
        await room.alice.send(
            evening.message, f"do::night-call-off:{(await evening.night()).id}/once"
        )
        await room.alice.press(evening.message, "Another night")
    assert len(evening.messages) == 10


@pytest.mark.thorough
async def test_a_weekly_night_that_nobody_joins_stops_by_itself_and_is_erased_in_time(room):
    evening = await Evening.held(room, 1, starts="in 1h", weekly=True)
    await room.wait(HOUR + 60)
    assert len(evening.messages) == 2 and "The next one is" in evening.messages[0].text
    for _ in range(2):
        await room.restart(down_for=7 * DAY - HOUR)
        await room.wait(HOUR)
    assert len(evening.messages) == 3 and "won't repeat" in evening.message.text
    assert not events(room)
    await room.restart(down_for=(room.settings.keep_days + GRACE_DAYS) * DAY)
    await room.alice.slash("help")  # which is how the bot learns the time under simcord
    await room.wait(DAY + 1)
    assert not await room.bot.database.rows("SELECT id FROM nights")


async def test_a_weekly_night_is_called_off_for_one_week_or_for_good(room):
    evening = await Evening.held(room, starts="in 1h", weekly=True)
    first = await evening.night()
    await room.alice.press(await room.alice.press(evening.message, "Call it off"), "Only this week")
    following = await evening.night()
    assert following.starts_at - first.starts_at == pytest.approx(7 * DAY)
    assert following.playing == [room.alice.id]
    await room.alice.press(await room.alice.press(evening.message, "Call it off"), "Every week")
    assert not await room.bot.parts.nights.store.open_in(room.guild.id)


@pytest.mark.parametrize(
    ("first", "following"),
    [
        ("2027-03-19 20:00", ["03-26 20:00", "04-02 20:00"]),
        ("2027-10-22 20:00", ["10-29 20:00", "11-05 20:00"]),
        ("2027-03-21 02:30", ["03-28 03:30", "04-04 02:30"]),  # an hour that is skipped once
    ],
)
def test_a_weekly_night_keeps_its_local_hour_across_daylight_saving(first, following):
    at = datetime.fromisoformat(first).replace(tzinfo=BERLIN).timestamp()
    night = schedule.scheduled(signed_up(2, weekly=schedule.weekly_from(at, BERLIN.key)), 0, at)
    for expected in following:
        night = schedule.next_week(rounds.close(night, night.starts_at, Closing.MISSED))
        assert f"{datetime.fromtimestamp(night.starts_at, BERLIN):%m-%d %H:%M}" == expected
