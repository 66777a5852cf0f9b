"""The manual's example, installed with pip beside the real bot, and what can befall such a game."""

import json
import logging
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib import invalidate_caches
from io import BytesIO

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.app import app
from bot.games import kit
from bot.games.builtin import PACKS
from bot.store.schema import migrations
from bot.table.options import DAY
from tests.games.example import EXAMPLE, unimport
from tests.harness.room import open_room
from tests.records.club import finish as play_out

VERSION_2 = """
from dataclasses import dataclass, replace

import high_card
from high_card.rules import GAME, HighCard


@dataclass(frozen=True, kw_only=True)
class LowScoreWins(HighCard):
    def winners(self):
        return (self.scores.index(min(self.scores)),) if super().winners() else ()


PACK = replace(high_card.PACK, rules=[GAME, replace(GAME, version=2, state=LowScoreWins)])
"""

WITH_LEVELS = """
from dataclasses import replace

import high_card
from bot.games.kit import AI


class Story(type(high_card.PACK.story)):
    def advice(self, advice, reader):
        return ""


PACK = replace(
    high_card.PACK,
    rules=[replace(high_card.GAME, has_levels=True)],
    ai=AI(high_card.PACK.ai.choose, advise=max),
    story=Story(),
)
"""

WORDY = """
from dataclasses import make_dataclass, replace
from pathlib import Path

import high_card
from bot.games.kit import Options, choice

ID, LOCALES = __name__, Path(__file__).with_suffix("")
CHOICES = tuple(f"a-choice-with-a-very-long-name{at}" for at in range(25))
NAMES = ["first", "second", "third", "fourth"]
fields = [(name, str, choice(default=CHOICES[0], among=CHOICES)) for name in NAMES]
Wordy = make_dataclass("Wordy", fields, bases=(Options,), frozen=True, kw_only=True)
Wordy.__module__ = __name__

messages = [f"{ID}-{name} = Wordy" for name in ("title", "blurb", "score")]
for name in NAMES:
    messages += [f"{ID}-option-{name} = Option"]
    messages += [f"    .{one} = {one}" for one in ("help", *CHOICES)]
LOCALES.mkdir(exist_ok=True)
(LOCALES / "en.ftl").write_text("\\n".join(messages))

game = replace(high_card.GAME, id=ID, options=Wordy)
PACK = replace(high_card.PACK, rules=[game], locales=LOCALES, short={})
"""

UNFIT = {
    "snap": ("import its_own_dependency", "No module named 'its_own_dependency'"),
    "twin": ("from high_card import PACK", "its id 'high-card' is a duplicate"),
    "wordy": (WORDY, "characters, and Discord takes 8,000"),
}


@pytest.fixture(scope="module")
def installed_by_pip(tmp_path_factory):
    target = tmp_path_factory.mktemp("pip")
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", *offline]
    subprocess.run([*pip, "--target", target, EXAMPLE], check=True)
    return target


