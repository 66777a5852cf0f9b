"""The real bot in this process, on the loopback Discord, with a clock that a test can move on."""

import asyncio
import time
from contextlib import suppress
from random import Random

import pytest

from bot import create_bot
from bot.settings import Settings
from tests.loopback.games import ENDLESS
from tests.loopback.launch import point_at_loopback
from tests.loopback.players import Player
from tests.loopback.server import Discord
from tests.loopback.waiting import until


class Scene:
    """Ann plays by DM against the AI, at a table in a server."""

    def __init__(self, discord, settings):
        self.discord = discord
        self.settings = settings
        self.guild = discord.world.add_guild()
        self.channel = discord.world.add_channel(self.guild)
        self.ann = Player(discord, self.channel, *ENDLESS, Random(0), by_dm=True, patience=20)
        self.seconds_ahead = 0
        self.bot = None

    def launch(self):
        self.bot = create_bot(self.settings)
        self._running = asyncio.create_task(self.bot.start(self.discord.world.bot_token))

    async def start(self):
        self.launch()
        await self.until_ready()

    async def until_ready(self):
        await until(lambda: self.bot.is_ready() or self._running.done(), "the bot to log in")
        if self._running.done():
            self._running.result()

    async def stop(self):
        if bot := self.bot:
            self.bot = None
            self._running.cancel()
            with suppress(asyncio.CancelledError):
                await self._running
            await bot.close()

    async def deal(self):
        await self.start()
        await self.ann.start()
        await self.ann.wait_for_turn()

    def pass_time(self, seconds):
        """For Discord and the bot alike. A jump that the bot noticed would count as downtime."""
        self.seconds_ahead += seconds
        self.bot.clock._offset += seconds

    async def saved(self):
        return await self.bot.tables.store.load(self.ann.memory.table_id)

    async def answer_to(self, interaction):
        """The words of the private message that answers it."""

        def told():
            messages = [*interaction.follow_ups, interaction.original]
            return next((one for one in messages if one and one.only_for and one.components), None)

        return str((await until(told, "an answer")).components)


@pytest.fixture
async def discord(monkeypatch):
    monkeypatch.setattr("tests.loopback.world.ANSWER_SECONDS", 120)
    async with Discord() as discord:
        point_at_loopback(discord.port, monkeypatch.setattr)
        yield discord


@pytest.fixture
async def scene(discord, tmp_path, monkeypatch, errors, luck):
    scene = Scene(discord, Settings(database=str(tmp_path / "games.db"), ai_pause=0))
    true_time = time.time  # which gives Discord's ids and dates
    monkeypatch.setattr(time, "time", lambda: true_time() + scene.seconds_ahead)
    yield scene
    await scene.stop()
    assert discord.mistakes == []
