"""The message that a click was made on. Whatever comes of the click, it ends up current."""

from bot.chat.delivery.live_message import LiveMessage, Step
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.request import Request
from bot.pages.messages import TABLE
from bot.runtime.processes import DmPress, Processes
from bot.table.model import Table


class ClickedMessage:
    """A press on a message that follows no table, such as a private question."""

    follows_table = False  # if it does, it will show what came of the click by itself
    is_table = False
    _step: Step | None = None

    def take_step(self, revision: int, step: str) -> None:
        """Remember a step toward a move."""
        self._step = revision, step

    def clear_menus(self) -> None:
        """Have the message edited, even if nothing changes."""

    def finish(self) -> None: ...


class LivePress(ClickedMessage):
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


class RemotePress(ClickedMessage):
    """A press in the DM of a table that another process runs."""

    follows_table = True

    def __init__(self, processes: Processes, request: Request, table: Table) -> None:
        self._processes = processes
        self._interaction = request.interaction
        self._table = table

    def finish(self) -> None:
        user, message = self._interaction.user, self._interaction.message
        press = DmPress(
            user_id=user.id,
            message_id=message.id if message else None,
            token=self._interaction.token,
            step=self._step,
        )
        self._processes.pass_on_press(self._table, press)
