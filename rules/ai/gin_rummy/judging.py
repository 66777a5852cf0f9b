"""Rules of thumb: how promising a hand is, and how likely a discard is to help the other player."""

from rules.ai.gin_rummy.reading import PARTNERS, Reading, completing
from rules.melds import count, deadwood, each, highest, loose

# In points of deadwood.
_LOOSE_CARD = 2  # what it costs that a card is in no meld, beyond its count
FEEDING = 15  # what it costs to hand the other player a meld


def after_best_discard(hand: int, kept: int = 0) -> int:
    """The least deadwood that eleven cards can leave, without discarding `kept`."""
    return min(deadwood(hand ^ card) for card in each(hand & ~kept))


def burden(hand: int, unseen: int, hope: float) -> float:
    """Deadwood, less what may yet be melded, if each card needed comes with the chance `hope`."""
    now = _weight(loose(hand))
    gains = (now - _weight(loose(hand | card)) for card in each(completing(hand) & unseen))
    return now - hope * sum(gain + _LOOSE_CARD for gain in gains if gain >= 0)


def danger(card: int, reading: Reading) -> float:
    """About the chance that the other player would meld this card."""
    chance = 0.0
    for pair in PARTNERS[card]:
        if pair & ~(reading.unseen | reading.theirs):
            continue
        known = (pair & reading.theirs).bit_count()
        is_doubtful = completing(pair) & reading.unwanted
        chance += (0.06, 0.45, 1.0)[known] * (0.15 if is_doubtful and known < 2 else 1)
    return min(chance, 1.0)


def quick_discard(hand: int, kept: int = 0) -> tuple[int, int]:
    """For playouts: a high loose card, best one that waits for nothing, and the deadwood left."""
    left = loose(hand)
    spare = left & ~kept
    if not spare:
        card = min(each(hand & ~kept), key=lambda card: deadwood(hand ^ card))
        return card, deadwood(hand ^ card)
    card, total = highest(spare), count(left)
    if total > 24:  # far from a knock
        paired = left << 1 | left >> 1 | left << 16 | left >> 16
        paired |= left << 32 | left >> 32 | left << 48 | left >> 48
        if (alone := spare & ~paired) and count(single := highest(alone)) > 4:
            card = single
    return card, total - count(card)


def _weight(cards: int) -> float:
    return count(cards) + _LOOSE_CARD * cards.bit_count()
