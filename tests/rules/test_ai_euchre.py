"""Euchre's AI players are partners and rivals with sense."""

from random import Random

import pytest

from rules import Match
from rules.ai import choose_move
from rules.ai.euchre.reasons import Because, Holds, Why, reason
from rules.ai.tricks import search
from rules.cards import Suit
from rules.games.euchre import Call, Stage
from tests.rules.euchre_deals import after, dealt
from tests.rules.setups import advise

SPADES = "pass, pass, pass, pass, call S"
both_levels = pytest.mark.parametrize("level", ["medium", "hard"])


def chosen(match, level):
    return str(choose_move(match.view(match.turn), level, Random(1)))


@both_levels
def test_it_goes_alone_with_a_sure_hand_unless_that_gains_nothing(level):
    assert chosen(dealt(), level) == "alone H"
    assert chosen(dealt(scores=(8, 0, 8, 0)), level) == "call H"


@both_levels
def test_it_orders_the_jack_up_to_a_partner_but_not_to_an_opponent(level):
    hand = "AH KH QH 9C 10S"

    assert chosen(dealt(hand, upcard="JH"), level) == "pass"
    assert chosen(after(dealt("", hand, upcard="JH"), "pass"), level) == "call H"


@both_levels
def test_a_stuck_dealer_calls_their_best_suit(level):
    match = dealt("", "", "", "JS KS AD 9C 10H", stick_the_dealer=True)

    assert chosen(match.replay(["pass"] * 7), level) == "call S"


@both_levels
def test_the_dealer_discards_to_empty_a_suit(level):
    match = after(dealt("", "", "", "JH KH AC 9C QS"), "pass, pass, pass, call H")

    assert chosen(match, level) == "discard QS"


@both_levels
def test_it_leads_a_trump_to_a_partner_who_called(level):
    match = after(dealt("JC AD AH 9C 10D"), "pass, pass, pass, pass, pass, pass, call S")

    assert chosen(match, level) == "play JC"


@both_levels
def test_it_leads_a_trump_to_that_partner_after_winning_with_a_side_ace(level):
    hands = ("AC JD 9S AS QD", "9C 10C 9D 10D QS", "JH AH QC KD KS", "KC JC JS 10H AD")
    view = after(dealt(*hands), "pass, pass, call H, discard JS, AC, 9C, QC, JC").view(0)

    assert {str(choose_move(view, level, Random(seed))) for seed in range(3)} == {"play JD"}


@both_levels
def test_it_neither_trumps_nor_overtakes_a_partners_sure_trick(level):
    hands = ("9D 9C 10H QH KH", "KD QC JH AH 9S", "10D 10C JD QD QS")

    can_trump = after(dealt(*hands, "JS AS KS KC AC"), f"{SPADES}, 9D, KD, 10D")
    can_overtake = after(dealt(*hands, "JS AS KS KC AC"), f"{SPADES}, 9C, QC, 10C")
    can_duck = after(
        dealt("9D 10C 10H QH KH", hands[1], "10D JC JD QD QS", "JS AS KS 9C AC"), SPADES
    )

    assert chosen(can_trump, level) == "play KC"
    assert chosen(can_overtake, level) == "play KC"
    assert chosen(after(can_duck, "10C, QC, JD"), level) == "play 9C"


@both_levels
def test_it_wins_cheaply_in_last_seat(level):
    hands = ("KD 9C 10H QH KH", "9D QC JH AH KS", "10D 10C JD QD QS", "JS AS 9S KC AC")

    assert chosen(after(dealt(*hands), f"{SPADES}, KD, 9D, 10D"), level) == "play 9S"


def test_easy_overtakes_its_partner_as_a_beginner_would():
    hands = ("9D 9C 10H QH KH", "KD QC JH AH 9S", "10D 10C JD QD QS", "JS AS KS KC AC")

    assert chosen(after(dealt(*hands), f"{SPADES}, 9D, KD, 10D"), "easy") == "play JS"


def test_a_hint_counts_the_left_bower_and_the_dealers_upcard():
    match = dealt("", "", "", "JH JD AH AC 9S").replay(["pass"] * 3)

    advice = advise(match.view(3), Random(1))

    assert (advice.move.suit, advice.reason) == (Suit.HEARTS, Holds(trumps=4, bowers=2, aces=1))


def test_a_hint_says_when_a_call_gives_the_partner_the_upcard():
    view = after(dealt("", "JH KH QH 9C 10S"), "pass").view(1)

    assert reason(view, Call(Suit.HEARTS)).assists
    assert not reason(view, Call(Suit.HEARTS, alone=True)).assists
    assert not reason(dealt().view(0), Call(Suit.HEARTS)).assists


def test_a_hint_about_a_trick_is_true_whatever_the_others_hold(monkeypatch):
    monkeypatch.setattr(search, "WORK", 0)
    seen = set()
    for number in range(40):
        rng, match = Random(number), Match.start("euchre", seed=bytes([number]))
        while match.hand_number == 1:
            view = match.view(match.turn)
            if view.stage is Stage.PLAY:
                advice = advise(view, rng)
                seen.add(advice.reason)
                _check(match, advice.move.card, advice.reason.why)
            match = match.play(rng.choice(match.legal_moves()))
    assert seen >= {*map(Because, (Why.UNBEATABLE, Why.TOP_OF_SUIT, Why.PARTNER_AHEAD))}


def _check(match, card, why):
    state, seat = match.state, match.turn
    led = state.led or state.trumps.suit_of(card)
    rivals = [at for at in ((seat + 1) % 4, (seat + 3) % 4) if at != state.sitting_out]
    theirs = [state.trick[at] for at in rivals if state.trick[at]]
    theirs += [one for at in rivals if not state.trick[at] for one in state.hands[at]]
    higher = [one for one in theirs if state.trumps.power(one, led) > state.trumps.power(card, led)]
    if why is Why.UNBEATABLE:
        assert not higher
    if why is Why.TOP_OF_SUIT:
        assert all(state.trumps.suit_of(one) == state.trumps.suit for one in higher)
    if why is Why.PARTNER_AHEAD:
        assert state.trumps.highest(state.trick, led) == (seat + 2) % 4
