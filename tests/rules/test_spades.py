"""The rules of Spades, with every score worked out by hand."""

from dataclasses import replace

import pytest

from rules import IllegalMove, Match
from rules.cards import DECK
from rules.game import Deal
from rules.games.spades import GAME
from rules.match import Checkpoint
from rules.tricks import TrickWon
from tests.rules.setups import random_game
from tests.rules.stacking import cards, deal_hands, legal, with_state

HANDS = (
    "2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC 2S",
    "2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AS",
    "AC AD 2H 3H 4H 5H 6H 7H 8H 9H 10H JH 3S",
    "QH KH AH 4S 5S 6S 7S 8S 9S 10S JS QS KS",
)
SUIT_EACH = [" ".join(str(card) for card in DECK if card.suit == suit) for suit in "SCDH"]


def bid(match, *bids):
    return match.replay(f"bid {tricks}" for tricks in bids)


def played(match, notation):
    return match.replay(f"play {card}" for card in notation.split())


def finished(bids, won, *, scores=(0, 0), bags=(0, 0), hand=2, **options):
    """The match once each seat has bid and won this much. Only the last trick is really played."""
    start = Checkpoint(Deal(hand, 3, scores * 2, bags), 0)
    match = bid(Match.resume(GAME, GAME.options(**options), b"any", start), *bids)
    *earlier, last = [seat for seat, tricks in enumerate(won) for _ in range(tricks)]
    assert len(earlier) == 12
    trick = cards("AH 2H 3H 4H")
    match = with_state(
        match,
        hands=tuple((trick[(seat - last) % 4],) for seat in range(4)),
        taken=tuple(TrickWon(seat, seat, trick) for seat in earlier),
        turn=last,
        leader=last,
    )
    return played(match, "AH 2H 3H 4H")


def test_the_dealers_left_bids_first_and_then_leads():
    match, turns = deal_hands("spades", *HANDS), []
    for _ in range(5):
        turns.append(match.turn)
        match = match.play(match.legal_moves()[1])

    assert turns == [0, 1, 2, 3, 0]
    assert match.view(None).bids == (1, 1, 1, 1)


def test_partners_bid_thirteen_at_most_between_them():
    match = deal_hands("spades", *HANDS)

    assert legal(match) == {f"bid {tricks}" for tricks in range(14)}
    assert legal(bid(match, 10, 13)) == {"bid 0", "bid 1", "bid 2", "bid 3"}
    assert legal(bid(match, 10, 13, 3)) == {"bid 0"}


def test_without_nil_the_first_partner_leaves_a_trick_for_the_second():
    match = deal_hands("spades", *HANDS, no_nil=True)

    assert legal(match) == {f"bid {tricks}" for tricks in range(1, 13)}
    assert legal(bid(match, 12, 1)) == {"bid 1"}
    with pytest.raises(IllegalMove):
        match.play("bid 0")


def test_a_spade_cannot_be_led_until_one_has_been_played():
    match = bid(deal_hands("spades", *HANDS), 3, 3, 3, 3)
    assert "play 2S" not in legal(match)

    assert "play 3S" not in legal(played(match, "2C 2D AC QH"))
    assert "play KS" in legal(played(match, "2C 2D AC 4S"))


def test_a_hand_of_nothing_but_spades_leads_one():
    assert len(legal(bid(deal_hands("spades", *SUIT_EACH), 3, 3, 3, 3))) == 13


def test_suit_is_followed_and_nobody_has_to_trump():
    match = played(bid(deal_hands("spades", *HANDS), 3, 3, 3, 3), "2C")

    assert len(legal(match)) == 13
    assert legal(played(match, "AS")) == {"play AC"}


@pytest.mark.parametrize(
    ("trick", "winner"), [("KC KD AC AH", 2), ("KC KD AC 4S", 3), ("KC AS AC KS", 1)]
)
def test_the_highest_spade_wins_or_else_the_highest_of_the_suit_led(trick, winner):
    assert played(bid(deal_hands("spades", *HANDS), 3, 3, 3, 3), trick).turn == winner


