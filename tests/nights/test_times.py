"""Times and time zones, as people type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.night.typed_time import read_time
from bot.night.zones import read_zone, zone_label
from bot.table.refusal import Refusal, Why

BERLIN = ZoneInfo("Europe/Berlin")


def read(text, now="2026-12-25 15:10", zone=BERLIN.key, locale="en-US"):
    """It is a Friday afternoon."""
    now = datetime.fromisoformat(now).replace(tzinfo=BERLIN).timestamp()
    try:
        return f"{datetime.fromtimestamp(read_time(text, now, zone, locale), BERLIN):%m-%d %H:%M}"
    except Refusal as refusal:
        return refusal.why


MEANT = {
    "12-25 20:00": ["20:00", "8pm", " 8 PM ", "20.00", "fri 8pm", "Friday at 20:00", "tonight 8pm"],
    "12-25 20:30": ["8:30pm", "8.30 p.m.", "20h30", "today 20:30", "dec 25 8:30pm"],
    "12-25 17:10": ["in 2h", "IN 2 hours", "2h", "in 120 min"],
    "12-25 16:40": ["in 1h30", "in 1h 30m", "in 1.5 hours"],
    "12-25 21:00": ["20:00 UTC", "3pm EST", "22:00 +02:00", "<t:1798228800:F>"],
    "12-26 09:00": ["9am", "09:00", "tomorrow 9am"],
    "12-26 20:00": ["sat 8pm", "this sat 8pm", "tomorrow at 20:00", "26/12 8pm", "12/26 8pm"],
    "12-27 15:10": ["in 2 days"],
    "01-01 14:00": ["fri 2pm", "1/1 14:00"],
    "01-01 20:00": ["next fri 8pm"],
    "01-02 20:00": ["2027-01-02 20:00", "2 jan 8pm", "jan 2 20:00"],
    "01-27 20:00": ["jan 27 8pm", "27 jan 8pm", "27.1. 20:00"],
    Why.TIME_WHICH_HOUR: ["8", "fri 8", "tomorrow at 8", "8:00", "sat 10:30"],
    Why.TIME_WHICH_DATE: ["01/02", "01/02 8pm", "1.2. 20:00"],
    Why.TIME_NO_HOUR: ["friday", "tomorrow", "2027-01-02", "jan 2", "jan 20"],
    Why.TIME_PAST: ["now", "today 9am", "yesterday 8pm", "2h ago", "2020-01-02 20:00"],
    Why.TIME_TOO_FAR: ["in 2 years", "dec 25 9am"],
    Why.TIME_UNREADABLE: ["soon", "25:00", "31 feb 8pm", "in 99999 years", "🎉", " ", "9" * 99],
}


@pytest.mark.parametrize("meant", MEANT, ids=str)
def test_a_time_is_read_in_the_server_s_zone_or_refused_with_its_cause(meant):
    assert {text: read(text) for text in MEANT[meant]} == dict.fromkeys(MEANT[meant], meant)


def test_an_hour_that_daylight_saving_skips_or_doubles_is_refused():
    assert read("2:30am", "2027-03-27 22:00") is Why.TIME_SKIPPED
    assert read("2:30am", "2027-10-30 22:00") is Why.TIME_TWICE
    assert read("in 5h", "2027-03-27 22:00") == "03-28 04:00"


def test_without_a_zone_only_a_time_that_needs_none_is_read():
    assert read("20:00", zone="") is Why.TIME_NO_ZONE
    assert read("in 2h", zone="") == "12-25 17:10"
    assert read("20:00 utc", zone="") == "12-25 21:00"


def test_a_time_is_read_in_the_reader_s_language_and_always_in_english():
    assert read("morgen 20:00", locale="de") == "12-26 20:00"
    assert read("sat 8pm", locale="de") == read("sat 8pm", locale="no") == "12-26 20:00"


ZONES = {
    "Europe/Berlin": ["Europe/Berlin", "europe berlin", " BERLIN"],
    "America/New York": ["new york", "EST", "Eastern"],
    "America/Sao Paulo": ["São Paulo"],
    "Asia/Tokyo": ["tokyo", "jst"],
    "Europe/Rome": ["Italy"],
    "UTC+2": ["UTC+2", "gmt +02:00", "+2"],
    "UTC": ["utc"],
}


def test_a_zone_is_read_by_its_name_city_country_or_offset():
    for zone, texts in ZONES.items():
        assert {zone_label(read_zone(text)) for text in texts} == {zone}
    for text in ("", "Mars", "../../etc/passwd", "UTC+99", "United States"):
        with pytest.raises(Refusal, match="UNKNOWN_ZONE"):
            read_zone(text)
