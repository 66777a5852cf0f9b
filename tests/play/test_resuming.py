"""A game that nobody is playing is put away, and can be taken up again."""

import pytest

from bot.table.clocks.deadlines import IDLE_SECONDS, RESUME_DAYS
from bot.table.model import Phase
from bot.table.options import DAY
from tests.play.turns import start_at_bobs_turn


async def test_someone_alone_is_never_hurried_but_in_the_end_the_game_is_put_away(room):
    table = await room.start()
    before = await room.saved()

    await room.wait(IDLE_SECONDS - 1)
    assert await room.saved() == before
    assert room.messages() == [table]

    await room.wait(2)
    assert "put away" in table.text
    assert "for the players" in (await room.bob.press(table, "Resume")).text

    await room.alice.press(table, "Resume")
    assert (await room.saved()).match == before.match
    assert room.alice.dms[-1].moves


async def test_when_everyone_has_gone_the_ais_do_not_play_on(room):
    await room.spare_pictures()
    table, _ = await start_at_bobs_turn(room, players=4)
    await room.wait(121)
    before = await room.saved()

    await room.wait(121)

    after = await room.saved()
    assert (after.phase, after.match) == (Phase.PUT_AWAY, before.match)
    assert room.messages() == [table]
    assert not (await room.carol.slash("play war")).is_private


@pytest.mark.waits_weeks
async def test_a_game_can_be_resumed_in_another_channel_for_thirty_days(room):
    old, other = await room.start(), room.add_channel("other")
    await room.wait(IDLE_SECONDS + 1)
    await room.carol.slash("play war")
    assert "another table" in (await room.alice.press(old, "Resume")).text
    await room.wait(RESUME_DAYS * DAY - 60)

    await room.alice.slash("resume", where=other)

    assert not old.exists
    assert (await room.alice.press(room.table_in(other), "My hand")).moves

    await room.wait(IDLE_SECONDS + RESUME_DAYS * DAY + 1)
    assert "no game put away" in (await room.alice.slash("resume")).text


async def test_with_several_games_put_away_the_player_picks_one(room):
    await room.start()
    await room.wait(IDLE_SECONDS + 1)
    await room.start("war")
    await room.wait(IDLE_SECONDS + 1)

    question = await room.alice.slash("resume")
    await room.alice.press(question, "Crazy 8's, hand 1")

    assert (await room.saved()).game.id == "crazy-eights"
    assert "My hand" in room.messages()[-1].labels


async def test_a_game_is_not_resumed_where_one_of_its_players_cannot_follow(room):
    await room.start("concentration", friends=[room.bob])
    await room.wait(IDLE_SECONDS)
    secret = room.add_channel("secret", hidden_from=[room.bob])

    refusal = await room.alice.slash("resume", where=secret)

    assert f"{room.bob.mention} can't see this channel" in refusal.text
    assert (await room.saved()).phase is Phase.PUT_AWAY
