"""As many games as the manual promises: `/play` holds them, and so does every menu and page."""

import re
import shutil
from dataclasses import replace
from functools import partial

import pytest

from bot.chat.api.components import LONGEST_TEXTS
from bot.games.builtin import PACKS
from bot.games.pack import Packs
from bot.layout import lines
from bot.pages.personal.stats import stats_page
from bot.pages.slash.options import LARGEST_COMMAND
from bot.runtime import installed
from bot.table.model import Person
from bot.table.options import game_options
from bot.table.preferences.house_rules import NO_HOUSE_RULES
from bot.table.results.ratings import Standing
from bot.table.results.standings import Stats
from tests.bench.released import RELEASED_GAMES
from tests.games.example import EXAMPLE, high_card  # noqa: F401
from tests.harness.payloads import command_size
from tests.harness.room import open_room

MANUAL = (EXAMPLE.parent / "code" / "adding-a-game.md").read_text("utf-8")
PROMISED = int(re.search(r"Menus hold (\d+) games", MANUAL)[1])
OF_THE_TABLE = {"turn_time", "invite_only", "music", "sound", "opponent"}

pytestmark = pytest.mark.unshared


@pytest.fixture
def install(high_card, tmp_path, monkeypatch):  # noqa: F811
    """Installs copies of High Card, each under a name of its own, up to this many games in all."""

    def copy(number):
        game_id = f"high-card-{number:02}"
        file = shutil.copytree(high_card.locales, tmp_path / game_id) / "en.ftl"
        text = file.read_text("utf-8").replace("High Card", f"High Card {number}")
        file.write_text(text.replace("high-card", game_id), "utf-8")
        return replace(high_card, rules=[replace(high_card.game, id=game_id)], locales=file.parent)

    def install(total):
        packs = [*PACKS.values(), high_card, *map(copy, range(2, total - len(PACKS) + 1))]
        sources = [(pack.id, lambda pack=pack: pack) for pack in packs]
        monkeypatch.setattr(installed, "_sources", lambda: sources)
        return packs

    return install


def play_command(room):
    [commands] = [one.json for one in room.requests if one.method == "PUT"]
    return next(one for one in commands if one["name"] == "play")


def options_by_game(play):
    return {game["name"]: {one["name"] for one in game["options"]} for game in play["options"]}


def own_options(pack):
    return {"invite", *(one.name for one in game_options(pack.game))}


async def test_only_games_from_before_setup_took_over_have_the_tables_options(
    install, tmp_path, errors
):
    packs = install(len(PACKS) + 1)
    async with open_room(tmp_path / "cardnight.db") as room:
        offered = options_by_game(play_command(room))

    for pack in packs:
        if pack.id in (*RELEASED_GAMES, "high-card"):
            assert offered[pack.id] >= own_options(pack) | OF_THE_TABLE
        else:
            assert offered[pack.id] == own_options(pack)


async def test_play_holds_them_all_with_their_own_options_in_every_language(
    install, tmp_path, errors, caplog
):
    packs = install(PROMISED)
    async with open_room(tmp_path / "cardnight.db") as room:
        play = play_command(room)
        lobby = await room.alice.slash(f"play {packs[-1].id}", winning_score=7, invite=room.bob)
        setup = await room.alice.press(lobby, "Setup")
        await room.alice.press(setup, "Table")
        await room.alice.pick(setup, "Turn time", "5 minutes")

        assert "Winning score: 7" in lobby.text
        assert (await room.saved()).setup.turn_time == 300

    offered = options_by_game(play)
    assert len(offered) == PROMISED
    assert all(offered[pack.id] >= own_options(pack) for pack in packs)
    assert all(offered[game] >= OF_THE_TABLE for game in RELEASED_GAMES)
    assert command_size(play) <= LARGEST_COMMAND
    assert "no room" not in caplog.text  # for a translation


def test_one_more_is_left_out_and_named(install):
    last = install(PROMISED + 1)[-1]

    packs, problems = installed.load_packs()

    assert len(packs) == PROMISED
    assert problems == [
        f"{last.id} was left out: Discord's menus have room for only {PROMISED} games."
    ]


def entries(message, placeholder):
    return [one["value"] for one in message.control(placeholder)["options"]]


async def test_every_menu_and_page_holds_them(install, tmp_path, errors, luck):
    ids = [pack.id for pack in install(PROMISED)]
    async with open_room(tmp_path / "cardnight.db") as room:
        alice, manager = room.alice, room.add_friend("Mona", manage_guild=True)
        room.deny_bot(room.channel, "attach_files")
        assert entries(await alice.slash("stats"), "Read a game's rules") == ids
        tour = await alice.slash("help")
        assert entries(tour, "Read a game's rules") == ids
        await alice.press(tour, "Which game?")
        assert re.findall(r"</play ([a-z0-9-]+):", tour.text) == ids
        assert entries(await manager.slash("settings"), "Default options") == ids
        assert entries(await alice.slash("leaderboard"), "Pick a game") == ids
        profile = await alice.slash("profile")
        await alice.press(profile, "Card backs")
        assert entries(profile, "For which game?") == ["all", *ids]

        table = await room.start(ids[-1], winning_score=1)
        await room.play({alice: table})
        assert entries(await alice.press(table, "Another game"), "Pick a game") == ids[:-1]
        assert entries(await alice.slash("stats"), "Try a game that's new to you") == ids[:-1]


def test_the_card_of_someone_who_has_played_them_all_holds_them(install):
    packs = Packs(install(PROMISED))
    person = Person(id=1, name="Ann", handle="ann", portrait="🦊")
    stats = Stats(dict.fromkeys(packs, Standing(9999, 9999, 999, 999)), {}, [])

    for language in packs.words("en").languages:
        words = packs.words(language)
        card = partial(stats_page, words, packs, NO_HOUSE_RULES, person, person, stats, [], None)
        told = lines(*card(in_dm=True, can_draw=False).blocks)
        assert told.count("9999") >= 2 * PROMISED
        assert len(told) <= LONGEST_TEXTS
    picture = card(in_dm=True, can_draw=True).picture
    assert len(picture.args[1]) == PROMISED + 1
    assert picture.draw(*picture.args)
