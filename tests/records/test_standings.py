"""Ratings and leaderboards."""

from random import Random

import pytest

from bot.store.database import write
from bot.store.games.stats import STANDING, TOP
from bot.table.results.outcomes import Outcome
from bot.table.results.ratings import AI_RATINGS, Rating, rated
from tests.packs import PACKS
from tests.records.club import ANN, BEN, SERVER, open_club

RATED = [game.id for game in PACKS.games if game.has_levels]


def points_after(outcomes, level, luck, opponents):
    rating, rivals = Rating(), [[AI_RATINGS[level]]] * opponents
    for outcome in outcomes:
        ahead, beaten = ([], rivals) if outcome is Outcome.WON else (rivals, [])
        rating = rated(rating, [], ahead, beaten, luck)
    return rating.points


@pytest.mark.parametrize("game", RATED)
def test_beating_easy_all_day_ranks_below_holding_your_own_against_better_players(game):
    options = PACKS[game].game.options()
    luck, others = PACKS[game].controls.luck(options), options.players - 1
    farmed = points_after([Outcome.WON] * 2000, "easy", luck, others)

    assert farmed < points_after([Outcome.LOST, Outcome.WON] * 10, "hard", luck, others)
    assert farmed < points_after([Outcome.WON] * 30, "medium", luck, others)


def test_first_place_never_costs_last_never_earns_and_each_place_beats_the_next():
    rng = Random(0)
    for _ in range(1000):
        mine, *others = (Rating(rng.uniform(5, 50), rng.uniform(0.5, 8.4)) for _ in range(4))
        partners, rivals = rng.choice([([], [[one] for one in others]), (others[:1], [others[1:]])])
        luck, places = rng.uniform(5, 25), range(len(rivals) + 1)

        points = [rated(mine, partners, rivals[:at], rivals[at:], luck).points for at in places]

        assert points == sorted(points, reverse=True)
        assert points[0] >= mine.points >= points[-1]


def test_a_stronger_partner_carries_nobody_past_the_opponents():
    """In Euchre, random cards win two games in three beside Medium against Easy."""
    rating, rivals = Rating(), [[AI_RATINGS["easy"]] * 2]
    for ahead, beaten in [(rivals, []), ([], rivals), ([], rivals)] * 70:
        rating = rated(rating, [AI_RATINGS["medium"]], ahead, beaten, luck=12)

    assert rating.mu < AI_RATINGS["easy"].mu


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
