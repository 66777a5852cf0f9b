"""No friend, and no way of stopping a game, lifts a rating."""

import pytest

from bot.table.arranged import close_as_it_stands
from bot.table.clocks.deadlines import RESUME_DAYS, catch_up
from bot.table.model import Happening
from bot.table.options import DAY
from bot.table.results.ratings import Rating
from bot.table.seats import seating
from tests.records.club import ANN, BEN, CAT, SERVER, play_on
from tests.records.test_results import after, ben_leads


async def points(club, person, game="concentration"):
    return (await club.stats.of(SERVER, person.id)).games[game].rating.points


@pytest.mark.parametrize("friend_stays", [True, False])
async def test_a_seat_that_a_friend_took_is_not_hard_s(club, friend_stays):
    await club.game(CAT, skill="easy", winners=(0,))
    table = await club.start(ANN, skill="hard", winners=(0,), pairs=10)
    await club.play(table, after(play_on(table, 0).revision * 0.7))
    await club.change(table, seating.take_seat, BEN, 1)
    if not friend_stays:
        await club.change(table, seating.leave, BEN.id)

    assert await club.outcomes(await club.play(table)) == {"Ann": "won"}
    assert (await club.stats.of(SERVER, ANN.id)).against_ai == {}
    assert await points(club, ANN) == await points(club, CAT)


async def test_a_win_with_much_help_from_the_ai_is_not_rated(club):
    table = await club.start(ANN, BEN, skill="hard", winners=(0,), pairs=10)
    await club.play(table, after(play_on(table, 0).revision * 0.7))
    await club.change(table, seating.cover, 0)

    assert (await club.outcomes(await club.play(table)))["Ann"] == "won"
    assert await points(club, ANN) == Rating().points


@pytest.mark.parametrize("how", ["end", "leave", "expire"])
async def test_giving_up_a_hand_that_was_only_looked_at_is_a_loss(club, how):
    table = await club.start(ANN, game="frogs")
    if how == "end":
        await club.change(table, seating.end, ANN, is_moderator=False)
    elif how == "leave":
        await club.change(table, seating.leave, ANN.id)
    else:
        await club.change(table, seating.put_away, Happening.IDLE)
        club.now += RESUME_DAYS * DAY
        await club.change(table, catch_up)

    assert await club.outcomes(table) == {"Ann": "lost"}


@pytest.mark.parametrize("winner", [0, 1])
async def test_a_leaver_is_judged_as_of_when_they_left(club, winner):
    for leaver, expected in ((ANN, "lost"), (BEN, None)):
        table = await club.start(ANN, BEN, winners=(winner,), pairs=10)
        assert (await club.play(table, ben_leads)).turn is not None
        await club.change(table, seating.leave, leaver.id)

        assert (await club.outcomes(await club.play(table))).get(leaver.name) == expected


async def test_a_friend_s_end_is_no_loss_but_leaves_the_next_win_unrated(club):
    table = await club.play(await club.start(ANN, winners=(1,)), ben_leads)
    await club.change(table, seating.end, CAT, is_moderator=True)
    assert (await club.stats.of(SERVER, ANN.id)).games == {}
    assert await club.stats.leaderboard(SERVER, "concentration", ANN.id) == []

    await club.game(ANN, winners=(0,))
    assert await points(club, ANN) == Rating().points
    await club.game(ANN, winners=(0,))
    assert await points(club, ANN) > Rating().points


async def test_a_game_closed_as_it_stands_costs_nobody_anything(club):
    table = await club.play(await club.start(ANN, winners=(1,)), ben_leads)
    await club.change(table, close_as_it_stands)
    await club.game(ANN, winners=(0,))

    assert await club.outcomes(table) == {}
    assert await points(club, ANN) > Rating().points
