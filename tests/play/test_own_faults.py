"""The database, a picture or an AI fails, and nothing is lost."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.pages.game import page as game_page
from bot.store.sqlite import connection as sqlite
from bot.table.model import Phase
from tests.harness.room import SLOW_BEAT
from tests.packs import PACKS


def connect(room):
    return closing(sqlite3.connect(room.settings.database, isolation_level=None))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_WAIT_SECONDS", 0.05)


def assert_host_was_told(errors, cure):
    """Once, however many writes fail."""
    assert [cure in error for error in errors] == [True]
    errors.clear()


async def test_a_locked_database_refuses_the_move_and_the_same_button_works_afterwards(
    impatient, room, errors
):
    await room.start()
    hand, before = room.alice.panel, await room.saved()
    shown = hand.text

    with connect(room) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "couldn't save" in (await room.alice.press(hand, "Draw")).text
        assert hand.text == shown
        assert_host_was_told(errors, "Close any other program")

    await room.alice.press(hand, "Draw")
    assert (await room.saved()).match == before.match.play("draw")


async def test_an_ai_waits_out_a_locked_database(impatient, slow_room, errors):
    room = slow_room
    await room.start(players=2)
    hand = room.alice.panel
    while hand.moves:
        await room.alice.move(hand)
    before = await room.saved()

    with connect(room) as other:
        other.execute("BEGIN IMMEDIATE")
        await room.wait(SLOW_BEAT + 20)
        assert await room.saved() == before
        assert_host_was_told(errors, "Close any other program")

    await room.wait(30)
    assert hand.moves


async def test_a_full_disk_loses_nothing_and_costs_nobody_their_turn(room, errors):
    await room.start(friends=[room.bob])
    hand, before = room.alice.panel, await room.saved()
    async with room.bot.database.transaction() as writer:
        await writer.run("CREATE TABLE ballast (data TEXT)")
        await writer.run(
            "CREATE TRIGGER big AFTER INSERT ON moves"
            " BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
        )
        await writer.rows("PRAGMA max_page_count = 1")

    assert "couldn't save" in (await room.alice.press(hand, "Draw")).text
    await room.wait(3 * 60 * 60)
    assert await room.saved() == before
    assert_host_was_told(errors, "Free some space")

    async with room.bot.database.transaction() as writer:
        await writer.rows("PRAGMA max_page_count = 100000")
    await room.wait(15)
    assert room.bot.parts.saving.trouble is None
    await room.alice.press(hand, "Draw")
    assert (await room.saved()).match == before.match.play("draw")


@pytest.mark.spread(3)
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = 'not json' WHERE id = ?",
        "UPDATE tables SET state = '[]' WHERE id = ?",
        "UPDATE tables SET state = json_set(state, '$.rules_version', 99) WHERE id = ?",
        "UPDATE tables SET state = json_set(state, '$.seats', json('[]')) WHERE id = ?",
        "UPDATE tables SET state = json_set(state, '$.checkpoint', NULL) WHERE id = ?",
        "UPDATE moves SET notation = 'pass' WHERE table_id = ?",
        "DELETE FROM moves WHERE table_id = ?",
    ],
)
async def test_one_unreadable_game_is_kept_aside_and_stops_no_other(room, damage):
    other = await room.bob.slash("play war", where=room.add_channel("other"))
    await room.start()
    hand = room.alice.panel
    await room.alice.press(hand, "Draw")
    broken = await room.saved()
    with connect(room) as database:
        database.execute(damage, [broken.id])
    await room.restart()

    assert "can't read that saved game" in (await room.alice.press(hand, "Draw")).text
    await room.bob.press(other, "Start")
    assert other.moves
    assert not (await room.alice.slash("play crazy-eights")).is_private
    with connect(room) as database:
        assert database.execute("SELECT 1 FROM tables WHERE id = ?", [broken.id]).fetchall()


async def test_end_frees_the_channel_of_an_unreadable_game(room):
    await room.start()
    with connect(room) as database:
        database.execute("UPDATE tables SET state = ?", [json.dumps({"game": "snap"})])
    await room.restart()

    assert "channel is free" in (await room.alice.slash("end")).text
    assert not (await room.alice.slash("play war")).is_private


@pytest.mark.unshared
async def test_a_picture_that_fails_leaves_a_frame_in_text(room, errors, monkeypatch):
    await room.start()
    hand = room.alice.panel

    with monkeypatch.context() as patch:
        patch.setattr(game_page, "draw_table", lambda *_: 1 / 0)
        await room.alice.press(hand, "Draw")
    assert hand.picture is None
    assert "Your hand:" in hand.text
    assert all("ZeroDivisionError" in error for error in errors) and errors
    errors.clear()

    await room.alice.press(hand, "Draw")
    assert hand.picture


@pytest.mark.spread(1)
@pytest.mark.parametrize("fault", [lambda *_: 1 / 0, lambda *_: "not a move"])
@pytest.mark.unshared
async def test_an_ai_that_fails_still_moves(room, errors, monkeypatch, fault):
    await room.spare_pictures()
    monkeypatch.setitem(vars(PACKS["crazy-eights"].ai), "choose", fault)
    await room.start(winning_score=1, players=2)

    await room.play({room.alice: room.alice.panel})

    assert (await room.saved()).phase is Phase.FINISHED
    assert all("the AI failed" in error for error in errors) and errors
    errors.clear()
