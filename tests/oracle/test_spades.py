"""Spades against OpenSpiel, move by move.

Its Spades scores a failed nil otherwise, so scores are worked out in tests/rules/test_spades.py.
It also never lets spades be broken: once they are, our leads may include the spades that it bars.
"""

from random import Random

import pytest

from rules import Match
from rules.cards import DECK, Suit
from rules.games.spades import Bid, Spades
from rules.tricks import Play
from tests.oracle.spiel import how_many, in_turn, started

HANDS = how_many(8, thorough=500)
ACTIONS = {Play(card): number for number, card in enumerate(DECK)}
ACTIONS |= {Bid(tricks): len(DECK) + tricks for tricks in range(14)}


def compare(seed):
    """OpenSpiel's first player is always its first to bid, so seats count from ours."""
    rng, match = Random(seed), Match.start("spades", seed=b"oracle %d" % seed, hands=1)
    first = match.turn
    hands = [match.view((first + seat) % 4).hand for seat in range(4)]
    theirs = started("spades", [ACTIONS[Play(card)] for card in in_turn(hands)])
    is_broken = False
    while match.turn is not None:
        assert theirs.current_player() == (match.turn - first) % 4
        view, allowed = match.view(match.turn), set(theirs.legal_actions())
        barred = view.hand if is_broken and not any(view.trick) else ()
        spades = {ACTIONS[Play(card)] for card in barred if card.suit == Suit.SPADES}
        assert {ACTIONS[move] for move in view.legal_moves} == allowed | spades
        move = rng.choice([move for move in view.legal_moves if ACTIONS[move] in allowed])
        is_broken |= isinstance(move, Play) and move.card.suit == Suit.SPADES
        match = match.play(move)
        theirs.apply_action(ACTIONS[move])
    assert theirs.is_terminal()


def test_every_turn_and_every_legal_move_agree():
    for seed in range(HANDS):
        compare(seed)


@pytest.mark.parametrize(
    ("rule", "broken"),
    [
        ("following", property(lambda state: state.hands[state.mover])),
        ("_biddable", lambda state: range(14)),
    ],
)
def test_a_broken_rule_is_caught(rule, broken, monkeypatch):
    monkeypatch.setattr(Spades, rule, broken)

    with pytest.raises(AssertionError):
        test_every_turn_and_every_legal_move_agree()
