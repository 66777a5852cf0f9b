"""An evening in a voice channel, through discord.py's real voice client and audio player."""

import asyncio
import logging
import sys

import pytest

pytest.importorskip("av", reason="needs the extra `voice`")
pytest.importorskip("davey", reason="needs the extra `voice`")
pytest.importorskip("numpy", reason="needs the extra `voice`")

import discord
import numpy as np
import simcord

from bot.chat.voice.connections import Silence, Voice
from bot.sound import Effect, library
from bot.sound.mixer import FADE_FRAMES, FRAME
from rules import GAMES
from tests.packs import PACKS
from tests.sound.measure import level, peak
from tests.sound.voice_server import VoiceServer

GAME = GAMES["crazy-eights"]
CODEC_DELAY = 156  # samples: Opus looks 6.5 ms ahead


class Evening:
    """A server with two voice channels. Ann, the host, is in the lounge."""

    def __init__(self, env, voice, server):
        self.env, self.voice, self.server = env, voice, server
        self.guild = env.create_guild()
        self.lounge = self.guild.create_voice_channel("Lounge")
        self.attic = self.guild.create_voice_channel("Attic")
        self.ann = self.arrive("Ann", self.lounge)

    def arrive(self, name, channel, bot=False):
        member = self.guild.add_member(self.env.create_user(name, bot=bot))
        self.move(member, channel)
        return member

    def move(self, member, channel):
        self.env.backend.set_voice_state(self.guild.id, member.id, channel and channel.id)

    async def join(self, table="table", music=False, effects=True):
        return await self.voice.join(
            table_id=table,
            guild_id=self.guild.id,
            host_id=self.ann.id,
            tune=PACKS[GAME.id].tune,
            music=music,
            effects=effects,
        )

    def bot_is_in(self, channel):
        state = self.guild.voice_states().get(self.env.bot.user.id)
        return state is not None and state.channel_id == channel.id

    def bot_is_gone(self):
        listed = self.env.bot.user.id in self.guild.voice_states()
        return not listed and not self.env.bot.voice_clients

    async def listen(self, frames):
        await self.server.catch_up()
        wanted = len(self.server.packets) + frames
        await until(lambda: len(self.server.packets) >= wanted)

    async def wait_for_quiet(self):
        server = self.server
        await until(lambda: server.packets and server.has_fallen_silent and not server.speaking)


async def until(condition):
    for _ in range(12_000):
        if condition():
            return
        await asyncio.sleep(0.005)
    pytest.fail("it never happened")


def likeness(heard, sound, start=0):
    """How well what was heard from `start` on correlates with a sound."""
    heard = heard[CODEC_DELAY + start :][: len(sound)]
    return np.corrcoef(heard.ravel(), sound[: len(heard)].ravel())[0, 1]


@pytest.fixture
async def evening(monkeypatch, caplog):
    monkeypatch.setattr(discord.player.AudioPlayer, "DELAY", 0.004)  # five times real speed
    for limit in ("CONNECT_SECONDS", "LAST_EFFECT_SECONDS"):
        monkeypatch.setattr(f"bot.chat.voice.connections.{limit}", 60)
    client = discord.Client(intents=discord.Intents(guilds=True, voice_states=True))
    voice = Voice(client)
    client.event(voice.on_voice_state_update)
    env = simcord.Env(client)
    await env.start()
    transport, server = await asyncio.get_running_loop().create_datagram_endpoint(
        lambda: VoiceServer(env), local_addr=("127.0.0.1", 0)
    )
    evening = Evening(env, voice, server)
    await env.settle()
    yield evening
    await voice.close()
    transport.close()
    await env.shutdown()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert server.refuses or not errors


async def test_the_games_music_reaches_the_hosts_channel(evening):
    assert await evening.join(music=True, effects=False) is None
    assert evening.bot_is_in(evening.lounge)
    evening.voice.play("table", Effect.WAR)  # switched off
    await evening.listen(FADE_FRAMES + 60)

    heard, start = evening.server.heard(), FADE_FRAMES * FRAME
    music = library.music(PACKS[GAME.id].tune)[start : len(heard)]
    assert likeness(heard, music, start) > 0.98
    assert level(heard[start:]) == pytest.approx(level(music), abs=1)
    await until(lambda: evening.server.speaking)
    assert not discord.opus.is_loaded()


async def test_an_effect_is_heard_over_the_music(evening):
    await evening.join(music=True)
    await evening.listen(FADE_FRAMES)
    evening.voice.play("table", Effect.MATCH)
    await evening.listen(100)

    heard = evening.server.heard()
    without_music = (
        heard - np.roll(library.music(PACKS[GAME.id].tune), CODEC_DELAY, axis=0)[: len(heard)]
    )
    match = library.effects()[Effect.MATCH]
    starts = range(FADE_FRAMES * FRAME, len(heard) - len(match), FRAME)
    assert max(likeness(without_music, match, start) for start in starts) > 0.95
    assert peak(heard) < -3


