"""The discord.py client. It builds everything once, and hands each part only what it needs."""

import logging
from contextlib import AsyncExitStack
from typing import Any

import discord
from discord import app_commands

from bot.chat import installs, slash_commands
from bot.chat.access import Access
from bot.chat.commands.daily import Daily
from bot.chat.commands.explaining import Explaining
from bot.chat.commands.feature import Command, Feature
from bot.chat.commands.help import Help
from bot.chat.commands.invitations import Invitations
from bot.chat.commands.lobby import Lobby
from bot.chat.commands.lobby_alerts import AskingForAlerts
from bot.chat.commands.moderation import Moderation
from bot.chat.commands.my_games import MyGames
from bot.chat.commands.night import HoldingNights
from bot.chat.commands.night_settings import NightSettings
from bot.chat.commands.opening import Opening
from bot.chat.commands.playing import Playing
from bot.chat.commands.privacy import Privacy
from bot.chat.commands.profile import Profiles
from bot.chat.commands.reacting import Reacting
from bot.chat.commands.rematch import Rematches
from bot.chat.commands.replay import Replaying
from bot.chat.commands.resuming import Resuming
from bot.chat.commands.seats import Seats
from bot.chat.commands.settings import ServerSettings
from bot.chat.commands.setup import Setup
from bot.chat.commands.stats import Standings
from bot.chat.commands.tables_language import TablesLanguage
from bot.chat.commands.threads import Threads
from bot.chat.commands.watching import Watching
from bot.chat.daily_results import DailyResults
from bot.chat.delivery import Delivery, Posts
from bot.chat.delivery.bot_courier import BotCourier
from bot.chat.delivery.leftovers import Leftovers
from bot.chat.delivery.recovery import Recovery
from bot.chat.delivery.roll_call import RollCall
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.tokens import Tokens
from bot.chat.delivery.writer import MessageWriter
from bot.chat.fallbacks import Fallbacks
from bot.chat.faults import REQUEST_ERRORS, Fault, fault_of, in_brief
from bot.chat.guests import Guests
from bot.chat.languages import Languages
from bot.chat.lobby_alerts import LobbyAlerts
from bot.chat.members import Members
from bot.chat.night_venue import NightVenue
from bot.chat.people import People
from bot.chat.rate_limit import request_trace, share
from bot.chat.router import Router
from bot.chat.servers import Servers
from bot.chat.slow_threads import SlowThreads
from bot.chat.sync import sync_commands
from bot.chat.translator import Translator
from bot.chat.voice.connections import Voice
from bot.chat.voice.table_sound import TableSound
from bot.runtime.ai_players import AiPlayers
from bot.runtime.allowance import Limits
from bot.runtime.auto_play import AutoPlay
from bot.runtime.dailies import Dailies
from bot.runtime.day_ends import DayEnds
from bot.runtime.deadline_timer import DeadlineTimer
from bot.runtime.housekeeping import Housekeeping
from bot.runtime.installed import load_packs
from bot.runtime.night_runner import NightRunner
from bot.runtime.nights import Nights
from bot.runtime.processes import Processes
from bot.runtime.renderer import Renderer
from bot.runtime.replays import Replays
from bot.runtime.tables import Tables
from bot.runtime.throttle import Throttle
from bot.settings import Settings
from bot.store.dailies import DailyStore
from bot.store.database import Database
from bot.store.messages import MessageStore
from bot.store.nights import NightStore
from bot.store.opening import open_database
from bot.store.stats import StatsStore
from bot.store.tables import TableStore
from bot.table.model import Happening, Phase
from bot.table.shards import Shards
from bot.tools import metrics
from render.catalogue import ENGLISH

