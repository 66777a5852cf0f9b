"""`/season`, as its readers see it."""

import csv
from io import StringIO

import pytest

from bot.pages.season.export import export_page
from bot.season.calendar import Season
from bot.season.points import best_of
from bot.season.standings import Placed
from bot.table.model import Person
from bot.table.options import DAY
from tests.harness.room import open_room
from tests.nights.evening import Evening
from tests.packs import WORDS
from tests.records.club import dump, finish, play_on, tables_with
from tests.records.test_privacy import forget
from tests.seasons.league import DECEMBER, JANUARY, NOVEMBER, ended, season_of, settings_of


def rows_of(contents):
    assert contents.startswith(b"\xef\xbb\xbf")
    return [*csv.reader(StringIO(contents.decode("utf-8-sig"), newline=""))]


async def exported(manager, panel):
    return [row[:2] for row in rows_of((await manager.press(panel, "Export")).file)[1:]]


async def play_daily(room, friend):
    await friend.press(await friend.slash("daily"), "Play")
    sql = "SELECT table_id FROM daily_tries WHERE user_id = ? ORDER BY day DESC"
    [(table_id,), *_] = await room.bot.database.rows(sql, friend.id)
    with room.env._bot_scope():
        await room.bot.tables.change(table_id, play_on)
    await room.settle()


async def test_a_first_win_is_on_the_table_with_nothing_set_up(room):
    empty = await room.alice.slash("season")
    assert "Season: January 2026\n-# 31 days left\nNobody has points yet" in empty.text
    assert [line.partition(":")[0] for line in empty.text.splitlines()[-3:]] == [
        "-# Best 3 nights",
        "-# Best 7 daily deals",
        "-# Best 5 people beaten in rated games",
    ]
    await room.start("concentration", friends=[room.bob], pairs=8)
    [seat] = (await finish(room)).dealt.winners
    winner, name = [(room.alice, "Alice"), (room.bob, "Bob")][seat]

    panel = await winner.slash("season")

    assert panel.is_private
    assert panel.alt == f"1. {name} (you): 20 points"
    assert "**You: place 1 of 1, 20 points**\n🃏 People beaten: **20**" in panel.text
    assert panel.labels == ["Leave me off"]
    board = await winner.slash("leaderboard", people_only=True)
    assert f"🥇 {name} (you)" in board.text
    await winner.pick(board, "Pick a game", "War")
    assert "Games between people only" in board.text
    await winner.press(board, "With AI too")
    assert "War leaderboard\n-# By wins" in board.text


async def test_a_night_earns_its_points_as_it_ends(room):
    evening = await Evening.started(room, 3, game="old-maid", rounds=1)
    await evening.set_points(Alice=40, Bob=100, Carol=70)

    panel = await room.bob.slash("season")

    assert panel.alt is None
    assert "`1.` Bob (you): 52 points\n`2.` Carol: 32 points\n`3.` Alice: 20 points" in panel.text


@pytest.mark.thorough
@pytest.mark.parametrize("is_last_day", [False, True])
async def test_a_daily_deal_counts_at_once_and_its_place_at_midnight(room, is_last_day):
    await room.restart(down_for=30 * DAY * is_last_day)
    for friend in (room.alice, room.bob):
        await play_daily(room, friend)
    assert "Daily deals: **10**" in (await room.bob.slash("season")).text
    sql = "UPDATE daily_tries SET ahead = 999 WHERE user_id = ?"
    async with room.bot.database.transaction() as transaction:
        await transaction.run(sql, room.bob.id)

    await room.restart(down_for=2 * DAY)

    panel = await room.bob.slash("season")
    if is_last_day:
        assert "Last champion: Bob (January 2026)" in panel.text
        await room.bob.press(panel, "Earlier seasons")
    assert panel.alt == "1. Bob (you): 20 points 2. Alice: 10 points"


