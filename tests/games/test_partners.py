"""Partners win and lose together in nights, stats, series, the daily deal and the ending."""

from dataclasses import replace
from random import Random

import pytest

from bot.daily.deal import lead_of
from bot.night.draw import with_seats_drawn
from bot.night.model import Round, Sitting
from bot.night.points import standings
from bot.table.results.series import wins_by_seat
from rules.games.spades import SpadesOptions
from rules.tricks import PARTNERS
from tests.games.tables import page_of, seated, text_of
from tests.nights.evening import Evening
from tests.rules.test_spades import finished

MADE = ((4, 3, 3, 3), (4, 3, 3, 3))  # 70 to 60


def test_the_ending_names_both_partners_and_the_series_counts_for_both():
    table = seated(finished(*MADE, hands=2))

    assert "## Alice and Carol win" in text_of(page_of(table))
    assert "## You and Alice win" in text_of(page_of(table, 2))
    assert wins_by_seat(table) == {0: 1, 1: 0, 2: 1, 3: 0}


def test_level_sides_draw():
    table = seated(finished(*MADE, scores=(0, 10), hands=2))

    assert "draw" in text_of(page_of(table))
    assert not any(wins_by_seat(table).values())


def test_the_daily_lead_is_over_the_other_side_and_not_the_partner():
    assert lead_of(seated(finished(*MADE, hands=2))) == 10


@pytest.mark.parametrize("people", [3, 4])
def test_three_rounds_of_a_night_give_everyone_three_partners(people):
    for seed in range(20):
        rng, earlier = Random(seed), []
        for _ in range(3):
            table = Sitting(tuple(range(1, people + 1)), 4)
            earlier += with_seats_drawn(SpadesOptions(), [table], earlier, rng)

        assert len({team for one in earlier for team in one.partnerships}) == 6


@pytest.mark.thorough
async def test_a_night_scores_partners_alike_and_remembers_them_across_a_restart(room):
    evening = await Evening.started(room, 4, game="spades")
    await evening.play()
    await room.restart()

    night, [table] = await evening.night(), await evening.tables()
    [sitting] = night.sittings
    is_ahead = table.dealt.scores[0] > table.dealt.scores[1]
    assert sitting.teams == PARTNERS
    assert sitting.points == ((100, 40) if is_ahead else (40, 100)) * 2
    met = await room.bot.database.rows("SELECT user_id, other_id FROM head_to_head")
    assert len(met) == 8
    assert not {frozenset(pair) for pair in met} & {*sitting.partnerships}


async def test_a_nights_tie_break_leaves_partners_out(room):
    night = await (await Evening.held(room, 4)).night()
    ann, ben, cat, dan = (one.person.id for one in night.entrants)
    first = (
        Sitting((ann, ben, cat), 4, points=(70, 70, 70), teams=PARTNERS),
        Sitting((dan,), 4, points=(70,), teams=PARTNERS),
    )
    second = (Sitting((ann, dan), 2, points=(70, 70)), Sitting((ben, cat), 2, points=(70, 100)))
    rounds = (Round("spades", first, 0), Round("war", second, 0))

    places = {rank.person.id: rank.place for rank in standings(replace(night, rounds=rounds))}

    # Ann and Dan have 140, and so have all whom either played against. Cat was a partner.
    assert places[ann] == places[dan]