async def test_with_only_effects_nothing_is_sent_between_them(evening):
    await evening.join()
    for effect in (Effect.MATCH, Effect.BOOK):
        assert not evening.server.packets
        evening.voice.play("table", effect)
        await evening.wait_for_quiet()
        sound = library.effects()[effect]
        assert len(evening.server.packets) == -(-len(sound) // FRAME)
        assert likeness(evening.server.heard(), sound) > 0.95
        evening.server.packets.clear()


async def test_the_switches_change_without_a_second_call(evening):
    await evening.join(music=True)
    await evening.listen(5)
    assert await evening.join(music=False) is None
    await evening.wait_for_quiet()
    assert await evening.join(music=True) is None
    await evening.listen(5)
    assert evening.server.calls == 1

    assert await evening.join(music=False, effects=False) is None
    assert evening.bot_is_gone()


async def test_the_fanfare_finishes_before_the_bot_leaves(evening):
    await evening.join()
    evening.voice.play("table", Effect.WIN)
    await evening.voice.leave("table")
    assert evening.bot_is_gone()
    await until(lambda: len(evening.server.packets) * FRAME >= len(library.effects()[Effect.WIN]))


async def test_a_rematch_waits_for_the_last_game_to_leave(evening):
    await evening.join()
    evening.voice.play("table", Effect.PLAY)
    assert await asyncio.gather(evening.voice.leave("table"), evening.join("next")) == [None, None]
    assert evening.bot_is_in(evening.lounge)


async def test_of_two_tables_at_once_the_second_stays_silent(evening):
    assert await asyncio.gather(evening.join(), evening.join("second")) == [None, Silence.BUSY]
    evening.voice.play("second", Effect.WAR)
    await evening.voice.leave("second")
    assert evening.bot_is_in(evening.lounge)
    assert not evening.server.packets


@pytest.mark.parametrize("package", ["av", "davey", "nacl", "numpy"])
async def test_part_of_the_extra_is_missing(evening, monkeypatch, package):
    monkeypatch.setitem(sys.modules, package, None)
    assert await evening.join() is Silence.NOT_INSTALLED


async def test_the_host_is_not_in_voice(evening):
    evening.arrive("Ben", evening.lounge)
    evening.move(evening.ann, None)
    assert await evening.join() is Silence.HOST_NOT_IN_VOICE


@pytest.mark.parametrize("permission", ["view_channel", "connect", "speak"])
async def test_the_bot_lacks_a_permission(evening, permission):
    await evening.env.bot.get_channel(evening.lounge.id).set_permissions(
        evening.env.bot.get_guild(evening.guild.id).me, **{permission: False}
    )
    assert await evening.join() is Silence.NO_PERMISSION


async def test_the_host_is_on_a_stage(evening):
    evening.move(evening.ann, evening.guild.create_stage_channel("Stage"))
    assert await evening.join() is Silence.NO_PERMISSION


async def test_the_channel_is_full(evening):
    booth = evening.guild.create_voice_channel("Booth", user_limit=1)
    evening.move(evening.ann, booth)
    await evening.env.bot.get_channel(booth.id).set_permissions(
        evening.env.bot.get_guild(evening.guild.id).me, move_members=False
    )
    assert await evening.join() is Silence.NO_PERMISSION


async def test_a_refused_call_leaves_nothing_behind(evening):
    evening.server.refuses = True
    assert await evening.join() is Silence.FAILED
    await until(evening.bot_is_gone)


async def test_an_unanswered_call_times_out_and_the_next_one_works(evening, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.chat.voice.connections.CONNECT_SECONDS", 0.1)
        evening.server.answers = False
        assert await evening.join() is Silence.FAILED
    await until(evening.bot_is_gone)
    evening.server.answers = True
    assert await evening.join() is None


@pytest.fixture
async def ringing(evening):
    """A join that Discord has not answered yet."""
    evening.server.answers = False
    joining = asyncio.create_task(evening.join())
    await until(lambda: evening.server.calls)
    return joining


async def test_the_game_ends_while_the_bot_connects(evening, ringing):
    leaving = asyncio.create_task(evening.voice.leave("table"))
    evening.server.answer(evening.guild.id)
    await asyncio.gather(ringing, leaving)
    assert evening.bot_is_gone()


async def test_the_host_goes_while_the_bot_connects(evening, ringing):
    evening.move(evening.ann, None)
    evening.server.answer(evening.guild.id)
    assert await ringing is Silence.HOST_NOT_IN_VOICE
    assert evening.bot_is_gone()


async def test_a_cancelled_join_leaves_nothing_behind(evening, ringing):
    ringing.cancel()
    await asyncio.wait([ringing])
    assert evening.bot_is_gone()


async def test_the_bot_stays_for_the_last_person_but_not_for_another_bot(evening):
    ben = evening.arrive("Ben", evening.lounge)
    evening.arrive("Jukebox", evening.lounge, bot=True)
    await evening.join(music=True)
    evening.move(evening.ann, None)
    await evening.listen(10)
    evening.move(ben, evening.attic)
    await until(evening.bot_is_gone)


async def test_moved_by_a_moderator_the_bot_plays_on_only_where_there_are_people(evening):
    evening.arrive("Ben", evening.attic)
    await evening.join(music=True)
    evening.move(evening.env.bot.user, evening.attic)
    evening.move(evening.ann, None)
    await evening.listen(10)
    evening.move(evening.env.bot.user, evening.lounge)
    await until(evening.bot_is_gone)


async def test_after_a_kick_another_table_may_have_the_connection(evening):
    await evening.join(music=True)
    evening.move(evening.env.bot.user, None)
    await until(evening.bot_is_gone)
    evening.voice.play("table", Effect.PLAY)
    assert await evening.join("second") is None
    await evening.voice.leave("table")
    assert evening.bot_is_in(evening.lounge)


async def test_closing_hangs_up_for_good(evening):
    await evening.join(music=True)
    await evening.voice.close()
    assert evening.bot_is_gone()
    assert await evening.join() is Silence.FAILED
