"""Days, places and the games that take turns."""

from dataclasses import replace
from datetime import date, datetime

from bot.daily.board import Board, Stage, Try
from bot.daily.deal import Deal, next_day
from bot.runtime.daily.dailies import is_fit
from bot.table.model import Person
from tests.packs import OF_LUCK, PACKS


def at(moment):
    return datetime.fromisoformat(moment).timestamp()


def test_a_day_ends_at_the_servers_midnight_also_when_clocks_change():
    day, ends_at = next_day(at("2027-03-28T00:30+01:00"), "Europe/Berlin", 0)
    assert (date.fromordinal(day), ends_at) == (date(2027, 3, 28), at("2027-03-29T00:00+02:00"))


def test_a_move_to_the_west_repeats_no_date():
    day, ends_at = next_day(at("2027-01-05T12:00Z"), "", 0)
    assert next_day(ends_at, "America/Los_Angeles", day) == (day + 1, at("2027-01-07T00:00-08:00"))


def test_equal_leads_share_a_place_and_the_unlisted_take_none():
    def result(user_id, lead, **more):
        person = Person(id=user_id, name="", handle="", portrait="")
        return Try(person, "", Stage.FINISHED, lead, **more)

    tries = [result(1, -3), result(2, 9, is_listed=False), result(3, 4), result(4, 4)]
    board = Board(Deal(1, 1, 0, "frogs", 1, {}, b""), tries)
    assert [board.place_of(one) for one in tries] == [3, 1, 1, 1]
    assert [board.field_of(one) for one in tries] == [3, 4, 3, 3]
    assert board.winners == tries[2:]


def test_the_games_of_skill_take_turns_and_the_luck_games_do_not():
    fit = {pack.id for pack in PACKS.values() if is_fit(pack)}
    assert fit >= {"concentration", "crazy-eights", "frogs", "go-fish"}
    assert not fit & {*OF_LUCK}


def test_a_game_is_dealt_only_if_it_asks_to_be():
    assert not is_fit(replace(PACKS["frogs"], daily=None))
