"""Times and numbers, as each language writes them."""

import re

import pytest

from bot.table.refusal import Why
from bot.wording import SHARED_WORDS, Words
from bot.wording.markup import sentences
from bot.wording.typed import read_quiet_hours
from tests.nights.test_times import read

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
    ("de", "10:30", "12-26 10:30"),
    ("de", "8 Uhr", Why.TIME_WHICH_HOUR),
]


@pytest.mark.parametrize("locale", TONIGHT)
def test_a_night_starts_when_its_organiser_says_in_their_language_or_in_english(locale):
    typed = [*TONIGHT[locale], "fri 8pm"]
    assert {one: read(one, locale=locale) for one in typed} == dict.fromkeys(typed, "12-25 20:00")


def test_minutes_and_lengths_of_time_are_told_from_hours():
    assert [(locale, one, read(one, locale=locale)) for locale, one, _ in OTHERS] == OTHERS


@pytest.mark.parametrize(
    ("locale", "typed", "start", "to"),
    [
        ("de", "von 22 bis 8 Uhr", "von", "bis"),
        ("de", "22-8 Uhr", "von", "bis"),
        ("de", "from 10pm to 8am", "von", "bis"),
        ("fr", "de 22h à 8h", "de", "à"),
        ("es", "de 22 a 8", "de", "a, hasta"),
        ("ru", "с 22 до 8", "с", "до"),
        ("tr", "22'den 8'e kadar", "", "ile"),
        ("ja", "２２時から８時まで", "から", "から、まで"),
        ("ja", "22時〜8時", "から", "まで"),
        ("ko", "22시부터 8시까지", "부터", "까지"),
        ("zh-CN", "晚上10点到早上8点", "从", "到，至"),
    ],
)
def test_quiet_hours(tmp_path, locale, typed, start, to):
    (tmp_path / f"{locale}.ftl").write_text(
        f'typed-quiet-from = {{ "{start}" }}\ntyped-quiet-to = {to}\n', "utf-8"
    )
    words = Words((str(tmp_path), *SHARED_WORDS.folders), locale)
    assert read_quiet_hours(words, typed) == ((22 * 60, 8 * 60), "")
    assert read_quiet_hours(words, "off") == (None, "")


@pytest.mark.parametrize("language", SHARED_WORDS.languages)
def test_every_example_that_a_refusal_gives_is_understood(language):
    words = SHARED_WORDS.in_language(language)

    def examples(*messages):
        said = " ".join(words.say(f"refusal-{one}", limit=10) for one in messages)
        return [one for one in re.findall("`(.+?)`", said) if one != "starts"]

    times = examples("time-unreadable", "time-which-hour", "time-which-date", "time-no-hour")
    assert [one for one in times if isinstance(read(one, locale=language), Why)] == []
    for one in examples("quiet-unreadable", "quiet-too-long"):
        assert read_quiet_hours(words, one)[1] == ""


def test_turkish_keeps_its_dots():
    turkish = Words((), "tr")
    assert (turkish.capitalised("iki"), turkish.lowered("IŞIK İKİ")) == ("İki", "ışık iki")
    assert SHARED_WORDS.capitalised("iki") == "Iki"


def test_only_narrow_stops_take_a_space():
    assert (
        sentences(["**一。**", "", "二！", "Three.", None, "Four."]) == "**一。**二！Three. Four."
    )
