"""Which card to pass next, by how much trouble each would be to keep."""

from rules.ai.hearts import thumb
from rules.ai.hearts.thumb import HEARTS, LOW_SPADES, QUEEN, TOP_SPADES
from rules.ai.tricks import BIT, CARD, SUITS, bits
from rules.cards import DECK, Card, Rank, Suit
from rules.games.hearts import JACK, PASS_SIZE, HeartsView

GUARDS = 4  # low spades, behind which the queen, king and ace are safe

_DECK = bits(DECK)


def next_pass(view: HeartsView) -> Card:
    hand, left = bits(view.hand), PASS_SIZE - len(view.passed)
    weak = thumb.losers(hand, _DECK & ~hand & ~bits(view.passed))
    if weak and weak.bit_count() <= left:
        return CARD[thumb.lowest(weak & HEARTS or weak)]
    if not weak and (blanks := hand & ~thumb.PENALTIES):
        return CARD[thumb.lowest(blanks)]
    return max(view.hand, key=lambda card: _trouble(card, hand, view))


def is_unguarded(card: Card, hand: int) -> bool:
    return bool(BIT[card] & (QUEEN | TOP_SPADES)) and (hand & LOW_SPADES).bit_count() < GUARDS


def _trouble(card: Card, hand: int, view: HeartsView) -> float:
    """A high card is trouble, and more so with no low one beside it, or in a short suit."""
    if is_unguarded(card, hand):
        return 100 if BIT[card] == QUEEN else 50 + card.rank
    if card.suit == Suit.SPADES or (view.options.jack_bonus and card == JACK):
        return card.rank - 20
    suit = hand & SUITS[card.suit]
    trouble = card.rank + CARD[thumb.lowest(suit)].rank / 2 - suit.bit_count()
    if card.suit == Suit.HEARTS:
        return trouble + (1 if card.rank >= Rank.NINE else -4)
    catches_jack = view.options.jack_bonus and card.suit == JACK.suit and card > JACK
    return trouble - 6 * catches_jack
