"""Builds each part of a running bot once, and hands it only what it needs."""

import secrets
from contextlib import AsyncExitStack
from typing import Protocol

import discord

from bot.chat.api.fallbacks import Fallbacks
from bot.chat.api.rate_limit import share
from bot.chat.commands.daily.results import DailyResults
from bot.chat.commands.game.slow_threads import SlowThreads
from bot.chat.commands.lobby.sending_alerts import LobbyAlerts
from bot.chat.commands.night.venue import NightVenue
from bot.chat.commands.season.ceremony import SeasonCeremony
from bot.chat.commands.season.role import ChampionRole
from bot.chat.delivery import Delivery, Posts
from bot.chat.delivery.by_bot.leftovers import Leftovers
from bot.chat.delivery.by_bot.sender import Sender
from bot.chat.features import all_features
from bot.chat.people.access import Access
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
from bot.runtime.games.reviews import Reviews
from bot.runtime.games.searches import Searches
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
from bot.runtime.season.ends import SeasonEnds
from bot.runtime.season.listener import SeasonListener
from bot.settings import Settings
from bot.store.database import Engine
from bot.store.games.dailies import DailyStore
from bot.store.games.messages import MessageStore
from bot.store.games.nights import NightStore
from bot.store.games.stats import StatsStore
from bot.store.games.tables import TableStore
from bot.store.health.downtime import DowntimeStore
from bot.store.season.archive import SeasonArchive
from bot.store.season.seasons import SeasonStore
from bot.table.shards import Shards
from bot.tools import metrics
from bot.tools.clock import CheckedClock
from bot.tools.worker import WorkerPool


class _Closable(Protocol):
    async def close(self) -> None: ...


