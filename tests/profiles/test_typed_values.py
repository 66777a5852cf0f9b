"""Numbers and times as people type them, and refusals in the words that they see."""

from dataclasses import replace

import pytest

from bot.games.builtin import PACKS
from bot.pages.controls.options import find_option
from bot.pages.refusals import explain
from bot.table.preferences.house_rules import all_options
from bot.table.refusal import Refusal
from bot.wording.options import setting, value_name
from bot.wording.typed import read_number

GAMES = {"turn_time": "war", "winning_score": "frogs", "books_to_win": "go-fish"}


def read(name, typed, locale="en"):
    words, game = replace(PACKS.words("en"), locale=locale), PACKS[GAMES[name]].game
    try:
        return read_number(words, game, find_option(all_options(game), name), typed)
    except Refusal as refusal:
        return explain(words, refusal)


@pytest.mark.parametrize(
    ("name", "typed", "locale", "value"),
    [
        ("turn_time", "2m", "en", 120),
        ("turn_time", " 90 S ", "en", 90),
        ("turn_time", "90", "en", 90),
        ("turn_time", "1h 30min", "en", 5400),
        ("turn_time", "1.5 hours", "de", 5400),
        ("turn_time", "1 hour and 30 minutes", "en", 5400),
        ("turn_time", "1.5 hrs.", "en", 5400),
        ("turn_time", "1,5 Stunden", "de", 5400),
        ("turn_time", "5 минут", "ru", 300),
        ("turn_time", "１時間３０分", "ja", 5400),
        ("winning_score", "1,000", "en", 1000),
        ("winning_score", "1 000", "en", 1000),
        ("winning_score", "1.000", "de", 1000),
        ("books_to_win", "None", "en", None),
    ],
)
def test_what_people_type_is_understood(name, typed, locale, value):
    assert read(name, typed, locale) == value


@pytest.mark.parametrize("name", GAMES)
def test_whatever_is_shown_can_be_typed_back(name):
    words, game = PACKS.words("en"), PACKS[GAMES[name]].game
    option = find_option(all_options(game), name)
    for value in filter(option.accepts, (None, 1, 30, 60, 90, 120, 3600, 9999, 86400)):
        for show in (value_name, setting):
            assert read(name, show(words, game, option, value)) == value


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("turn_time", "2", "hours, minutes or seconds"),
        ("turn_time", "1:30", "hours, minutes or seconds"),
        ("turn_time", "1h 30", "“30” means hours, minutes or seconds"),
        ("turn_time", "2 days", "**Turn time** must be a time from 30 seconds to 1 day"),
        ("turn_time", "-2m", "must be a time"),
        ("winning_score", "1.000", "thousands or a fraction"),
        ("winning_score", "1,5", "thousands or a fraction"),
        ("winning_score", "9" * 32, "from 1 to 9999"),
        ("winning_score", "not set", "**Winning score** must be a whole number"),
        ("books_to_win", "**<@1>", "or “not set”. You gave “\\*\\*\\<@\u200b1\\>”"),
    ],
)
def test_a_refusal_names_its_cause(name, typed, cause):
    assert cause in read(name, typed)


async def test_the_host_types_a_turn_time(room):
    room.deny_bot(room.channel, "attach_files")
    table = await room.alice.slash("play war")
    setup = await room.alice.press(table, "Setup")
    await room.alice.press(setup, "Table")

    await room.alice.fill_in(setup, "Other turn time…", "1min 30s")

    assert "Turn time: 90 seconds" in table.text
