"""The discord.py client. It builds its parts at login, and passes Discord's events on."""

import logging
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat.api.clock import DiscordClock
from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of, in_brief
from bot.chat.api.mentions import remember_command
from bot.chat.api.outage import Outage
from bot.chat.api.rate_limit import LimitedConnector
from bot.chat.api.timeouts import once_unblocked
from bot.chat.commands.feature import all_commands
from bot.chat.parts import Parts
from bot.chat.people import call_role
from bot.chat.router import Router
from bot.chat.slash import building, installs
from bot.chat.slash.sync import learn_commands, sync_commands
from bot.chat.slash.translator import Translator
from bot.pages.slash.choices import Choice
from bot.pages.slash.member_menus import MEMBER_MENUS
from bot.runtime.events import BotRemoved, ChannelDeleted, Gone, ThreadLocked
from bot.runtime.games.tables import Tables
from bot.runtime.installed import load_packs
from bot.settings import Settings
from bot.store.database import Engine
from bot.store.games.messages import MessageStore
from bot.store.opening import open_database
from render.catalogue import ENGLISH

log = logging.getLogger(__name__)

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["CardNight"]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        self.client.clock.hear_interaction(interaction)  # a command runs before `on_interaction`
        if interaction.command and interaction.command_id:
            remember_command(interaction.command.qualified_name.split()[0], interaction.command_id)
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Commands answer for their own errors. This is for those that never got to run."""
        log.warning("A command could not be read: %s", error)
        if self.client.router:
            await self.client.router.unknown_command(interaction)


class CardNight(discord.AutoShardedClient):
    parts: Parts  # from login on
    clock: DiscordClock

    def __init__(self, settings: Settings, *, draws_apart: bool = False) -> None:
        """One that `draws_apart` has a helper process for its pictures, and so a second core."""
        super().__init__(
            # Messages are only counted, to notice a buried table. Their content is not sent to us.
            intents=discord.Intents(
                guilds=True,
                guild_messages=True,
                moderation=True,
                voice_states=True,
                guild_scheduled_events=True,
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=0.5,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,  # type: ignore[arg-type]
        )
        self.settings = settings
        self._draws_apart = draws_apart
        self.packs, problems = load_packs()
        for problem in problems:
            log.warning("%s", problem)
        self.tree = Tree(
            self,
            # Commands that work anywhere are widened at login, if the application allows it.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        english = self.packs.words(ENGLISH)
        for command in all_commands():
            slash = building.build(command, english, self.packs, self._run, self._offer)
            self.tree.add_command(slash)
            if command.name in MEMBER_MENUS:
                self.tree.add_command(building.member_menu(command, english, self.packs, self._run))
        self.router: Router | None = None  # while open
        self._shards_down: set[int] = set()
        self.outage = Outage()

    @property
    def database(self) -> Engine:
        return self.parts.database

    @property
    def tables(self) -> Tables:
        return self.parts.tables

    async def live_tables(self) -> int:
        return await self.tables.store.count_live()

    async def login(self, token: str) -> None:
        await once_unblocked(partial(self._try_login, token))

    async def launch_shards(self) -> None:
        await once_unblocked(super().launch_shards)

    async def _try_login(self, token: str) -> None:
        await self.http.close()  # the session of an earlier try
        self.clock = DiscordClock()
        self.clock.watchers.append(self.clock.warn)
        # A connector needs a running event loop, which `create_bot` does not.
        self.http.connector = LimitedConnector(self.settings, self.outage, self.clock)
        await super().login(token)

    async def setup_hook(self) -> None:
        await self._release()
        database = await open_database(self.settings.database)
        try:
            self.parts = Parts(
                self, self.settings, self.packs, database, self.clock, is_apart=self._draws_apart
            )
            await self.parts.downtime.load()
        except BaseException:
            await database.close()  # or its threads would keep the process from ending
            raise
        self.router = self.parts.router
        if installs.allows_users(self.application):
            building.offer_anywhere(self.tree, all_commands())
        if 0 in self.parts.shards.ids:
            try:
                translator = Translator(all_commands(), self.packs)
                await sync_commands(self.tree, translator, MessageStore(self.database))
            except REQUEST_ERRORS as error:
                level = logging.WARNING if fault_of(error) is Fault.PASSING else logging.ERROR
                log.log(
                    level, "Slash commands stay as they were until a restart: %s", in_brief(error)
                )
        else:
            await learn_commands(self.tree)

    async def close(self) -> None:
        await self._release()
        if self.user is not None:  # discord.py cannot close a sharded client that never logged in
            await super().close()
        else:
            await discord.Client.close(self)

    async def on_ready(self) -> None:
        self._shards_down.clear()
        await self.parts.start()
        self.outage.watch(self.application_info, self._note_connection)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self.parts.set_connected(is_connected=False)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        self._note_connection()

    on_shard_ready = on_shard_resumed

    def _note_connection(self) -> None:
        self.parts.set_connected(is_connected=not (self._shards_down or self.outage.reason))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self.clock.hear_interaction(interaction)
        if self.router:
            self.parts.membership.note(interaction)
            if interaction.type in _CLICKS:
                await self.router.click(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.parts.delivery.note_chatter(message.channel.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.parts.night_runner.note_deleted({event.message_id})
        await self.parts.delivery.note_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.parts.night_runner.note_deleted(event.message_ids)
        await self.parts.delivery.note_deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.parts.events.announce(ChannelDeleted(channel.guild.id, channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.parts.events.announce(ChannelDeleted(event.guild_id, event.thread_id))

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self.parts.events.announce(ThreadLocked(event.guild_id, event.thread_id))

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await call_role.note_deleted(self.tables, role)

    async def on_member_ban(self, guild: discord.Guild, user: discord.abc.User) -> None:
        """Discord tells only a bot that has Ban Members or View Audit Log. We ask for neither."""
        await self.parts.events.announce(Gone(guild.id, user.id))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.parts.downtime.end(guild.id)
        if self.is_ready():
            self.parts.missed.start()

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.parts.downtime.begin(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.parts.downtime.forget(guild.id)
        await self.parts.events.announce(BotRemoved(guild.id))
        await self.parts.housekeeping.note_removed(guild.id)

    async def on_scheduled_event_update(
        self, before: discord.ScheduledEvent, after: discord.ScheduledEvent
    ) -> None:
        await self.parts.night_runner.note_event_changed(after.guild_id, after.id)

    async def on_scheduled_event_delete(self, event: discord.ScheduledEvent) -> None:
        await self.parts.night_runner.note_event_changed(event.guild_id, event.id)

    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        await self.parts.voice.on_voice_state_update(member, before, after)

    async def _offer(self, *args: Any) -> list[Choice]:
        return await self.parts.autocomplete.offer(*args) if self.router else []

    async def _run(self, *args: Any, **values: Any) -> None:
        if self.router:
            await self.router.command(*args, **values)

    async def _release(self) -> None:
        if self.router:
            self.router = None
            await self.outage.close()
            await self.parts.close()