log = logging.getLogger(__name__)

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["CardNight"]):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Commands answer for their own errors. This is for those that never got to run."""
        log.warning("A command could not be read: %s", error)
        if self.client.router:
            await self.client.router.unknown_command(interaction)


class CardNight(discord.AutoShardedClient):
    # From login on:
    database: Database
    tables: Tables
    delivery: Delivery
    posts: Posts
    nights: Nights
    dailies: Dailies
    servers: Servers
    access: Access
    voice: Voice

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
        for command in _commands():
            self.tree.add_command(slash_commands.build(command, english, self.packs, self._run))
        self.router: Router | None = None  # while open
        self._held = AsyncExitStack()
        self._members = Members(self, _now)
        self._shards_down: set[int] = set()

    async def live_tables(self) -> int:
        return await self.tables.store.count_live()

    async def setup_hook(self) -> None:
        await self._release()
        self.database = await open_database(self.settings.database)
        self._held.push_async_callback(self.database.close)
        self.router = self._build()
        if installs.allows_users(self.application):
            slash_commands.offer_anywhere(self.tree, _commands())
        if 0 in _shards(self.settings).ids:
            try:
                translator = Translator(_commands(), self.packs)
                await sync_commands(self.tree, translator, MessageStore(self.database))
            except REQUEST_ERRORS as error:
                level = logging.WARNING if fault_of(error) is Fault.PASSING else logging.ERROR
                log.log(
                    level, "Slash commands stay as they were until a restart: %s", in_brief(error)
                )

    async def close(self) -> None:
        await self._release()
        if self.user is not None:  # discord.py cannot close a sharded client that never logged in
            await super().close()
        else:
            await discord.Client.close(self)

    def _build(self) -> Router:
        settings, packs = self.settings, self.packs
        shards = _shards(settings)
        tables = self.tables = Tables(TableStore(self.database, shards, packs), _now)
        renderer, ai, replays = Renderer(), AiPlayers(packs), Replays(tables.store, _now)
        self._processes = Processes(tables, shards, renderer.queue)
        addresses = MessageStore(self.database)
        sender = Sender(self, addresses, _now, share(settings))
        fallbacks = Fallbacks(renderer, _now)
        leftovers = Leftovers(sender, addresses, tables, shards, packs)
        roll_call = RollCall(sender, addresses, shards, leftovers)
        self.posts = Posts(sender, fallbacks, leftovers)
        self.dailies = Dailies(DailyStore(self.database, shards), tables, packs, ai)
        daily = DailyResults(self, self.dailies, self.posts, packs)
        self._day_ends = DayEnds(self.dailies, daily.post_winners)
        courier = BotCourier(sender, leftovers, Recovery(tables, sender, packs), packs)
        writer = MessageWriter(tables, renderer, fallbacks, packs, daily.epilogue)
        delivery = self.delivery = Delivery(
            tables, self._processes, sender, writer, roll_call, courier, Tokens(self, _now), packs
        )
        self.voice = Voice(self)
        sound = TableSound(self.voice, delivery, packs)
        auto_play = AutoPlay(tables, ai, settings.ai_pause, delivery.seen, renderer.queue)
        metrics.PRESSURE.set_function(auto_play.pressure)
        self._held.callback(metrics.PRESSURE.set_function, float)  # which would keep all this alive
        self.servers = Servers(self, self.database)
        self.access = Access(self, tables, self.servers)
        self._held.push_async_callback(self.access.close)
        self.nights = Nights(NightStore(self.database, shards), _now)
        venue = NightVenue(self, self.posts, self.servers, packs)
        self._night_runner = NightRunner(self.nights, tables, packs, venue, shards)
        self._timer = DeadlineTimer(tables)
        self._housekeeping = Housekeeping(tables, shards, settings.keep_days, self._is_in)
        slow_threads = SlowThreads(self)
        alerts = LobbyAlerts(self, tables, self.servers, self.access, self.posts, packs)
        self._processes.watch(
            [
                delivery.watch,
                auto_play.watch,
                self._timer.watch,
                sound.watch,
                self.access.watch,
                slow_threads.watch,
                alerts.watch,
                self._night_runner.watch,
                self._day_ends.watch,
            ]
        )

        # Closed from last to first: whatever changes tables, and then whatever shows them.
        for pool in (renderer, replays, ai):
            self._held.callback(pool.close)
        self._held.push_async_callback(slow_threads.close)
        self._held.push_async_callback(alerts.close)
        for part in (sound, delivery, auto_play, self._processes, self._timer, self._housekeeping):
            self._held.push_async_callback(part.close)
        for above in (self._night_runner, self.dailies, self._day_ends):
            self._held.push_async_callback(above.close)

        throttle = Throttle(_now)
        people = People(tables, self.servers, self.access)
        languages = Languages(packs, people, _now)
        features = self._features(ai, replays, throttle, people, languages)
        return Router(
            features, tables, delivery, self.servers, self.access, throttle, fallbacks, languages
        )

    def _features(
        self,
        ai: AiPlayers,
        replays: Replays,
        throttle: Throttle,
        people: People,
        languages: Languages,
    ) -> list[Feature]:
        packs, tables, delivery = self.packs, self.tables, self.delivery
        servers, access = self.servers, self.access
        guests = Guests(tables, people, servers, access)
        limits = Limits(_now)
        threads, invitations = Threads(tables, servers, limits), Invitations(tables, people, guests)
        return [
            threads,
            invitations,
            Opening(tables, delivery, people, servers, threads, invitations, limits, languages),
            Lobby(packs, tables, delivery, servers),
            Setup(tables, delivery, threads),
            MyGames(tables, delivery),
            AskingForAlerts(tables, servers),
            Reacting(tables),
            Watching(delivery, people),
            Seats(tables, delivery, people, servers),
            Playing(packs, tables, delivery, ai, throttle, servers, limits, access),
            Resuming(tables, delivery, servers, threads),
            Rematches(packs, tables, people, servers, limits, guests, threads),
            Explaining(packs, people),
            Replaying(packs, people, replays),
            Help(packs, people),
            Profiles(packs, people, languages),
            Standings(
                packs, people, self._members, StatsStore(self.database), self.posts, limits, servers
            ),
            HoldingNights(packs, self.nights, self._night_runner, people, servers, limits),
            NightSettings(servers),
            Daily(packs, self.dailies, delivery, self.posts, people, servers),
            Privacy(tables, self.nights, delivery, languages),
            ServerSettings(packs, servers),
            TablesLanguage(packs, tables, self.nights, self._night_runner, servers),
            Moderation(packs, tables, self.nights, people, servers, StatsStore(self.database)),
        ]

    async def on_ready(self) -> None:
        self._shards_down.clear()
        self._timer.go_online()
        self._housekeeping.start()
        await self._processes.start(self.delivery.follow_press)
        self.delivery.start()
        self._night_runner.start()
        self._day_ends.start()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self._timer.go_offline()
        self._night_runner.is_connected = False

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        self._night_runner.is_connected = not self._shards_down
        if not self._shards_down:
            self._timer.go_online()

    on_shard_ready = on_shard_resumed

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._members.note(interaction)
        if interaction.type in _CLICKS and self.router:
            await self.router.click(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.delivery.note_chatter(message.channel.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._night_runner.note_deleted({event.message_id})
        await self.delivery.note_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._night_runner.note_deleted(event.message_ids)
        await self.delivery.note_deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_channel(channel.id, Happening.CHANNEL_GONE)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose_channel(event.thread_id, Happening.CHANNEL_GONE)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._lose_channel(event.thread_id, Happening.THREAD_LOCKED)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for phase in (Phase.LOBBY, Phase.PLAYING):
            table_ids = await self.tables.store.in_guild(guild.id, phase)
            await self.tables.put_away(table_ids, Happening.BOT_REMOVED)
        await self._housekeeping.note_removed(guild.id)

    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        await self.voice.on_voice_state_update(member, before, after)

    async def _run(self, *args: Any, **values: Any) -> None:
        if self.router:
            await self.router.command(*args, **values)

    async def _lose_channel(self, channel_id: int, why: Happening) -> None:
        if table_id := await self.tables.store.live_in(channel_id):
            await self.tables.put_away([table_id], why)

    def _is_in(self, guild_id: int) -> bool:
        return self.get_guild(guild_id) is not None

    async def _release(self) -> None:
        self.router = None
        await self._held.aclose()


def _commands() -> list[Command]:
    routes = (route for feature in Feature.__subclasses__() for route in feature.routes())
    return [route for route in routes if isinstance(route, Command)]


def _now() -> float:
    return discord.utils.utcnow().timestamp()


def _shards(settings: Settings) -> Shards:
    if settings.shard_count is None or settings.shard_ids is None:
        return Shards()
    return Shards(settings.shard_count, tuple(settings.shard_ids))
