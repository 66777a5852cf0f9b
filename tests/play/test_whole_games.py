"""Whole games of Crazy 8's, as people play them."""

import pytest

from bot.table.model import Phase
from rules import Match
from tests.harness.room import open_room


async def test_alone_it_is_one_command_and_one_tap_to_a_first_move(room):
    table = await room.alice.slash("play crazy-eights", winning_score=40)
    hand = await room.alice.press(table, "Start")

    assert hand.is_private
    assert "Your turn" in hand.text
    assert "Your hand" in hand.alt
    assert hand.picture.size == (1100, 700)
    assert not table.moves

    await room.play({room.alice: hand})

    saved = await room.saved()
    assert saved.phase is Phase.FINISHED
    assert max(saved.match.scores) >= 40
    for message in (table, hand, room.alice.dms[0]):
        assert f"{max(saved.match.scores)} points" in message.text
        assert "Rematch" in message.labels


@pytest.mark.spread(1)
async def test_two_friends_play_wholly_by_dm(database_location, errors, luck):
    async with open_room(database_location) as room:
        await room.spare_pictures()
        table = await room.start(friends=[room.bob], winning_score=25, players=3)
        [hers], [his] = room.alice.dms, room.bob.dms
        assert his.links[0].endswith(f"/{room.channel.id}/{table.id}")

        await room.play({room.alice: hers, room.bob: his})

        assert "Rematch" in table.labels
        assert room.bob.dms == [his]


async def test_closed_dms_fall_back_to_the_channel_with_one_explanation(room):
    await room.spare_pictures()
    room.bob.close_dms()
    await room.start(friends=[room.bob], winning_score=60)

    await room.play({room.alice: room.alice.dms[0], room.bob: room.bob.panel})

    assert (await room.saved()).phase is Phase.FINISHED
    assert sum("can't send you DMs" in message.text for message in room.bob.sees()) == 1
    assert sum(str(room.bob.user.dm_channel.id) in one.path for one in room.requests) == 1


@pytest.mark.spread(1)
async def test_a_game_goes_on_across_restarts_with_its_old_buttons(database_location, errors, luck):
    async with open_room(database_location) as room:
        await room.spare_pictures()
        table = await room.alice.slash("play crazy-eights", winning_score=150)
        await room.restart()
        await room.bob.press(table, "Join")
        hand = await room.alice.press(table, "Start")
        panels = {room.alice: hand, room.bob: room.bob.dms[0]}
        await room.play(
            panels, until=lambda saved: saved.match.hand_number == 2 and saved.turn == 0
        )
        before = await room.saved()
        assert before.phase is Phase.PLAYING

        await room.restart()

        assert await room.saved() == before
        await room.play(panels)
        assert "Rematch" in table.labels
        assert room.messages() == [table]


@pytest.mark.thorough
async def test_the_stored_moves_say_who_made_them_and_replay_to_the_same_result(room):
    await room.spare_pictures()
    await room.start(winning_score=50)
    await room.play({room.alice: room.alice.panel})
    saved = await room.saved()

    moves = await room.bot.tables.store.moves(saved.id, 0, saved.revision)

    assert {(move.seat, move.user_id) for move in moves} == {
        (0, room.alice.id),
        (1, None),
        (2, None),
        (3, None),
    }
    match = Match.start("crazy-eights", seed=saved.seed, winning_score=50)
    assert match.replay(move.notation for move in moves) == saved.match


async def test_in_a_dm_the_table_is_the_hand(room):
    dm = room.alice.user.dm_channel
    table = await room.alice.slash("play crazy-eights", where=dm, winning_score=1)
    assert "Join" not in table.labels

    await room.alice.press(table, "Start")
    while table.moves:
        await room.alice.move(table)

    assert "Rematch" in table.labels
    assert room.alice.dms == [table]
