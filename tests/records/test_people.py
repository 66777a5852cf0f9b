"""Leaderboards show people as they are now, and someone forgotten is gone from the disk."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.chat.people.membership import FRESH_SECONDS
from bot.store.database import write
from bot.store.games.messages import Address, MessageStore
from bot.table.clocks.deadlines import catch_up
from bot.table.model import FORGOTTEN
from bot.table.seats import seating
from tests.harness.room import open_room
from tests.records.club import ANN, BEN, dump, finish, tables_with
from tests.records.test_privacy import erase, forget
from tests.released.test_released import old  # noqa: F401


@pytest.fixture
def room(room):
    room.deny_bot(room.channel, "attach_files")
    return room


async def play(room, *friends):
    table = await room.start("concentration", friends=friends, pairs=6, players=len(friends) + 1)
    await finish(room)
    return table


async def board(friend):
    return (await friend.slash("leaderboard", game="concentration")).text


async def test_a_leaderboard_follows_a_new_nickname_and_a_new_profile_name(room):
    await play(room, room.bob)
    bob = room.env.backend.guilds[room.guild.id].members[room.bob.id]

    bob.nick = "Robert"
    await room.wait(FRESH_SECONDS + 1)
    assert "Robert" in await board(room.alice)
    bob.nick = "Rob"
    await room.bob.slash("help")
    assert "Rob ·" in await board(room.alice)
    await room.bob.slash("profile", name="Bobbin")
    assert "Bobbin" in await board(room.alice)


async def test_namesakes_are_told_apart(room):
    await play(room, room.bob)
    await room.bob.slash("profile", name="Alice")

    shown = (await board(room.carol)).replace("\u200b", "")
    card = (await room.alice.slash("stats", member=room.bob)).text.replace("\u200b", "")

    assert "Alice (@alice)" in shown
    assert "Alice (@bob)" in shown
    assert "Alice (@bob)'s card" in card


async def test_a_row_without_a_name_is_never_a_mention(room):
    await play(room, room.bob)
    await write(room.bot.database, "UPDATE standings SET name = ''")
    await room.restart()
    room.fail("GET", "/guilds/*/members/*", status=403, code=50001, times=None)
    assert "<@" not in await board(room.carol)

    room.heal()
    assert "Bob" in await board(room.carol)


async def test_two_forgotten_players_look_different(room):
    table = await play(room, room.bob, room.carol)
    await forget(room.bob)
    await forget(room.carol)

    replay = await room.alice.press(table, "Replay")

    assert "Former player 2" in replay.text
    assert "Former player 3" in replay.text


def files_with(database, *traces):
    files = Path(database).parent.glob(f"{Path(database).name}*")
    return {path.name for path in files if any(trace in path.read_bytes() for trace in traces)}


def traces_of(friend):
    return str(friend.id).encode(), friend.id.to_bytes(8, "big"), b"Bob", b'"bob"'


async def test_no_byte_of_them_is_left_in_a_running_bot_s_files(room, old):  # noqa: F811
    database = room.settings.database
    await room.bob.slash("profile", name="Bobbin")
    await play(room, room.bob)
    await room.start(friends=[room.bob])
    backup = "old.db.schema-3.backup"
    assert files_with(database, *traces_of(room.bob)) >= {"old.db-wal", backup}

    await forget(room.bob)

    assert files_with(database, *traces_of(room.bob)) == set()
    with closing(sqlite3.connect(Path(database).with_name(backup))) as kept:
        assert kept.execute("SELECT 1 FROM sittings WHERE user_id = ?", [room.alice.id]).fetchone()


@pytest.mark.spread(1)
async def test_presses_that_race_the_erasure_leave_no_seat_to_nobody(
    database_location, errors, luck
):
    async with open_room(database_location) as room:
        room.deny_bot(room.channel, "attach_files")
        table = await room.start("war", friends=[room.bob])
        await room.play({room.alice: table}, until=lambda saved: saved.turn == 1)
        question = await room.bob.slash("forget-me")

        room.bob.tap(question, question.control("Erase everything")["custom_id"])
        room.bob.tap(table, table.moves[0]["custom_id"])
        room.bob.tap(table, f"do:{(await room.saved()).id}:take:1")
        await room.settle()

        assert [person.name for person in (await room.saved()).people] == ["Alice"]
        assert tables_with(await dump(room.bot.database), room.bob.id, "Bob") == set()


async def test_a_seat_whose_person_was_erased_in_it_goes_to_the_ai(club):
    table = await club.start(ANN, BEN, game="frogs")
    await erase(club, BEN)
    club.tables.forget(table.id)
    await MessageStore(club.database).remember(table.id, "dm", BEN.id, Address(1, 1))
    await MessageStore(club.database).remember_dm(BEN.id, 1, None)

    table = await club.change(table, catch_up)

    assert table.seat_of(FORGOTTEN) is None
    assert seating.open_seats(table, BEN.id) == [1]
    assert tables_with(await dump(club.database), BEN.id) == set()
