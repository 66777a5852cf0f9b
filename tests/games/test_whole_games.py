"""Every game, from /play to Rematch."""

import re

import pytest

from bot.table.model import Phase
from rules import GAMES
from tests.games.playing import start
from tests.packs import SHORT


@pytest.mark.spread(5)
@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_played_to_its_result_and_a_rematch(room, game, people):
    friends = [room.bob][: people - 1]
    table, panels = await start(room, game, friends=friends, **SHORT[game])

    await room.play(panels)

    finished = await room.saved()
    assert finished.phase is Phase.FINISHED
    seats = [finished.seats[at] for at in finished.match.winners]
    winners = [seat.person.name if seat.person else seat.character.title() for seat in seats]
    for message, reader in [(table, None), *((one, who) for who, one in panels.items())]:
        is_own = message != table and reader
        [headline] = re.findall(r"(?m)^## (.*)", message.text)
        expected = {"You" if is_own and one == reader.user.global_name else one for one in winners}
        assert {*re.findall(r"[A-Z][a-z]+", headline)} == expected
        assert message.picture.size == (1100, 700)
        assert not message.moves

    await room.alice.press(table, "Rematch")

    again = await room.saved()
    assert (again.phase, again.options) == (Phase.LOBBY, finished.options)
    assert [person.id for person in again.invited] == [friend.id for friend in friends]
