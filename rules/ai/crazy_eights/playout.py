"""The rest of a hand, played out quickly from a guess at the hidden cards.

A search plays hundreds of these for one move, so a card here is just its place in `DECK`.
Nobody forgets to call their last card, and a reshuffle waits for the next turn.
"""

from dataclasses import dataclass
from functools import cache
from random import Random

from rules.ai.crazy_eights import evidence
from rules.cards import DECK, Rank
from rules.games.crazy_eights import PENALTY, EightsView, value

NUMBER = {card: number for number, card in enumerate(DECK)}

_EIGHTS = frozenset(NUMBER[card] for card in evidence.EIGHTS)
_TWOS = frozenset(NUMBER[card] for card in evidence.TWOS)
_SEVENS = frozenset(NUMBER[card] for card in DECK if card.rank == Rank.SEVEN)
_PLAIN_FITS = [frozenset(NUMBER[card] for card in evidence.plain_fits(top)) for top in DECK]
_FITS = [plain | _EIGHTS for plain in _PLAIN_FITS]
_SUIT = [_PLAIN_FITS[NUMBER[evidence.showing(evidence.EIGHTS[0], card.suit)]] for card in DECK]
_VALUE = [value(card) for card in DECK]

POINTS_PER_CARD = 16  # more than any plain card is worth, so that points only break ties
MOST_TURNS = 400  # more than any hand takes without a reshuffle
MOST_TURNS_RESHUFFLED = 60  # then the lowest hand counts as the winner


@dataclass(frozen=True)
class Guess:
    """One way that things might be. Every move is tried on the same ones, to compare fairly."""

    hands: list[set[int]]
    stock: list[int]  # top last
    luck: int  # a long random number, whose digits make the opponents' choices


def play_out(view: EightsView, guess: Guess, top: int, left: set[int]) -> list[int]:
    """The points in each hand at the end, if the mover leaves `top` to match and keeps `left`."""
    hand = _Playout(view, guess, top, left)
    hand.finish()
    return [sum([_VALUE[card] for card in held]) for held in hand.hands]


class _Playout:
    def __init__(self, view: EightsView, guess: Guess, top: int, left: set[int]) -> None:
        assert view.seat is not None
        self.options = view.options
        self.seat = self.mover = view.seat
        self.hands = [set(hand) for hand in guess.hands]
        self.hands[self.mover] = set(left)
        self.stock, self.luck = list(guess.stock), guess.luck
        self.top, self.direction, self.owed = top, view.direction, view.owed

    def finish(self) -> None:
        hands, stock, options = self.hands, self.stock, self.options
        special = _special_cards(
            options.twos_deal, options.sevens_swap, options.jacks_skip, options.kings_reverse
        )
        reshuffles = options.reshuffles
        played, passes = True, 0
        for _ in range(MOST_TURNS_RESHUFFLED if reshuffles else MOST_TURNS):
            if not hands[self.seat] or passes == len(hands):
                return
            if reshuffles and not stock:
                self._reshuffle()
            if played and self.top in special:
                self._take_effect()
            self.seat = (self.seat + self.direction) % len(hands)
            played = self._take_turn(hands[self.seat])
            passes = 0 if played else passes + (not stock)

    def _take_turn(self, hand: set[int]) -> bool:
        """Says whether a card was played."""
        if self.owed and self._answers(hand):
            return True
        top = self.top
        stuck = hand.isdisjoint(_FITS[top])
        if stuck and not _draw(hand, self.stock, top, once=self.options.draw_one):
            return False
        if plain := hand & _PLAIN_FITS[top]:
            self.top = plain.pop() if len(plain) == 1 else self._pick(plain, hand)
            hand.remove(self.top)
        else:
            hand.remove(min(hand & _EIGHTS))
            self.top = _call(hand)
        return True

    def _answers(self, hand: set[int]) -> bool:
        """Pass the cards that are owed on with a two, or else take them."""
        if self.options.twos_stack and self.stock and (twos := hand & _TWOS):
            self.top = min(twos)
            hand.remove(self.top)
            return True
        hand.update(self.stock[-self.owed :])
        del self.stock[-self.owed :]
        self.owed = 0
        return False

    def _pick(self, plain: set[int], hand: set[int]) -> int:
        if self.options.sevens_swap and (sevens := plain & _SEVENS):
            gains = len(self.hands[self._smallest_other()]) < len(hand) - 1
            plain = sevens if gains else plain - sevens or sevens
        if self.seat == self.mover:
            return _best_card(plain, hand, self.hands)
        self.luck, place = divmod(self.luck, len(plain))
        return sorted(plain)[place]

    def _take_effect(self) -> None:
        match DECK[self.top].rank:
            case Rank.KING:
                self.direction = -self.direction
            case Rank.JACK:
                self.seat = (self.seat + self.direction) % len(self.hands)
            case Rank.TWO:
                self.owed += PENALTY
            case _:
                hands, other = self.hands, self._smallest_other()
                hands[self.seat], hands[other] = hands[other], hands[self.seat]

    def _smallest_other(self) -> int:
        return min((len(hand), seat) for seat, hand in enumerate(self.hands) if seat != self.seat)[
            1
        ]

    def _reshuffle(self) -> None:
        self.stock += sorted(set(range(len(DECK))).difference([self.top], *self.hands))
        Random(self.luck).shuffle(self.stock)


@cache
def _special_cards(twos: bool, sevens: bool, jacks: bool, kings: bool) -> frozenset[int]:
    in_force = {Rank.TWO: twos, Rank.SEVEN: sevens, Rank.JACK: jacks, Rank.KING: kings}
    return frozenset(NUMBER[card] for card in DECK if in_force.get(card.rank))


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
