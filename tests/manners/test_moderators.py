"""What moderators and organisers can do, and nobody else."""

import pytest

from bot.table.model import Phase
from tests.manners.server import bobs_turn, finished

NOT_YOURS = "moderators and organisers"


@pytest.fixture
def morgan(room):
    return room.add_friend("Morgan", manage_guild=True)


async def name_organisers(morgan, *roles):
    panel = await morgan.slash("settings")
    await morgan.press(panel, "People")
    return await morgan.send(panel, "do::house-organisers:", [str(role.id) for role in roles])


async def test_an_organiser_sets_up_and_starts_any_lobby_while_the_role_is_named(room, morgan):
    carol, table = room.carol, await room.alice.slash("play crazy-eights")
    assert "everyone" in (await name_organisers(morgan, room.guild.default_role)).text
    await name_organisers(morgan, room.guild.roles["carol"])
    setup = await carol.press(table, "Setup")
    set_players = f"do:{(await room.saved()).id}:set:players"
    await carol.send(setup, set_players, ["3"])
    await carol.press(table, "Start")
    saved = await room.saved()
    assert (saved.phase, len(saved.seats), saved.host_id) == (Phase.PLAYING, 3, room.alice.id)

    panel = await carol.slash("moderate")
    assert "Manage Server" in (await carol.send(panel, "do::house-organisers:", [])).text
    await name_organisers(morgan)
    assert NOT_YOURS in (await carol.press(panel, "Server nicknames only: off")).text
    for command in ("remove", "bar", "unbar"):
        assert NOT_YOURS in (await carol.slash(command, member=room.alice)).text
    assert NOT_YOURS in (await carol.slash("reset-leaderboard")).text


async def test_a_moderator_removes_a_player_from_a_game(room, morgan):
    dm = await bobs_turn(room)
    assert "isn't at the table" in (await morgan.slash("remove", member=room.carol)).text
    await morgan.slash("remove", member=room.bob)

    assert "no longer at this table" in dm.text
    assert "You were removed" in (await room.bob.press(room.table, "Join")).text


async def test_a_bar_outlasts_erasing_and_a_restart_until_it_is_undone(room, morgan):
    bob, table = room.bob, await room.alice.slash("play war")
    await bob.press(table, "Join")
    assert "can't be barred" in (await morgan.slash("bar", member=morgan)).text
    await morgan.slash("bar", member=bob)
    assert len((await room.saved()).people) == 1

    await bob.press(await bob.slash("forget-me"), "Erase everything")
    assert "erased" in bob.told
    await room.restart()
    assert "barred" in (await bob.press(table, "Join")).text
    assert "barred" in (await bob.slash("play war")).text
    assert "I can't invite" in (await room.alice.slash("invite", friend=bob)).text
    assert bob.mention in (await morgan.slash("moderate")).text
    assert "War" in (await bob.slash("play war", bob.user.dm_channel)).text

    await morgan.slash("unbar", member=bob)
    assert await bob.press(table, "Join") is None


async def test_only_nicknames_reach_the_servers_tables(room, morgan):
    await room.alice.slash("profile", name="Rude")
    table = await room.alice.slash("play war")
    await morgan.press(await morgan.slash("moderate"), "Server nicknames only: off")
    assert "Rude" not in table.text and "Alice" in table.text

    for friend in (room.alice, room.bob):
        await friend.slash("profile", friend.user.dm_channel, name="Ruder")
    await room.bob.press(table, "Join")
    assert [person.name for person in (await room.saved()).people] == ["Alice", "Bob"]


async def test_a_leaderboard_is_reset_only_once_confirmed_and_histories_stay(room, morgan):
    await finished(room)
    await morgan.press(await morgan.slash("reset-leaderboard"), "Cancel")
    assert "Bob" in (await morgan.slash("leaderboard", game="crazy-eights")).text

    await morgan.press(await morgan.slash("reset-leaderboard"), "Reset leaderboard")
    assert "Bob" not in (await morgan.slash("leaderboard", game="crazy-eights")).text
    assert "in 1 game" in (await room.bob.slash("stats")).text

    await room.start(players=2, winning_score=1)
    await room.play({room.alice: room.alice.panel})
    board = (await morgan.slash("leaderboard", game="crazy-eights")).text
    assert "Alice" in board and "Bob" not in board and " 2 games" not in board
