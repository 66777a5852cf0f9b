"""Hearts beside OpenSpiel's, move by move: whose turn, which moves, and the scores."""

from itertools import product
from random import Random

import pytest

from rules import Match
from rules.ai import choose_move
from rules.games.hearts import GAME, MOON, PASS_SIZE
from rules.tricks import SEATS
from tests.oracle.spiel import card_named, how_many, in_turn, started
from tests.rules.stacking import deal_hands
from tests.rules.test_hearts import ONE_SUIT_EACH, ONLY_PENALTIES

HANDS = how_many(4, thorough=64)  # for each set of options
SWITCHES = ("jack_bonus", "queen_breaks", "no_passing")
RARE_DEALS = (ONE_SUIT_EACH, ONLY_PENALTIES)


def actions(state):
    return {card_named(state.action_to_string(action)): action for action in state.legal_actions()}


def same_deal(match):
    options, way = match.options, match.view(None).way
    rules = {
        "jd_bonus": options.jack_bonus,
        "qs_breaks_hearts": options.queen_breaks,
        "pass_cards": not options.no_passing,
    }
    state = started("hearts", [int(way)], **rules)
    for card in in_turn(match.state.hands):
        state.apply_action(actions(state)[card])
    return state


def compare_passes(match, state, pick):
    """OpenSpiel takes the passes from seat 0, and we from the dealer's left."""
    made = {seat: [] for seat in range(SEATS)}
    while match.view(None).is_passing:
        move = pick(match)
        made[match.turn].append(({one.card for one in match.legal_moves()}, move.card))
        match = match.play(move)
    for seat, passes in made.items():
        assert len(passes) in (0, PASS_SIZE)
        for offered, card in passes:
            assert (state.current_player(), set(actions(state))) == (seat, offered)
            state.apply_action(actions(state)[card])
    return match


def compare_hand(match, pick):
    state, before, number = same_deal(match), match.scores, match.hand_number
    match = compare_passes(match, state, pick)
    while not state.is_terminal():
        assert (match.hand_number, match.turn) == (number, state.current_player())
        assert {move.card for move in match.legal_moves()} == set(actions(state))
        move = pick(match)
        state.apply_action(actions(state)[move.card])
        match = match.play(move)
    assert match.hand_number == number + 1
    gains = [now - old for now, old in zip(match.scores, before, strict=True)]
    assert gains == [MOON - one for one in state.returns()]
    return match


@pytest.mark.parametrize("switches", list(product((False, True), repeat=len(SWITCHES))), ids=str)
def test_every_move_and_score_agrees(switches):
    rng, options = Random(str(switches)), dict(zip(SWITCHES, switches, strict=True))

    def at_random(match):
        return rng.choice(match.legal_moves())

    def toward_a_moon(match):
        """Seat 0 wins what it can from three beginners."""
        if match.turn:
            return choose_move(match.view(match.turn), "easy", rng)
        end = min if match.state.is_passing else max
        return end(match.legal_moves(), key=lambda move: move.card)

    for _ in range(HANDS // 4):
        match = Match.start(GAME, seed=rng.randbytes(8), losing_score=999, **options)
        for _ in range(4):
            match = compare_hand(match, rng.choice((at_random, toward_a_moon)))


@pytest.mark.parametrize("jack_bonus", [False, True])
@pytest.mark.parametrize("hands", RARE_DEALS)
def test_rare_deals_agree(hands, jack_bonus):
    match = deal_hands("hearts", *hands, no_passing=True, jack_bonus=jack_bonus)
    compare_hand(match, lambda match: max(match.legal_moves(), key=lambda move: move.card))