class Site:
    """A folder of packages on the bot's path."""

    def __init__(self, folder, example):
        self.folder = folder
        self._example = example

    def install_example(self):
        shutil.copytree(self._example, self.folder, dirs_exist_ok=True)
        invalidate_caches()

    def install(self, name, source):
        """A package of one module, as pip would leave it."""
        about = self.folder / f"{name}-1.0.dist-info"
        about.mkdir()
        (about / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
        (about / "entry_points.txt").write_text(f"[cardnight.games]\n{name} = {name}:PACK\n")
        (self.folder / f"{name}.py").write_text(source)
        invalidate_caches()

    def upgrade_example(self, source):
        [about] = self.folder.glob("cardnight_high_card-*.dist-info")
        shutil.rmtree(about)
        self.install("high_card_2", source)

    def uninstall_all(self):
        for path in self.folder.iterdir():
            unimport(path.stem)
        shutil.rmtree(self.folder)
        self.folder.mkdir()


@pytest.fixture
def site(installed_by_pip, tmp_path, monkeypatch):
    site = Site(tmp_path / "site", installed_by_pip)
    site.install_example()
    monkeypatch.syspath_prepend(site.folder)
    yield site
    site.uninstall_all()


@pytest.fixture
async def room(site, tmp_path, errors, luck):
    async with open_room(tmp_path / "cardnight.db", keep_days=3) as room:
        yield room


def cardnight(*arguments):
    result = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    return result.exit_code, result.output


def games_in_play(room):
    commands = [request.json for request in room.requests if request.method == "PUT"][-1]
    [play] = [command for command in commands if command["name"] == "play"]
    return [game["name"] for game in play["options"]]


async def finish(room, table):
    await room.play({room.alice: table, room.bob: table})
    return await room.saved()


async def record_of(room, table, folder):
    file = folder / "record.json"
    file.write_bytes((await room.alice.press(table, "Record")).file)
    return file


@pytest.mark.thorough
def test_the_installed_example_passes_its_own_tests(installed_by_pip, tmp_path):
    shutil.copytree(EXAMPLE / "tests", tmp_path / "tests")
    path = os.pathsep.join(map(str, [installed_by_pip, EXAMPLE.parents[1]]))
    no_discord = "import sys, pytest; sys.modules['discord'] = None; sys.exit(pytest.main())"

    result = subprocess.run(
        [sys.executable, "-c", no_discord, "-q", "-p", "no:simcord"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
    )

    assert result.returncode == 0, result.stdout + result.stderr
    assert "skipped" not in result.stdout


def test_the_example_imports_only_the_kit_and_asks_pip_for_nothing(installed_by_pip):
    sources = "".join(file.read_text() for file in installed_by_pip.glob("high_card/*.py"))
    imported = {
        line.split()[1] for line in sources.splitlines() if line.startswith(("from ", "import "))
    }
    [metadata] = installed_by_pip.glob("*.dist-info/METADATA")

    ours = {name for name in imported if name.split(".")[0] in ("bot", "render", "rules")}
    assert ours == {"bot.games.kit"}
    assert "Requires-Dist" not in metadata.read_text()


async def test_two_friends_and_an_ai_play_it_from_the_lobby_to_the_result(room):
    assert games_in_play(room) == [*PACKS, "high-card"]

    table = await room.alice.slash("play high-card", players=3, winning_score=2)
    assert table.text.startswith("### High Card")
    assert "Winning score: 2" in table.text
    assert table.picture

    await room.bob.press(table, "Join")
    await room.alice.press(table, "Start")
    assert table.labels[:2] == ["Keep", "Swap"]
    assert "Alice has the " in table.alt
    assert table.picture.size == (1100, 700)
    assert not room.bob.dms

    saved = await finish(room, table)

    names = ["Alice", "Bob", saved.seats[2].character.title()]
    [headline] = [line for line in table.text.splitlines() if line.startswith("## ")]
    assert [name in headline for name in names] == [at in saved.match.winners for at in range(3)]
    assert "2 points" in table.alt
    assert table.picture.size == (1100, 700)

    await room.alice.press(table, "Rematch")
    assert (await room.saved()).id != saved.id
    assert room.table.text.startswith("### High Card")


async def test_help_has_its_rules_its_options_and_a_picture(room):
    page = await room.alice.slash("help", game="high-card")

    assert "the highest card scores a point" in page.text
    assert "How many points win the game" in page.text
    assert page.picture.size == (1100, 700)


async def test_it_is_one_more_row_of_stats_and_has_a_leaderboard(room):
    for game in ("concentration", "war"):
        await room.start(game, **PACKS[game].short)
        await play_out(room)
    await finish(room, await room.start("high-card", winning_score=1))

    stats = await room.alice.slash("stats")
    board = await room.alice.slash("leaderboard", game="high-card")

    assert all(title in stats.alt for title in ("High Card", "Concentration", "War"))
    assert stats.picture.height > 180 + 58 * 4
    assert "High Card" in board.text
    assert "Alice" in board.text


async def test_it_has_a_replay_a_film_and_a_record_that_verifies(room, tmp_path):
    table = await room.start("high-card", winning_score=2)
    await finish(room, table)

    replay = await room.alice.press(table, "Replay")
    assert replay.picture.size == (1100, 700)
    await room.alice.press(replay, "Next")
    assert " kept " in replay.text or " swapped " in replay.text

    [label] = [one["label"] for one in replay.controls if ":film:" in one["custom_id"]]
    film = Image.open(BytesIO((await room.alice.press(replay, label)).file))
    assert (film.format, film.n_frames) == ("GIF", 3)

    code, output = cardnight("verify", await record_of(room, table, tmp_path))
    assert code == 0
    assert "Verified: High Card" in output


@pytest.fixture
def unfit(site):
    for name, (source, _) in UNFIT.items():
        site.install(name, source)


def assert_each_is_named(lines):
    for name, (_, cause) in UNFIT.items():
        [line] = [line for line in lines if f"from {name} 1.0" in line]
        assert cause in line


@pytest.mark.unshared
async def test_unfit_games_are_named_at_start_up_and_the_rest_run(unfit, tmp_path, luck, caplog):
    async with open_room(tmp_path / "cardnight.db") as room:
        table = await room.start("high-card", winning_score=1)
        await finish(room, table)

        assert "Rematch" in table.labels
        assert games_in_play(room) == [*PACKS, "high-card"]
    assert_each_is_named([one.getMessage() for one in caplog.records if one.levelno > logging.INFO])


@pytest.mark.unshared
def test_unfit_games_are_named_by_the_doctor(unfit, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)

    _, output = cardnight("doctor")

    assert_each_is_named(output.splitlines())
    assert f"each of the {len(PACKS) + 1} games" in output


async def test_a_saved_game_waits_for_its_pack_to_come_back(room, site):
    await room.spare_pictures()
    table = await room.start("high-card", friends=[room.bob], winning_score=5)
    players = {room.alice: table, room.bob: table}
    await room.play(players, until=lambda saved: saved.revision == 3)
    before = await room.saved()

    site.uninstall_all()
    await room.restart()
    refusal = await room.alice.move(table)
    await room.wait(5 * DAY)

    assert games_in_play(room) == [*PACKS]
    assert refusal.is_private

    site.install_example()
    await room.restart()

    after = await room.saved()
    assert (after.id, after.seed, after.revision) == (before.id, before.seed, 3)
    assert max((await finish(room, room.table)).match.scores) == 5


async def test_the_channel_of_a_game_that_is_set_aside_is_free(room, site):
    await room.start("high-card", friends=[room.bob])

    site.uninstall_all()
    await room.restart()

    assert (await room.alice.slash("play war")).text.startswith("### War")


def as_upgraded_to_our_new_games(database, game):
    """The database as that upgrade would leave it, had High Card had this id."""
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE tables SET state = REPLACE(state, 'high-card', ?)", [game])
        connection.execute("UPDATE standings SET game = ?", [game])
        connection.executescript(migrations()[11])


@pytest.mark.spread(1)
@pytest.mark.parametrize("game", ["hearts", "gin-rummy"])
async def test_a_game_that_had_one_of_our_ids_waits_for_its_new_one(room, site, tmp_path, game):
    await finish(room, await room.start("high-card", friends=[room.bob], winning_score=1))
    table = await room.start("high-card", friends=[room.bob], winning_score=5)
    await room.play({room.alice: table, room.bob: table}, until=lambda saved: saved.revision == 3)
    before = await room.saved()

    site.uninstall_all()
    as_upgraded_to_our_new_games(tmp_path / "cardnight.db", game)
    await room.restart()

    assert (await room.alice.move(table)).is_private
    rows = room.bot.tables.store.database.rows
    assert await rows("SELECT DISTINCT game FROM standings") == [(f"{game}-outside",)]
    assert await rows("SELECT id FROM tables WHERE live = 1") == []

    for file in (EXAMPLE / "high_card").rglob("*"):
        if file.suffix in (".py", ".ftl"):
            copy = site.folder / "renamed" / file.relative_to(EXAMPLE / "high_card")
            copy.parent.mkdir(parents=True, exist_ok=True)
            text = file.read_text(encoding="utf-8").replace("high-card", f"{game}-outside")
            copy.write_text(text.replace("high_card", "renamed"), encoding="utf-8")
    site.install("outside", "from renamed import PACK")
    await room.restart()

    after = await room.saved()
    assert (after.id, after.revision) == (before.id, 3)
    assert max((await finish(room, room.table)).match.scores) == 5


@pytest.mark.thorough
def test_the_arena_takes_it(site):
    site.upgrade_example(WITH_LEVELS)
    code, output = cardnight("arena", "high-card", "--games", 4, "--against", "random", "--json")

    [row] = json.loads(output)
    assert (code, row["game"], row["games"]) == (0, "high-card", 4)


def test_its_author_gets_a_sheet_of_pictures_as_wide_as_a_phone(site, tmp_path):
    code, _ = cardnight("pictures", "High-Card", "--to", tmp_path / "sheet.png")

    sheet = Image.open(tmp_path / "sheet.png")
    assert (code, sheet.width // 320) == (0, 4)
    assert len(sheet.getcolors(2**24)) > 1000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["snap"], "there is no game 'snap'"),
        (["war", "--option", "face_down=9"], "face_down must be 1, 2 or 3"),
        (["war", "--language", "klingon"], "The languages are en, "),
        (["high-card", "--to", "no/such/folder.png"], "Cannot write to"),
    ],
)
def test_pictures_that_cannot_be_made_are_refused_for_their_cause(site, arguments, cause):
    code, output = cardnight("pictures", *arguments)
    assert code == 1
    assert cause in output