async def test_earlier_seasons_are_a_press_away_and_titles_are_on_the_card(room):
    alice, bob = room.alice, room.bob
    await season_of(room, NOVEMBER, {alice: 50, bob: 50})
    await ended(room, DECEMBER, {alice: 20, bob: 60})

    panel = await alice.slash("season")
    assert "Last champion: Bob (December 2025)" in panel.text
    await alice.press(panel, "Earlier seasons")
    assert "Champion: Bob\n**You: place 2 of 2, 20 points**\n🌙 Nights: **20**" in panel.text
    await alice.pick(panel, "Earlier seasons", "November")
    assert "Champions: Alice and Bob" in panel.text
    for unknown in ("1", "9" * 18):
        assert "no such season" in (await alice.send(panel, f"do::season:{unknown}")).text
    await alice.press(panel, "This season")
    assert "January 2026" in panel.text
    card = await bob.slash("stats")
    assert "Season titles: 2 (December 2025, November 2025)" in card.text
    assert not card.alt  # he has no games, so a picture would be an empty grid


@pytest.mark.spread(2)
@pytest.mark.parametrize("how", ["hides", "is barred", "leaves", "is forgotten"])
async def test_someone_off_the_boards_is_in_no_season_archive_or_export(
    how, database_location, errors, luck
):
    async with open_room(database_location) as room:
        alice, bob, manager = room.alice, room.bob, room.add_friend("Mia", manage_guild=True)
        await manager.slash("profile", text_only=True)
        await ended(room, DECEMBER, {alice: 20, bob: 60})
        await season_of(room, JANUARY, {alice: 20, bob: 60})
        if how == "hides":
            await bob.press(await bob.slash("season"), "Leave me off")
        elif how == "is barred":
            await manager.slash("bar", member=bob)
        elif how == "leaves":
            del room.env.backend.get_guild(room.guild.id).members[bob.id]
            await room.wait(60)
        else:
            await forget(bob)
            assert tables_with(await dump(room.bot.database), bob.id, "Bob") == set()

        panel = await manager.slash("season")
        assert "Bob" not in panel.text
        assert await exported(manager, panel) == [["1", "Alice"]]
        await manager.press(panel, "Earlier seasons")
        assert "Bob" not in panel.text
        assert "Champion" not in panel.text  # nobody gains a title by it
        assert await exported(manager, panel) == [["2", "Alice"]]


async def test_a_manager_changes_length_and_zone_and_turns_them_off_and_loses_nothing(
    room, manager
):
    await season_of(room, JANUARY, {room.bob: 60})
    await room.bob.slash("profile", text_only=True, name="Bobbin")
    settings = await settings_of(manager)
    for manager_only in ("season-export:24312", "house-season-length:0"):
        refusal = await room.bob.send(await room.bob.slash("season"), f"do::{manager_only}")
        assert "Manage Server" in refusal.text

    await manager.press(settings, "Off")
    assert "Seasons are off" in (await room.bob.slash("season")).text
    await manager.press(settings, "Three months")
    assert "The time zone is under **Nights**." in settings.text
    await manager.press(settings, "Nights")
    await manager.fill_in(settings, "Time zone", "Tokyo")
    await manager.press(settings, "Seasons")

    assert "Asia/Tokyo: <t:1774969200:f>" in settings.text
    text = (await room.bob.slash("season")).text
    assert "Jan \N{EN DASH} Mar 2026\n-# 90 days left\n`1.` Bobbin (you): 60 points" in text


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((one, one) for one in ("Zoë", "山田", "محمد", 'a,"b"', "Jean-Luc", "2pac")),
        *((one, f"'{one}") for one in ("=1+1", "+1", "-a", "@A1", "\uff1d1+1", "007", "1/2")),
        ("\t\r =1", "'=1"),
        ("\u200b=1", "'=1"),
        ('a;=1;"@b', "a;'=1;'\"@b"),
    ],
)
def test_a_name_is_exported_as_text(name, cell):
    person = Person(id=1, name=name, handle="x", portrait="")
    placed = Placed(1, person, best_of([("night", 40), ("game", 20), ("game", 25)]))

    file = export_page(WORDS, Season(1, 24312, 24312, 0), [placed]).blocks[-1]

    assert file.name == "season-2026-01.csv"
    assert rows_of(file.contents) == [
        ["Place", "Name", "Username", "Points", "Nights", "Daily deals", "People beaten"],
        ["1", cell, "x", "85", "40", "0", "45"],
    ]
