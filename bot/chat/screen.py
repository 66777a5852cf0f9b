"""One message that follows a table, and the frames that it has yet to show."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from enum import IntEnum

import discord

from bot import metrics
from bot.layout import Page
from bot.pages.messages import Key
from bot.store.messages import Address
from bot.table.model import Table

TOKEN_SECONDS = 14.5 * 60  # Discord allows 15 minutes
MOST_FRAMES = 8


class Urgency(IntEnum):
    CLICK = 0  # someone has just pressed this message
    TURN = 1  # it tells someone that they are to move, or must be seen
    CATCH_UP = 2  # nobody is pressing this message
    AI_TURN = 3


@dataclass(frozen=True)
class Token:
    """An interaction's power to send and edit outside the global rate limit."""

    webhook: discord.Webhook
    received_at: float
    in_dm: bool
    original: discord.Interaction | None = None  # set if it serves the interaction's own message

    def is_fresh(self, now: float) -> bool:
        return now - self.received_at < TOKEN_SECONDS


@dataclass
class Frame:
    table: Table
    must_see: bool = False
    done: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(eq=False)
class Screen:
    key: Key
    address: Address | None = None
    token: Token | None = None
    shown: Page | None = None
    renew: bool = False  # post it anew, rather than edit it
    step: tuple[int, str] = (-1, "")  # a step toward a move, and the revision it was taken at
    was_pressed: bool = False
    is_writing: bool = False
    urgency: Urgency = Urgency.AI_TURN
    frames: deque[Frame] = field(default_factory=deque)

    def add(self, frame: Frame, urgency: Urgency) -> None:
        """A new frame takes the place of a waiting one, unless that one must be seen."""
        if self.frames and (not self.frames[-1].must_see or len(self.frames) >= MOST_FRAMES):
            skipped = self.frames.pop()
            skipped.done.set()
            metrics.FRAMES_DROPPED.inc(skipped.table.revision != frame.table.revision)
        self.frames.append(frame)
        self.urgency = Urgency.CLICK if self.was_pressed else min(self.urgency, urgency)
        self.was_pressed = False

    def take(self) -> Frame:
        frame = self.frames.popleft()
        self.urgency = Urgency.TURN if self.frames else Urgency.AI_TURN
        return frame

    def put_back(self, frame: Frame) -> None:
        """Try a frame again, unless a newer one has made it needless."""
        if frame.must_see or not self.frames:
            self.frames.appendleft(frame)
        else:
            frame.done.set()
        self.urgency = min(self.urgency, Urgency.TURN)

    def step_at(self, revision: int) -> str:
        return self.step[1] if self.step[0] == revision else ""
