"""Builds each part of a running bot once, and hands it only what it needs."""

import secrets
from contextlib import AsyncExitStack

import discord

from bot.chat.api.fallbacks import Fallbacks
from bot.chat.api.rate_limit import share
from bot.chat.commands.daily.commands import Daily
from bot.chat.commands.daily.results import DailyResults
from bot.chat.commands.feature import Feature
from bot.chat.commands.game.explaining import Explaining
from bot.chat.commands.game.playing import Playing
from bot.chat.commands.game.reacting import Reacting
from bot.chat.commands.game.replay import Replaying
from bot.chat.commands.game.resuming import Resuming
from bot.chat.commands.game.seats import Seats
from bot.chat.commands.game.slow_threads import SlowThreads
from bot.chat.commands.game.watching import Watching
from bot.chat.commands.help import Help
from bot.chat.commands.lobby.asking_for_alerts import AskingForAlerts
from bot.chat.commands.lobby.buttons import Lobby
from bot.chat.commands.lobby.invitations import Invitations
from bot.chat.commands.lobby.opening import Opening
from bot.chat.commands.lobby.rematch import Rematches
from bot.chat.commands.lobby.sending_alerts import LobbyAlerts
from bot.chat.commands.lobby.setup import Setup
from bot.chat.commands.lobby.threads import Threads
from bot.chat.commands.my_games import MyGames
from bot.chat.commands.night.commands import HoldingNights
from bot.chat.commands.night.settings import NightSettings
from bot.chat.commands.night.venue import NightVenue
from bot.chat.commands.privacy import Privacy
from bot.chat.commands.profile import Profiles
from bot.chat.commands.server.language import TablesLanguage
from bot.chat.commands.server.moderation import Moderation
from bot.chat.commands.server.settings import ServerSettings
from bot.chat.commands.stats import Standings
from bot.chat.delivery import Delivery, Posts
from bot.chat.delivery.by_bot.leftovers import Leftovers
from bot.chat.delivery.by_bot.sender import Sender
from bot.chat.people.access import Access
from bot.chat.people.inviting import Inviter
from bot.chat.people.languages import Languages
from bot.chat.people.membership import Membership
from bot.chat.people.missed_events import MissedEvents
from bot.chat.people.nicknames import Nicknames
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.chat.people.shown_names import ShownNames
from bot.chat.router import Router
from bot.chat.slash.autocomplete import Autocomplete
from bot.chat.voice.connections import Voice
from bot.chat.voice.table_sound import TableSound
from bot.games.pack import Packs
from bot.runtime.alert_listener import AlertListener
from bot.runtime.allowance import Limits
from bot.runtime.board_listener import BoardListener
from bot.runtime.daily.dailies import Dailies
from bot.runtime.daily.day_ends import DayEnds
from bot.runtime.events import Events
from bot.runtime.games.ai_players import AiPlayers
from bot.runtime.games.auto_play import AutoPlay
from bot.runtime.games.deadline_timer import DeadlineTimer
from bot.runtime.games.listener import TableListener
from bot.runtime.games.replays import Replays
from bot.runtime.games.tables import Tables
from bot.runtime.health.downtime_log import DowntimeLog
from bot.runtime.health.future_times import FutureTimes
from bot.runtime.health.housekeeping import Housekeeping
from bot.runtime.health.save_watch import SaveWatch
from bot.runtime.health.upkeep import Upkeep
from bot.runtime.night.listener import NightListener
from bot.runtime.night.nights import Nights
from bot.runtime.night.powers import NightPowers
from bot.runtime.night.runner import NightRunner
from bot.runtime.processes import Processes
from bot.runtime.renderer import Renderer
from bot.settings import Settings
from bot.store.database import Engine
from bot.store.games.dailies import DailyStore
from bot.store.games.messages import MessageStore
from bot.store.games.nights import NightStore
from bot.store.games.stats import StatsStore
from bot.store.games.tables import TableStore
from bot.store.health.downtime import DowntimeStore
from bot.table.shards import Shards
from bot.tools import metrics
from bot.tools.clock import CheckedClock
from bot.tools.worker import WorkerPool


