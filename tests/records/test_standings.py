"""Ratings and leaderboards."""

from random import Random

from bot.store.database import write
from bot.store.stats import STANDING, TOP
from bot.table.outcomes import Outcome
from bot.table.ratings import AI_RATINGS, Rating, rated
from tests.records.club import ANN, BEN, SERVER, open_club


def points_after(outcomes, level, opponents=1):
    rating = Rating()
    for outcome in outcomes:
        beaten = opponents if outcome is Outcome.WON else 1
        rating = rated(rating, outcome, [], [[AI_RATINGS[level]]] * beaten)
    return rating.points


def test_beating_easy_all_day_ranks_below_holding_your_own_against_better_players():
    farmed = max(points_after([Outcome.WON] * 2000, "easy", opponents) for opponents in (1, 5))

    assert farmed < points_after([Outcome.LOST, Outcome.WON] * 10, "hard")
    assert farmed < points_after([Outcome.WON] * 30, "medium")


def test_a_win_never_costs_points_and_a_loss_never_earns_any():
    rng = Random(0)
    for _ in range(1000):
        mine, *others = (Rating(rng.uniform(5, 50), rng.uniform(0.5, 8.4)) for _ in range(4))
        partners, rivals = rng.choice([([], [[one] for one in others]), (others[:1], [others[1:]])])

        assert rated(mine, Outcome.WON, partners, rivals).points >= mine.points
        assert rated(mine, Outcome.LOST, partners, rivals).points <= mine.points


async def test_a_win_over_hard_is_worth_more_than_three_over_easy(club):
    for _ in range(3):
        await club.game(ANN, skill="easy", winners=(0,))
    await club.game(BEN, skill="hard", winners=(0,))

    board = await club.stats.leaderboard(SERVER, "concentration", ANN.id)

    assert [(place.name, place.won) for place in board] == [("Ben", 1), ("Ann", 3)]


async def test_a_game_of_luck_is_ranked_by_wins(club):
    for winner in (1, 0, 1):
        await club.game(ANN, BEN, game="old-maid", players=2, winners=(winner,))

    board = await club.stats.leaderboard(SERVER, "old-maid", ANN.id)

    assert [(place.name, place.merit) for place in board] == [("Ben", 2), ("Ann", 1)]
    assert await club.stats.leaderboard(SERVER + 1, "old-maid", ANN.id) == []


async def test_your_place_shows_below_the_top_and_skips_those_who_opted_out(database_location):
    async with open_club(database_location) as club:
        for user_id in range(1, 16):
            await write(
                club.database,
                f"INSERT INTO standings (user_id, guild_id, game, name, merit, {STANDING})"
                " VALUES (?, ?, 'war', '', ?, 20, 0, 0, 0, 0, 0)",
                *(user_id, SERVER, min(user_id, 13)),
            )
        await club.stats.set_listed(15, is_listed=False)

        board = await club.stats.leaderboard(SERVER, "war", 2)

        assert len(board) == TOP + 1
        assert [(one.number, one.user_id) for one in board[:3]] == [(1, 13), (1, 14), (3, 12)]
        assert (board[-1].number, board[-1].user_id) == (13, 2)
