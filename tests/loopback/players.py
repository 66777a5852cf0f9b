"""A simulated player, who knows only what is on the screen and remembers what they saw."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from tests.loopback import screen
from tests.loopback.server import Discord
from tests.loopback.waiting import until
from tests.loopback.world import Channel, Interaction, Message
from tests.packs import PACKS


@dataclass
class Memory:
    """What a player has seen and done at one table."""

    table_id: str
    revision: int = 0
    saw_result: bool = False
    pressed: list[screen.Offer] = field(default_factory=list)
    hinted: int | None = None  # the revision at which they last asked for a hint
    table: Message | None = None
    dm: Message | None = None
    private: Message | None = None


@dataclass
class Click:
    interaction: Interaction
    move: screen.Offer | None = None  # None for a command, a step or any other button
    pictured_at: float | None = None  # when the pressed message next got a new picture
    turn_at: float | None = None  # when they were next offered a move, or shown the result
    turn_revision: int | None = None  # of that offer
    is_hint: bool = False
    hinted_at: float | None = None


@dataclass(eq=False)
class Player:
    """Plays one game after another against AI players, in a channel of their own."""

    discord: Discord
    channel: Channel
    game: str
    options: dict
    random: Random
    by_dm: bool = False
    pace: float = 0.2  # the least time from one click to the next
    patience: float = 4  # how long a click may seem to do nothing before they click again
    stale_start: bool = False  # as if each game had been started more than 15 minutes ago
    hints: float = 0  # the share of their decisions for which they ask for one
    name: str = "Ann"
    locale: str = "en-US"

    def __post_init__(self):
        self.user = self.discord.world.add_user(self.name)
        self.user.locale = self.locale
        self.memories: dict[str, Memory] = {}
        self.clicks: list[Click] = []
        self._news = asyncio.Event()
        self._next_click_at = 0.0
        self._pictures: dict[Message, list] = {}
        self._awaiting_picture: list[Click] = []
        self._awaiting_turn: list[Click] = []
        self.channel.watchers.append(self._see)
        self.discord.world.dms[self.user.id].watchers.append(self._see)

    def __str__(self) -> str:
        memory, place = self.memory, "by DM" if self.by_dm else "in the channel"
        return f"Table {memory.table_id} ({self.game} {place}, seen to move {memory.revision})"

    @property
    def memory(self) -> Memory | None:
        """That of the newest table."""
        return next(reversed(self.memories.values()), None)

    @property
    def panel(self) -> Message | None:
        """The message on which this player makes their moves."""
        if not PACKS[self.game].controls.has_secret_hand:
            return self.memory.table
        return self.memory.dm if self.by_dm else self.memory.private

    @property
    def finished(self) -> bool:
        return bool(self.memory and self.memory.table and screen.shows_result(self.memory.table))

    async def start(self) -> None:
        """Open a table, or a rematch of the last, and start the game."""
        while not self.memory or not self.memory.table:
            await self._pause()
            play = self.discord.command(
                self.user, self.channel, f"play {self.game}", **self.options
            )
            await self._await_effect(Click(play), lambda: self.memory)
        while self.finished:
            await self._press_on_table("Rematch", lambda: not self.finished)
        await self._start_lobby()

    async def move(self) -> bool:
        """Wait for the turn and press something. False once the game is over."""
        await self._start_lobby()
        while True:
            await self._pause()
            if self.finished:
                return False
            if not await self._wait(self._panel_is_alive):
                await self._press_on_table("My hand", self._panel_is_alive)
            elif offers := self.panel and screen.offers(self.panel):
                if not await self._may_ask_for_hint(offers[0].revision):
                    await self._choose(offers)
                    return True
            elif not self.finished:
                self._news.clear()
                await self._news.wait()

    async def play_a_round(self) -> None:
        """Make one move, and touch nothing more until the turn comes round again."""
        while await self.move() and not self.clicks[-1].move:
            pass
        await self.wait_for_turn()

    async def wait_for_turn(self) -> None:
        await until(
            lambda: self.finished or screen.revision_offered(self.panel) > self._last_pressed,
            "the player's next turn",
        )

    async def finish(self) -> None:
        while await self.move():
            pass

    async def keep_playing(self) -> None:
        while True:
            await self.start()
            await self.finish()

    async def _may_ask_for_hint(self, revision: int) -> bool:
        """Never twice about one position, which the bot would answer from memory."""
        button = self.hints and self.memory.hinted != revision and screen.button(self.panel, "Hint")
        if not button or self.random.random() >= self.hints:
            return False
        self.memory.hinted = revision
        click = Click(self.discord.press(self.user, self.panel, button), is_hint=True)
        await self._await_effect(click, lambda: click.hinted_at)
        return True

    async def _choose(self, offers: list[screen.Offer]) -> None:
        if self.memory.pressed and self.memory.pressed[-1].is_step:
            offers = screen.after_step(offers)
        [offer] = self.random.choices(offers, [4 if one.is_highlighted else 1 for one in offers])
        if self.stale_start and not self.memory.pressed:
            for click in [one for one in self.clicks if not one.is_hint][-2:]:
                click.interaction.revoked = True
        self.memory.pressed.append(offer)
        panel, before = self.panel, self.panel.controls
        press = self.discord.press(self.user, panel, offer.control, *offer.values)
        click = Click(press, None if offer.is_step and not offer.confirmed else offer)
        self._awaiting_picture.append(click)
        self._awaiting_turn += [click] if click.move else []
        await self._await_effect(click, lambda: self.panel is not panel or panel.controls != before)

    async def _start_lobby(self) -> None:
        def started():
            return self.memory.table and not screen.button(self.memory.table, "Start")

        while not started():
            await self._press_on_table("Start", started)

    def _panel_is_alive(self) -> bool:
        """A restart cuts a private panel off, since the bot forgets its token. The DM goes on."""
        in_dm, here = map(screen.revision_offered, (self.memory.dm, self.panel))
        return in_dm <= max(here, self._last_pressed)

    @property
    def _last_pressed(self) -> int:
        return self.memory.pressed[-1].revision if self.memory.pressed else -1

    async def _press_on_table(self, label: str, has_worked) -> None:
        await self._pause()
        table = self.memory.table
        if button := table and screen.button(table, label):
            press = self.discord.press(self.user, table, button)
            await self._await_effect(Click(press), has_worked)
        else:
            await self._wait(has_worked)

    async def _pause(self) -> None:
        await asyncio.sleep(self._next_click_at - time.monotonic())

    async def _await_effect(self, click: Click, has_worked) -> None:
        self.clicks.append(click)
        self._next_click_at = time.monotonic() + self.pace
        await self._wait(has_worked)

    async def _wait(self, condition) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(self.patience):
                while not condition():
                    self._news.clear()
                    await self._news.wait()
        return bool(condition())

    def _see(self, message: Message) -> None:
        self._news.set()
        self._time_pictures(message)
        self._time_hint(message)
        table_id = screen.table_of(message)
        # A private message may offer another table, as when `/play` is typed a second time.
        if not table_id or (message.only_for and table_id not in self.memories):
            return
        memory = self.memories.setdefault(table_id, Memory(table_id))
        memory.revision = max(memory.revision, screen.revision_shown(message))
        memory.saw_result |= screen.shows_result(message)
        if message.channel.recipient:
            memory.dm = message
        elif not message.only_for:
            memory.table = message
        elif message.uploads:
            memory.private = message
        # The result may reach the table first, and they press Rematch before their hand has it.
        has_ended = message is self.memory.table and self.finished
        if self._awaiting_turn and (message is self.panel or has_ended):
            self._time_turn(message)

    def _time_turn(self, panel: Message) -> None:
        offered, is_over = screen.revision_offered(panel), screen.shows_result(panel)
        for click in self._awaiting_turn:
            if is_over or offered > click.move.revision:
                click.turn_at = time.monotonic()
                click.turn_revision = None if is_over else offered
        self._awaiting_turn = [click for click in self._awaiting_turn if not click.turn_at]

    def _time_hint(self, message: Message) -> None:
        is_awaited = self.clicks and self.clicks[-1].is_hint and not self.clicks[-1].hinted_at
        if is_awaited and screen.shows_hint(message, self.locale):
            self.clicks[-1].hinted_at = time.monotonic()

    def _time_pictures(self, message: Message) -> None:
        if message.uploads == self._pictures.get(message):
            return
        self._pictures[message] = message.uploads
        for click in self._awaiting_picture:
            if click.interaction.pressed is message and click.interaction.answered_at:
                click.pictured_at = time.monotonic()
        self._awaiting_picture = [c for c in self._awaiting_picture if not c.pictured_at]
