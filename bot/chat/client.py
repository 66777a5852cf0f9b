"""The discord.py client: it opens the house, and passes Discord's events on."""

import logging

import discord
from discord import app_commands

from bot.chat import features
from bot.chat.answering import answering
from bot.chat.budget import request_trace
from bot.chat.clicks import dispatch
from bot.chat.faults import REQUEST_ERRORS, in_brief
from bot.chat.house import House
from bot.chat.sync import sync_commands
from bot.settings import Settings
from bot.store.database import Database
from bot.store.opening import open_database
from bot.table.model import Happening, Phase
from bot.table.refusal import Refusal, Why

log = logging.getLogger(__name__)

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["CardNight"]):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Commands answer for their own errors. This is for those that never got to run."""
        log.warning("A command could not be read: %s", error)
        async with answering(interaction):
            raise Refusal(Why.UNKNOWN_COMMAND)


class CardNight(discord.AutoShardedClient):
    house: House  # from login on

    def __init__(self, settings: Settings) -> None:
        super().__init__(
            # Messages are only counted, to notice a buried table. Their content is not sent to us.
            intents=discord.Intents(guilds=True, guild_messages=True, voice_states=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=0.5,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,  # type: ignore[arg-type]
            http_trace=request_trace(settings),
        )
        self.settings = settings
        self.tree = Tree(
            self,
            # In a group DM, or a server that the bot is not in, a table would have no safe place.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        commands, self._actions = features.load()
        for command in commands:
            self.tree.add_command(command)
        self._is_open = False
        self._shards_down: set[int] = set()

    @property
    def database(self) -> Database:
        return self.house.database

    async def live_tables(self) -> int:
        return await self.house.tables.store.count_live()

    async def setup_hook(self) -> None:
        await self._close_house()
        self.house = House(self, self.settings, await open_database(self.settings.database))
        self._is_open = True
        if 0 in self.house.shards.ids:
            try:
                await sync_commands(self.tree, self.house.messages)
            except REQUEST_ERRORS as error:
                log.error("Slash commands stay as they were until a restart: %s", in_brief(error))

    async def close(self) -> None:
        await self._close_house()
        if self.user is not None:  # discord.py cannot close a sharded client that never logged in
            await super().close()
        else:
            await discord.Client.close(self)

    async def on_ready(self) -> None:
        self._shards_down.clear()
        self.house.alarm.go_online()
        self.house.housekeeping.start()
        await self.house.relay.start()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self.house.alarm.go_offline()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if not self._shards_down:
            self.house.alarm.go_online()

    on_shard_ready = on_shard_resumed

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CLICKS and self._is_open:
            await dispatch(interaction, self._actions)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.house.director.note_chatter(message.channel.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.house.director.note_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.house.director.note_deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_channel(channel.id, Happening.CHANNEL_GONE)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose_channel(event.thread_id, Happening.CHANNEL_GONE)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._lose_channel(event.thread_id, Happening.THREAD_LOCKED)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for phase in (Phase.LOBBY, Phase.PLAYING):
            table_ids = await self.house.tables.store.in_guild(guild.id, phase)
            await self.house.put_away(table_ids, Happening.BOT_REMOVED)
        await self.house.housekeeping.note_removed(guild.id)

    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        await self.house.voice.on_voice_state_update(member, before, after)

    async def _lose_channel(self, channel_id: int, why: Happening) -> None:
        if table_id := await self.house.tables.store.live_in(channel_id):
            await self.house.put_away([table_id], why)

    async def _close_house(self) -> None:
        if self._is_open:
            self._is_open = False
            await self.house.close()
