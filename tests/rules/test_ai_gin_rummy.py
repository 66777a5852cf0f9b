"""Gin Rummy's AI players, in positions where the sensible move is plain."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

from rules import Match
from rules.ai import LEVELS, choose_move
from rules.ai.gin_rummy import advise, judge, reasons
from rules.ai.gin_rummy.reading import read
from rules.games.gin_rummy import Discard, Take
from rules.melds import CARD, arrange, bits, each, value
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


def watching(collected, fed, stock, spare):
    """Seat 0 has seen two cards taken, and is to discard with one that melds with them."""
    first, second = collected.split()
    ours = f"AC 2C 3C AD 2D 3D {second} {fed} {spare}"
    theirs = "AS 2S 3S 4S AH 2H 3H 4C 5C 6C"
    match = dealt(ours, theirs, first).replay(["pass", "take", "discard 6C", "draw"])
    match = match.replay([f"discard {second}", "take", "discard 5C", "draw"])
    while match.view(None).stock_size > stock:
        match = match.replay([f"discard {match.state.drawn}", "draw"])
    return match


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("stock", [29, 17, 5])
@pytest.mark.parametrize(
    ("collected", "fed", "spare"),
    [
        ("KH KS", "KD", "5H 7S"),
        ("9H 9D", "9S", "5H 7D"),
        ("JH QH", "KH", "5S 7D"),
        ("JS QS", "10S", "6H 6S"),
        ("8D 10D", "9D", "5H 6H"),
    ],
)
def test_no_set_or_run_is_fed_at_any_stage(collected, fed, spare, stock, level):
    view = watching(collected, fed, stock, spare).view(0)
    chosen = {choose_move(view, level, Random(seed)) for seed in range(3)}

    assert f"discard {fed}" in map(str, view.legal_moves)
    assert f"discard {fed}" not in map(str, chosen)


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(("taken", "near", "far"), [("QH", "QD", "KS"), ("QH", "JH", "KS")])
def test_one_taken_card_is_enough_to_hold_back_its_neighbours(taken, near, far, level):
    ours, theirs = f"AC 2C 3C 4D 5D 6D 7C 5H {near} {far}", "AS 2S 3S 4S AH 2H 3H 4C 9C 8S"
    match = dealt(ours, theirs, f"{taken} AD").replay(["pass", "take", "discard 8S", "draw"])

    assert move(match, level) == f"discard {far}"


def test_hard_does_not_wait_for_a_card_that_is_buried():
    ours, theirs = "AC 2C 3C 4D 5D 6D 9H 9S 10C 10D", "AS 2S 3S 4S AH 2H 3H 4C 7C 7D"

    def discard_after(buried):
        first, second = buried.split()
        match = dealt(ours, theirs, f"{first} {second} KH 3D").replay(OPENING)
        return move(match.replay([f"discard {second}", "draw", "discard KH", "draw"]), "hard")

    assert discard_after("9C 9D") in ("discard 9H", "discard 9S")
    assert discard_after("10H 10S") in ("discard 10C", "discard 10D")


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
def test_every_take_lowers_the_deadwood_so_one_who_only_takes_cannot_stall_it(level):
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


@pytest.mark.parametrize("levels", [*combinations_with_replacement(LEVELS, 2)], ids="-".join)
@pytest.mark.spread(2)
def test_between_two_levels_each_take_lowers_the_deadwood(levels):
    takes = 0
    for view, chosen in decisions(levels, hands=2):
        if view.taken and isinstance(chosen, Discard):
            assert view.deadwood_after[chosen.card] < arrange({*view.hand} - {view.taken}).deadwood
            takes += 1
    assert takes


def decisions(levels, hands):
    """Each view that offered a choice, and the move that was made."""
    for seed in range(hands):
        match, rng = Match.start("gin-rummy", seed=bytes([seed]), winning_score=999), Random(seed)
        while match.hand_number == 1:
            view = match.view(match.turn)
            match = match.play(chosen := choose_move(view, levels[view.seat], rng))
            if len(view.legal_moves) > 1:
                yield view, chosen


def check_reason(advice, view):
    match advice.reason:
        case reasons.Melds():
            assert view.top not in arrange((*view.hand, view.top)).loose
        case reasons.HighestLoose():
            assert value(advice.move.card) == max(map(value, view.arranged.loose))
        case reasons.Leaves(deadwood) if view.drawn:
            assert arrange(set(view.hand) - {advice.move.card}).deadwood == deadwood
        case reasons.Waits():
            assert view.knocks and isinstance(advice.move, Discard)
        case reasons.KeepsChances(kept):
            card = advice.move.card
            assert ways_to_meld(kept, card, view) > ways_to_meld(card, kept, view)
        case reasons.Safer(kept):
            assert kept in {*view.hand} - {advice.move.card}
    return type(advice.reason)


def ways_to_meld(card, discard, view):
    hand = {*view.hand} - {discard}
    left = arrange(hand).loose
    afters = (arrange({*hand, CARD[new]}).loose for new in each(read(view).unseen))
    return sum(card in left and card not in after and len(after) < len(left) for after in afters)


def test_the_reasons_for_hints_are_true():
    views = [view for view, _ in decisions(("easy", "medium"), hands=4)]
    given = {check_reason(advise(view, Random(1)), view) for view in views}

    assert given >= {reasons.Melds, reasons.HighestLoose, reasons.KeepsChances, reasons.Safer}


def judged(match, notation):
    mistake = judge(match.view(match.turn), match.game.parse(notation), Random(1), True)
    return mistake and (str(mistake.better.move), mistake.better.reason)


def test_leaving_a_card_that_melds_is_a_mistake_and_so_is_taking_a_useless_one():
    hand = "4H 5H 9C 9D JC KD 2S 7S AC 3C"

    assert judged(dealt(hand, then="9H"), "pass") == ("take", reasons.Melds())
    assert judged(dealt(then="QH"), "take") == ("pass", reasons.TooLittleHelp())
    assert judged(dealt(hand, then="9H"), "take") is None


def test_feeding_a_meld_is_a_mistake():
    _, reason = judged(watching("JH QH", "KH", 29, "5S 7D"), "discard KH")

    assert reason == reasons.Safer(*cards("KH"))


def test_missing_gin_or_a_good_knock_is_a_mistake():
    early = dealt("4H 5H 6H 9C 9D 9S AC 2S 3D 4C").replay(OPENING)

    assert judged(dealt(then="7H").play("take"), "discard 3C") == ("knock 3C", reasons.IsGin())
    assert judged(early, "discard KS") == ("knock KS", reasons.Ahead())


def test_a_near_tie_is_no_mistake():
    match = dealt("AC 2C 3C 4H 5H 6H 8S 8D KC QH", "AS 2S 3S 4S AH 2H 3H 4C 7C 7D", "AD JD")

    assert [judged(match.replay(OPENING), f"discard {card}") for card in ("KC", "QH")] == [None] * 2


@pytest.mark.thorough
def test_hard_makes_no_mistakes_and_easy_makes_many():
    made, faulted = Counter(), Counter()
    for view, chosen in decisions(("hard", "easy"), hands=6):
        made[view.seat] += 1
        if mistake := judge(view, chosen, Random(1), False):
            faulted[view.seat] += 1
            assert mistake.better.move in {*view.legal_moves} - {chosen}
            check_reason(mistake.better, view)

    assert faulted[0] == 0
    assert faulted[1] > made[1] / 20
