"""The AI players of Spades, as partners and as rivals."""

from random import Random

import pytest

from rules import Match
from rules.ai import choose_move
from rules.ai.spades.reasons import Aim, Aims, for_card
from rules.cards import DECK, Suit
from rules.game import Deal
from rules.games.spades import GAME
from rules.match import Checkpoint
from tests.rules.setups import advise, play_out
from tests.rules.stacking import cards, deal_stacked

sensible = pytest.mark.parametrize("level", ["medium", "hard"])

NIL_HAND = "2C 3C 5C 7C 2D 4D 6D 2H 3H 5H 8H 2S 3S"
FOUR_TRICKS = "AC KC 5C 4C AD 7D 3D 9H 6H 4H AS 5S 3S"
# Eleven tricks, each with its winning card last. Whoever cannot follow has none of the suit left.
BEFORE_THE_END = """
    2C 3C 4C 5C  6C 7C 8C 9C  10C JC QC KC  10D AC JD AS  2D 3D 4D 5D  6D 7D 8D 9D
    5H 6H 7H 8H  10H JH QH AH  2S 3S 4S 5S  6S 7S 8S 9S  10S JS QS KS
"""


def table(hand, bids, trick="", *, scores=(0, 0), bags=(0, 0), **options):
    """The first trick, or the bidding, with `hand` in the seat that is to move."""
    trick, mover = cards(trick), len(cards(trick)) if len(bids) == 4 else len(bids)
    hands = [[*trick[seat : seat + 1]] for seat in range(4)]
    hands[mover] = [*cards(hand)]
    rest = [card for card in DECK if card not in (*trick, *hands[mover])]
    Random(0).shuffle(rest)
    hands = [one + [rest.pop() for _ in range(13 - len(one))] for one in hands]
    deck = [card for dealt in zip(*hands, strict=True) for card in dealt]
    start = Checkpoint(Deal(2, 3, scores * 2, bags), 0)
    match = deal_stacked(GAME, GAME.options(**options), b"any", start, lambda _: deck)
    return match.replay([*(f"bid {bid}" for bid in bids), *(f"play {card}" for card in trick)])


def moves(match, level):
    view = match.view(match.turn)
    return {str(choose_move(view, level, Random(seed))).split()[1] for seed in range(3)}


def ending(bids, bags, **options):
    """Two tricks are left. The last seat can take this one or duck it, and will lose the next."""
    winners = (1, 1, 1, 2, 2, 3, 3, 3, 0, 0, 0)
    hands, left = [[], [], [], []], [*cards(BEFORE_THE_END)]
    for winner in winners:
        *low, high = (left.pop(0) for _ in range(4))
        for seat in range(4):
            hands[seat].append(high if seat == winner else low.pop())
    ends = ("9H AD", "3H KD", "4H QD", "KH 2H")
    deck = [card for dealt in zip(*hands, strict=True) for card in dealt]
    deck += [card for dealt in zip(*map(cards, ends), strict=True) for card in dealt]
    start = Checkpoint(Deal(2, 3, (0,) * 4, bags), 0)
    match = deal_stacked(GAME, GAME.options(**options), b"any", start, lambda _: deck)
    match = match.replay(f"bid {bid}" for bid in bids)
    for trick in range(len(winners)):
        for _ in range(4):
            match = match.play(f"play {hands[match.turn][trick]}")
    return match.replay(["play 9H", "play 3H", "play 4H"])


@sensible
def test_a_hand_of_low_cards_bids_nil(level):
    assert moves(table(NIL_HAND, (3, 5)), level) == {"0"}


@sensible
def test_nobody_bids_nil_on_top_of_a_partners(level):
    assert moves(table(NIL_HAND, (0, 5)), level) == {"1"}


@sensible
def test_a_hand_bids_about_its_worth(level):
    assert moves(table(FOUR_TRICKS, (3, 3, 3)), level) <= {"3", "4"}


@sensible
def test_the_last_hand_is_bid_to_the_score(level):
    # 40 to the leaders makes 140, so 65 needs eight tricks and has three from the partner.
    assert moves(table(FOUR_TRICKS, (2, 3, 2), scores=(100, 65), hands=2), level) == {"5"}


@sensible
def test_a_partners_nil_is_covered(level):
    hand = "KH 2H 3C 5C 9C JC 4D 7D 10D QD 4S 9S AS"

    assert moves(table(hand, (0, 4, 3, 4), "9H 4H"), level) == {"KH"}


@sensible
def test_an_opponents_nil_is_left_to_win_the_trick(level):
    hand = "KH 2H 3C 5C 9C AC 4D 7D 10D AD 4S 9S AS"

    assert moves(table(hand, (4, 3, 0, 3), "5H 4H 9H"), level) == {"2H"}


