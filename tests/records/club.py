"""Real tables on a real database, without Discord, and a look at all that is stored."""

from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import count
from random import Random

from bot.runtime.games.tables import Tables
from bot.store.games.stats import StatsStore
from bot.store.opening import open_database
from bot.table.model import Person, Phase
from bot.table.moves import play
from bot.table.seats import lobby
from rules import Match
from rules.ai import random_move
from rules.record import Record
from tests.packs import PACKS, SHORT, table_store

SERVER = 10**17
ANN, BEN, CAT = (
    Person(id=2 * 10**17 + at, name=name, handle=name.lower(), portrait="🦊")
    for at, name in enumerate(["Ann", "Ben", "Cat"])
)
# With a second deal, where the game has one.
LONGER = SHORT | {"crazy-eights": {"winning_score": 60}, "frogs": {"winning_score": 60}}
_channels = count(1)


def played(game, seed=b"records", **options):
    """The record of a game of random moves."""
    match, rng, moves = Match.start(game, seed=seed, **options), Random(0), []
    while match.turn is not None:
        moves.append(random_move(match, rng))
        match = match.play(moves[-1])
    return Record.of(match, map(str, moves))


async def dump(database):
    """Every row of every table, as text."""
    names = sorted({table for table, _ in await database.columns()})
    return {name: str(await database.rows(f"SELECT * FROM {name}")) for name in names}


def tables_with(dumped, *traces):
    return {name for name, rows in dumped.items() if any(str(one) in rows for one in traces)}


def play_on(table, now, until=None):
    """Random moves, each in the name of whoever has the seat, to the end or `until(table)`."""
    while table.phase is Phase.PLAYING and not (until and until(table)):
        table = play.put_sheet_down(table, now)
        move = random_move(table.dealt, Random(table.revision))
        table = play.play_unasked(table, now, move)
    return table


@asynccontextmanager
async def open_club(location):
    club = Club(await open_database(location))
    try:
        yield club
    finally:
        await club.database.close()


class Club:
    def __init__(self, database):
        self.database = database
        self.now = 1000.0
        self.tables = Tables(table_store(database), lambda: self.now)
        self.stats = StatsStore(database)

    async def start(self, *people, game="concentration", winners=None, guild_id=SERVER, **values):
        """Deal a game which, if it is played out, these seats will win."""
        host, *others = people
        values = LONGER[game] | values
        table = lobby.new_table(self.now, PACKS[game], host, guild_id, next(_channels), values)
        for person in others:
            table = lobby.join(table, self.now, person)
        for number in range(500):
            waiting = replace(table, seed=b"%d" % number)
            ended = play_on(lobby.start(waiting, self.now, host.id, {}), self.now)
            if winners in (None, ended.dealt.winners):
                await self.tables.open(waiting)
                return await self.change(waiting, lobby.start, host.id, {})
        raise AssertionError(f"no deal is won by {winners}")

    async def change(self, table, transition, *args, **kwargs):
        self.now += 1
        return await self.tables.change(table.id, transition, *args, **kwargs)

    async def play(self, table, until=None):
        return await self.change(table, play_on, until)

    async def game(self, *people, **how):
        return await self.play(await self.start(*people, **how))

    async def outcomes(self, table):
        sql = "SELECT user_id, outcome FROM results WHERE table_id = ?"
        names = {person.id: person.name for person in (ANN, BEN, CAT)}
        return {names[user]: outcome for user, outcome in await self.database.rows(sql, table.id)}


async def finish(room, channel=None):
    """Play the room's game to its end in one go."""
    with room.env._bot_scope():
        await room.bot.tables.change((await room.saved(channel)).id, play_on)
    await room.settle()
    return await room.saved(channel)
