"""Plays a table's music and effects in its host's voice channel.

What needs the extra `voice` is imported only once a table asks for sound.
"""

import asyncio
import logging
from contextlib import suppress
from enum import StrEnum, auto
from typing import TYPE_CHECKING

import discord

from bot.chat.api import cache
from bot.sound import Effect, encryption_fault, is_installed
from bot.sound.score import Score
from bot.tools.locks import Locks

if TYPE_CHECKING:
    from bot.sound.mixer import Mixer
    from bot.sound.synth import Samples

log = logging.getLogger(__name__)

CONNECT_SECONDS = 10.0
LAST_EFFECT_SECONDS = 5.0

Channel = discord.VoiceChannel | discord.StageChannel


class Silence(StrEnum):
    """Why a game goes on without sound."""

    NOT_INSTALLED = auto()
    HOST_NOT_IN_VOICE = auto()
    NO_PERMISSION = auto()  # also a full channel, a stage or the AFK channel
    BUSY = auto()  # another table has the server's one connection
    FAILED = auto()


class MixerSource(discord.AudioSource):
    """A mixer's sound. It ends when the mixer falls idle, which puts out the speaking light."""

    def __init__(self, mixer: "Mixer") -> None:
        from bot.sound.opus import Encoder

        self._mixer = mixer
        self._encoder = Encoder()

    def is_opus(self) -> bool:
        return True

    def read(self) -> bytes:
        return b"" if self._mixer.is_idle else self._encoder.encode(self._mixer.next_frame())


class _Speaker:
    """One table's voice connection, with an audio player for as long as there is sound."""

    def __init__(self, connection: discord.VoiceClient, mixer: "Mixer") -> None:
        self.guild = connection.guild
        self._connection = connection
        self._mixer = mixer
        self._effects = False
        self._quiet = asyncio.Event()
        self._quiet.set()

    @property
    def is_live(self) -> bool:
        """False once kicked. The event does not say: discord.py's own reconnect looks the same."""
        return self.guild.voice_client is self._connection

    def switch(self, loop: "Samples | None", *, effects: bool) -> None:
        self._effects = effects
        if loop is None:
            self._mixer.stop_music()
        else:
            self._mixer.start_music(loop)
        self._wake()

    def play(self, effect: Effect) -> None:
        if self._effects and self._connection.is_connected():
            self._mixer.play(effect)
        self._wake()  # with effects off too: the player gives up during a long outage

    async def finish(self) -> None:
        """Fades the music out and lets the effects under way ring to their end."""
        self.switch(None, effects=False)
        with suppress(TimeoutError):
            async with asyncio.timeout(LAST_EFFECT_SECONDS):
                await self._quiet.wait()

    async def hang_up(self) -> None:
        if self.is_live or self._connection.is_connected():
            await self._connection.disconnect(force=True)

    def _wake(self) -> None:
        if self._quiet.is_set():
            self._start_player()

    def _start_player(self) -> None:
        if self._mixer.is_idle or not self._connection.is_connected():
            self._quiet.set()
            return
        self._connection.stop()  # a player that gave up still counts as playing
        self._connection.play(MixerSource(self._mixer), after=self._after_player)
        self._quiet.clear()

    def _after_player(self, error: Exception | None) -> None:
        """Runs in the player's thread. An effect may have come in just as the player ended."""
        if error:
            log.error("The audio player failed in server %s", self.guild.id, exc_info=error)
        with suppress(RuntimeError):  # the event loop has closed
            self._connection.loop.call_soon_threadsafe(
                self._quiet.set if error else self._start_player
            )


