"""Gin Rummy's AI players, in positions where the sensible move is plain."""

from random import Random

import pytest

from rules import Match
from rules.ai import LEVELS, choose_move
from rules.ai.gin_rummy import advise, reasons, search
from rules.ai.gin_rummy.reading import read
from rules.games.gin_rummy import Take
from rules.melds import arrange, bits, value
from tests.rules.setups import random_game
from tests.rules.stacking import cards, with_state
from tests.rules.test_gin_rummy import THREE_MELDS, dealt

OPENING = ["pass", "pass", "draw"]


def move(match, level):
    return str(choose_move(match.view(match.turn), level, Random(1)))


def with_stock_down_to(size, match):
    """Both players discard whatever they draw."""
    match = match.replay(OPENING)
    while match.view(None).stock_size > size:
        match = match.replay([f"discard {match.state.drawn}", "draw"])
    return match


@pytest.mark.parametrize("level", LEVELS)
def test_a_card_that_melds_is_taken_and_one_that_does_not_is_left(level):
    hand = "4H 5H 9C 9D JC KD 2S 7S AC 3C"

    assert move(dealt(hand, then="6H"), level) == "take"
    assert move(dealt(hand, then="QH"), level) == "pass"


@pytest.mark.parametrize("level", LEVELS)
def test_gin_is_never_missed(level):
    assert move(dealt(then="7H").play("take"), level) == "knock 3C"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_meld_that_was_seen_being_built_is_not_fed(level):
    ours, theirs = "4H 5H 6H 2C 2S 3C KC KD 9S 7D", "KS QC 2D 4D 6C 8C 10C 3S 5S AH"
    start = dealt(ours, theirs, "KH AS AD").play("pass")
    unwatched = start.replay(["pass", "draw", "discard KC", "draw", "discard AD", "draw"])
    watched = start.replay(["take", "discard QC", "draw", "discard KC", "take", "discard 10C"])

    assert read(watched.view(0)).theirs == bits(cards("KH KC"))
    assert move(unwatched, level) == "discard KD"
    assert move(watched.play("draw"), level) != "discard KD"


def test_hard_knocks_early_with_few_chances_of_gin():
    match = dealt("4H 5H 6H 9C 9D 9S AC 2S 3D 4C").replay(OPENING)

    assert move(match, "hard") == "knock KS"


def test_hard_plays_on_for_gin_unless_a_knock_wins_the_game():
    ours = "3H 4H 5H 7D 8D 9D 5S 6S 7S AC"
    match = with_stock_down_to(20, dealt(ours, then="KH KS KD KC QH JC JH JS JD 10H 9C 9H"))
    close = with_state(match, scores=(99, 0))

    assert move(match, "medium").startswith("knock")
    assert move(match, "hard").startswith("discard")
    assert move(close, "hard").startswith("knock")


def test_hard_knocks_rather_than_let_the_stock_run_out():
    match = with_stock_down_to(2, dealt(f"{THREE_MELDS} AC"))

    assert move(match, "hard").startswith("knock")


@pytest.mark.parametrize("level", LEVELS)
def test_every_take_lowers_the_deadwood_so_one_who_only_takes_cannot_stall_it(level, monkeypatch):
    monkeypatch.setattr(search, "DEALS", 8)
    takes = 0
    for seed in range(6):
        match, rng = Match.start("gin-rummy", seed=bytes([seed]), winning_score=999), Random(seed)
        while match.hand_number == 1:
            assert match.move_count < 400
            view = match.view(match.turn)
            if match.turn == 0:
                match = match.play(Take() if Take() in view.legal_moves else view.legal_moves[0])
                continue
            match = match.play(choose_move(view, level, rng))
            if view.taken and match.hand_number == 1:
                before = arrange(set(view.hand) - {view.taken})
                assert match.view(1).arranged.deadwood < before.deadwood
                takes += 1
    assert takes


def test_the_deals_of_the_search_fit_what_was_seen(monkeypatch):
    monkeypatch.setattr(search, "DEALS", 4)
    for match in random_game("gin-rummy", 1, winning_score=50)[0][:-1]:
        view = match.view(match.turn)
        reading = read(view)
        for theirs, stock in search.deals(view, reading, Random(1)):
            assert (theirs.bit_count(), len(stock)) == (10, view.stock_size)
            assert theirs | sum(stock) == bits(match.state.hands[1 - view.seat] + match.state.stock)
            assert theirs & reading.theirs == reading.theirs


def test_the_reasons_for_hints_are_true(monkeypatch):
    monkeypatch.setattr(search, "DEALS", 8)
    given = set()
    for match in random_game("gin-rummy", 2)[0][:-1]:
        view = match.view(match.turn)
        advice = advise(view, Random(1))
        given.add(type(advice.reason))
        match advice.reason:
            case reasons.Melds():
                assert view.top not in arrange((*view.hand, view.top)).loose
            case reasons.HighestLoose():
                assert value(advice.move.card) == max(map(value, view.arranged.loose))
            case reasons.Leaves(deadwood) if view.drawn:
                assert arrange(set(view.hand) - {advice.move.card}).deadwood == deadwood
            case reasons.Waits():
                assert view.knocks and str(advice.move).startswith("discard")
    assert given >= {reasons.Melds, reasons.HighestLoose, reasons.Leaves, reasons.Waits}
