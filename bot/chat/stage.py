"""All the messages of one table, and which of them each change is worth a frame on."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.chat.screen import Frame, Screen, Token, Urgency
from bot.layout import Page
from bot.pages.messages import TABLE, Key, Kind, page_for, wanted
from bot.store.messages import Address
from bot.table.dealer import hold
from bot.table.model import Table
from bot.table.play import needs_dealer

PRIVATE_PANELS = 3  # for each player
SEEN_SECONDS = 10  # how long play waits for a frame that must be seen


class Stage:
    def __init__(
        self, table: Table, addresses: dict[Key, Address], write: Callable[["Stage", Screen], None]
    ) -> None:
        self.table = table
        self.screens = {key: Screen(key, address) for key, address in addresses.items()}
        self.focus: dict[int, Key] = {}  # the message that each player last pressed
        self.tokens: dict[int, Token] = {}  # each player's last interaction in the channel
        self.can_attach = True
        self.chatter = 0  # messages posted below the table
        self.announced: Table | None = None
        self._write = write
        self._awaited: list[Frame] = []

    @property
    def url(self) -> str:
        table, address = self.table, self.screen(TABLE).address
        channel = f"https://discord.com/channels/{table.guild_id or '@me'}/{table.channel_id}"
        return f"{channel}/{address.message_id}" if address else channel

    @property
    def is_settled(self) -> bool:
        """Whether every message is up to date, and nothing will happen until someone acts."""
        is_writing = any(screen.is_writing for screen in self.screens.values())
        return self.announced is self.table and not is_writing and not needs_dealer(self.table)

    def screen(self, key: Key) -> Screen:
        return self.screens.setdefault(key, Screen(key))

    def screen_of(self, message_id: int) -> Screen | None:
        known = (
            s for s in self.screens.values() if s.address and s.address.message_id == message_id
        )
        return next(known, None)

    def show(self, table: Table) -> None:
        """An AI's turn goes only to messages being watched. The rest catch up at a person's."""
        before, self.announced, self.table = self.announced, table, table
        has_moved = not before or (before.revision, before.sheet) != (table.revision, table.sheet)
        must_see = has_moved and hold(table) > 0
        is_passing = needs_dealer(table) and not table.sheet
        is_routine = bool(before and table.revision > before.revision) and is_passing
        watched = self._watched()
        if has_moved:
            self._awaited = []
        for key in sorted(wanted(table) | self.screens.keys()):
            if key in watched:
                frame = Frame(table, must_see)
                self._awaited += [frame] * must_see
                self._add(
                    key, frame, Urgency.AI_TURN if is_passing and not must_see else Urgency.TURN
                )
            elif key.kind not in (Kind.TABLE, Kind.DM, Kind.PRIVATE):
                self._add(key, Frame(table), Urgency.TURN)
            elif not is_routine:
                self._add(key, Frame(table, must_see and table.sheet), Urgency.CATCH_UP)

    def refresh(self, key: Key) -> Frame:
        frame = Frame(self.table)
        self._add(key, frame, Urgency.TURN)
        return frame

    def note_posted(self) -> None:
        """The table has a new message. Others link to it, and invitations wait to go below it."""
        self.chatter = 0
        for key in sorted(wanted(self.table) - {TABLE}):
            self._add(key, Frame(self.table), Urgency.CATCH_UP)

    def renew(self, key: Key) -> None:
        self.screen(key).renew = True
        self.refresh(key)

    def open_private(self, user_id: int, token: Token, address: Address | None = None) -> Screen:
        """Follow the table on another private panel. The last few stay current too."""
        for age in reversed(range(PRIVATE_PANELS - 1)):
            if older := self.screens.pop(Key(Kind.PRIVATE, user_id, age), None):
                older.key = older.key._replace(age=age + 1)
                self.screens[older.key] = older
        key = Key(Kind.PRIVATE, user_id)
        self.screens[key] = Screen(key, address, token, was_pressed=True)
        self.focus[user_id] = key
        return self.screens[key]

    async def seen(self) -> None:
        """Wait until the frame that must be seen is on the messages being watched."""
        await wait_for(*self._awaited)

    def plays_by_dm(self, user_id: int) -> bool:
        dm, focus = Key(Kind.DM, user_id), self._focus_of(user_id)
        token = self.screen(focus).token  # a private panel can be in the DM too, from /hand
        is_in_dm = focus == dm or (token is not None and token.in_dm)
        return is_in_dm and dm in wanted(self.table)

    def goes_by_dm(self, screen: Screen) -> bool:
        if screen.key.kind in (Kind.NOTICE, Kind.WARNING):
            if screen.address:
                return screen.address.channel_id != self.table.channel_id
            return self.plays_by_dm(screen.key.user_id)
        return screen.key.kind is Kind.DM

    def page(self, screen: Screen, table: Table, *, can_draw: bool = True) -> Page | None:
        by_dm = self.goes_by_dm(screen)
        return page_for(
            screen.key,
            table,
            url=self.url,
            can_draw=can_draw,
            can_attach=self.can_attach or by_dm,
            step=screen.step_at(table.revision),
            by_dm=by_dm,
        )

    def _add(self, key: Key, frame: Frame, urgency: Urgency) -> None:
        screen = self.screen(key)
        screen.add(frame, urgency)
        if not screen.is_writing:
            screen.is_writing = True
            self._write(self, screen)

    def _watched(self) -> set[Key]:
        return {self._focus_of(person.id) for person in self.table.present}

    def _focus_of(self, user_id: int) -> Key:
        dm = Key(Kind.DM, user_id)
        return self.focus.get(user_id, dm if dm in self.screens else TABLE)


async def wait_for(*frames: Frame) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(SEEN_SECONDS):
            for frame in frames:
                await frame.done.wait()
