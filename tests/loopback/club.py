"""Everything that a run needs: a loopback Discord, a database, bot processes and players."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from copy import copy
from pathlib import Path
from random import Random

from bot.store.database import Database, closing
from bot.store.opening import open_existing
from tests.loopback import audit, screen
from tests.loopback.party import Party
from tests.loopback.players import Memory, Player
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.loopback.waiting import until
from tests.packs import table_store

TABLES_A_SERVER = 10


class Club:
    def __init__(self, discord: Discord, database: str, bots: list[BotProcess], seed: int):
        self.discord = discord
        self.database = database
        self.bots = bots
        self.random = Random(seed)
        self.players: list[Player] = []
        self.parties: list[Party] = []
        self.saved: dict[str, audit.Saved | None] = {}  # as of the last audit

    def add_player(self, game: str, options: dict, shard: int = 0, **habits) -> Player:
        world = self.discord.world
        with_room = (
            guild
            for guild in reversed(world.guilds)
            if world.shard_of(guild) == shard and len(guild.channels) < TABLES_A_SERVER
        )
        channel = world.add_channel(next(with_room, None) or world.add_guild(shard))
        random = Random(self.random.random())
        self.players.append(Player(self.discord, channel, game, options, random, **habits))
        return self.players[-1]

    def add_party(self, people: int, shard: int = 0, **options) -> Party:
        random = Random(self.random.random())
        self.parties.append(Party(self.discord, people, random, shard, **options))
        return self.parties[-1]

    async def start(self) -> None:
        await asyncio.gather(*(bot.start() for bot in self.bots))

    async def start_with(self, game: str, options: dict, shard: int = 0, **habits) -> Player:
        """Start the bot and one game, and wait for its player's first turn.

        However busy the machine is, this player does not take a slow answer for a lost click.
        """
        player = self.add_player(game, options, shard, **{"patience": 40} | habits)
        await self.start()
        await player.start()
        await player.wait_for_turn()
        return player

    async def audit(self) -> list[str]:
        """Every move that was lost or doubled, and every request that Discord found wrong."""
        findings = list(self.discord.mistakes)
        async with closing(await open_existing(self.database)) as database:
            for memory in self._memories():
                saved = await audit.read_saved(database, memory.table_id)
                earlier, self.saved[memory.table_id] = self.saved.get(memory.table_id), saved
                found = list(audit.losses(memory, saved, earlier))
                if saved and saved != earlier:
                    found += audit.doubles(memory, saved)
                findings += [f"Table {memory.table_id}: {finding}" for finding in found]
            for party in self.parties:
                findings += await party.audit(database)
        return findings

    async def stalled(self) -> list[Player]:
        """Those whose screen does not yet show the saved game, ready for them to go on."""
        async with closing(await open_existing(self.database)) as database:
            return [player for player in self.players if not await _is_up_to_date(player, database)]

    async def settle(self, seconds: float = 30) -> None:
        """Wait, with nobody pressing anything, until no player is stalled."""

        async def is_settled():
            return not await self.stalled()

        await until(is_settled, "every table to come round to its player", seconds, every=0.1)

    def _memories(self) -> list[Memory]:
        """Copied, so that nothing shown while the database is being read counts as lost."""
        return [copy(memory) for player in self.players for memory in player.memories.values()]


@asynccontextmanager
async def open_club(
    *, processes: int = 1, database: str | None = None, ai_pause: float = 0.02, seed: int = 0
) -> AsyncIterator[Club]:
    """Each process holds one shard. None is started yet, and none outlives the block."""
    async with AsyncExitStack() as stack:
        # A killed bot's backup helper can still be writing there for a moment.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        discord = await stack.enter_async_context(Discord(processes))
        settings = {"database": database or str(folder / "cardnight.db"), "ai_pause": ai_pause}
        bots = [BotProcess(discord, shard, folder, settings) for shard in range(processes)]
        for bot in bots:
            stack.push_async_callback(bot.kill)
        yield Club(discord, settings["database"], bots, seed)


@asynccontextmanager
async def playing(doings: Iterable[Coroutine]) -> AsyncIterator[None]:
    """Players do these things for as long as the block lasts."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(doing) for doing in doings]
        yield
        for task in tasks:
            task.cancel()


async def _is_up_to_date(player: Player, database: Database) -> bool:
    memory = player.memory
    live = await table_store(database).live_in(player.channel.id)
    if not memory or not memory.table or live not in (None, memory.table_id):
        return False
    saved = await audit.read_saved(database, memory.table_id)
    lasting = [message for message in (memory.table, memory.dm) if message]
    if not saved:
        return False
    if saved.phase == "finished":
        return all(map(screen.shows_result, lasting))
    if memory.table.button("Start"):
        return saved.phase == "lobby"
    return len(saved.moves) in map(screen.revision_offered, lasting)
