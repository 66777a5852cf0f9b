"""When a night starts, as people type it in English."""

import pytest

from bot.pages.refusals import explain
from bot.table.refusal import Refusal, Why
from bot.wording import SHARED_WORDS
from bot.wording.times.start import read_start
from tests.times.reading import misread, moment, read

JULY = {"now": "2026-07-08 15:10", "zone": "America/New_York"}  # a Wednesday


def test_the_usual_forms():
    assert not misread(
        {
            "12-25 20:00": "20:00|8pm| 8 PM |20.00|fri 8pm|Friday at 20:00|tonight 8pm|20h|８ｐｍ"
            "|2000|eight pm|8p|tonight at 8|today at 8|8 in the evening|fri@8pm|\u200e8pm.",
            "12-25 20:30": "8:30pm|8.30 p.m.|20h30|today 20:30|dec 25 8:30pm|830pm|8 30 pm"
            "|half past 8 tonight",
            "12-25 17:10": "in 2h|IN 2 hours|2h|in 120 min|two hours from now",
            "12-25 16:40": "in 1h30|in 1h 30m|in 1hr30|in 1.5 hours|in an hour and a half|90 min",
            "12-25 21:00": "20:00 UTC|3pm EST|22:00 +02:00|<t:1798228800:F>|2026-12-25T20:00:00Z"
            "|2026-12-25T15:00-05:00|4:30pm UTC-3:30|3 p.m. E.T."
            "|8pm in London|8pm London time|noon Pacific Time",
            "12-26 09:00": "9am|09:00|tomorrow 9am|tomorrow morning at 9",
            "12-26 20:00": "sat 8pm|this sat 8pm|tomorrow at 20:00|26/12 8pm|12/26 8pm|the 26th 8pm"
            "|sat 26 8pm|Saturday, December 26th, 2026 at 8:00 PM|in 1 day at 8pm",
            "12-27 15:10": "in 2 days",
            "01-01 14:00": "fri 2pm|1/1 14:00",
            "01-01 20:00": "next fri 8pm|next week friday 8pm",
            "01-02 20:00": "2027-01-02 20:00|2 jan 8pm|jan 2 20:00|sat 1/2 8pm|sat 2/1 8pm",
            "01-03 10:30": "2027-01-03 10:30",
            "01-27 20:00": "jan 27 8pm|27 jan 8pm|27.1. 20:00|27/1/27 8pm",
        }
    )


def test_each_refusal_gives_the_true_reason():
    assert not misread(
        {
            Why.TIME_WHICH_HOUR: "8|fri 8|tomorrow at 8|8:00|sat 10:30|12|8-10|10-12pm|1h30",
            Why.TIME_WHICH_DATE: "01/02|01/02 8pm|1.2. 20:00",
            Why.TIME_WHICH_NIGHT: "sun midnight|sun 12am|tomorrow at midnight",
            Why.TIME_NO_HOUR: "friday|tomorrow|2027-01-02|jan 2|jan 20|tonight|15.01|friday 15"
            "|on 20",
            Why.NO_UNIT: "in 20|in 1:30",
            Why.TIME_NO_DAY: "next week 8pm|every evening at 8",
            Why.TIME_PAST: "now|today 9am|yesterday 8pm|2h ago|2020-01-02 20:00|dec 25 9am"
            "|this fri 2pm|dec 20 8pm",
            Why.TIME_TOO_FAR: "in 2 years|in 99999 years|june 1 8pm|<t:99999999999>",
            Why.TIME_NO_SUCH_HOUR: "25:00|8:60pm|13pm|24:30",
            Why.TIME_NO_SUCH_DATE: "31 feb 8pm|29 feb 8pm|13/13 8pm|0000-01-01 20:00",
            Why.TIME_WRONG_WEEKDAY: "fri 2 jan 8pm|mon 26th 8pm",
            Why.TIME_CONFLICT: "fri sat 8pm|8pm 9pm|tonight 8am|tomorrow fri 8pm|in 2h at 8pm"
            "|8pm ET PT|20-15|every 1st friday 8pm|tomorrow <t:1798228800>",
            Why.TIME_UNKNOWN_WORD: "soon|🎉|may 8pm|before 8pm|8pm -5|8 9pm|next next fri 8pm"
            "|every day 8pm|8pm christmas|8pm solo|8pm west|" + "9" * 99,
            Why.TIME_UNREADABLE: " |at|" + "8pm " * 30,
            Why.WHICH_ZONE: "8pm IST|8pm US time",
        }
    )


