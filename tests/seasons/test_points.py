"""What results are worth, and when a season ends."""

from dataclasses import replace

import pytest

from bot.daily.board import Board, Stage, Try
from bot.daily.deal import Deal
from bot.night import rounds
from bot.night.model import Closing
from bot.season.calendar import begun, first_day, reshaped
from bot.season.points import Source, best_of, for_beating, for_daily, for_night
from bot.table.results.ratings import Rating
from tests.nights import crowds
from tests.packs import PACKS
from tests.records.club import ANN, BEN, CAT
from tests.seasons.league import at


def night_of(count, **fields):
    night = crowds.signed_up(count, game="old-maid", length=1, **fields)
    return crowds.scored(rounds.start(night, 0, PACKS))


def points(earned):
    return [one.points for one in earned]


def test_a_night_pays_by_place_and_a_larger_field_pays_more():
    assert points(for_night(night_of(4))) == [60, 40, 28, 20]
    assert points(for_night(night_of(2))) == [40, 20]


def test_a_night_that_is_called_off_pays_nothing():
    night = crowds.scored(rounds.start(crowds.signed_up(4, game="old-maid"), 0, PACKS))
    assert for_night(rounds.close(night, 0, Closing.CALLED_OFF)) == []


def test_those_who_never_played_do_not_swell_the_field():
    assert points(for_night(night_of(4).with_sitting(0, points=(100, 80, 0, 0)))) == [40, 20]
    assert for_night(night_of(2).with_sitting(0, points=(100, 0))) == []


def test_a_win_that_is_withheld_is_worth_second_place():
    assert points(for_night(replace(night_of(4), to_beat=100))) == [40, 40, 28, 20]


def test_nights_of_the_same_two_are_one_occasion_and_larger_nights_are_not():
    def occasions(count):
        nights = (night_of(count, id=letter * 12) for letter in "ab")
        return {(one.person.id, one.occasion) for night in nights for one in for_night(night)}

    assert (len(occasions(2)), len(occasions(3))) == (2, 6)


def test_a_daily_deal_pays_by_place_and_the_unlisted_take_nobodys():
    def result(user_id, lead, **more):
        return Try(replace(ANN, id=user_id), "", Stage.FINISHED, lead, **more)

    tries = [result(1, 9), result(2, 4), result(3, 4), result(4, -3)]
    tries += [result(5, 20, is_listed=False), Try(BEN, "", Stage.PLAYING)]
    assert points(for_daily(Board(Deal(1, 1, 0, "frogs", 1, {}, b""), tries))) == [
        30,
        14,
        14,
        10,
        33,
    ]


def test_beating_someone_is_worth_more_the_higher_their_rating():
    ratings = (Rating(5), Rating(), Rating(35), Rating(90))
    assert [for_beating(ANN, BEN.id, one).points for one in ratings] == [20, 20, 30, 50]
    assert len({for_beating(ANN, one.id, Rating()).occasion for one in (BEN, BEN, CAT)}) == 2


def test_only_the_best_of_each_kind_count():
    best = best_of((source, points) for points in range(1, 11) for source in Source)
    assert [*best.values()] == [[10, 9, 8], [10, 9, 8, 7, 6, 5, 4], [10, 9, 8, 7, 6]]


def test_a_season_ends_at_the_servers_midnight_also_when_clocks_change():
    now, zone = at("2027-02-28T23:30Z"), "Europe/Berlin"
    season = begun(1, now, zone, 1, None)
    assert (first_day(season.first).month, season.ends_at) == (3, at("2027-04-01T00:00+02:00"))
    assert [season.days_left(one, zone) for one in (now, season.ends_at - 1)] == [31, 1]


def test_a_move_to_the_west_repeats_no_month():
    january = begun(1, at("2027-01-05T12:00Z"), "", 1, None)
    after = begun(1, january.ends_at, "America/Los_Angeles", 1, january)
    assert (after.first, after.ends_at) == (january.first + 1, at("2027-03-01T00:00-08:00"))


@pytest.mark.parametrize(
    ("months", "now", "zone", "new_months", "end"),
    [
        (1, "2027-01-20T00:00Z", "", 3, "2027-04-01T00:00Z"),
        (3, "2027-01-20T00:00Z", "", 1, "2027-02-01T00:00Z"),
        (3, "2027-02-20T00:00Z", "", 1, "2027-03-01T00:00Z"),
        (3, "2027-01-20T00:00Z", "", 0, "2027-04-01T00:00Z"),
        (1, "2027-01-20T00:00Z", "Asia/Tokyo", 1, "2027-02-01T00:00+09:00"),
        (1, "2027-01-31T20:00Z", "Asia/Tokyo", 1, "2027-02-01T00:00Z"),  # not in the past
        (1, "2027-02-01T00:00Z", "America/Lima", 3, "2027-02-01T00:00Z"),  # over is over
    ],
)
def test_a_change_in_mid_season_moves_only_its_end(months, now, zone, new_months, end):
    season = begun(1, at("2027-01-05T12:00Z"), "", months, None)
    new = reshaped(season, at(now), zone, new_months)
    assert (new.first, new.ends_at) == (season.first, at(end))
