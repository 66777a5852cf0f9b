"""One message that follows a table: where it is, what it shows, and the frames yet to come."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum

from bot.chat.api.buckets import Bucket
from bot.chat.replies import Token
from bot.layout import Page
from bot.pages.game.second_tap import Press
from bot.pages.messages import Kind, MessageKey
from bot.store.games.messages import Address
from bot.table.model import Table
from bot.tools import metrics

MOST_FRAMES = 8

Step = tuple[int, str]  # the revision at which a step toward a move was taken, and the step


class Urgency(IntEnum):
    CLICK = 0  # someone has just clicked this message
    UNDER_WAY = 1  # the round has queued once already, and need not again for each of its frames
    TURN = 2  # it tells someone that they are to move, or must be seen
    CATCH_UP = 3  # nobody is pressing this message
    AI_TURN = 4
    SPECTATOR = 5


@dataclass
class Frame:
    table: Table
    must_see: bool = False
    keeping: int = 0  # how many requests it must leave under its message's rate limit
    answers_click: bool = False  # known once it is taken
    done: asyncio.Event = field(default_factory=asyncio.Event)


class LiveMessage:
    """Others may read its state, and tell it what has happened. Only it changes that state."""

    def __init__(self, key: MessageKey, address: Address | None = None) -> None:
        self._key = key
        self._address = address
        self._token: Token | None = None
        self._shown: Page | None = None
        self._built: tuple[object, Page | None] = (None, None)
        self._must_repost = False
        self._step: Step = (-1, "")
        self._press: Press | None = None
        self._is_ended = False
        self._was_clicked = False
        self._is_writing = False
        self._refusals = 0
        self._bucket: Bucket | None = None
        self._urgency = Urgency.AI_TURN
        self._frames: deque[Frame] = deque()
        self.on_hurried: Callable[[], None] | None = None  # set by the queue that it waits in

    @property
    def key(self) -> MessageKey:
        return self._key

    @property
    def address(self) -> Address | None:
        return self._address

    @property
    def token(self) -> Token | None:
        return self._token

    @property
    def must_repost(self) -> bool:
        return self._must_repost

    @property
    def is_writing(self) -> bool:
        return self._is_writing

    @property
    def urgency(self) -> Urgency:
        return Urgency.SPECTATOR if self._key.kind is Kind.WATCH else self._urgency

    @property
    def refusals(self) -> int:
        """How many frames in a row Discord has refused in every form."""
        return self._refusals

    @property
    def press(self) -> Press | None:
        """The last that could bring new moves under a finger."""
        return self._press

    @property
    def is_ended(self) -> bool:
        return self._is_ended

    @property
    def seconds_held(self) -> float:
        """For how long its newest frame should wait, to leave room for one that matters more."""
        keeping = self._frames[-1].keeping
        if not (keeping and self._bucket) or self._urgency is Urgency.CLICK:
            return 0
        return self._bucket.wait(time.monotonic(), keeping=keeping)

    def shows(self, page: Page) -> bool:
        return page is self._shown or page == self._shown

    def step_at(self, revision: int) -> str:
        return self._step[1] if self._step[0] == revision else ""

    def page(self, inputs: object, build: Callable[[], Page | None]) -> Page | None:
        """A click asks for its frame twice, by its change and by its end. It is built once."""
        if self._built[0] != inputs:
            self._built = inputs, build()
        return self._built[1]

    def clicked(self, token: Token | None, *, can_repost: bool = True) -> None:
        """Its next frame goes first, and through this token."""
        self._was_clicked = True
        if token:
            self._token = token
            self._must_repost &= can_repost

    def holds_place(self) -> None:
        """Places under the rate limit are few, so a turn must not sit on one in another queue."""
        if self._urgency is Urgency.TURN:
            self._urgency = Urgency.UNDER_WAY

    def stepped(self, step: Step | None) -> None:
        self._step = step or self._step

    def pressed(self, press: Press | None) -> None:
        self._press = press or self._press

    def ended(self) -> None:
        """Its next frame deletes it, whatever the table is like."""
        self._is_ended = True

    def outdated(self) -> None:
        """It is to be edited even if its page is the same."""
        self._shown = None

    def repost(self) -> None:
        """It is to be posted anew, rather than edited."""
        self._must_repost = True

    def lost_token(self) -> None:
        self._token = None

    def superseded(self) -> None:
        """Its owner has opened a newer hand panel."""
        self._key = self._key._replace(age=self._key.age + 1)

    def posted(self, address: Address, token: Token | None = None) -> None:
        self._address, self._token, self._must_repost = address, token, False

    def delivered(self, page: Page, bucket: Bucket | None = None) -> None:
        self._shown, self._refusals, self._bucket = page, 0, bucket

    def refused(self) -> None:
        self._refusals += 1

    def gone(self) -> None:
        self._address, self._token, self._shown, self._must_repost = None, None, None, False

    def add(self, frame: Frame, urgency: Urgency) -> bool:
        """Queue a frame, in place of a waiting one unless that must be seen.

        Returns whether a writer must be started for it.
        """
        frames = self._frames
        if frames and (not frames[-1].must_see or len(frames) >= MOST_FRAMES):
            skipped = frames.pop()
            skipped.done.set()
            metrics.FRAMES_DROPPED.inc(skipped.table.revision != frame.table.revision)
        frames.append(frame)
        self._urgency = Urgency.CLICK if self._was_clicked else min(self._urgency, urgency)
        if self.on_hurried:
            self.on_hurried()
        was_idle, self._is_writing, self._was_clicked = not self._is_writing, True, False
        return was_idle

    @property
    def has_frames(self) -> bool:
        return bool(self._frames)

    def take(self) -> Frame:
        frame = self._frames.popleft()
        frame.answers_click = self.urgency is Urgency.CLICK
        self._urgency = Urgency.TURN if self._frames else Urgency.AI_TURN
        return frame

    def put_back(self, frame: Frame) -> None:
        """Try a frame again, unless a newer one has made it needless."""
        if frame.must_see or not self._frames:
            self._frames.appendleft(frame)
        else:
            frame.done.set()
        self._urgency = min(self._urgency, Urgency.TURN)

    def writer_stopped(self) -> None:
        self._is_writing = False
