"""Delivery by interaction tokens alone, as seen from the process that received a request.

It notes what the request asks for. Once that is answered, and so it is known how many follow-ups
are left, the token is handed over to the process that runs the table, be it this one or another.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.chat.api.components import custom_ids
from bot.chat.delivery.presses import ClickedMessage
from bot.chat.people import places
from bot.chat.people.permissions import may_take_part
from bot.chat.request import Request
from bot.pages.controls import ids
from bot.pages.controls.actions import Resume, SendRecord, ShowRules
from bot.pages.messages import TABLE
from bot.runtime.games.tables import Tables
from bot.runtime.handover import Handover, Pressed, Wish
from bot.runtime.processes import Processes
from bot.store.games.messages import MessageStore
from bot.table.model import Person, Reach, Table
from bot.table.refusal import Refusal
from bot.wording.markup import link_to

_ON_EVERY_TABLE = (ShowRules, SendRecord, Resume)  # one of them, in each phase


class TokenPress(ClickedMessage):
    def __init__(self, handover: Handover, pressed: Pressed) -> None:
        self.follows_table = pressed.is_table or pressed.is_hand
        self.is_table = pressed.is_table
        self._handover = handover

    def clear_menus(self) -> None:
        self._handover.clears_menus = True

    def finish(self) -> None:
        self._handover.step = self._step


class TokenWay:
    def __init__(
        self,
        tables: Tables,
        processes: Processes,
        store: MessageStore,
        take: Callable[[str, Handover], Awaitable[None]],
    ) -> None:
        self._processes = processes
        self._store = store
        self._tables = tables
        self._take = take
        self._open: dict[int, tuple[Table, Handover]] = {}  # by interaction, until it is answered

    async def press(self, request: Request, table: Table, *, is_on_hand: bool) -> ClickedMessage:
        handover = self._handover(request, table)
        if (pressed := handover.pressed) is None:
            return ClickedMessage()
        is_playing = bool(table.match) and table.seat_of(request.user_id) is not None
        pressed.is_hand = is_on_hand and is_playing and pressed.is_private and not pressed.is_table
        return TokenPress(handover, pressed)

    async def open_hand(self, request: Request, table: Table) -> None:
        is_own_panel = table.is_ephemeral
        self._handover(request, table).wish = Wish.TABLE if is_own_panel else Wish.HAND

    async def open_watch(self, request: Request, table: Table, spectator: Person) -> bool:
        handover = self._handover(request, table)
        handover.wish, handover.spectator = Wish.WATCH, spectator
        return True  # if there is no room, they are told so by the token

    async def close_with_lobby(self, request: Request, table: Table) -> None:
        pressed = request.interaction.message
        is_in_place = pressed and pressed.flags.ephemeral and not table.is_ephemeral
        setup_id = pressed.id if pressed and is_in_place else request.reply.followup_id
        self._handover(request, table).setup_id = setup_id

    async def open_as_answer(self, request: Request, table: Table) -> None:
        await self._tables.open(table)
        self._handover(request, table).wish = Wish.TABLE

    async def note_request(self, request: Request, table: Table) -> None:
        self._handover(request, table)

    async def link_to(self, request: Request, table: Table) -> str:
        handover = self._handover(request, table)
        channel = link_to(request.guild_id, request.channel_id)
        if table.is_ephemeral:  # a link cannot lead to a private message
            handover.wish = Wish.TABLE
            return channel
        address = (await self._store.addresses(table.id)).get((TABLE.kind, TABLE.user_id))
        return f"{channel}/{address.message_id}" if address else channel

    async def repost(self, request: Request, table: Table) -> None:
        self._handover(request, table).wish = Wish.TABLE

    async def answered(self, request: Request, about: Table | None) -> None:
        """Even one that asked nothing of delivery lends its token to the table it was about."""
        if about and request.interaction.id not in self._open:
            self._handover(request, about)
        if not (found := self._open.pop(request.interaction.id, None)):
            return
        (table, handover), reply, interaction = found, request.reply, request.interaction
        if not (reply.is_acknowledged and (table.is_daily or request.is_at(table))):
            return
        is_thread = isinstance(interaction.channel, discord.Thread)
        may_write = not request.guild_id or may_take_part(
            interaction.permissions, is_thread=is_thread
        )
        # A private table is played from any channel, and only ever on the message that is pressed.
        handover.follow_ups = 0 if table.is_daily else reply.follow_ups_left
        handover.may_post = may_write and not reply.is_forced_ephemeral
        handover.language = request.words.locale
        handover.is_answer = _is_answer(request, table, handover.wish)
        if self._processes.runs(table):
            await self._take(table.id, handover)
        else:
            self._processes.hand_over(table, handover)

    def _handover(self, request: Request, table: Table) -> Handover:
        interaction = request.interaction
        if interaction.id not in self._open:
            handover = Handover(
                user_id=request.user_id,
                token=interaction.token,
                received_at=self._tables.clock() - request.reply.age,
                can_attach=request.reply.can_attach,
                pressed=_pressed(interaction.message, table) if interaction.message else None,
            )
        else:
            _, handover = self._open[interaction.id]
        self._open[interaction.id] = table, handover
        return handover


def reach_for(request: Request) -> Reach:
    """How a table that is opened by this request will reach its players."""
    if not places.has_only_token(request.interaction):
        return Reach.BOT
    if request.reply.is_forced_ephemeral:
        return Reach.EPHEMERAL
    return Reach.ALONE if request.in_own_dm else Reach.TOKENS


def _is_answer(request: Request, table: Table, wish: Wish | None) -> bool:
    """Whether the interaction's own message is there to be used, and has the right audience."""
    reply, pressed = request.reply, request.interaction.message
    if wish is Wish.TABLE:
        return reply.owes_message(in_public=not table.is_ephemeral)
    return pressed.flags.ephemeral if pressed else reply.owes_message(in_public=False)


def _pressed(message: discord.Message, table: Table) -> Pressed:
    is_private = message.flags.ephemeral
    may_be_table = is_private == (table.is_ephemeral) and not table.is_daily
    return Pressed(
        message_id=message.id,
        is_private=is_private,
        is_table=may_be_table and _looks_like_table(message),
        is_reminder=not (is_private or message.flags.components_v2),
    )


def _looks_like_table(message: discord.Message) -> bool:
    for custom_id in custom_ids(message):
        with suppress(Refusal):
            if isinstance(ids.parse(custom_id)[1], _ON_EVERY_TABLE):
                return True
    return False
