"""The rivals of the strength benchmark keep in step with our rules, and see no hidden card."""

from itertools import islice
from random import Random

import pytest

from rules import Match
from rules.games import euchre as euchre_rules
from rules.tricks import Trumps
from tests.bench.duplicate import dealt, measure, pairing_of
from tests.bench.rivals import RIVALS, find_rival
from tests.oracle.spiel import how_many
from tests.rules.stacking import deal_hands

euchre = pytest.importorskip("tests.bench.rivals.euchre")


@pytest.fixture(autouse=True)
def a_short_search(monkeypatch):
    monkeypatch.setattr(euchre, "SIMULATIONS", 8)


@pytest.mark.parametrize(
    ("game", "rival"), [(game, rival) for game in RIVALS for rival in RIVALS[game]]
)
def test_every_deal_is_played_to_its_end(game, rival):
    deals = how_many(2, thorough=10)
    results = measure(pairing_of(game, "medium", rival, {}), range(deals), "test")

    assert (len(results.leads), results.disagreements) == (deals, {})


def test_a_disagreement_is_counted_and_its_deal_left_out(monkeypatch):
    monkeypatch.setattr(euchre_rules, "Trumps", lambda suit, bowers: Trumps(suit))
    results = measure(pairing_of("euchre", "random", "ismcts-peeking", {}), range(6), "test")

    assert 0 < sum(map(len, results.disagreements.values())) == 6 - len(results.leads)


def test_a_knock_that_openspiel_overlooks_is_counted_and_allowed():
    ours, theirs = "5C 5D 6C 6D 6S 2S 3C 3D 4D 4S", "KC KD QC QD JS JH 9C 9D 8S 8H"
    match = deal_hands("gin-rummy", ours, theirs, then="5S")
    rival = find_rival("gin-rummy", "simple")(match, Random(1))
    for move in map(match.game.parse, ["take", "knock 6C"]):
        before, match = match, match.play(move)
        rival.follow(before, move, match)

    assert rival.allowances == ["OpenSpiel overlooked a legal knock"]


def test_hearts_is_passed_each_way():
    pairing = pairing_of("hearts", "medium", "plain", {})

    assert len({dealt(pairing, "test", number).state.way for number in range(4)}) == 4


def test_ismcts_cannot_tell_which_cards_are_out_of_play():
    match = Match.start("euchre", seed=b"kitty")
    rival = euchre.Ismcts(match, Random(1))
    while match.hand_number == 1:
        seat, state = match.turn, rival.state
        copies = [*islice(euchre.redealt(state, Random(1)), 30)]
        for copy in copies:
            assert copy.information_state_string(seat) == state.information_state_string(seat)
        assert str(next(euchre.redealt(copies[-1], Random(1)))) == str(copies[0])
        move = match.legal_moves()[1 if match.move_count == 0 else 0]  # ordered up at once
        before, match = match, match.play(move)
        rival.follow(before, move, match)
    assert match.view(None).last_hand.is_taken_up
