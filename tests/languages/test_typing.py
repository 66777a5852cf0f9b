"""Times and numbers, as each language writes them."""

import re

import pytest

from bot.table.refusal import Why
from bot.wording import SHARED_WORDS, Words
from bot.wording.markup import sentences
from bot.wording.times.quiet_hours import read_quiet_hours
from tests.times.reading import misread, read

TONIGHT = {
    "de": ["20 Uhr", "Freitag um 20 Uhr", "heute Abend 8 Uhr", "20.00"],
    "fr": ["20h", "vendredi à 20 heures", "ce soir 20h"],
    "es": ["viernes 20:00", "el viernes a las 8 de la tarde", "esta noche a las 20"],
    "pt-BR": ["sexta 20h", "hoje às 20h"],
    "it": ["venerdì alle 20", "stasera alle 8"],
    "pl": ["w piątek o 20"],
    "tr": ["cuma saat 20", "bu akşam 8"],
    "ru": ["в пятницу в 20", "в 8 вечера"],
    "ja": ["20時", "２０：００", "金曜20時", "今夜8時"],
    "ko": ["금요일 20시", "오늘 저녁 8시"],
    "zh-CN": ["周五20点", "今晚8点", "12月25日20点"],
}
OTHERS = [
    ("fr", "20h30", "12-25 20:30"),
    ("de", "20 Uhr 30", "12-25 20:30"),
    ("ja", "午後8時半", "12-25 20:30"),
    ("fr", "dans 1h30", "12-25 16:40"),
    ("pt-BR", "daqui a 2 horas", "12-25 17:10"),
    ("es", "en 2h", "12-25 17:10"),
    ("ja", "2時間後", "12-25 17:10"),
    ("ko", "2시간 뒤", "12-25 17:10"),
    ("tr", "YARIN 20.00", "12-26 20:00"),
    ("en", "tomorrow 20.00", "12-26 20:00"),
    ("zh-CN", "2月1日 20:00", "02-01 20:00"),
    ("zh-CN", "2月1日20点", "02-01 20:00"),
    ("zh-CN", "1月28号晚上8点半", "01-28 20:30"),
    ("zh-CN", "2027年2月1日 20:00", "02-01 20:00"),
    ("zh-CN", "2月1日", Why.TIME_NO_HOUR),
    ("de", "morgen 20:00", "12-26 20:00"),
    ("no", "sat 8pm", "12-26 20:00"),
    ("de", "10:30", "12-26 10:30"),
    ("de", "8 Uhr", Why.TIME_WHICH_HOUR),
]


@pytest.mark.spread(4)
@pytest.mark.parametrize("locale", TONIGHT)
def test_a_night_starts_when_its_organiser_says_in_their_language_or_in_english(locale):
    typed = [*TONIGHT[locale], "fri 8pm"]
    assert {one: read(one, locale=locale) for one in typed} == dict.fromkeys(typed, "12-25 20:00")


def test_minutes_and_lengths_of_time_are_told_from_hours():
    assert [(locale, one, read(one, locale=locale)) for locale, one, _ in OTHERS] == OTHERS


# It is Wednesday 8 July.
OUTCOMES = ("07-10 19:00", "07-10 20:00 weekly", "07-09 00:00", "08-01 20:00", Why.TIME_WHICH_NIGHT)
KINDS = {
    "de": (
        "Fr 7-9 Uhr abends",
        "freitags 20 Uhr",
        "heute Mitternacht",
        "1.8. 20 Uhr",
        "Fr Mitternacht",
    ),
    "es": (
        "viernes de 19 a 21",
        "los viernes 20h",
        "hoy a medianoche",
        "1/8 20:00",
        "vie medianoche",
    ),
    "fr": (
        "vendredi 10 à 19h",
        "tous les vendredis 20h",
        "ce soir minuit",
        "1er août 20h",
        "ven minuit",
    ),
    "it": (
        "ven dalle 19 alle 21",
        "ogni ven alle 20",
        "stanotte alle 12",
        "1 ago 20,00",
        "ven mezzanotte",
    ),
    "pl": ("pt od 19 do 21", "w piątki o 20", "dziś o północy", "1.08 20:00", "pt o północy"),
    "pt-BR": (
        "sexta 19h às 21h",
        "às sextas 20h",
        "hoje à meia-noite",
        "1/8 20h",
        "sexta meia-noite",
    ),
    "ru": ("пт с 7 до 9 вечера", "по пятницам в 20-00", "в 12 ночи", "1.08 в 20", "пт в полночь"),
    "tr": (
        "cuma 19.00-21.00",
        "her cuma akşam 8'de",
        "bu gece yarısı",
        "1.08 20.00",
        "cuma gece yarısı",
    ),
    "ja": ("10日19時〜21時", "毎週金曜の夜8時", "今夜0時|今日24時", "8/1 20時", "金曜の真夜中"),
    "ko": ("금요일 19시부터 21시까지", "금요일마다 20시", "오늘 자정", "8/1 20:00", "금요일 자정"),
    "zh-CN": (
        "周五晚上七点到九点",
        "每周五晚8点",
        "今晚12点",
        "8.1 20:00|八月一号20点",
        "周五午夜",
    ),
}


@pytest.mark.parametrize("locale", KINDS)
def test_ranges_weeks_midnight_and_dates_in_numbers(locale):
    meant = dict(zip(OUTCOMES, KINDS[locale], strict=True))
    assert not misread(meant, now="2026-07-08 15:10", locale=locale)


@pytest.mark.parametrize(
    ("locale", "typed"),
    [
        ("de", "von 22 bis 8 Uhr"),
        ("de", "22-8 Uhr"),
        ("de", "from 10pm to 8am"),
        ("fr", "de 22h à 8h"),
        ("es", "de 22 a 8"),
        ("ru", "с 22 до 8"),
        ("tr", "22'den 8'e kadar"),
        ("ja", "２２時から８時まで"),
        ("ja", "毎日22時〜8時"),
        ("ko", "22시부터 8시까지"),
        ("zh-CN", "晚上10点到早上8点"),
    ],
)
def test_quiet_hours(locale, typed):
    words = SHARED_WORDS.in_language(locale)
    assert read_quiet_hours(words, typed, "") == ((22 * 60, 8 * 60), "")
    assert read_quiet_hours(words, "off", "") == (None, "")


@pytest.mark.parametrize("language", SHARED_WORDS.languages)
def test_every_example_that_a_refusal_gives_is_understood(language):
    words = SHARED_WORDS.in_language(language)

    def examples(*messages):
        said = " ".join(words.say(f"refusal-{one}", limit=10, typed="") for one in messages)
        return [one for one in re.findall("`(.+?)`", said) if one != "starts"]

    times = examples("time-unreadable", "time-which-hour", "time-which-date", "time-no-hour")
    times += examples("time-unknown-word", "time-no-such-hour", "time-conflict", "time-no-day")
    times += examples("time-which-night")
    assert [one for one in times if isinstance(read(one, locale=language), Why)] == []
    for one in examples("quiet-unreadable", "quiet-too-long", "quiet-unknown-word"):
        assert read_quiet_hours(words, one, "")[1] == ""


def test_turkish_keeps_its_dots():
    turkish = Words((), "tr")
    assert (turkish.capitalised("iki"), turkish.lowered("IŞIK İKİ")) == ("İki", "ışık iki")
    assert SHARED_WORDS.capitalised("iki") == "Iki"


def test_only_narrow_stops_take_a_space():
    assert (
        sentences(["**一。**", "", "二！", "Three.", None, "Four."]) == "**一。**二！Three. Four."
    )
