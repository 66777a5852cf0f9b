"""The rest of a hand, played out quickly from a guess at the hidden cards.

A search plays hundreds of these for one move, so a card here is just its place in `DECK`.
"""

from dataclasses import dataclass
from functools import cache

from rules.ai.crazy_eights import reading
from rules.cards import DECK, Rank
from rules.games.crazy_eights import EightsView, value

NUMBER = {card: number for number, card in enumerate(DECK)}

_EIGHTS = frozenset(NUMBER[card] for card in reading.EIGHTS)
_PLAIN_FITS = [frozenset(NUMBER[card] for card in reading.plain_fits(top)) for top in DECK]
_FITS = [plain | _EIGHTS for plain in _PLAIN_FITS]
_SUIT = [_PLAIN_FITS[NUMBER[reading.showing(reading.EIGHTS[0], card.suit)]] for card in DECK]
_VALUE = [value(card) for card in DECK]

POINTS_PER_CARD = 16  # more than any plain card is worth, so that points only break ties


@dataclass(frozen=True)
class Guess:
    """One way that things might be. Every move is tried on the same ones, to compare fairly."""

    hands: list[set[int]]
    stock: list[int]  # top last
    luck: int  # a long random number, whose digits make the opponents' choices


def play_out(view: EightsView, guess: Guess, top: int, left: set[int]) -> list[int]:
    """The points in each hand at the end, if the mover leaves `top` to match and keeps `left`."""
    assert view.seat is not None
    seat = mover = view.seat
    hands, stock, luck = [set(hand) for hand in guess.hands], list(guess.stock), guess.luck
    hand = hands[mover] = set(left)
    players, direction, options = len(hands), view.direction, view.options
    special = _special_cards(options.twos_draw, options.jacks_skip, options.kings_reverse)
    played, passes = True, 0
    while hand and passes < players:
        if played and top in special:
            seat, direction = _take_effect(top, seat, direction, hands, stock)
        seat = (seat + direction) % players
        hand = hands[seat]
        played = not hand.isdisjoint(_FITS[top]) or _draw(hand, stock, top, once=options.draw_one)
        if not played:
            passes += not stock
            continue
        passes = 0
        plain = hand & _PLAIN_FITS[top]
        if not plain:
            hand.remove(min(hand & _EIGHTS))
            top = _call(hand)
            continue
        if len(plain) == 1:
            (top,) = plain
        elif seat == mover:
            top = _best_card(plain, hand, hands)
        else:
            luck, place = divmod(luck, len(plain))
            top = sorted(plain)[place]
        hand.remove(top)
    return [sum([_VALUE[card] for card in hand]) for hand in hands]


@cache
def _special_cards(twos: bool, jacks: bool, kings: bool) -> frozenset[int]:
    in_force = {Rank.TWO: twos, Rank.JACK: jacks, Rank.KING: kings}
    return frozenset(NUMBER[card] for card in DECK if in_force.get(card.rank))


def _take_effect(
    card: int, seat: int, direction: int, hands: list[set[int]], stock: list[int]
) -> tuple[int, int]:
    """Apply a two, jack or king. Gives the seat that play moves on from, and the direction."""
    if DECK[card].rank == Rank.KING:
        return seat, -direction
    following = (seat + direction) % len(hands)
    if DECK[card].rank == Rank.JACK:
        return following, direction
    hands[following].update(stock[-2:])
    del stock[-2:]
    return seat, direction


def _draw(hand: set[int], stock: list[int], top: int, *, once: bool) -> bool:
    """Draw for a card that fits, and say whether one came."""
    while stock:
        hand.add(card := stock.pop())
        if card in _FITS[top]:
            return True
        if once:
            break
    return False


def _call(hand: set[int]) -> int:
    """The eight of the longest suit."""
    return max(_EIGHTS, key=lambda eight: len(hand & _SUIT[eight]))


def _best_card(plain: set[int], hand: set[int], hands: list[set[int]]) -> int:
    """Stay in a long suit and leave few answers, without using who holds which."""
    others = set[int]().union(*hands) - hand

    def appeal(card: int) -> int:
        lead = len(hand & _SUIT[card]) - len(others & _PLAIN_FITS[card])
        return POINTS_PER_CARD * lead + _VALUE[card]

    return max(plain, key=appeal)
