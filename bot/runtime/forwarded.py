"""A request that has been answered, with its token, for the process that runs its table."""

from enum import StrEnum

from pydantic import BaseModel, Field

from bot.pages.game.second_tap import Press
from bot.pages.lifetimes import Topic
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


class ShortLivedAnswer(BaseModel):
    """A private message that answered the request, and is to be deleted in time."""

    topic: Topic
    message_id: int
    is_own: bool  # the interaction's own message, and not a follow-up
    revision: int  # of the table that the request was about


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
    press: Press | None = None
    answer: ShortLivedAnswer | None = None  # one that has this brings nothing else
