from collections import Counter
from random import Random

import pytest

from rules import Match
from rules.ai import LEVELS, choose_move
from rules.ai.go_fish import GoodChance, KnownToHold
from rules.ai.go_fish_knowledge import Knowledge
from tests.rules.setups import advise, play_out, random_game
from tests.rules.stacking import deal_hands

HANDS = ("QC 2C 3C 4C 5C", "QD 3H 6D 7D 8D", "2S 9S 10S JS KS")


def asks(level, *moves):
    match = deal_hands("go-fish", *HANDS, then="AS AH AD AC 4D 4H 4S 5D 5H 5S").replay(moves)
    return {str(choose_move(match.view(match.turn), level, Random(n))) for n in range(20)}


@pytest.mark.parametrize("level", LEVELS)
def test_everyone_pounces_on_the_ask_just_made(level):
    assert asks(level, "ask 2 Q") == {"ask 0 Q"}


def test_each_level_remembers_further_back():
    story, another_round = ["ask 2 Q", "ask 2 6", "ask 1 9"], ["ask 2 4", "ask 2 7", "ask 1 10"]
    short = [*story, "ask 2 5"]
    long = [*story, *another_round, "ask 2 3"]
    assert asks("easy", *short) != asks("medium", *short) == {"ask 0 Q"}
    assert "ask 0 Q" not in asks("medium", *long)
    assert asks("hard", *long) <= {"ask 0 Q", "ask 0 3"}


@pytest.mark.parametrize("match_pairs", [False, True])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_what_hard_infers_is_never_wrong(players, match_pairs):
    for seed in range(3):
        positions, _ = random_game("go-fish", seed, players=players, match_pairs=match_pairs)
        for match in positions[::4]:
            for hand, holding in zip(
                match.state.hands, Knowledge(match.view(None)).hands, strict=True
            ):
                held = Counter(card.rank for card in hand)
                assert held >= holding.known
                assert len(hand) == holding.known.total() + len(holding.unknown)
                for rank, count in (held - holding.known).items():
                    assert sum(rank in ranks for ranks in holding.unknown) >= count


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_repeats_a_failed_ask_once_the_stock_is_empty(level):
    failures = 0
    for seed in range(8):
        rng = Random(seed)
        match = Match.start("go-fish", seed=bytes([seed]), players=6)
        positions, moves = play_out(
            match, lambda match, rng=rng: choose_move(match.view(match.turn), level, rng)
        )
        failed = [
            (before.turn, move)
            for before, move, after in zip(positions, moves, positions[1:], strict=False)
            if not before.state.stock and not after.state.last_ask.given
        ]
        assert len(set(failed)) == len(failed)
        failures += len(failed)
    assert failures


def test_the_reasons_are_true():
    guesses = []

    def choose(match):
        advice = advise(match.view(match.turn), Random(1))
        ask, hands = advice.move, match.state.hands
        ours, theirs = (
            sum(card.rank == ask.rank for card in hands[seat]) for seat in (match.turn, ask.seat)
        )
        assert (advice.reason.opponent, advice.reason.rank) == (ask.seat, ask.rank)
        match advice.reason:
            case KnownToHold(count=count, makes_book=makes_book):
                assert 1 <= count <= theirs
                assert makes_book == (ours + count == 4)
            case GoodChance(chance=chance, held=held):
                assert held == ours
                guesses.append((chance, theirs > 0))
        return ask

    for seed in range(10):
        play_out(Match.start("go-fish", seed=bytes([seed])), choose)
    expected, found = map(sum, zip(*guesses, strict=True))
    assert found == pytest.approx(expected, rel=0.25)
