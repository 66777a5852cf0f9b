"""The client as a whole: its commands, its intents, and letting go."""

import gc
import io
import os
import threading
import weakref

import discord
import psutil
import pytest
from jsonschema_rs import ValidationError

from bot import create_bot
from bot.chat.delivery.delivery import FEWEST_STOPPED
from bot.store.games.messages import MessageStore
from rules import GAMES
from tests.harness.payloads import check_schema, command_size
from tests.harness.room import open_room
from tests.packs import OF_LUCK


def syncs(room):
    return [request.json for request in room.requests if request.method == "PUT"]


async def test_play_has_every_game_with_its_options_within_discords_size(room):
    [play] = [command for command in syncs(room)[0] if command["name"] == "play"]
    games = {
        game["name"]: {one["name"]: one for one in game["options"]} for game in play["options"]
    }

    assert games.keys() == GAMES.keys()
    assert command_size(play) <= 8000
    score = games["crazy-eights"]["winning_score"]
    assert (score["min_value"], score["max_value"]) == (1, 9999)
    assert [one["value"] for one in games["concentration"]["pairs"]["choices"]] == [
        6,
        8,
        10,
        12,
        18,
        26,
    ]
    first = {game: options for game, options in games.items() if "turn_time" in options}
    assert {*games} - {*first} == {"hearts", "spades", "euchre", "gin-rummy"}
    assert {game for game, options in first.items() if "skill" not in options} == {*OF_LUCK}
    assert all("opponent" in options for options in first.values())
    assert all("invite" in options for options in games.values())


async def test_commands_are_synced_only_when_they_changed(room):
    await room.restart()
    assert len(syncs(room)) == 1

    await MessageStore(room.bot.database).remember_digest(
        room.env.bot.application_id, "an older version's"
    )
    await room.restart()
    assert len(syncs(room)) == 2


async def test_create_bot_needs_no_token_and_no_privileged_intent(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDNIGHT_DATABASE", str(tmp_path / "ours.db"))
    monkeypatch.setenv("CARDNIGHT_AI_PAUSE", "0")

    client = create_bot()

    assert isinstance(client, discord.AutoShardedClient)
    assert (client.settings.database, client.settings.ai_pause) == (str(tmp_path / "ours.db"), 0)
    assert not (
        client.intents.members or client.intents.presences or client.intents.message_content
    )
    await client.close()
    assert client.is_closed()


async def test_closing_releases_threads_and_the_helper_process(tmp_path, errors, luck):
    threads, children = set(threading.enumerate()), set(psutil.Process().children())

    async with open_room(tmp_path / "cardnight.db") as room:
        await room.start(skill="hard", winning_score=1)
        await room.play({room.alice: room.alice.panel})
        assert set(psutil.Process().children()) > children

    assert set(psutil.Process().children()) <= children
    for thread in set(threading.enumerate()) - threads:
        if not thread.name.startswith("asyncio"):  # those belong to the event loop
            thread.join(5)
            assert not thread.is_alive(), thread.name


@pytest.mark.skipif(
    not os.environ.get("DISCORD_OPENAPI"),
    reason="requests are held to Discord's schema only when DISCORD_OPENAPI names its openapi.json",
)
def test_the_schema_that_every_request_is_held_to_catches_a_bad_one():
    command = {"name": "play", "description": "x" * 101}
    with pytest.raises(ValidationError):
        check_schema("PUT", "/applications/1/commands", [command])


async def test_commands_are_offered_only_in_servers_and_the_bots_own_dm(room):
    for command in syncs(room)[0]:
        assert command["integration_types"] == [0]
        assert command["contexts"] in ([0], [0, 1])
    in_dms = {command["name"] for command in syncs(room)[0] if 1 in command["contexts"]}
    assert in_dms >= {"play", "hand", "help", "profile", "stats", "forget-me"}
    assert not in_dms & {"invite", "tables", "leaderboard", "settings", "bar"}


@pytest.mark.thorough
async def test_tables_that_have_ended_do_not_pile_up_in_memory(room):
    room.deny_bot(room.channel, "attach_files")
    made = []
    for _ in range(FEWEST_STOPPED + 5):
        await room.alice.slash("play war")
        made.append(weakref.ref(await room.bot.parts.delivery._messages_of(await room.saved())))
        await room.alice.slash("end")
        await room.wait(60)  # one person may open only so many

    gc.collect()

    assert sum(one() is not None for one in made) == FEWEST_STOPPED


@pytest.fixture
def garbage():
    """Gives the kinds of object that only the collector could free."""

    def kinds():
        gc.collect()
        return {type(one) for one in gc.garbage}

    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    yield kinds
    gc.set_debug(0)
    gc.garbage.clear()


async def test_play_leaves_no_click_or_picture_for_the_collector(room, garbage):
    await room.start("go-fish")
    panels = {room.alice: await room.alice.press(room.table, "My hand")}
    await room.play(panels, until=lambda table: table.revision > 5)

    assert not garbage() & {discord.Interaction, io.BytesIO}
