"""The AI players of Hearts, in set positions."""

from random import Random

import pytest

from rules import Suit
from rules.ai import choose_move
from rules.ai.hearts.reasons import Why, reason
from rules.ai.tricks import search
from rules.games.hearts import JACK, PENALTIES, QUEEN, Pass
from rules.tricks import Play
from tests.rules.setups import advise, random_game
from tests.rules.stacking import cards, deal_hands
from tests.rules.test_hearts import MIXED, played, suit, unpassed

SENSIBLE = pytest.mark.parametrize("level", ["medium", "hard"])
TOPS = (
    "AC KC QC AD KD QD AS KS QS AH KH QH JH",
    "2C 5C 8C JC 2D 5D 8D 2S 5S 8S 2H 5H 8H",
    "3C 6C 9C 3D 6D 9D JD 3S 6S 9S 3H 6H 9H",
    "4C 7C 10C 4D 7D 10D 4S 7S 10S JS 4H 7H 10H",
)


def move_of(match, level):
    return choose_move(match.view(match.turn), level, Random(1))


def passes(match, level):
    for _ in range(3):
        match = match.play(move_of(match, level))
    return match.view(0).passed


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_queen_is_thrown_on_another_suit(level):
    match = played(unpassed(MIXED), "2C AC 8D 6C  KC")
    assert move_of(match, level) == Play(QUEEN)


@SENSIBLE
def test_the_queen_is_dropped_under_the_ace(level):
    match = played(unpassed(MIXED), "2C AC 8D 6C  AS")
    assert move_of(match, level) == Play(QUEEN)


@SENSIBLE
def test_a_trick_with_the_queen_in_it_is_ducked(level):
    match = played(unpassed(MIXED), "2C AC 8D 6C  6S QS")
    assert str(move_of(match, level)) in ("play 5S", "play JS")


@SENSIBLE
def test_the_jack_of_diamonds_is_taken_for_its_bonus(level):
    match = played(unpassed(MIXED, jack_bonus=True), "2C AC 8D 6C  5D")
    match = played(match, "JD")
    assert move_of(match, level).card > JACK
    assert advise(match.view(3), Random(1)).reason.why is Why.JACK


@SENSIBLE
def test_a_moon_is_stopped_at_the_price_of_a_few_hearts(level):
    hands = (
        suit("C", "3 4 5 6 7 8 9 10 J Q K A") + " KH",
        suit("D", "2 3 4 5 6 7 8 9 10 J Q") + " 2H AH",
        suit("H", "3 4 5 6 7 8 9 10 J Q") + " KD AD 2S",
        suit("S", "3 4 5 6 7 8 9 10 J Q K A") + " 2C",
    )
    tricks = "2C AC 2D 2S  KC 3D 3H QS  QC 4D 4H 3S  JC 5D 5H 4S  10C 6D 6H 5S  KH"
    match = played(unpassed(hands), tricks)

    assert str(move_of(match, level)) == "play AH"
    assert advise(match.view(1), Random(1)).reason.why is Why.STOPS


@SENSIBLE
@pytest.mark.parametrize(
    ("trick", "stopping"),
    [("JD 7H", "KD"), ("3S 8S JS", "2H 8H JH")],
    ids=["by taking a heart", "by giving one"],
)
def test_a_moon_is_stopped_even_if_it_may_be_an_accident(trick, stopping, level):
    hands = (
        "AC KC QC JC 10C 9C 8C JD 3D 3S 2S 9H QH",
        "2C 3H 4H 5H 6H 7H 10H KH AH QS 8S 9S 10S",
        "3C 4C 5C 6C 7C 10D KD 4S 5S 6S 7S JS KS",
        "2D 4D 5D 6D 7D 8D 9D QD AD AS 2H 8H JH",
    )
    before = "2C 3C AS AC  KC QS 4C AD  QC 3H 5C QD  JC 4H 6C 9D  10C 5H 7C 8D  9C 6H KS 7D"
    match = played(unpassed(hands), f"{before}  {trick}")
    view = match.view(match.turn)

    assert {choose_move(view, level, Random(seed)).card for seed in range(3)} <= {*cards(stopping)}


@SENSIBLE
def test_a_hand_of_top_cards_shoots_the_moon(level):
    match = unpassed(TOPS)
    while match.hand_number == 1:
        match = match.play(move_of(match, "medium" if match.turn else level))
    assert match.scores == (0, 26, 26, 26)


@SENSIBLE
def test_a_bare_queen_is_passed_and_a_guarded_one_kept(level):
    def holding(hand):
        rest = [card for one in MIXED for card in one.split() if card not in hand.split()]
        return deal_hands("hearts", hand, *(" ".join(rest[at::3]) for at in range(3)))

    bare = passes(holding("QS AS 2S 3C 5C 7C 9C 3D 5D 7D 2H 4H AH"), level)
    guarded = passes(holding("QS 2S 3S 4S 5S 6S KC 9C AD 7D 2H 4H AH"), level)

    assert {*bare} >= {*cards("QS AS")}
    assert all(card.suit != Suit.SPADES for card in guarded)


@pytest.mark.parametrize(("card", "why"), [("JD", Why.SHORTENS), ("AH", Why.HIGH)])
def test_a_card_is_not_passed_for_its_height_from_a_short_suit_while_a_higher_stays(card, why):
    hand = "3C 7C 9C 10C 4D JD 2S 5S 6S 2H 4H 10H AH"
    rest = [one for held in MIXED for one in held.split() if one not in hand.split()]
    match = deal_hands("hearts", hand, *(" ".join(rest[at::3]) for at in range(3)))

    assert reason(match.view(0), Pass(*cards(card))).why is why


def test_a_hints_reason_is_borne_out_by_the_trick(monkeypatch):
    monkeypatch.setattr(search, "WORK", 0)
    positions, _ = random_game("hearts", 3, no_passing=True, losing_score=40)
    given = set()
    for match in positions[:-1]:
        seat, advice = match.turn, advise(match.view(match.turn), Random(0))
        after, why = match.play(advice.move), advice.reason.why
        while any(after.state.trick):
            after = after.play(after.legal_moves()[0])
        view = after.view(None)
        trick = view.last_trick or view.last_hand.last_trick
        if why in (Why.DUCKS, Why.UNLOADS):
            assert trick.winner != seat
            assert (advice.move.card in PENALTIES) == (why is Why.UNLOADS)
        if why is Why.FREE:
            assert (trick.winner, trick.points) == (seat, 0)
        given.add(why)
    assert given >= {Why.DUCKS, Why.UNLOADS, Why.FREE}
