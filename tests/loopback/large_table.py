"""Friends who play one party hand of Crazy 8's after another by DM, and time their turns."""

import asyncio
import time
from collections import Counter
from random import Random

from tests.loopback import screen
from tests.loopback.server import Discord
from tests.loopback.waiting import until
from tests.loopback.world import Channel, Message, User

PATIENCE_SECONDS = 20
MOST_HANDS = 100  # each has a channel of its own
WEIGHTS = {"draw": 1, "pass": 1, "last": 12}  # any other move has 4


class LargeTable:
    """Make it before the bot starts, which is when the bot learns of its server."""

    def __init__(self, discord: Discord, people: int, random: Random, thought: float) -> None:
        self.handovers: list[float] = []  # from a press until another's hand offers the next move
        self.follow_ups: list[float] = []  # or until the same hand does
        self.kinds: Counter[str] = Counter()
        self.hands = 0
        self.room_left: list[int] = []  # requests, after each edit of a hand that had no move
        self._discord, self._random, self._thought = discord, random, thought
        guild = discord.world.add_guild(0)
        self._channels = [discord.world.add_channel(guild) for _ in range(MOST_HANDS)]
        self._people = [discord.world.add_user(f"guest{number}") for number in range(people)]
        self._table_id: str | None = None
        self._revision = -1  # the latest that was offered
        self._turns = asyncio.Queue[tuple[float, Message | None]]()
        for user in self._people:
            discord.world.dms[user.id].watchers.append(self._see)

    async def play(self, seconds: float) -> None:
        """The time that a lobby takes is not counted."""
        while seconds > 0:
            await self._deal()
            began = time.monotonic()
            await self._play_hand(began + seconds)
            seconds -= time.monotonic() - began

    async def _deal(self) -> None:
        host, *guests = self._people
        channel = self._channels.pop()
        self._discord.command(host, channel, "play crazy-eights", party=True)
        lobby = await until(lambda: _lobby_in(channel), "the lobby")
        for guest in guests:
            self._discord.press(guest, lobby, lobby.button("Join"))
        await until(lambda: all(one.name in str(lobby.components) for one in guests), "the guests")
        self._table_id, self._revision = screen.table_of(lobby), -1
        self._turns = asyncio.Queue()
        self._discord.press(host, lobby, lobby.button("Start"))
        self.hands += 1

    async def _play_hand(self, ends_at: float) -> None:
        last: tuple[User, float] | None = None
        while True:
            shown_at, hand = await asyncio.wait_for(self._turns.get(), PATIENCE_SECONDS)
            if hand is None:
                return
            user = hand.channel.recipient
            if last:
                (self.follow_ups if user is last[0] else self.handovers).append(shown_at - last[1])
            if shown_at >= ends_at:
                return
            await asyncio.sleep(self._thought)
            last = user, time.monotonic()
            self._press(user, hand)

    def _press(self, user: User, hand: Message) -> None:
        offers = screen.after_step(screen.offers(hand))
        kinds = [one.choice.split()[0] for one in offers]
        [offer] = self._random.choices(offers, [WEIGHTS.get(kind, 4) for kind in kinds])
        self.kinds[offer.choice.split()[0]] += 1
        self._revision -= offer.is_step  # a step brings new controls for the same move
        self._discord.press(user, hand, offer.control, *offer.values)

    def _see(self, message: Message) -> None:
        if screen.table_of(message) != self._table_id:
            return
        if screen.shows_result(message):
            self._turns.put_nowait((time.monotonic(), None))
        elif (offered := screen.revision_offered(message)) > self._revision:
            self._revision = offered
            self._turns.put_nowait((time.monotonic(), message))
        elif offered < 0 and message.uploads:
            self.room_left.append(self._discord.limits.left)


def _lobby_in(channel: Channel) -> Message | None:
    return next((one for one in channel.messages.values() if one.button("Start")), None)
