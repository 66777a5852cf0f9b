from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.table.clocks.quiet_hours import QuietHours
from bot.table.refusal import Refusal, Why
from bot.wording import SHARED_WORDS
from bot.wording.times.quiet_hours import read_quiet_hours

HOUR = 3600
NIGHTS = QuietHours(22 * 60, 8 * 60, "Europe/Berlin")


def berlin(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Berlin")).timestamp()


@pytest.mark.parametrize(
    ("typed", "start", "end"),
    [
        ("22-8", 22, 8),
        (" 10 PM to 7 a.m. ", 22, 7),
        ("23:00–07:30", 23, 7.5),
        ("2200 - 0800", 22, 8),
        ("22h30-6h", 22.5, 6),
        ("11pm-7", 23, 7),
        ("1-3pm", 13, 15),
        ("from midnight until 9", 0, 9),
        ("20-24", 20, 0),
    ],
)
def test_hours_are_read_as_people_type_them(typed, start, end):
    assert read_quiet_hours(SHARED_WORDS, typed, "") == ((start * 60, end * 60), "")


@pytest.mark.parametrize("typed", ["night", "22", "8-8", "25-3", "13pm-2", "22:75-8"])
def test_other_text_is_refused(typed):
    with pytest.raises(Refusal) as refused:
        read_quiet_hours(SHARED_WORDS, typed, "")
    assert refused.value.why is Why.QUIET_UNREADABLE


@pytest.mark.parametrize(
    ("began", "hours", "ends"),
    [
        ("2027-01-05 12:00", 1, "2027-01-05 13:00"),
        ("2027-01-05 21:30", 1, "2027-01-06 08:30"),
        ("2027-01-06 03:00", 0, "2027-01-06 08:00"),
        ("2027-01-05 12:00", 24, "2027-01-07 08:00"),
        ("2027-03-27 21:00", 2, "2027-03-28 09:00"),  # the clocks go forward
        ("2027-10-30 21:00", 2, "2027-10-31 09:00"),  # and back
    ],
)
def test_the_clock_stops_by_the_clock_on_the_wall(began, hours, ends):
    assert NIGHTS.after(berlin(began), hours * HOUR) == berlin(ends)


async def test_they_are_set_in_the_profile_and_need_a_time_zone(room):
    assert "up to 10 hours" in (await room.bob.slash("profile", quiet_hours="21-8")).text
    panel = await room.bob.slash("profile", quiet_hours="10pm to 7am")
    assert "22:00 to 07:00" in panel.text and "don't count yet" in panel.text

    await room.bob.fill_in(panel, "Time zone", "berlin")
    assert "Europe/Berlin" in panel.text and "don't count yet" not in panel.text
    await room.bob.fill_in(panel, "Quiet hours", "23-6 New York")
    assert "23:00 to 06:00" in panel.text and "America/New York" in panel.text
    await room.bob.press(panel, "No quiet hours")
    assert "23:00" not in panel.text
