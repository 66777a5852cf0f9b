"""Ways of saying a time that are easily taken for another."""

import re

import pytest

from bot.pages.slash.choices import choices
from bot.pages.slash.options import Typed
from bot.table.refusal import Why
from bot.wording import SHARED_WORDS
from tests.languages.test_typing import TONIGHT
from tests.times.reading import misread, moment, read

WEDNESDAY = "2026-07-08 15:10"
LATE = {"now": "2026-07-08 22:30", "zone": "America/Los_Angeles"}  # Thursday in New York


def test_tomorrow_in_a_zone_that_is_on_another_day_could_be_either():
    meant = {
        Why.TIME_WHOSE_DAY: "tomorrow 8pm ET|tomorrow 18:00 UTC|in 2 days at 8pm ET"
        "|next thu 8pm ET",
        "07-09 17:00": "8pm ET|thu 8pm ET|9 july 8pm ET|tomorrow thursday 8pm ET"
        "|tomorrow 9 july 8pm ET",
        "07-10 17:00": "next fri 8pm ET|tomorrow friday 8pm ET",
        "07-09 20:00": "tomorrow 8pm|tomorrow 8pm PT",
        Why.TIME_CONFLICT: "tomorrow monday 8pm ET",
    }
    assert not misread(meant, **LATE)


def test_both_tomorrows_are_offered():
    now, zone = moment(*LATE.values()), LATE["zone"]
    offered = choices(SHARED_WORDS, Typed.START, "tomorrow 8pm ET", now, zone)
    assert [read(one.value, **LATE) for one in offered] == ["07-09 17:00", "07-10 17:00"]


@pytest.mark.spread(3)
@pytest.mark.parametrize("locale", ["en-US", *TONIGHT])
def test_the_advice_on_whose_tomorrow_it_is_can_be_followed(locale):
    [example] = re.findall("`(.+)`", SHARED_WORDS.in_language(locale).say("refusal-time-whose-day"))
    assert read(f"{example} UTC", zone="UTC", locale=locale) == "02-01 20:00"


@pytest.mark.parametrize(
    ("locale", "typed", "meant"),
    [
        ("es", "a las 8 y 10 de la noche|a las 20 y 10|8 y diez pm", "07-08 20:10"),
        ("es", "a las 20 y 30", "07-08 20:30"),
        ("es", "entre 20 y 22|entre las 8 y las 10 de la noche", "07-08 20:00"),
        ("es", "a las 8 y 10|el viernes a las 10:30", Why.TIME_WHICH_HOUR),
        ("es", "hoy a las 10:30", "07-08 22:30"),
        ("es", "viernes 10:30|viernes a las 10:30 am|10 de julio a las 10:30", "07-10 10:30"),
        ("pt-BR", "às 20 e 10|20h e 10|às 8 e 10 da noite", "07-08 20:10"),
        ("it", "alle 8 e 10 di sera", "07-08 20:10"),
        ("fr", "20h et 10", "07-08 20:10"),
        ("fr", "entre 20h et 22h", "07-08 20:00"),
        ("de", "Freitag Morgen um 9|Freitagmorgen 9 Uhr", "07-10 09:00"),
        ("de", "Freitagnachmittag 4 Uhr", "07-10 16:00"),
    ],
)
def test_spoken_hours(locale, typed, meant):
    assert not misread({meant: typed}, now=WEDNESDAY, locale=locale)


@pytest.mark.parametrize(
    ("locale", "typed", "meant"),
    [
        ("en-US", "8pm normal time|8pm island time|8pm west time", Why.TIME_UNKNOWN_WORD),
        ("pt-BR", "20h horário normal|20h horário do centro", Why.TIME_UNKNOWN_WORD),
        ("es", "9pm hora normal|9pm hora del sur", Why.TIME_UNKNOWN_WORD),
        ("es", "9pm hora del centro|9pm CDMX|21 hrs cdmx", "01-15 21:00"),
        ("de", "20 Uhr Island Zeit", "01-15 14:00"),
    ],
)
def test_a_plain_word_is_not_taken_for_the_town_of_that_name(locale, typed, meant):
    here = {"now": "2027-01-15 09:00", "zone": "America/Mexico_City"}
    assert not misread({meant: typed}, locale=locale, **here)
