"""A table with music or sound, from /play to the packets that a listener gets."""

import asyncio

import pytest

pytest.importorskip("av", reason="needs the extra `voice`")
pytest.importorskip("davey", reason="needs the extra `voice`")
pytest.importorskip("numpy", reason="needs the extra `voice`")

import discord

from bot.chat.voice.table_sound import effects
from bot.sound import Effect, library
from tests.games.playing import start
from tests.packs import PACKS, SHORT, ByGame
from tests.sound.test_voice import likeness, until
from tests.sound.voice_server import VoiceServer


def sit_in_voice(room, friend):
    lounge = room.guild.create_voice_channel("Lounge")
    room.env.backend.set_voice_state(room.guild.id, friend.id, lounge.id)
    return lounge


async def said_of_silence(room):
    def said():
        return [message.text for message in room.alice.private if "silence" in message.text]

    await until(said)
    return said()


@pytest.mark.spread(1)
@pytest.mark.parametrize(
    ("switch", "reason"),
    [("music", "the host isn't in a voice channel"), ("sound", "Connect and Speak")],
)
async def test_a_table_says_once_why_it_is_silent_and_goes_on(room, switch, reason):
    await room.spare_pictures()
    if switch == "sound":
        room.deny_bot(sit_in_voice(room, room.alice), "speak")
    table = await room.start(winning_score=1, **{switch: True})

    await room.play({room.alice: room.alice.dms[0]})

    [said] = await said_of_silence(room)
    assert reason in said
    assert "Rematch" in table.labels


@pytest.fixture
async def listener(room, monkeypatch):
    monkeypatch.setattr(discord.player.AudioPlayer, "DELAY", 0.002)  # ten times real speed
    bot = room.env.bot
    monkeypatch.setattr(bot, "ws", bot._get_websocket(room.guild.id))  # its one shard's
    transport, server = await asyncio.get_running_loop().create_datagram_endpoint(
        lambda: VoiceServer(room.env), local_addr=("127.0.0.1", 0)
    )
    sit_in_voice(room, room.alice)
    await room.settle()
    yield server
    await room.bot.parts.voice.close()
    transport.close()


async def next_sound(listener):
    await until(lambda: listener.packets and listener.has_fallen_silent)
    heard = listener.heard()
    listener.packets.clear()
    return heard


async def test_the_deal_and_a_move_are_heard_and_the_bot_leaves_with_the_game(room, listener):
    table = await room.alice.slash("play concentration", sound=True)
    await room.bob.press(table, "Join")
    room.alice.tap(table, table.control("Start")["custom_id"])
    assert likeness(await next_sound(listener), library.effects()[Effect.DEAL]) > 0.8

    mover = [room.alice, room.bob][(await room.saved()).turn]
    mover.tap(table, table.moves[0]["custom_id"])
    assert likeness(await next_sound(listener), library.effects()[Effect.PLAY]) > 0.8

    await room.alice.slash("end")
    await until(lambda: not room.env.bot.voice_clients)


EFFECTS = ByGame(
    {
        "concentration": {Effect.PLAY, Effect.MATCH},
        "crazy-eights": {Effect.PLAY, Effect.DRAW},
        "frogs": {Effect.PLAY},
        "go-fish": {Effect.DRAW, Effect.BOOK},
        "old-maid": {Effect.DRAW, Effect.MATCH},
        "war": {Effect.PLAY, Effect.WAR},
        "hearts": {Effect.DRAW, Effect.PLAY, Effect.MATCH},
        "spades": {Effect.DRAW, Effect.PLAY, Effect.MATCH},
        "euchre": {Effect.PLAY, Effect.MATCH},
        "gin-rummy": {Effect.PLAY, Effect.DRAW},
    }
)


@pytest.mark.spread(3)
@pytest.mark.parametrize("game", PACKS)
async def test_each_game_has_effects_for_its_moves_and_for_its_end(room, game):
    sounds = []

    async def listen(old, new):
        sounds.extend(effects(PACKS[game], old, new) if old and old.match else ())

    room.bot.tables.watchers.append(listen)
    await room.alice.slash("profile", text_only=True)
    _, panels = await start(room, game, **SHORT[game])

    await room.play(panels)

    has_won = 0 in (await room.saved()).match.winners
    assert EFFECTS[game] <= set(sounds)
    assert sounds[-1] is (Effect.WIN if has_won else Effect.LOSE)
