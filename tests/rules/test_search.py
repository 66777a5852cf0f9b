"""The search in games of tricks: the deals that it imagines, and the moves that it faults."""

from random import Random

import numpy as np
import pytest

from rules import Match, Suit
from rules.ai import AIS, choose_move
from rules.ai.tricks import net, voids
from rules.ai.tricks.guessing import likely_hands
from rules.ai.tricks.masks import mask
from rules.cards import DECK
from tests.rules import test_ai_spades as spades
from tests.rules.euchre_deals import after, dealt
from tests.rules.setups import random_game
from tests.rules.stacking import cards
from tests.rules.test_hearts import MIXED, played, unpassed
from tests.training.tricks.games import COURSES


def imagined(view, count=200):
    now, luck = COURSES[view.game].kind.of(view), np.random.default_rng(1)
    return likely_hands(now, now.sizes(view), net.learned(view.game)["holders"], count, luck)


def how_many(hands, among):
    return np.mean([(hand & among).bit_count() for hand in hands.tolist()])


@pytest.mark.parametrize("game", COURSES)
def test_imagined_deals_fit_all_that_was_seen(game):
    positions, _ = random_game(game, 3)
    for match in positions[13:62:4]:
        view = match.view(match.turn)
        hands = imagined(view, 40).T.tolist()
        gone = mask((one.card for trick in view.plays for one in trick), view.trumps)
        assert len(hands) >= 20
        for deal in hands:
            assert [hand.bit_count() for hand in deal] == [*view.hand_sizes]
            assert sum(deal).bit_count() == sum(view.hand_sizes) and not sum(deal) & gone
            assert deal[view.seat] == mask(view.hand, view.trumps)
            for hand, lacks in zip(deal, voids(view), strict=True):
                suits = (card for card in DECK if view.trumps.suit_of(card) in lacks)
                assert not hand & mask(suits, view.trumps)


def test_passed_cards_are_imagined_where_they_went():
    positions, _ = random_game("hearts", 1)
    view = positions[12].view(positions[12].turn)

    assert how_many(imagined(view)[view.way.receiver(view.seat)], mask(view.passed)) == 3


def test_the_dealer_is_imagined_with_the_upcard_and_the_maker_with_trumps():
    view = after(dealt(), "pass, pass, call H, discard JC, AC").view(1)
    hands, trumps = imagined(view), mask(cards("10H QH KH AH JD JH"), view.trumps)

    assert how_many(hands[3], mask([view.upcard])) == 1
    assert how_many(hands[2], trumps) > how_many(hands[0], trumps) + 0.7


def test_bids_say_where_the_high_spades_are():
    hands = imagined(spades.table("2C 3C 5C 7C 2D 4D 6D 9D 2H 3H 5H 8H 2S", (0, 6, 3)).view(3))
    high = mask(card for card in DECK if card.suit == Suit.SPADES and card.rank > 11)

    assert how_many(hands[0], high) < 0.4
    assert how_many(hands[1], high) > how_many(hands[2], high) + 0.3


def verdict(match, move):
    view = match.view(match.turn)
    judge, move = AIS[view.game].judge, match.game.parse(move)
    return judge(view, move, Random(1), False) and judge(view, move, Random(1), True)


def test_taking_the_queen_for_nothing_is_a_mistake():
    hands = (
        "2C 3C 4C 5C KD AD 4D 2S 3S 4S JH QH KH",
        *MIXED[1:3],
        "6C 7C 8C 9C 2D 3D 5S JS KS 2H 3H 4H AH",
    )
    match = played(unpassed(hands), "2C AC 8D 6C  6S QS")

    assert str(verdict(match, "play KS").better.move) in ("play 5S", "play JS")


def test_leaving_a_partners_nil_to_win_is_a_mistake():
    match = spades.table("KH 2H 3C 5C 9C JC 4D 7D 10D QD 4S 9S AS", (4, 0, 3, 4), "5H 9H 4H")

    assert str(verdict(match, "play 2H").better.move) == "play KH"


def test_passing_a_sure_hand_is_a_mistake():
    assert str(verdict(dealt(), "pass").better.move) == "alone H"


def test_a_card_that_touches_the_best_one_is_no_mistake():
    match = spades.table("AH KH 2H 5C 9C JC 4D 7D 10D QD 4S 9S AS", (4, 0, 3, 4), "5H 9H 4H")

    assert verdict(match, "play AH") is verdict(match, "play KH") is None


@pytest.mark.thorough
@pytest.mark.parametrize("game", COURSES)
def test_a_beginner_is_faulted_and_hard_hardly_ever(game):
    def faults(level):
        match, found = Match.start(game, seed=b"judged"), []
        while len(found) < 50 and match.turn is not None:
            move = choose_move(match.view(match.turn), level, Random(2))
            if len(match.legal_moves()) > 1:
                found.append(bool(verdict(match, str(move))))
            match = match.play(move)
        return sum(found)

    assert faults("hard") <= 1
    assert faults("easy") >= 4
