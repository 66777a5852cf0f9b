"""Euchre against OpenSpiel, move by move: whose turn it is, what is legal, and the score.

OpenSpiel asks about going alone after the discard, so there even a dealer who will sit out takes
the upcard. Such a dealer plays no card, so any discard will do.
"""

from random import Random

import pytest

from rules import Card, Match, Suit
from rules.games import euchre
from rules.games.euchre import CARDS, Call, Discard, Pass, Stage
from rules.tricks import Play, Trumps
from tests.oracle.spiel import how_many, in_turn, started

HANDS = how_many(40, thorough=800)
PASS, ALONE, WITH_PARTNER = 24, 29, 30
SUITS = list(Suit)


def action(move):
    match move:
        case Card(rank, suit) | Play(Card(rank, suit)) | Discard(Card(rank, suit)):
            return 4 * (rank - 9) + SUITS.index(suit)
        case Call(suit):
            return PASS + 1 + SUITS.index(suit)
    return PASS


def dealt_alike(state, stuck):
    hands = state.hands[state.dealer :] + state.hands[: state.dealer]  # it deals from the dealer
    cards = map(action, (*in_turn(hands), state.upcard))
    return started("euchre", [state.dealer, *cards], stick_the_dealer=stuck)


def compare(number):
    """One hand at random. Returns the seat that sat out, from the dealer's, and the points."""
    rng, stuck = Random(number), number % 3 == 0
    match = Match.start("euchre", seed=b"%d" % number, stick_the_dealer=stuck)
    other, passes = dealt_alike(match.state, stuck), number % 11
    while match.hand_number == 1:
        moves = match.legal_moves()
        assert other.current_player() == match.turn
        assert set(other.legal_actions()) == set(map(action, moves))
        move = Pass() if match.move_count < passes and Pass() in moves else rng.choice(moves)
        other.apply_action(action(move))
        match = match.play(move)
        state = match.state
        if isinstance(move, Call | Discard) and state.stage is Stage.PLAY:
            if state.sitting_out == state.dealer and state.trumps.suit == state.upcard.suit:
                other.apply_action(other.legal_actions()[0])
            assert other.current_player() == state.maker
            other.apply_action(WITH_PARTNER if state.sitting_out is None else ALONE)
    lead = match.scores[0] - match.scores[1]
    assert other.is_terminal()
    assert other.returns() == [lead, -lead, lead, -lead]
    ended = match.view(None).last_hand
    return (ended.sitting_out - ended.dealer) % 4 if ended.is_alone else None, abs(lead)


def test_hands_agree_move_by_move():
    sat_out, points = zip(*map(compare, range(HANDS)), strict=True)

    assert set(sat_out) == {None, 0, 1, 2, 3}
    assert set(points) >= ({0, 1, 2, 4} if HANDS > 40 else {0, 1, 2})


def test_a_game_without_bowers_is_caught(monkeypatch):
    monkeypatch.setattr(euchre, "Trumps", lambda suit, bowers: Trumps(suit))

    with pytest.raises(AssertionError):
        [*map(compare, range(20))]


def test_every_card_has_its_own_action():
    assert sorted(map(action, CARDS)) == [*range(PASS)]
