"""Frogs in the Pond by rule of thumb."""

from rules.ai.tricks import BIT, SUIT_OF, SUITS, bits
from rules.cards import Rank
from rules.games.frogs import CARDS, SPADE_JACK, FrogsOptions


def _of_ranks(*ranks: int) -> int:
    return bits(card for card in CARDS if card.rank in ranks)


_SUITS = tuple(SUITS.values())
_BLANKS, _FIVES, _TENS = _of_ranks(2, 3, 4, 6, 7, 8, 9), _of_ranks(5), _of_ranks(10)
_COURT, _ACES = _of_ranks(Rank.JACK, Rank.QUEEN, Rank.KING), _of_ranks(Rank.ACE)

WORTH_A_TRY = 5  # points in a trick for which a high card is played though it may be beaten


def _cheapest(cards: int) -> int:
    """A five goes before a court card, which may yet win a trick."""
    cards = cards & _BLANKS or cards & _FIVES or cards & _COURT or cards & _ACES or cards
    return cards & -cards


def _richest(cards: int) -> int:
    cards = cards & _TENS or cards & _FIVES or cards
    return cards & -cards


class Thumb:
    """The rules of thumb under one set of options."""

    def __init__(self, options: FrogsOptions) -> None:
        self.penalty = BIT[SPADE_JACK] if options.spade_jack_penalty else 0

    def lead(self, hand: int, out: int) -> int:
        """Cash a sure winner in a long suit, or else lead low from the longest.

        A winner in a short suit is kept back, to catch a ten or to win the lead again.
        """
        hand = hand & ~self.penalty or hand
        longest = most = 0
        for suit in _SUITS:
            ours, theirs = hand & suit, out & suit
            length = ours.bit_count()
            if ours > theirs and 3 * length > theirs.bit_count():
                return 1 << ours.bit_length() - 1
            if length > most:
                longest, most = ours, length
        return _cheapest(longest)

    def follow(self, hand: int, out: int, best: int, pot: int, last: bool, ours: bool) -> int:
        """Win a trick worth having, feed a partner who has it, or else give little away."""
        suit = SUIT_OF[best]
        legal = hand & suit or hand
        if legal & self.penalty and not ours and self.penalty & suit < best:
            return self.penalty
        legal = legal & ~self.penalty or legal
        threats = 0 if last else out & suit
        if ours and best > threats:
            return _richest(legal)
        higher = legal & suit & -best
        if higher and pot >= 0:
            if sure := higher & -(1 << threats.bit_length()):
                return _richest(sure)
            if pot >= WORTH_A_TRY and not ours and (risked := higher & ~_TENS & ~_FIVES):
                return 1 << risked.bit_length() - 1
        return _cheapest(legal)
