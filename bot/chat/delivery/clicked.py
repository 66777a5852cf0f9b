"""The message that a click was made on. Whatever comes of the click, it ends up current."""

from contextlib import suppress

import discord

from bot.chat.api.components import custom_ids
from bot.chat.delivery.live_message import LiveMessage, Step
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.request import Request
from bot.pages.controls import ids
from bot.pages.controls.actions import TurnToRules
from bot.pages.game.second_tap import Press
from bot.pages.messages import TABLE
from bot.runtime.forwarded import ForwardedRequest, MessageFacts
from bot.runtime.processes import Processes
from bot.table.model import Table
from bot.table.refusal import Refusal


def has_control(message: discord.Message, *kinds: type[ids.Action]) -> bool:
    for custom_id in custom_ids(message):
        with suppress(Refusal):
            if isinstance(ids.parse(custom_id)[1], kinds):
                return True
    return False


def is_more_panel(message: discord.Message | None) -> bool:
    """It has buttons that a hand may have too, but must not be made into one."""
    return message is not None and has_control(message, TurnToRules)


class ClickedMessage:
    """One that follows no table, such as an ephemeral question."""

    follows_table = False  # if it does, it will show what came of the click by itself
    is_table = False
    _step: Step | None = None

    def take_step(self, revision: int, step: str) -> None:
        """Remember a step toward a move."""
        self._step = revision, step

    def clear_menus(self) -> None:
        """Have the message edited, even if nothing changes."""

    def finish(self) -> None: ...


class LocalMessage(ClickedMessage):
    """One that this process writes."""

    follows_table = True

    def __init__(self, messages: TableMessages, message: LiveMessage) -> None:
        self.is_table = message.key == TABLE
        self._messages = messages
        self._message = message

    def clear_menus(self) -> None:
        self._message.outdated()

    def finish(self) -> None:
        self._message.stepped(self._step)
        self._messages.refresh(self._message.key)


class RemoteDm(ClickedMessage):
    """The DM of a table that another process runs. With the token, its edit need not queue."""

    follows_table = True

    def __init__(
        self,
        processes: Processes,
        request: Request,
        table: Table,
        now: float,
        press: Press | None = None,
    ) -> None:
        message = request.interaction.message
        self._processes = processes
        self._table = table
        self._forwarded = ForwardedRequest(
            user_id=request.user_id,
            token=request.interaction.token,
            received_at=now,
            clicked=MessageFacts(message_id=message.id) if message else None,
            press=press,
        )

    def finish(self) -> None:
        self._forwarded.step = self._step
        self._processes.forward(self._table, self._forwarded)


class TokenMessage(ClickedMessage):
    """It is brought up to date once the click has been answered, and is forwarded."""

    def __init__(self, forwarded: ForwardedRequest, clicked: MessageFacts) -> None:
        self.follows_table = clicked.is_table or clicked.is_hand
        self.is_table = clicked.is_table
        self._forwarded = forwarded

    def clear_menus(self) -> None:
        self._forwarded.clears_menus = True

    def finish(self) -> None:
        self._forwarded.step = self._step
