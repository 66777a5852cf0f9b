"""A night as the people in a simulated server see it."""

import re
from random import Random

from simcord.builders import ChannelHandle

from bot.night import rounds
from bot.night.points import standings
from bot.night.rounds import TURN_SECONDS
from bot.table.arranged import close_as_it_stands

NAMES = ("Dan", "Eve", "Finn", "Gus", "Hal", "Ivy")
QUICK = "old-maid"
HOUR = 3600

_HEADING = re.compile(r"### (.*\n-# )?Card night")  # under its own name, if it has one


def events(room):
    return [*room.env.backend.get_guild(room.guild.id).scheduled_events.values()]


class Evening:
    def __init__(self, room):
        self.room = room

    @classmethod
    async def held(cls, room, people=2, *, pictures=False, **options):
        """Alice organises, and the others join."""
        if not pictures:
            room.deny_bot(room.channel, "attach_files")
        evening = cls(room)
        friends = [room.alice, room.bob, room.carol, *map(room.add_friend, NAMES[: people - 3])]
        evening.friends = friends[:people]
        for friend in [] if pictures else evening.friends:
            await friend.slash("profile", text_only=True)
        evening.answer = await room.alice.slash("night", **options)
        for friend in evening.friends[1:]:
            await friend.press(evening.message, "Join")
        return evening

    @classmethod
    async def started(cls, room, people=2, **options):
        evening = await cls.held(room, people, **options)
        await room.alice.press(evening.message, "Start")
        return evening

    @property
    def messages(self):
        return [one for one in self.room.messages() if _HEADING.match(one.text)]

    @property
    def message(self):
        return self.messages[-1]

    @property
    def threads(self):
        channels = self.room.env.backend.channels.values()
        found = (one for one in channels if one.parent_id == self.room.channel.id)
        return [ChannelHandle(self.room.env, self.room.guild, one) for one in found]

    async def setup(self, tab=None):
        panel = await self.room.alice.press(self.message, "Setup")
        if tab:
            await self.room.alice.press(panel, tab)
        return panel

    async def switch_on(self, *switches):
        panel = await self.setup()
        for switch in switches:
            await self.room.alice.press(panel, f"{switch}: off")

    async def pair(self, asker, partner):
        await asker.pick(await asker.press(self.message, "Partner"), "Choose your partner", partner)
        await partner.press(await partner.press(self.message, "Partner"), "Accept")

    async def night(self):
        rows = await self.room.bot.database.rows("SELECT id FROM nights ORDER BY is_open")
        return await self.room.bot.parts.nights.get(rows[-1][0])

    async def points(self):
        return {rank.person.name: rank.points for rank in standings(await self.night())}

    async def tables(self):
        night = await self.night()
        ids = map(night.table_id, range(len(night.sittings)))
        return [await self.room.bot.tables.store.load(one) for one in ids]

    def friend(self, person):
        return next(one for one in self.friends if one.id == person.id)

    def thread_of(self, table):
        return next(one for one in self.threads if one.id == table.channel_id)

    def table_message(self, table):
        return self.room.table_in(self.thread_of(table))

    async def set_points(self, **by_name):
        """End a round of one table as if its game had gone this way."""
        night, [table], bot = await self.night(), await self.tables(), self.room.bot
        points = tuple(by_name[one.name] for one in table.people)
        with self.room.env._bot_scope():
            await bot.parts.nights.change(night.id, rounds.score, {0: points})
            await bot.tables.change(table.id, close_as_it_stands)
        await self.room.settle()

    async def play(self, *, absent=(), only=None, moves=1000):
        """Everyone plays on until each table's end, by DM where the game has hands."""
        rng = Random(0)
        for table in (await self.tables())[only or slice(None)]:
            for _ in range(moves):
                table = await self.room.bot.tables.get(table.id)
                if table.turn is None:
                    break
                friend = self.friend(table.seats[table.awaited[0]].person)
                if friend in absent:
                    await self.room.wait(TURN_SECONDS + 1)
                    continue
                hands = [one for one in friend.dms if one.moves]
                panel = hands[-1] if table.has_private_hands else self.table_message(table)
                assert await friend.move(panel, rng) is None