def test_ranges_weekdays_and_twelve_o_clock():
    meant = {
        "07-08 20:00": "8-10pm|8pm-10|8pm to midnight|20:00-22:00|20-22|from 8 to 11pm",
        "07-08 23:00": "11-1am",
        "07-09 00:00": "tonight at midnight|midnight|12am|today at midnight|tonight at 12",
        "07-09 01:00": "tonight 1am",
        "07-09 11:00": "11-1pm",
        "07-09 12:00": "noon|12pm|12 noon tomorrow",
        "07-09 20:00": "thurs 8pm",
        "07-10 00:00": "fri 00:00",
        "07-10 19:00": "fri 7-9pm|july 10 7-9pm|7-9pm on the 10th",
        "07-10 20:00 weekly": "every friday 8pm|fridays at 8pm|friday nights at 8|fri 8pm weekly",
        "07-11 00:00": "fri 24:00|friday night at midnight",
        "07-11 01:00": "friday night 1am",
        "07-11 20:00": "next sat 8pm",
    }
    assert not misread(meant, **JULY)


@pytest.mark.parametrize(
    ("zone", "typed", "meant"),
    [
        ("America/New_York", "8pm ET|8pm EST|8pm EDT|5pm PT|7pm CT|7pm CST", "07-08 20:00"),
        ("Asia/Kolkata", "8pm IST", "07-08 20:00"),
        ("Asia/Jerusalem", "8pm IST", "07-08 20:00"),
        ("Europe/Dublin", "8pm IST|8pm BST", "07-08 20:00"),
        ("Asia/Shanghai", "8pm CST", "07-08 20:00"),
        ("Asia/Dhaka", "8pm BST", "07-08 20:00"),
        ("America/Phoenix", "8pm MST", "07-08 20:00"),
        ("America/Mexico_City", "8pm CST", "07-08 20:00"),
        ("Europe/Berlin", "8pm CET|6pm GMT", "07-08 20:00"),
        ("Asia/Tokyo", "8pm CST", Why.WHICH_ZONE),
        ("America/Phoenix", "8pm MT", Why.WHICH_ZONE),
        ("Europe/London", "8pm GMT", Why.WHICH_ZONE),
    ],
)
def test_a_zone_s_letters_mean_the_place_and_first_the_server_s_own(zone, typed, meant):
    assert not misread({meant: typed}, now=JULY["now"], zone=zone)


@pytest.mark.parametrize(
    ("now", "typed", "meant"),
    [
        ("2027-01-31 21:10", "9am", "02-01 09:00"),
        ("2026-12-31 23:59", "midnight|tonight at 12", "01-01 00:00"),
        ("2027-01-01 00:30", "tonight at 1am", "01-01 01:00"),
        ("2027-01-01 00:30", "31 dec 8pm", Why.TIME_PAST),
        ("2028-02-28 21:10", "8pm|29 feb 8pm|the 29th 8pm", "02-29 20:00"),
        ("2027-02-10 12:00", "the 30th 8pm", "03-30 20:00"),
        ("2027-01-31 20:00", "in 1 month", "02-28 20:00"),
        ("2027-01-02 21:00", "1/2 8pm", Why.TIME_WHICH_DATE),
        ("2027-03-27 22:00", "2:30am", Why.TIME_SKIPPED),
        ("2027-03-27 22:00", "in 5h", "03-28 04:00"),
        ("2027-10-30 22:00", "2:30am", Why.TIME_TWICE),
        ("2027-10-30 22:00", "2:30am CEST|2:30am CET", "10-31 02:30"),
    ],
)
def test_the_edges_of_the_calendar(now, typed, meant):
    assert not misread({meant: typed}, now=now)


def test_without_a_zone_only_a_time_that_needs_none_is_read():
    assert read("20:00", zone="") is Why.TIME_NO_ZONE
    assert read("in 2h", zone="") == "12-25 17:10"
    assert read("20:00 berlin", zone="") == "12-25 19:00"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("every other friday 8pm", "“other”"),
        ("8pm ET please", "“please”"),
        ("fri 11 july 8pm", "Saturday, 11 July 2026"),
        ("8pm IST", "`Asia/Kolkata`, `Asia/Jerusalem` or `Europe/Dublin`"),
    ],
)
def test_a_refusal_names_what_is_wrong(typed, said):
    with pytest.raises(Refusal) as refused:
        read_start(SHARED_WORDS, typed, moment(*JULY.values()), JULY["zone"])
    assert said in explain(SHARED_WORDS, refused.value)