@pytest.mark.parametrize(
    ("bids", "won", "old_bags", "scores", "bags"),
    [
        pytest.param((4, 3, 3, 3), (4, 3, 3, 3), (0, 0), (70, 60), (0, 0), id="both exact"),
        pytest.param((4, 2, 1, 2), (0, 3, 7, 3), (0, 0), (52, 42), (2, 2), id="partners add up"),
        pytest.param((4, 3, 4, 2), (4, 3, 3, 3), (5, 0), (-80, 51), (5, 1), id="set"),
        pytest.param((5, 4, 4, 4), (4, 3, 3, 3), (0, 0), (-90, -80), (0, 0), id="both set"),
        pytest.param((0, 4, 4, 4), (0, 4, 5, 4), (0, 0), (141, 80), (1, 0), id="nil made"),
        pytest.param((0, 4, 5, 4), (0, 5, 4, 4), (0, 0), (50, 81), (0, 1), id="nil made, set"),
        pytest.param((0, 3, 4, 3), (2, 3, 5, 3), (0, 0), (-57, 60), (3, 0), id="nil failed"),
        pytest.param((0, 4, 4, 4), (2, 4, 3, 4), (0, 0), (-138, 80), (2, 0), id="nil is no help"),
        pytest.param((0, 6, 0, 5), (0, 7, 0, 6), (0, 0), (200, 112), (0, 2), id="double nil"),
        pytest.param((0, 5, 0, 5), (0, 5, 3, 5), (0, 0), (3, 100), (3, 0), id="one nil of two"),
        pytest.param((0, 5, 0, 5), (1, 5, 2, 5), (0, 0), (-197, 100), (3, 0), id="neither nil"),
        pytest.param((3, 3, 3, 3), (4, 3, 3, 3), (8, 9), (61, 60), (9, 9), id="nine bags"),
        pytest.param((3, 3, 3, 3), (4, 3, 3, 3), (9, 0), (-39, 60), (0, 0), id="ten bags"),
        pytest.param((2, 2, 2, 2), (4, 3, 4, 2), (8, 9), (-56, -59), (2, 0), id="past ten"),
        pytest.param((1, 1, 1, 1), (7, 0, 6, 0), (9, 0), (-169, -20), (0, 0), id="twenty bags"),
        pytest.param((0, 4, 4, 4), (1, 5, 3, 4), (9, 0), (-239, 81), None, id="a nil's tenth bag"),
        pytest.param((13, 0, 0, 1), (13, 0, 0, 0), (0, 0), (230, 90), (0, 0), id="all thirteen"),
    ],
)
def test_a_hand_scores(bids, won, old_bags, scores, bags):
    match = finished(bids, won, bags=old_bags)

    assert match.scores == scores * 2
    assert (None if match.winners else match.view(None).bags) == bags


def test_with_no_bags_an_extra_trick_is_still_a_point_and_none_is_carried():
    match = finished((1, 1, 1, 1), (7, 0, 6, 0), no_bags=True)

    assert match.scores == (31, -20, 31, -20)
    assert match.view(None).bags == (0, 0)


@pytest.mark.parametrize(
    ("before", "options", "winners"),
    [
        pytest.param((429, 0), {}, (), id="499"),
        pytest.param((430, 0), {}, (0, 2), id="500"),
        pytest.param((430, 445), {}, (1, 3), id="both past 500"),
        pytest.param((430, 440), {}, (0, 1, 2, 3), id="level at 500"),
        pytest.param((30, 0), {"winning_score": 100}, (0, 2), id="a lower score"),
        pytest.param((0, 0), {"hands": 3}, (), id="a hand to go"),
        pytest.param((0, 20), {"hands": 2}, (1, 3), id="the last hand"),
        pytest.param((0, 10), {"hands": 2}, (0, 1, 2, 3), id="level after the last hand"),
        pytest.param((430, 0), {"hands": 9}, (0, 2), id="500 before the last hand"),
    ],
)
def test_the_game_ends_once_a_hand_of_70_and_60_is_scored(before, options, winners):
    assert finished((4, 3, 3, 3), (4, 3, 3, 3), scores=before, **options).winners == winners


@pytest.mark.parametrize(
    ("before", "winners"),
    [((-109, 0), ()), ((-110, 0), (1, 3)), ((-110, -130), (0, 2)), ((-110, -120), (0, 1, 2, 3))],
)
def test_minus_200_ends_the_game_too(before, winners):
    assert finished((5, 4, 4, 4), (4, 3, 3, 3), scores=before).winners == winners


def test_a_bag_penalty_can_keep_a_side_from_winning():
    match = finished((3, 3, 3, 3), (4, 3, 3, 3), scores=(450, 0), bags=(9, 0))

    assert (match.scores[0], match.winners) == (411, ())


def test_a_game_resumed_from_its_checkpoint_has_its_bags():
    match, moves = Match.start("spades", seed=b"bags", no_nil=True), []
    while match.hand_number < 3:
        moves.append(match.legal_moves()[0])
        match = match.play(moves[-1])
    point = match.checkpoint
    forgetful = replace(point, deal=replace(point.deal, carried=()))

    def resumed(at):
        return Match.resume(GAME, match.options, match.seed, at).replay(moves[at.move_count :])

    assert any(point.deal.carried)
    assert resumed(point).view(0) == match.view(0)
    assert resumed(forgetful).view(0) != match.view(0)


def test_scores_stand_still_until_the_last_trick():
    positions, _ = random_game("spades", 1, hands=1)

    assert len(positions) == 1 + 4 + 52
    assert {match.scores for match in positions[:-1]} == {(0, 0, 0, 0)}
