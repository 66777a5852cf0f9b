from random import Random

import pytest

from rules import Match
from rules.ai import choose_move
from rules.ai.frogs import GivesUpTrick, LeavesToPartner, OnlyCard, TakesTrick, TriesForTrick
from rules.ai.tricks import search
from rules.games.frogs import value
from tests.rules.setups import advise, play_out
from tests.rules.stacking import deal_hands

HANDS = (
    "3H 4H 3C 4C 5C 6C 7C 8C 9C 2S",
    "AH 5H 3D 4D 5D 6D 7D 8D 9D AS",
    "6H KH 10C JC QC KC AC 10D JD 3S",
    "10H 2H 4S 5S 6S 7S 8S 9S 10S JS",
)


def last_to_play(trick, level, **options):
    match = deal_hands("frogs", *HANDS, **options).replay(f"play {card}" for card in trick.split())
    return str(choose_move(match.view(3), level, Random(1)).card)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_ten_goes_to_a_partner_but_not_to_an_opponent(level):
    assert last_to_play("3H AH 6H", level, teams=True) == "10H"
    assert last_to_play("3H 5H KH", level, teams=True) == "2H"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_jack_of_spades_goes_to_an_opponent_but_not_to_a_partner(level):
    options = {"spade_jack_penalty": True, "teams": True}
    assert last_to_play("3C 3D AC", level, winning_score=4, **options) == "JS"
    assert last_to_play("2S AS 3S", level, **options) != "JS"


def test_the_reasons_are_true(monkeypatch):
    monkeypatch.setattr(search, "WORK", 0)
    match = Match.start("frogs", seed=b"1", teams=True, winning_score=200)
    given = []

    def choose(match):
        given.append(advise(match.view(match.turn), Random(1)))
        return given[-1].move

    positions, _ = play_out(match, choose)
    for number, advice in enumerate(given):
        view = positions[number].view(positions[number].turn)
        ended = positions[number // 4 * 4 + 4].view(None)
        trick = ended.last_trick or ended.last_hand.last_trick
        check_reason(advice, view, trick)
    kinds = {OnlyCard, TakesTrick, TriesForTrick, LeavesToPartner, GivesUpTrick}
    assert {type(advice.reason) for advice in given} == kinds


def check_reason(advice, view, trick):
    card = advice.move.card
    worth = value(card, view.options)
    match advice.reason:
        case OnlyCard():
            assert len(view.legal_moves) == 1
        case TakesTrick(points):
            assert trick.winner == view.seat
            assert points == worth + sum(value(one, view.options) for one in view.trick if one)
        case TriesForTrick(higher):
            assert 0 < higher <= 14 - card.rank
        case LeavesToPartner(partner, points):
            assert (partner, points) == ((view.seat + 2) % 4, worth)
            assert trick.winner != view.seat
        case GivesUpTrick(winner, points):
            assert (winner % 2, points) == (1 - view.seat % 2, worth)
            assert trick.winner != view.seat
