"""Hands a table over to the process that runs it. Clicks in DMs all arrive at shard 0."""

import asyncio
import logging
from contextlib import suppress

import discord
from pydantic import BaseModel

from bot.chat.director import Director
from bot.chat.easel import Easel
from bot.chat.screen import Token
from bot.pages.messages import Key, Kind
from bot.store.database import Database, StoreError
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.table.shards import Shards
from bot.table.tables import Tables
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

SWEEP_SECONDS = 5  # the longest that a missed notice delays a table
LONGEST_BACKLOG = 20


class Press(BaseModel):
    """Someone used their DM. With its token, the answer need not wait for the global limit."""

    user_id: int
    message_id: int | None
    token: str
    step: tuple[int, str] | None


class Notice(BaseModel):
    guild_id: int
    table_id: str
    press: Press | None = None


class Relay:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        shards: Shards,
        tables: Tables,
        director: Director,
        easel: Easel,
    ) -> None:
        self._client = client
        self._database = database
        self._shards = shards
        self._tables = tables
        self._director = director
        self._easel = easel
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        self._is_started = False

    async def start(self) -> None:
        """Take up what was left owing, and from then on what other processes change."""
        if not self._is_started:
            self._is_started = True
            self._start_sweep(age=0)
            await self._database.listen(self._start_hearing)

    def tell_changed(self, table: Table) -> None:
        self._tasks.start(self._notify(table, None))

    def tell_pressed(
        self, table: Table, interaction: discord.Interaction, step: tuple[int, str] | None = None
    ) -> None:
        message_id = interaction.message.id if interaction.message else None
        press = Press(
            user_id=interaction.user.id, message_id=message_id, token=interaction.token, step=step
        )
        self._tasks.start(self._notify(table, press))

    async def close(self) -> None:
        await self._tasks.stop()
        if self._timer:
            self._timer.cancel()

    async def _notify(self, table: Table, press: Press | None) -> None:
        notice = Notice(guild_id=table.guild_id, table_id=table.id, press=press)
        with suppress(StoreError):
            await self._database.notify(notice.model_dump_json())

    def _start_hearing(self, text: str) -> None:
        notice = Notice.model_validate_json(text)
        if self._shards.hold(notice.guild_id):
            self._tasks.start(self._hear(notice))

    async def _hear(self, notice: Notice) -> None:
        with suppress(Refusal, StoreError):
            if notice.press:
                await self._follow(notice.table_id, notice.press)
            else:
                await self._tables.wake(notice.table_id)

    async def _follow(self, table_id: str, press: Press) -> None:
        stage = await self._director.stage(await self._tables.get(table_id))
        key = stage.focus[press.user_id] = Key(Kind.DM, press.user_id)
        screen = stage.screen(key)
        screen.was_pressed, screen.step = True, press.step or screen.step
        if screen.address and screen.address.message_id == press.message_id:
            application_id = self._client.application_id or 0
            webhook = discord.Webhook.partial(application_id, press.token, client=self._client)
            screen.token = Token(webhook, self._tables.clock(), in_dm=True)
        await self._tables.wake(table_id)
        stage.refresh(key)

    def _start_sweep(self, age: float = SWEEP_SECONDS) -> None:
        self._tasks.start(self._sweep(age))

    async def _sweep(self, age: float) -> None:
        has_failed = False
        try:
            for table_id in await self._tables.store.pending(self._tables.clock() - age):
                while self._easel.gate.backlog > LONGEST_BACKLOG:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
                with suppress(Refusal):
                    await self._tables.wake(table_id)
        except StoreError as error:
            log.warning("Could not look for tables left waiting: %s", error)
            has_failed = True
        if has_failed or self._database.shared:
            self._timer = asyncio.get_running_loop().call_later(SWEEP_SECONDS, self._start_sweep)
