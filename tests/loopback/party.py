"""Simulated people who hold one night after another, and an audit of what their nights kept."""

import asyncio
import json
import re
import time
from collections import Counter
from random import Random

from bot.night.model import Night, derived_id
from bot.night.points import earned, winners
from bot.store.database import Database
from bot.store.games.nights import NightStore
from bot.table.shards import Shards
from tests.loopback import screen
from tests.loopback.server import Discord
from tests.loopback.waiting import until
from tests.loopback.world import Message, User
from tests.packs import table_store

PATIENCE_SECONDS = 1.5  # before someone presses the same thing again

_NIGHT = re.compile(r"do::night-[a-z]+:([0-9a-f]{12})")


class Party:
    """They play by DM, so only a game with hands is ever finished."""

    def __init__(self, discord: Discord, people: int, random: Random, shard: int = 0, **options):
        world = discord.world
        self.discord = discord
        self.random = random
        self.options = options
        self.channel = world.add_channel(world.add_guild(shard))
        self.people = [world.add_user(f"guest{number}") for number in range(people)]
        self.nights: dict[str, Night] = {}  # as of the last audit
        self._pressed: dict[tuple[User, str], float] = {}

    @property
    def messages(self) -> list[Message]:
        return [one for one in self.channel.messages.values() if one.controls and not one.only_for]

    @property
    def threads(self):
        return [one for one in self.channel.guild.channels if one.parent is self.channel]

    @property
    def finished(self) -> bool:
        return bool(self.messages) and all(one.button("Another night") for one in self.messages)

    def hand_of(self, user: User) -> Message | None:
        dms = self.discord.world.dms[user.id].messages.values()
        return next((one for one in reversed(dms) if one.uploads), None)

    async def sign_up(self) -> Message:
        """Returns once the sign-up counts everyone."""
        self.discord.command(self.people[0], self.channel, "night", **self.options)
        await until(lambda: self.messages, "the sign-up")
        return await until(self._join_or_find_full, "everyone to be signed up", every=0.2)

    async def keep_playing(self, *, again: bool = True) -> None:
        while again or not self.finished:
            if self.finished:
                self._press(self.people[0], self.messages[-1], "Another night")
            elif self.messages[-1].button("Start") and self._join_or_find_full():
                self._press(self.people[0], self.messages[-1], "Start")
            self._press(self.people[0], self.messages[-1], "Skip the break")
            for user in self.people:
                self._move(user)
            await asyncio.sleep(0.1)

    async def audit(self, database: Database) -> list[str]:
        """Whatever was opened, posted or counted twice, and points that have changed or are wrong.

        It reads more than once, so the bot must be stopped or have nothing to do.
        """
        guild_id, store = self.channel.guild.id, NightStore(database, Shards())
        ids = await database.rows("SELECT id FROM nights WHERE guild_id = ?", guild_id)
        nights = [(await store.load(night_id)).night for (night_id,) in ids]
        findings = [*self._doubles_on_screen()]
        for night in nights:
            findings += [f"Night {night.id}: {one}" for one in await self._faults(database, night)]
            self.nights[night.id] = night
        sql = "SELECT user_id, won FROM nights_won WHERE guild_id = ?"
        won = Counter(person.id for night in nights for person in winners(night))
        if dict(await database.rows(sql, guild_id)) != won:
            findings.append("the nights won are not those of the podiums")
        return findings

    async def _faults(self, database: Database, night: Night) -> list[str]:
        sittings, tables = _sittings(night), table_store(database)
        rows = await database.rows(
            "SELECT id, state FROM tables WHERE guild_id = ?", night.guild_id
        )
        opened = {table_id for table_id, state in rows if json.loads(state)["tag"] == night.tag}
        faults = [f"doubled: table {one} is in no round" for one in opened - sittings.keys()]
        for table_id, was in _sittings(self.nights.get(night.id)).items():
            if was.points is not None and sittings.get(table_id) != was:
                faults.append(f"lost: the points of table {table_id} have changed")
        for table_id, sitting in sittings.items():
            if sitting.points is not None:
                table = await tables.load(table_id)
                moves = await tables.moves(table_id, 0, table.revision) if table else []
                if not table or sitting.points != earned(table, sitting.people, moves):
                    faults.append(f"the points of table {table_id} are not those of its game")
        return faults

    def _doubles_on_screen(self):
        names = Counter(thread.name for thread in self.threads)
        yield from (f"doubled: the thread {name!r}" for name, count in names.items() if count > 1)
        shown = Counter(_night_of(message) for message in self.messages)
        yield from (f"doubled: the message of night {one}" for one, n in shown.items() if n > 1)
        for thread in self.threads:
            # The time limit in a call changes with a restart, so that line is left out.
            calls = [one for one in thread.messages.values() if "your table" in one.content]
            told = Counter((*one.content.split("\n")[:2], str(one.components)) for one in calls)
            yield from (f"doubled: a call to {thread.name!r}" for n in told.values() if n > 1)

    def _join_or_find_full(self) -> Message | None:
        message = self.messages[-1]
        text = json.dumps(message.components)
        if f"**{len(self.people)} signed up" in text:
            return message
        for user in self.people[1:]:
            if not re.search(rf"{user.name}\b", text):
                self._press(user, message, "Join", patience=4 * PATIENCE_SECONDS)
        return None

    def _move(self, user: User) -> None:
        hand = self.hand_of(user)
        if offers := hand and screen.offers(hand):
            offer = self.random.choice(offers)
            if self._is_due(user, str(hand.controls), PATIENCE_SECONDS):
                self.discord.press(user, hand, offer.control, *offer.values)

    def _press(
        self, user: User, message: Message, label: str, patience: float = PATIENCE_SECONDS
    ) -> None:
        button = message.button(label)
        if button and self._is_due(user, button["custom_id"], patience):
            self.discord.press(user, message, button)

    def _is_due(self, user: User, what: str, patience: float) -> bool:
        now = time.monotonic()
        if now - self._pressed.get((user, what), -patience) < patience:
            return False
        self._pressed[user, what] = now
        return True


def _sittings(night: Night | None) -> dict:
    """Of every round, by the id of its table."""
    return {
        derived_id(night.id, number, at): sitting
        for number, played in enumerate(night.rounds if night else (), 1)
        for at, sitting in enumerate(played.sittings)
    }


def _night_of(message: Message) -> str | None:
    found = (_NIGHT.match(control["custom_id"]) for control in message.controls)
    return next((one[1] for one in found if one), None)
