"""What is sent to Hard's processes, and for what purpose."""

import asyncio

import pytest

from bot.runtime.games.ai_players import AiPlayers
from bot.runtime.games.searches import Purpose
from bot.table import arranged
from bot.table.model import Phase
from bot.table.moves import play
from tests.in_process import InProcess
from tests.nights.test_stalling import dealt
from tests.packs import PACKS


class Noted(InProcess):
    def __init__(self):
        self.purposes = []

    async def call(self, function, /, *args, purpose):
        self.purposes.append(purpose)
        return await super().call(function, *args)


@pytest.fixture
def searches():
    return Noted()


@pytest.fixture
def ai(searches):
    return AiPlayers(PACKS, searches)


def left_to_hard(game):
    table = arranged.left_to_ai(dealt(game, 1))
    for at in range(len(table.seats)):
        table = table.with_seat(at, level="hard")
    return table


async def test_asking_again_for_a_hint_costs_no_search_until_the_game_moves_on(ai, searches):
    table = dealt("gin-rummy", 1)
    asker = table.seats[table.turn].person.id

    first, *others = await asyncio.gather(*(ai.hint(table, asker) for _ in range(20)))

    assert [*others, await ai.hint(table, asker)] == [first] * 20
    assert searches.purposes == [Purpose.HINT]

    later = play.choose(table, 0, asker, 0, "take")
    [advice] = await ai.hint(later, asker)
    assert advice.move in later.dealt.legal_moves()
    assert searches.purposes == [Purpose.HINT] * 2


async def test_people_who_pick_at_once_each_get_a_hint_about_their_own_cards(ai):
    table = dealt("hearts", 1)
    for at in (0, 1):
        advice = await ai.hint(table, table.seats[at].person.id)
        assert {one.move for one in advice} < {*table.picks_of(at).among.values()}


async def test_a_live_table_goes_first_and_one_that_is_played_through_waits(ai, searches):
    table = left_to_hard("concentration")
    await ai.choose(table)
    after = await ai.play_through(table)

    assert after.phase is Phase.FINISHED
    assert searches.purposes[0] is Purpose.MOVE
    assert set(searches.purposes[1:]) == {Purpose.BACKGROUND}


async def test_a_game_without_levels_needs_no_search(ai, searches):
    after = await ai.play_through(left_to_hard("old-maid"))
    assert after.phase is Phase.FINISHED
    assert not searches.purposes
