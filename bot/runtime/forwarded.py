"""A request that has been answered, with its token, for the process that runs its table."""

from enum import StrEnum

from pydantic import BaseModel, Field

from bot.table.model import Person


class Show(StrEnum):
    """What the request asked to be shown, beyond keeping everything current."""

    HAND = "hand"
    TABLE = "table"  # at the bottom of the channel
    WATCH = "watch"


class MessageFacts(BaseModel):
    """Of the message that was clicked."""

    message_id: int
    is_ephemeral: bool = False
    is_table: bool = False  # the table's own message, or an old copy of it
    is_reminder: bool = False  # or an invitation
    is_hand: bool = False


class ForwardedRequest(BaseModel):
    user_id: int
    token: str = Field(repr=False)
    received_at: float
    language: str = ""  # of whoever asked
    follow_ups: int = 0  # that are left
    may_post: bool = False  # whether others would see them
    can_attach: bool = True
    clicked: MessageFacts | None = None
    step: tuple[int, str] | None = None
    clears_menus: bool = False
    show: Show | None = None
    is_answer: bool = False  # what was asked for goes in the interaction's own message
    spectator: Person | None = None
    setup_id: int | None = None  # of a Setup panel, to be closed with the lobby
