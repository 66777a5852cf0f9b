"""What counts as a mistake in Crazy 8's, Go Fish and Concentration."""

from random import Random

import pytest

from rules.ai import AIS
from rules.ai.concentration import KnownPair
from rules.ai.crazy_eights import reasons
from rules.ai.go_fish import KnownToHold
from tests.review.games import played, reviewed
from tests.rules.stacking import cards, deal_hands, deal_in_order, with_state


def verdict(match, move):
    """As a review comes to it: by a quick look, and then a careful one."""
    judge, view, move = AIS[match.game.id].judge, match.view(match.turn), match.game.parse(move)
    assert move in view.legal_moves
    return judge(view, move, Random(0), False) and judge(view, move, Random(1), True)


@pytest.mark.parametrize(
    ("game", "games", "options", "easy_misses"),
    [
        ("concentration", 10, {}, 0.15),
        ("go-fish", 5, {}, 0.15),
        pytest.param("crazy-eights", 2, {}, 0.025, marks=pytest.mark.thorough),
    ],
)
def test_hard_makes_almost_no_mistakes_and_easy_many(game, games, options, easy_misses):
    def missed(level):
        reviews = [reviewed(*played(game, level, seed, **options)) for seed in range(games)]
        return 1 - sum(one.as_good for one in reviews) / sum(one.judged for one in reviews)

    assert missed("hard") <= 0.01
    assert missed("easy") >= easy_misses


def board(players=2):
    """The pairs lie side by side: 1 and 2, 3 and 4, and so on."""
    return deal_in_order("concentration", lambda deck: sorted(deck, key=str), players=players)


def test_to_pass_over_a_pair_that_was_shown_is_a_mistake_and_a_blind_miss_is_not():
    assert verdict(board().play("flip 1"), "flip 3") is None
    match = board().replay(["flip 1", "flip 3", "flip 2"])

    mistake = verdict(match, "flip 5")

    assert str(mistake.better.move) == "flip 1"
    assert isinstance(mistake.better.reason, KnownPair)
    assert verdict(match, "flip 1") is None


def test_any_known_pair_will_do_and_so_will_a_new_card_that_must_match():
    two_known = board(3).replay(f"flip {at}" for at in (1, 3, 2, 4))
    one_of_each = board(3).replay(f"flip {at}" for at in (*range(1, 16, 2), 2, 3))

    assert [verdict(two_known, f"flip {at}") for at in (1, 2, 3, 4)] == [None] * 4
    assert verdict(two_known, "flip 9")
    assert verdict(one_of_each, "flip 16") is None


def fishing():
    hands = ("2C 3C 4C 5C 6C", "2D 9D 10D JD QD", "3H 7H 8H KH AH")
    return deal_hands("go-fish", *hands, then="KS AS")


def test_a_blind_ask_is_no_mistake_though_another_would_have_worked():
    assert [verdict(fishing(), str(move)) for move in fishing().legal_moves()] == [None] * 10


def test_to_forget_who_asked_for_a_rank_that_you_hold_is_a_mistake():
    match = fishing().replay(["ask 1 6", "ask 2 2", "ask 1 7"])

    mistake = verdict(match, "ask 2 3")  # it would have worked, but only by luck

    assert str(mistake.better.move) == "ask 1 2"
    assert isinstance(mistake.better.reason, KnownToHold)
    assert verdict(match, "ask 1 2") is None


def eights(hand):
    """The pile shows the nine of hearts."""
    match = deal_hands(
        "crazy-eights", "8C 2H 3H 4C 5C", "2S 3S 4S 5S 6S", "2D 3D 4D 5D 6D", then="9H"
    )
    (dealt, *others), kept = match.state.hands, cards(hand)
    stock = tuple(card for card in (*match.state.stock, *dealt) if card not in kept)
    return with_state(match, hands=(kept, *others), stock=stock)


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        ("8C 2H 4C", "play 8C", reasons.SavesEight()),
        ("2H", "draw", reasons.GoesOut()),
        ("2H 3H", "draw", reasons.ShedsCard()),
        ("8C 2H 3H 4C 5C", "play 2H", None),
        ("8C 2H 3H 4C 5C", "play 3H", None),
        ("8C 4C 5C", "draw", None),
    ],
)
def test_in_crazy_eights_only_a_clear_loss_is_a_mistake(hand, move, reason):
    mistake = verdict(eights(hand), move)

    assert (mistake and mistake.better.reason) == reason


def test_a_reason_is_one_that_does_not_hold_as_well_for_the_move_that_was_made():
    match = eights("2H 3H 4H 9C 4C")
    view, heart, nine = match.view(0), *map(match.game.parse, ("play 2H", "play 9C"))

    assert reasons.explain_instead(view, heart, nine) == reasons.KeepsSuit(heart.card.suit, 2)
    assert reasons.explain_instead(view, nine, heart) == reasons.PlaysOutBetter()
