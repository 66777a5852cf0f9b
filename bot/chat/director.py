"""Keeps a stage for each table in use, and ties interactions and channel events to it."""

from weakref import WeakValueDictionary

import discord

from bot.chat.courier import Courier
from bot.chat.easel import Easel
from bot.chat.screen import TOKEN_SECONDS, Screen, Token
from bot.chat.stage import Stage
from bot.chat.writer import Writer
from bot.pages.messages import TABLE, Key, Kind, wanted
from bot.store.messages import Address
from bot.table.model import Phase, Table
from bot.table.play import needs_dealer
from bot.table.tables import Tables
from bot.tools.expiring import Expiring
from bot.tools.latest import Latest
from bot.tools.locks import Locks

MOST_STOPPED = 20
BURIED_UNDER = 8  # messages
RESTING_SECONDS = 60  # between two moves of a table down its channel


class Director:
    def __init__(self, tables: Tables, courier: Courier, easel: Easel) -> None:
        self.courier = courier
        self._tables = tables
        self._writer = Writer(tables, courier, easel)
        self._locks = Locks[str]()
        # A stage lives while its tokens may, or while one of its writers is at work.
        self._recent = Expiring[str, Stage](TOKEN_SECONDS)
        self._stopped = Latest[str, Stage](MOST_STOPPED)  # of tables that are no longer live
        self._stages = WeakValueDictionary[str, Stage]()
        self._by_channel = WeakValueDictionary[int, Stage]()

    async def stage(self, table: Table) -> Stage:
        async with self._locks[table.id]:
            stage = self._stages.get(table.id)
            if stage is None:
                stored = await self.courier.store.addresses(table.id)
                addresses = {Key(Kind(kind), user): at for (kind, user), at in stored.items()}
                stage = self._stages[table.id] = Stage(table, addresses, self._writer.start)
        self._recent.pop(table.id)
        self._stopped.pop(table.id, None)
        if table.is_live or table.phase is Phase.DRAFT:
            self._recent[table.id] = stage
        else:
            self._stopped[table.id] = stage
        return stage

    async def watch(self, old: Table | None, new: Table) -> None:
        stage = await self.stage(new)
        if new.is_live:
            self._by_channel[new.channel_id] = stage
        if stage.announced and stage.announced.version == new.version:
            stage.refresh(TABLE)
            return
        # Never in the middle of a turn, when a finger may be on its way to a button.
        is_between_turns = old is None or new.turn is None or old.turn != new.turn
        if is_between_turns and self._is_buried(stage, new):
            stage.screen(TABLE).renew = True
        stage.show(new)

    async def seen(self, table: Table) -> None:
        await (await self.stage(table)).seen()

    async def attend(self, interaction: discord.Interaction, table: Table) -> Stage:
        """Note what an interaction tells of the channel, and keep its token for private words."""
        stage = await self.stage(table)
        if interaction.guild_id and interaction.channel_id == table.channel_id:
            stage.can_attach = interaction.app_permissions.attach_files
            if table.phase is Phase.LOBBY or table.seat_of(interaction.user.id) is not None:
                stage.tokens[interaction.user.id] = self.token(interaction)
        return stage

    async def press(
        self, interaction: discord.Interaction, table: Table, *, is_on_hand: bool
    ) -> Screen | None:
        """The screen that was pressed, now written to through this click's token."""
        stage, message = await self.attend(interaction, table), interaction.message
        if message is None:
            return None
        user_id, token = interaction.user.id, self.token(interaction)
        is_seated = table.seat_of(user_id) is not None
        screen = stage.screen_of(message.id)
        is_private = message.flags.ephemeral or _is_dm_of_server_game(interaction, table)
        if screen is None and is_on_hand and is_seated and table.match and is_private:
            screen = stage.open_private(user_id, token, Address(table.channel_id, message.id))
        if screen is None:
            return None
        screen.was_pressed = True
        if interaction.response.is_done():
            screen.token = token
            screen.renew &= screen.key in wanted(table)  # else no new message would be posted
        if is_seated and screen.key.kind in (Kind.TABLE, Kind.DM, Kind.PRIVATE):
            stage.focus[user_id] = screen.key
        return screen

    async def open_hand(self, interaction: discord.Interaction, table: Table) -> None:
        """Answer with a private panel: in place of a private message, or else below."""
        stage, message = await self.attend(interaction, table), interaction.message
        in_place = message is None or message.flags.ephemeral
        address = Address(table.channel_id, message.id) if message and in_place else None
        if address and (pressed := stage.screen_of(address.message_id)):
            del stage.screens[pressed.key]  # one message, one writer
        token = self.token(interaction, is_followup=not in_place)
        stage.refresh(stage.open_private(interaction.user.id, token, address).key)

    def token(self, interaction: discord.Interaction, *, is_followup: bool = False) -> Token:
        in_dm, original = interaction.guild_id is None, None if is_followup else interaction
        return Token(interaction.followup, self._tables.clock(), in_dm, original)

    def note_chatter(self, channel_id: int) -> None:
        if stage := self._by_channel.get(channel_id):
            stage.chatter += 1

    def note_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        stage = self._by_channel.get(channel_id)
        address = stage and stage.screen(TABLE).address
        if stage and address and address.message_id in message_ids and stage.table.is_live:
            stage.renew(TABLE)

    async def close(self) -> None:
        await self._writer.close()
        self._recent.clear()

    def _is_buried(self, stage: Stage, table: Table) -> bool:
        address = stage.screen(TABLE).address
        return (
            table.is_live
            and stage.chatter >= BURIED_UNDER
            and address is not None
            and self.courier.age(address) >= RESTING_SECONDS
            and not needs_dealer(table)
        )


def _is_dm_of_server_game(interaction: discord.Interaction, table: Table) -> bool:
    return interaction.guild_id is None and not table.in_dm
