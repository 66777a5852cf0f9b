"""A database as a bot would have it after years: real games, copied to many servers and people."""

from dataclasses import replace

from tests.packs import PACKS
from tests.records.club import ANN, BEN, SERVER, open_club

PEOPLE_A_SERVER = 6
_OF_A_GAME = ("tables", "moves", "sittings", "results")
_TOTALS = ("standings", "against_ai", "head_to_head")


def server(number):
    return SERVER + (number << 22)


def person(server_number, number):
    return replace(ANN, id=3 * 10**17 + server_number * PEOPLE_A_SERVER + number)


async def fill(location, games, servers, now):
    async with open_club(location) as club:
        club.now = now
        played = [(await club.game(ANN, BEN, game=game)).id for game in PACKS]
        rows = {
            name: await club.database.rows(f"SELECT * FROM {name}")
            for name in (*_OF_A_GAME, *_TOTALS)
        }
        async with club.database.transaction() as transaction:
            for number in range(games):
                at, turn = number % servers, number // servers
                swaps = {
                    (original := played[(at + turn) % len(played)]): f"{number:012x}",
                    SERVER: server(at),
                    ANN.id: person(at, turn % PEOPLE_A_SERVER).id,
                    BEN.id: person(at, (turn + 1) % PEOPLE_A_SERVER).id,
                }
                for name, ones in rows.items():
                    copies = [
                        [_swapped(value, swaps) for value in row]
                        for row in ones
                        if name in _TOTALS or row[0] == original
                    ]
                    if copies:
                        blanks = ", ".join("?" * len(copies[0]))
                        sql = f"INSERT INTO {name} VALUES ({blanks}) ON CONFLICT DO NOTHING"
                        await transaction.run_many(sql, copies)


def _swapped(value, swaps):
    if isinstance(value, str) and value.startswith("{"):
        for old, new in swaps.items():
            value = value.replace(str(old), str(new))
        return value
    return swaps.get(value, value)