@sensible
def test_the_second_seat_covers_a_low_lead_for_a_nil_that_plays_last(level):
    queen = "QH 2H 3C 5C 9C JC 4D 7D 10D QD 4S 9S AS"
    void = "3C 5C 9C JC KC 2D 4D 7D 8D 10D QD 9S AS"

    assert moves(table(queen, (3, 2, 3, 0), "7H"), level) == {"QH"}
    assert moves(table(void, (3, 2, 3, 0), "7H"), level) == {"9S"}


@sensible
def test_a_low_card_is_led_at_an_opponents_nil_while_the_contract_can_wait(level):
    match = table("AH 8H 2H 3C 5C KC AC 4D 7D 10D 4S 9S AS", (4, 4, 3, 0))

    assert not moves(match, level) & {"AH", "KC", "AC"}


@sensible
def test_a_partners_king_is_not_trumped(level):
    match = table("3C 5C 9C JC KC 4D 7D 10D QD 2S 4S 9S AS", (3, 3, 3, 3), "KH 4H")

    assert not any("S" in card for card in moves(match, level))


@sensible
def test_a_nil_ducks_as_high_as_it_can(level):
    hand = "AH JH 2H 3C 5C 6C 2D 4D 7D 8D 2S 3S 4S"

    assert moves(table(hand, (4, 4, 4, 0), "QH 4H 5H"), level) == {"JH"}


@sensible
def test_a_partners_sure_trick_is_neither_trumped_nor_overtaken(level):
    void = "3C 5C 9C JC KC 4D 7D 10D QD 2S 4S 9S AS"
    ace = "AH 2H 3C 5C 9C JC 4D 7D 10D QD 4S 9S AS"

    assert not any("S" in card for card in moves(table(void, (3, 3, 4, 3), "AH 4H"), level))
    assert moves(table(ace, (3, 3, 3, 4), "5H KH 6H"), level) == {"2H"}


@sensible
def test_the_last_seat_wins_cheaply(level):
    hand = "AH 10H 2H 3C 5C 9C 4D 7D 10D QD 4S 9S AS"

    assert moves(table(hand, (3, 3, 3, 4), "9H 4H 5H"), level) == {"10H"}


@sensible
def test_a_bag_is_taken_to_set_the_other_side(level):
    assert moves(ending((4, 3, 3, 3), (0, 0)), level) == {"KH"}


@sensible
def test_the_tenth_bag_is_avoided(level):
    assert moves(ending((3, 3, 2, 3), (0, 9)), level) == {"2H"}


@sensible
def test_this_hands_bags_count_toward_the_tenth_in_the_last_hand_too(level):
    assert moves(ending((2, 1, 2, 2), (0, 6), hands=2), level) == {"2H"}


def test_easy_pays_no_heed_to_bags():
    assert moves(ending((3, 3, 2, 3), (0, 9)), "easy") == {"KH"}


def test_a_hint_says_when_a_bid_is_for_the_score():
    match = table(FOUR_TRICKS, (2, 3, 2), scores=(100, 65), hands=2)

    assert advise(match.view(3), Random(0)).reason == Aims(Aim.CATCH_UP)


def test_a_hint_says_when_a_trick_would_be_a_bag():
    match = ending((3, 3, 2, 3), (0, 9))

    assert advise(match.view(3), Random(0)).reason == Aims(Aim.NO_BAG)


@pytest.mark.parametrize(
    ("bids", "trick", "card", "aim"),
    [
        ((4, 0, 3, 3), "", "2H", Aim.PRESS),
        ((4, 3, 0, 3), "4H", "2H", Aim.PRESS),
        ((4, 3, 0, 3), "QH", "2H", Aim.WAIT),
        ((4, 3, 3, 3), "", "2H", Aim.EXIT),
    ],
)
def test_a_hint_says_when_a_low_card_is_aimed_at_a_nil(bids, trick, card, aim):
    match = table("KH 8H 2H 3C 5C 9C JC 4D 7D 10D 4S 9S AS", bids, trick)

    assert for_card(match.view(match.turn), *cards(card)) == Aims(aim)


def test_what_a_hint_promises_of_a_card_comes_true():
    met = set()
    for seed in range(12):
        positions, played = play_out(
            Match.start("spades", seed=bytes([seed]), hands=1),
            lambda match: choose_move(match.view(match.turn), "medium", Random(0)),
        )
        for at in range(4, len(played)):
            seat, trick = positions[at].turn, positions[at // 4 * 4 + 4].view(None).last_trick
            aim = for_card(positions[at].view(seat), played[at].card).aim
            met.add(aim)
            if aim is Aim.WIN:
                assert trick.winner == seat
            elif aim is Aim.TOP:
                assert trick.winner == seat or trick.cards[trick.winner].suit == Suit.SPADES
            elif aim in (Aim.DUCK, Aim.ATTACK, Aim.PARTNER, Aim.NO_BAG, Aim.WAIT, Aim.LOST):
                assert trick.winner != seat

    assert met >= set(Aim) - {Aim.NIL, Aim.CATCH_UP, Aim.NO_BAG}