async def test_a_game_keeps_the_rules_that_it_began_under(room, site, tmp_path):
    old = await room.start("high-card", friends=[room.bob], winning_score=3)
    await room.play({room.alice: old, room.bob: old}, until=lambda saved: saved.revision == 3)

    site.upgrade_example(VERSION_2)
    await room.restart()
    first = (await finish(room, old)).match
    new = await room.start("high-card", friends=[room.bob], winning_score=3)
    second = (await finish(room, new)).match

    assert first.game.version == 1
    assert first.scores[first.winners[0]] == 3 > min(first.scores)
    assert second.game.version == 2
    assert second.scores[second.winners[0]] < 3
    for table, version in ((old, 1), (new, 2)):
        file = await record_of(room, table, tmp_path)
        record = json.loads(file.read_text())
        assert record["rules_version"] == version
        assert cardnight("verify", file)[0] == 0
        assert (await room.alice.press(table, "Replay")).picture

        file.write_text(json.dumps(record | {"rules_version": 3 - version}))
        assert "the winners are" in cardnight("verify", file)[1]


def test_the_manual_lists_all_of_the_kit():
    manual = (EXAMPLE.parent / "code/adding-a-game.md").read_text(encoding="utf-8")
    table = manual.partition("| For | Names |")[2].partition("\n\n")[0]

    assert sorted(re.findall(r"`(\w+)`", table)) == sorted(kit.__all__)