class Parts:
    """Only the client holds this. Parts close in the reverse order of `_close_later`."""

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
        self.packs, self.database, self.clock = packs, database, clock
        self.shards = _shards(settings)
        self._client, self._settings = client, settings
        self._is_connected = False
        self._closing = AsyncExitStack()
        # Each step uses only what those above it have built.
        self._build_tables(is_apart=is_apart)
        self._build_upkeep(is_apart=is_apart)
        self._build_nights_and_dailies()
        self._build_people()
        self._build_delivery()
        self._build_watchers()
        self._build_seasons()
        self._build_listeners()
        self._build_router()

    async def start(self) -> None:
        """Call once the bot knows which servers it is in."""
        self.set_connected(is_connected=True)
        self.housekeeping.start()
        self.upkeep.start()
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
        await self._closing.aclose()

    def _close_later(self, *parts: _Closable) -> None:
        for part in parts:
            self._closing.push_async_callback(part.close)

    def _build_tables(self, *, is_apart: bool) -> None:
        """Tables, and the helper processes that draw and think for them."""
        self.tables = Tables(TableStore(self.database, self.shards, self.packs), self.clock)
        self.stats = StatsStore(self.database)
        self._workers = WorkerPool()
        self._renderer = Renderer(self._workers["drawing"] if is_apart else None)
        searches = Searches()
        self.ai = AiPlayers(self.packs, searches)
        self.replays = Replays(self.tables.store, self.clock, self._workers["replays"])
        self.reviews = Reviews(self.packs, self.tables, self.replays)
        secret = self._client.http.token or secrets.token_hex()  # the demo has no token
        self._processes = Processes(self.tables, self.shards, self._renderer.queue, secret)
        self._close_later(self.database, self._workers, searches, self.reviews)

    def _build_upkeep(self, *, is_apart: bool) -> None:
        """What looks after the database as a whole."""
        database, shards, settings = self.database, self.shards, self._settings
        self.downtime = DowntimeLog(DowntimeStore(database, shards), self.clock)
        self.tables.downtime = self.downtime.of
        self.saving = SaveWatch(database, self.clock, self._run_or_hold_clocks)
        self.housekeeping = Housekeeping(self.tables, shards, settings.keep_days, self._is_in)
        worker = self._workers["backups"] if is_apart else None
        is_first = 0 in shards.ids
        self.upkeep = Upkeep(
            database, settings.database, self.clock, is_first=is_first, worker=worker
        )
        self._close_later(self.upkeep)

    def _build_nights_and_dailies(self) -> None:
        database, shards = self.database, self.shards
        self.nights = Nights(NightStore(database, shards), self.clock)
        self.night_powers = NightPowers(self.nights, self.tables)
        self.dailies = Dailies(DailyStore(database, shards), self.tables, self.packs, self.ai)

    def _build_people(self) -> None:
        """Who someone is now, and what they may do."""
        client, database = self._client, self.database
        self.events = Events()
        self.servers = Servers(client, database)
        names = ShownNames(database, self.servers, self.events)
        self.membership = Membership(client, database, self.events, names, self.clock)
        self.nicknames = Nicknames(self.membership, names, self.nights, self.dailies.store)
        self.access = Access(client, self.tables, self.servers, self.events)
        self.people = People(self.tables, self.servers, self.access, self.nicknames)
        self.languages = Languages(self.packs, self.people, self.clock)
        self._close_later(self.access)

    def _build_delivery(self) -> None:
        client, tables, packs = self._client, self.tables, self.packs
        self._fallbacks = Fallbacks(self._renderer, self.clock)
        addresses = MessageStore(self.database)
        sender = Sender(client, addresses, self.clock, share(self._settings))
        leftovers = Leftovers(sender, addresses, tables, self.shards, packs)
        self.posts = Posts(sender, self._fallbacks, leftovers)
        self.daily_results = DailyResults(client, self.dailies, self.membership, self.posts, packs)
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
            self.daily_results.result_page,
        )

    def _build_watchers(self) -> None:
        """Whatever follows each change of a table."""
        client, tables, packs, shards = self._client, self.tables, self.packs, self.shards
        delivery, pause = self.delivery, self._settings.ai_pause
        self.voice = Voice(client)
        sound = TableSound(self.voice, delivery, packs)
        threads = SlowThreads(client)
        alerts = LobbyAlerts(client, tables, self.servers, self.access, self.posts, packs)
        timer = DeadlineTimer(tables, self.downtime)
        auto_play = AutoPlay(tables, self.ai, pause, delivery.seen, self._renderer.queue)
        self._venue = NightVenue(client, self.posts, self.servers, packs, self.membership)
        nights = self.night_runner = NightRunner(
            self.nights, tables, packs, self._venue, shards, self.ai, self.downtime
        )
        days = DayEnds(self.dailies, self.daily_results.post_winners)
        future = FutureTimes(self.clock, tables, self.nights, shards, timer.start)

        watchers = (delivery, auto_play, timer, sound, self.access, threads, alerts, nights, days)
        self._processes.watch([one.watch for one in watchers])
        self.downtime.watchers += [future.look, timer.start, nights.resume, days.start]

        metrics.PRESSURE.set_function(auto_play.pressure)
        self._closing.callback(metrics.PRESSURE.set_function, float)  # or it keeps all this alive
        # Whatever changes tables closes before whatever shows them.
        self._close_later(self._renderer, threads, alerts, sound, delivery)
        self._close_later(auto_play, self._processes, timer, self.housekeeping)
        self._close_later(nights, self.dailies, days, future, self.downtime)

    def _build_seasons(self) -> None:
        client, membership = self._client, self.membership
        store = self.seasons = SeasonStore(self.database)
        role = self.champion_role = ChampionRole(client, store, membership)
        archive = SeasonArchive(self.database, self.shards)
        ceremony = SeasonCeremony(
            client, store, archive, role, membership, self.posts, self.packs, self.clock
        )
        ends = SeasonEnds(store, archive, self.dailies, ceremony)
        self.downtime.watchers.append(ends.start)
        self._close_later(ends)

    def _build_listeners(self) -> None:
        """Whatever hears of people and channels. What opens tables comes before the tables."""
        self.events.listeners += [
            self.membership.hear,
            NightListener(self.nights, self.night_powers, self._venue).hear,
            TableListener(self.tables, self.delivery.flush).hear,
            BoardListener(self.stats, self.dailies).hear,
            SeasonListener(self.seasons, self.champion_role.take_from).hear,
            AlertListener(self.database).hear,
        ]
        self.missed = MissedEvents(self._client, self.events, self.nights.store, self.shards)
        self._close_later(self.membership, self.missed)

    def _build_router(self) -> None:
        self.limits = Limits(self.clock)
        self.autocomplete = Autocomplete(self.packs, self.database, self.clock)
        self.router = Router(
            all_features(self),
            self.tables,
            self.delivery,
            self.servers,
            self.access,
            self.limits,
            self._fallbacks,
            self.languages,
        )

    def _is_in(self, guild_id: int) -> bool:
        return self._client.get_guild(guild_id) is not None


def _shards(settings: Settings) -> Shards:
    if settings.shard_count is None or settings.shard_ids is None:
        return Shards()
    return Shards(settings.shard_count, tuple(settings.shard_ids))
