"""Nobody judges their own game: a player's powers hand out no loss, and spare them none."""

import pytest

from bot.table.results.ratings import Rating
from bot.table.seats import seating
from bot.table.seats.withdrawing import note_silenced, remove, unseat
from tests.manners.server import kick, time_out
from tests.records.club import ANN, BEN, CAT, SERVER, finish
from tests.records.test_fair_results import points
from tests.records.test_results import after, ann_behind, ben_leads

FRESH = Rating().points


async def next_win_is_rated(club, person):
    return bool((await club.game(person, winners=(0,))).rating_changes)


@pytest.mark.parametrize(
    ("by", "expected", "owes_a_win"),
    [(BEN.id, None, False), (None, None, True), (CAT.id, "lost", False), (ANN.id, "lost", False)],
)
@pytest.mark.parametrize("how", [remove, unseat])
async def test_being_removed_is_a_loss_only_if_no_rival_can_have_done_it(
    club, how, by, expected, owes_a_win
):
    table = await ann_behind(club, ANN, BEN)
    await club.change(table, how, ANN.id, by)

    assert (await club.outcomes(await club.play(table))).get("Ann") == expected
    assert await next_win_is_rated(club, ANN) != owes_a_win


async def test_leaving_the_server_is_no_way_out_of_a_game_against_the_ai(club):
    table = await ann_behind(club, ANN)

    assert await club.outcomes(await club.change(table, unseat, ANN.id)) == {"Ann": "lost"}


async def test_getting_up_first_does_not_make_a_rival_neutral(club):
    table = await ann_behind(club, ANN, BEN)
    await club.change(table, seating.leave, BEN.id)

    assert await club.outcomes(await club.change(table, remove, ANN.id, BEN.id)) == {}


@pytest.mark.parametrize("winner", [0, 1])
async def test_whoever_removes_the_leader_finishes_behind_them(club, winner):
    table = await club.play(await club.start(ANN, BEN, winners=(winner,), pairs=10), ben_leads)
    await club.change(table, remove, BEN.id, ANN.id)

    assert await club.outcomes(await club.play(table)) == {"Ann": "lost"}
    assert await points(club, ANN) < FRESH


async def test_leaving_once_the_lead_is_won_back_does_not_undo_that(club):
    table = await club.play(await club.start(ANN, BEN, winners=(0,), pairs=10), ben_leads)
    await club.change(table, remove, BEN.id, ANN.id)
    await club.play(table, lambda table: table.dealt.scores[0] > table.dealt.scores[1])

    assert await club.outcomes(await club.change(table, seating.leave, ANN.id)) == {"Ann": "lost"}


async def test_removing_an_opponent_earns_nothing(club):
    table = await club.start(ANN, BEN, winners=(0,))
    await club.change(table, remove, BEN.id, ANN.id)

    assert await club.outcomes(await club.play(table)) == {"Ann": "won"}
    assert await points(club, ANN) == FRESH


async def test_removing_a_nuisance_who_took_the_leading_seat_costs_nothing(club):
    table = await club.play(await club.start(ANN, winners=(0,), pairs=10), ben_leads)
    await club.change(table, seating.take_seat, BEN, 1)
    await club.change(table, remove, BEN.id, ANN.id)

    assert await club.outcomes(await club.play(table)) == {"Ann": "won"}
    assert await points(club, ANN) > FRESH


async def test_a_host_who_gives_an_absent_player_s_seat_away_hands_them_no_rated_loss(club):
    table = await ann_behind(club, ANN, BEN)
    await club.change(table, seating.cover, 0)
    await club.change(table, seating.hand_to_ai, BEN.id, ANN.id)
    await club.play(table)

    assert await points(club, ANN) == FRESH
    assert not await next_win_is_rated(club, ANN)


async def test_a_leader_s_end_costs_the_opponent_nothing(club):
    await club.change(await ann_behind(club, ANN, BEN), seating.end, BEN, is_moderator=True)

    assert await next_win_is_rated(club, ANN)


async def test_a_friend_at_the_table_cannot_end_a_game_to_save_a_loss_to_the_ai(club):
    table = await club.play(await club.start(ANN, BEN, players=3, winners=(2,)), after(2))
    await club.play(table, lambda table: table.dealt.scores[2] > table.dealt.scores[0])
    await club.change(table, seating.end, BEN, is_moderator=True)

    assert not await next_win_is_rated(club, ANN)


async def test_a_loser_s_end_leaves_the_leader_a_win_over_them_and_over_no_ai(club):
    table = await club.start(ANN, BEN, players=3, skill="hard", winners=(1,), pairs=10)
    await club.play(table, lambda table: table.dealt.scores[1] > max(table.dealt.scores[::2]))
    table = await club.change(table, seating.end, ANN, is_moderator=False)

    assert await club.outcomes(table) == {"Ann": "lost", "Ben": "won"}
    assert await points(club, BEN) > FRESH > await points(club, ANN)
    assert (await club.stats.of(SERVER, BEN.id)).against_ai == {}


@pytest.mark.spread(1)
@pytest.mark.parametrize("how", ["remove", "bar", "kick"])
async def test_a_moderator_who_plays_gives_an_opponent_no_loss(room, how):
    morgan = room.add_friend("Morgan", manage_messages=True)
    await room.start("go-fish", friends=[room.bob, morgan])
    if how == "kick":
        await kick(room, room.bob)
        await room.wait(61)
        await room.bob.press(room.bob.dms[0], "More")
    else:
        await morgan.slash(how, member=room.bob)
    assert (await room.saved()).seat_of(room.bob.id) is None

    table = await finish(room)

    rows = await room.bot.database.rows("SELECT user_id FROM results WHERE table_id = ?", table.id)
    assert {user_id for (user_id,) in rows} == {room.alice.id, morgan.id}


async def test_a_timeout_is_noticed_without_a_press(room):
    await room.start("go-fish", friends=[room.bob])
    await time_out(room, room.bob)
    for _ in range(4):
        await room.wait(61)
    assert (await room.saved()).seats[1].is_silenced


@pytest.mark.parametrize(("people", "is_rated"), [((ANN, BEN), False), ((ANN,), True)])
async def test_a_loss_while_silenced_is_rated_only_without_a_rival(club, people, is_rated):
    table = await ann_behind(club, *people)
    await club.change(table, note_silenced, ANN.id)

    assert (await club.outcomes(await club.play(table)))["Ann"] == "lost"
    assert (await points(club, ANN) < FRESH) == is_rated
    assert await next_win_is_rated(club, ANN) == is_rated


@pytest.mark.parametrize("how", ["replaced", "kicked", "timed out"])
async def test_a_win_over_a_leader_who_was_kept_from_playing_earns_nothing(club, how):
    table = await club.play(await club.start(ANN, BEN, winners=(0,), pairs=10), ben_leads)
    if how == "replaced":
        await club.change(table, seating.cover, 1)
        await club.change(table, seating.hand_to_ai, ANN.id, BEN.id)
    else:
        await club.change(table, unseat if how == "kicked" else note_silenced, BEN.id)

    assert (await club.outcomes(await club.play(table)))["Ann"] == "won"
    assert await points(club, ANN) == FRESH


async def test_a_host_who_is_ahead_loses_nothing_by_giving_a_seat_away(club):
    table = await ann_behind(club, ANN, BEN)
    await club.change(table, seating.cover, 0)
    await club.change(table, seating.hand_to_ai, BEN.id, ANN.id)
    await club.play(table)

    assert await points(club, BEN) > FRESH
