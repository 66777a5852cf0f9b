"""Every game, from /play to Rematch."""

import pytest

from bot.table.model import Phase
from rules import GAMES
from tests.games.playing import SHORT, start


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_played_to_its_result_and_a_rematch(room, game, people):
    friends = [room.bob][: people - 1]
    table, panels = await start(room, game, friends=friends, **SHORT[game])

    await room.play(panels)

    finished = await room.saved()
    assert finished.phase is Phase.FINISHED
    for message in {table, *panels.values()}:
        assert " win" in message.text
        assert message.picture.size == (1100, 700)
        assert not message.moves

    await room.alice.press(table, "Rematch")

    again = await room.saved()
    assert (again.phase, again.options) == (Phase.LOBBY, finished.options)
    assert [person.id for person in again.invited] == [friend.id for friend in friends]
