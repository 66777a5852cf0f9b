"""Several people at one table, in a place where the bot has only their interactions' tokens."""

import asyncio
from random import Random

from bot.store.games.tables import TableStore
from bot.table.model import Table
from rules.ai import choose_move
from tests.loopback import screen
from tests.loopback.server import Discord
from tests.loopback.waiting import until
from tests.loopback.world import Channel, Interaction, Message, User
from tests.packs import PACKS

PATIENCE_SECONDS = 40
PACE_SECONDS = 0.15  # faster tapping is throttled


class Friends:
    """They go by their screens. Only whose turn it is, and a hint, come from the store."""

    def __init__(self, discord: Discord, store: TableStore, channel: Channel, people: list[User]):
        self.channel = channel
        self.people = people
        self.host = people[0]
        self._discord = discord
        self._store = store
        self._random = Random(0)
        self._news = asyncio.Event()
        self._pressed: tuple[Message, list] | None = None
        self._revision = -1
        self._is_step = False
        self._is_hurrying = False
        channel.watchers += [lambda _: self._news.set(), self._check_secrecy]
        self.leaks: list[Message] = []
        self.has_secret_hand = False

    @property
    def tables(self) -> list[Message]:
        """Every public message that looks like a table, oldest first."""
        public = (one for one in self.channel.messages.values() if not one.only_for)
        return [one for one in public if one.button("Start") or one.button("More")]

    @property
    def table(self) -> Message | None:
        return next(reversed(self.tables), None)

    @property
    def finished(self) -> bool:
        return screen.shows_result(self.table)

    def panel(self, person: User) -> Message | None:
        own = (one for one in self.channel.messages.values() if one.only_for is person)
        return next(reversed([one for one in own if one.button("Refresh")]), None)

    def press(self, person: User, message: Message, label: str) -> Interaction:
        return self._discord.press(person, message, message.button(label))

    async def start(self, game: str, turn_time: int, **options) -> None:
        self.has_secret_hand = PACKS[game].controls.has_secret_hand
        self._discord.command(self.host, self.channel, f"play {game}", **options)
        await self.until(lambda: self.table)
        # Only the older games take it from /play, so it is set as under Setup.
        setting = {"custom_id": f"do:{screen.table_of(self.table)}:set:turn_time", "type": 3}
        self._discord.press(self.host, self.table, setting, str(turn_time))
        await self.until(lambda: any(one.button("Seats") for one in self.channel.messages.values()))
        for guest in self.people[1:]:
            self.press(guest, self.table, "Join")
            await self.until(lambda guest=guest: guest.name in str(self.table.components))
        self.press(self.host, self.table, "Start")
        await self.until(lambda: not self.table.button("Start"))

    async def wait_for_turn(self) -> None:
        await self.until(lambda: self.finished or self._to_move())

    async def move(self) -> None:
        """Press one thing, and wait until it is somebody's turn again."""
        await self.wait_for_turn()
        table = await self._store.load(screen.table_of(self.table))
        # The screen is read after that, so that it cannot change before the press.
        if table.turn is None or not (message := self._to_move()):
            await self.wait_for_turn()
            return
        offer = self._choose(screen.offers(message), table)
        person = message.only_for or self._discord.world.users[table.seats[table.turn].person.id]
        self._pressed, self._revision = (message, message.controls), offer.revision
        self._is_step = offer.is_step
        self._discord.press(person, message, offer.control, *offer.values)
        await asyncio.sleep(PACE_SECONDS)
        await self.wait_for_turn()

    async def finish(self) -> None:
        self._is_hurrying = True
        while not self.finished:
            await self.move()

    async def come_back(self) -> None:
        """Each presses a button that was on their screen before the break."""
        self._pressed = None  # a restart takes a step back, so its panel may be as it was
        for person in self.people:
            if self.finished:
                return
            panel = self.panel(person)
            message, label = (panel, "Refresh") if panel else (self.table, "More")
            press = self.press(person, message, label)
            await until(lambda press=press: press.answered_at, f"an answer to {label}")

    async def until(self, condition) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                self._news.clear()
                await self._news.wait()

    def _choose(self, offers: list[screen.Offer], table: Table) -> screen.Offer:
        """At random, Concentration would be long and Gin Rummy might never end."""
        hint = str(choose_move(table.match.view(table.turn), "medium", self._random))
        offers = screen.after_step(offers) if self._is_step else offers
        orders = [one for one in offers if one.is_order and self._is_hurrying]
        hinted = [one for one in offers if one.choice == hint]
        steps = [one for one in offers if one.is_step]
        return self._random.choice(orders or hinted or steps or offers)

    def _to_move(self) -> Message | None:
        boards = map(self.panel, self.people) if self.has_secret_hand else [self.table]
        return next((one for one in boards if one and self._is_new(one)), None)

    def _is_new(self, message: Message) -> bool:
        if screen.revision_offered(message) > self._revision:
            return True
        if not (self._is_step and screen.revision_offered(message) == self._revision):
            return False
        # A newer panel may have arrived since the step, and then the move begins again there.
        return (message, message.controls) != self._pressed

    def _check_secrecy(self, message: Message) -> None:
        if self.has_secret_hand and not message.only_for and screen.offers(message):
            self.leaks.append(message)