class Parts:
    """Only the client holds this. Parts close from last to first, so what others use is first."""

    def __init__(
        self,
        client: discord.Client,
        settings: Settings,
        packs: Packs,
        database: Engine,
        clock: CheckedClock,
        *,
        is_apart: bool,
    ) -> None:
        self.clock = clock
        self.database = database
        self.shards = _shards(settings)
        self.tables = Tables(TableStore(database, self.shards, packs), self.clock)
        self.events = Events()
        self.servers = Servers(client, database)
        self._names = ShownNames(database, self.servers, self.events)
        self.membership = Membership(client, database, self.events, self._names, self.clock)
        self.autocomplete = Autocomplete(packs, database, self.clock)
        self._client, self._settings, self._packs = client, settings, packs
        self._workers = WorkerPool()
        self._renderer = Renderer(self._workers["drawing"] if is_apart else None)
        self._held = AsyncExitStack()
        self._held.push_async_callback(database.close)
        self._held.push_async_callback(self._workers.close)
        self._is_connected = False
        self._build_keepers(is_apart=is_apart)
        self._build_helpers()
        self._build_delivery()
        self._build_watchers()
        self._build_listeners()
        self.router = self._build_router()

    async def start(self) -> None:
        """Call once the bot knows which servers it is in."""
        self.set_connected(is_connected=True)
        self.housekeeping.start()
        self._upkeep.start()
        await self._processes.start(self.delivery.receive)
        self.delivery.start()
        self.night_runner.start()
        self.missed.start()

    def set_connected(self, *, is_connected: bool) -> None:
        self._is_connected = is_connected
        self._run_or_hold_clocks()

    def _run_or_hold_clocks(self) -> None:
        """While nobody can make a move, nobody's time runs out."""
        can_play = self._is_connected and not self.saving.trouble
        if can_play:
            self.downtime.note_servers({one.id: one.unavailable for one in self._client.guilds})
        (self.downtime.end if can_play else self.downtime.begin)()

    async def close(self) -> None:
        await self.saving.close()
        await self._held.aclose()

    def _build_keepers(self, *, is_apart: bool) -> None:
        """What looks after the database as a whole."""
        self.downtime = DowntimeLog(DowntimeStore(self.database, self.shards), self.clock)
        self.tables.downtime = self.downtime.of
        self.saving = SaveWatch(self.database, self.clock, self._run_or_hold_clocks)
        self._upkeep = Upkeep(
            *(self.database, self._settings.database, self.clock),
            is_first=0 in self.shards.ids,
            worker=self._workers["backups"] if is_apart else None,
        )
        self._held.push_async_callback(self._upkeep.close)

    def _build_helpers(self) -> None:
        tables, packs = self.tables, self._packs
        self.access = Access(self._client, tables, self.servers, self.events)
        self._held.push_async_callback(self.access.close)
        self._held.push_async_callback(self._renderer.close)
        self._ai = AiPlayers(packs, self._workers["search"])
        self._replays = Replays(tables.store, self.clock, self._workers["replays"])
        secret = self._client.http.token or secrets.token_hex()  # the demo has no token
        self._processes = Processes(tables, self.shards, self._renderer.queue, secret)
        self._fallbacks = Fallbacks(self._renderer, self.clock)
        self.dailies = Dailies(DailyStore(self.database, self.shards), tables, packs, self._ai)
        self.nights = Nights(NightStore(self.database, self.shards), self.clock)
        self._night_powers = NightPowers(self.nights, tables)
        self._nicknames = Nicknames(self.membership, self._names, self.nights, self.dailies.store)

    def _build_delivery(self) -> None:
        client, tables, packs = self._client, self.tables, self._packs
        addresses = MessageStore(self.database)
        sender = Sender(client, addresses, self.clock, share(self._settings))
        leftovers = Leftovers(sender, addresses, tables, self.shards, packs)
        self.posts = Posts(sender, self._fallbacks, leftovers)
        self._daily = DailyResults(client, self.dailies, self.membership, self.posts, packs)
        self.delivery = Delivery(
            client,
            tables,
            self._processes,
            self.shards,
            packs,
            self._renderer,
            self._fallbacks,
            sender,
            leftovers,
            self._daily.result_page,
        )

    def _build_watchers(self) -> None:
        """Whatever follows each change of a table."""
        client, settings, tables, packs = self._client, self._settings, self.tables, self._packs
        delivery, shards, timer = self.delivery, self.shards, DeadlineTimer(tables, self.downtime)
        self.voice = Voice(client)
        sound, threads = TableSound(self.voice, delivery, packs), SlowThreads(client)
        alerts = LobbyAlerts(client, tables, self.servers, self.access, self.posts, packs)
        auto_play = AutoPlay(
            tables, self._ai, settings.ai_pause, delivery.seen, self._renderer.queue
        )
        metrics.PRESSURE.set_function(auto_play.pressure)
        self._held.callback(metrics.PRESSURE.set_function, float)  # which would keep all this alive
        venue = self._venue = NightVenue(client, self.posts, self.servers, packs, self.membership)
        nights = self.night_runner = NightRunner(
            self.nights, tables, packs, venue, shards, self._ai, self.downtime
        )
        days = DayEnds(self.dailies, self._daily.post_winners)
        future = FutureTimes(self.clock, tables, self.nights, shards, timer.start)
        self.downtime.watchers += [future.look, timer.start, nights.resume, days.start]
        self.housekeeping = Housekeeping(tables, shards, settings.keep_days, self._is_in)

        watchers = (delivery, auto_play, timer, sound, self.access, threads, alerts, nights, days)
        self._processes.watch([one.watch for one in watchers])
        # Whatever changes tables closes before whatever shows them.
        showing = (threads, alerts, sound, delivery)
        changing = (auto_play, self._processes, timer, self.housekeeping)
        for part in (*showing, *changing, nights, self.dailies, days, future, self.downtime):
            self._held.push_async_callback(part.close)

    def _build_listeners(self) -> None:
        """Whatever hears of people and channels. What opens tables comes before the tables."""
        self.events.listeners += [
            self.membership.hear,
            NightListener(self.nights, self._night_powers, self._venue).hear,
            TableListener(self.tables, self.delivery.flush).hear,
            BoardListener(StatsStore(self.database), self.dailies).hear,
            AlertListener(self.database).hear,
        ]
        self.missed = MissedEvents(self._client, self.events, self.nights.store, self.shards)
        for part in (self.membership, self.missed):
            self._held.push_async_callback(part.close)

    def _build_router(self) -> Router:
        tables, servers, access = self.tables, self.servers, self.access
        limits, people = Limits(self.clock), People(tables, servers, access, self._nicknames)
        languages = Languages(self._packs, people, self.clock)
        features = self._features(limits, people, languages)
        return Router(
            features, tables, self.delivery, servers, access, limits, self._fallbacks, languages
        )

    def _features(self, limits: Limits, people: People, languages: Languages) -> list[Feature]:
        packs, tables, delivery = self._packs, self.tables, self.delivery
        servers, access = self.servers, self.access
        inviter = Inviter(tables, people, servers, access)
        stats = StatsStore(self.database)
        threads, invitations = (
            Threads(tables, servers, limits),
            Invitations(tables, people, inviter),
        )
        return [
            threads,
            invitations,
            Opening(
                tables,
                delivery,
                people,
                servers,
                threads,
                invitations,
                limits,
                languages,
                self.nights,
            ),
            Lobby(packs, tables, delivery, servers),
            Setup(tables, delivery, threads),
            MyGames(tables, delivery, self.nights),
            AskingForAlerts(tables, servers),
            Reacting(tables),
            Watching(delivery, people),
            Seats(tables, delivery, people, servers, self.nights, self._night_powers),
            Playing(packs, tables, delivery, self._ai, servers, limits, access),
            Resuming(tables, delivery, servers, threads),
            Rematches(packs, tables, people, servers, limits, inviter, threads),
            Explaining(packs, people),
            Replaying(packs, people, self._replays),
            Help(packs, people),
            Profiles(packs, people, languages),
            Standings(packs, people, self.membership, stats, self.posts, limits, servers),
            HoldingNights(
                packs, self.nights, self.night_runner, people, servers, limits, self._night_powers
            ),
            NightSettings(servers, self.dailies),
            Daily(packs, self.dailies, self._daily, delivery, self.posts, people, servers),
            Privacy(tables, self.events, languages, self._upkeep),
            ServerSettings(packs, servers),
            TablesLanguage(packs, tables, self.nights, self.night_runner, servers),
            Moderation(
                packs,
                tables,
                self._night_powers,
                people,
                self._nicknames,
                servers,
                stats,
                self.events,
            ),
        ]

    def _is_in(self, guild_id: int) -> bool:
        return self._client.get_guild(guild_id) is not None


def _shards(settings: Settings) -> Shards:
    if settings.shard_count is None or settings.shard_ids is None:
        return Shards()
    return Shards(settings.shard_count, tuple(settings.shard_ids))
