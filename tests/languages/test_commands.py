"""What Discord is told of the commands in each language."""

import pytest

from bot.pages.slash.options import LARGEST_COMMAND, fitted
from render import catalogue
from tests.harness.payloads import command_size
from tests.harness.room import open_room

ROOM_FOR_OUTSIDE_GAMES = 1000  # with nothing given up; the example game takes about 600


def syncs(room):
    return [one.json for one in room.requests if one.method == "PUT" and "commands" in one.path]


def named(nodes, name):
    return next(one for one in nodes if one["name"] == name)


def everything(nodes):
    for node in nodes:
        yield node
        yield from everything(node.get("options", ()))


@pytest.mark.unshared
async def test_descriptions_and_choices_are_translated_and_names_are_not(mixed):
    [commands] = syncs(mixed)
    play = named(commands, "play")
    skill = named(named(play["options"], "go-fish")["options"], "skill")
    assert play["description_localizations"]["ja"] == "テーブルを開く"
    assert "zh-TW" not in play["description_localizations"]
    assert named(skill["choices"], "Easy")["name_localizations"]["ja"] == "やさしい"
    typed = [one for one in commands if one["type"] == 1]
    assert not any(one.get("name_localizations") for one in everything(typed))


@pytest.mark.unshared
async def test_only_a_changed_translation_is_synced_again(mixed, made_up, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(catalogue, "_fixed", only_in_english(catalogue._fixed))
        await mixed.restart()
    assert len(syncs(mixed)) == 1
    (made_up / "ja.ftl").write_text("command-play = 遊ぶ", "utf-8")
    await mixed.restart()
    assert len(syncs(mixed)) == 2


def only_in_english(say):
    def checked(folders, locale, message):
        assert locale == "en", f"starting read {message} in {locale}"
        return say(folders, locale, message)

    return checked


@pytest.mark.unshared
async def test_play_has_room_left_for_outside_games(tmp_path, errors, caplog):
    async with open_room(tmp_path / "cardnight.db") as room:
        [commands] = syncs(room)
    assert "no room" not in caplog.text
    assert command_size(named(commands, "play")) <= LARGEST_COMMAND - ROOM_FOR_OUTSIDE_GAMES


def test_the_wordiest_translations_give_way_when_play_is_full():
    english = {("a",): "12345", ("b",): "12345"}
    wanted = {"de": {("a",): "x" * 50, ("b",): "x" * 9}, "fr": {("a",): "x" * 8, ("b",): "x" * 101}}
    short = {"de": {("b",): "x" * 9}, "fr": {("a",): "x" * 8}}
    assert fitted(english, wanted, LARGEST_COMMAND - 49)[1] == 1
    assert fitted(english, wanted, LARGEST_COMMAND - 48) == (short, 2)
    assert fitted(english, wanted, LARGEST_COMMAND) == ({"de": {}, "fr": {}}, 4)