class Voice:
    """The bot's voice connections: at most one in a server, and it belongs to one table."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._speakers: dict[str, _Speaker] = {}
        # Joining and leaving take turns. A table's lock is taken before its server's.
        self._locks = Locks[str | int]()
        self._closed = False

    async def join(
        self, *, table_id: str, guild_id: int, host_id: int, tune: Score, music: bool, effects: bool
    ) -> Silence | None:
        """Joins the host's channel, or says why not. This can take seconds.

        For a table that has joined, it only sets the switches. With both off, it leaves.
        """
        if not (music or effects):
            await self.leave(table_id)
            return None
        if not is_installed():
            return Silence.NOT_INSTALLED
        if fault := encryption_fault():
            log.warning("%s", fault)
            return Silence.FAILED
        async with self._locks[table_id], self._locks[guild_id]:
            try:
                found = await self._find_speaker(table_id, guild_id, host_id)
                if isinstance(found, Silence):
                    return found
                loop = await asyncio.to_thread(_music, tune) if music else None
                found.switch(loop, effects=effects)
            except Exception as error:  # whatever goes wrong with sound, the game goes on
                log.warning("No sound in server %s: %r", guild_id, error)
                await self._hang_up(table_id)
                return Silence.FAILED
        return None

    def play(self, table_id: str, effect: Effect) -> None:
        if speaker := self._speakers.get(table_id):
            speaker.play(effect)

    async def leave(self, table_id: str) -> None:
        """Leaves once the last effect is over. A table that asks to join meanwhile is next."""
        async with self._locks[table_id]:
            if speaker := self._speakers.get(table_id):
                async with self._locks[speaker.guild.id]:
                    await speaker.finish()
                    await self._hang_up(table_id)

    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        """Leaves a channel with no person in it, whether they went or the bot was moved."""
        if before.channel == after.channel or self._table_in(member.guild.id) is None:
            return
        async with self._locks[member.guild.id]:
            table_id = self._table_in(member.guild.id)
            if table_id is not None and _is_alone(member.guild):
                await self._hang_up(table_id)

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*(self._hang_up(table_id) for table_id in self._speakers))

    async def _find_speaker(self, table_id: str, guild_id: int, host_id: int) -> _Speaker | Silence:
        if (holder := self._table_in(guild_id)) is not None:
            if self._speakers[holder].is_live:
                return self._speakers[holder] if holder == table_id else Silence.BUSY
            await self._hang_up(holder)

        guild = self._client.get_guild(guild_id)
        if guild is None or not cache.is_known(guild) or self._closed:
            return Silence.FAILED
        channel = _channel_of(guild, host_id)
        if channel is None:
            return Silence.HOST_NOT_IN_VOICE
        if not _may_speak_in(channel):
            return Silence.NO_PERMISSION

        mixer = await asyncio.to_thread(_new_mixer)
        speaker = self._speakers[table_id] = _Speaker(await _connect(channel), mixer)
        if self._closed or _is_alone(guild):  # either can happen while connecting
            await self._hang_up(table_id)
            return Silence.FAILED if self._closed else Silence.HOST_NOT_IN_VOICE
        return speaker

    async def _hang_up(self, table_id: str) -> None:
        if speaker := self._speakers.pop(table_id, None):
            await speaker.hang_up()

    def _table_in(self, guild_id: int) -> str | None:
        tables = (table for table, s in self._speakers.items() if s.guild.id == guild_id)
        return next(tables, None)


async def _connect(channel: Channel) -> discord.VoiceClient:
    try:
        return await channel.connect(timeout=CONNECT_SECONDS, self_deaf=True)
    except BaseException:
        # When cancelled, discord.py keeps the half-made connection, and refuses another.
        if half_made := channel.guild.voice_client:
            await half_made.disconnect(force=True)
        raise


def _channel_of(guild: discord.Guild, user_id: int) -> Channel | None:
    """Goes by voice states, which are complete even where members are not cached."""
    channels: list[Channel] = [*guild.voice_channels, *guild.stage_channels]
    return next((channel for channel in channels if user_id in channel.voice_states), None)


def _may_speak_in(channel: Channel) -> bool:
    if isinstance(channel, discord.StageChannel) or channel == channel.guild.afk_channel:
        return False  # Discord mutes whoever joins these
    allowed = channel.permissions_for(channel.guild.me)
    is_full = 0 < channel.user_limit <= len(channel.voice_states)
    return allowed.connect and allowed.speak and (allowed.move_members or not is_full)


def _is_alone(guild: discord.Guild) -> bool:
    """Whether the bot is in a channel with only bots. Someone unknown counts as a person."""
    channel = _channel_of(guild, guild.me.id) if cache.is_known(guild) else None
    if channel is None:
        return False
    return channel.voice_states.keys() <= {member.id for member in channel.members if member.bot}


def _new_mixer() -> "Mixer":
    """For a thread, like `_music`: even the imports are slow."""
    from bot.sound import library, mixer, opus

    opus.Encoder()  # a PyAV built without libopus fails here, before the bot shows up
    return mixer.Mixer(library.effects())


def _music(tune: Score) -> "Samples":
    from bot.sound import library

    return library.music(tune)
