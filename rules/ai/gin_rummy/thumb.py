"""Easy and Medium, who play by rules of thumb and knock as soon as they can."""

from random import Random

from rules.ai.gin_rummy.reading import PARTNERS, Reading, completing, read
from rules.cards import Card
from rules.games.gin_rummy import Discard, GinView, Knock, Take
from rules.melds import BIT, bits, count, deadwood, each, loose, value
from rules.view import Move

_EASY_SLIPS = 0.3  # how often it throws any loose card, and not the highest
_HOPE = 0.16  # how likely Medium thinks it that a card that would meld will come in time
# In points of deadwood.
_LOOSE_CARD = 2  # what it costs that a card is in no meld, beyond its count
_FEEDING = 15  # what it costs to hand the other player a meld


def choose(view: GinView, level: str, rng: Random) -> Move:
    if view.drawn is None:
        declining = view.legal_moves[0]
        return Take() if Take() in view.legal_moves and _takes(view, level) else declining
    if view.knocks:
        return Knock(view.knocks[0])
    cards = _spare_cards(view)
    if level == "easy":
        return Discard(rng.choice(cards) if rng.random() < _EASY_SLIPS else max(cards, key=value))
    return _medium_discard(cards, read(view))


def after_best_discard(hand: int, kept: int) -> int:
    """The least deadwood that eleven cards can leave, without discarding `kept`."""
    return min(deadwood(hand ^ card) for card in each(hand & ~kept))


def _takes(view: GinView, level: str) -> bool:
    assert view.top is not None
    hand, top = bits(view.hand), BIT[view.top]
    before, after = deadwood(hand), after_best_discard(hand | top, top)
    if after >= before:
        return False
    if not top & loose(hand | top):
        return True
    return level != "easy" and after <= view.limit < before


def _spare_cards(view: GinView) -> list[Card]:
    """Those in no meld, if there are any. After a take, only those that lower the deadwood."""
    cards = [*view.deadwood_after]
    if view.taken:
        before = deadwood(bits(view.hand) ^ BIT[view.taken])
        cards = [card for card in cards if view.deadwood_after[card] < before] or cards
    least = min(view.deadwood_after[card] for card in cards)
    left = view.arranged.loose
    return [card for card in cards if card in left or view.deadwood_after[card] == least]


def _medium_discard(cards: list[Card], reading: Reading) -> Move:
    def cost(card: Card) -> tuple[bool, float]:
        # It watches the other player, but does not count which cards are buried.
        left = _burden(reading.hand ^ BIT[card], ~(reading.hand | reading.theirs))
        feeds = bool(BIT[card] & completing(reading.theirs))
        return feeds, left + _FEEDING * _danger(BIT[card], reading)

    return Discard(min(cards, key=cost))


def _burden(hand: int, to_come: int) -> float:
    """Deadwood, less what may yet be melded."""
    now = _weight(loose(hand))
    gains = (now - _weight(loose(hand | card)) for card in each(completing(hand) & to_come))
    return now - _HOPE * sum(gain + _LOOSE_CARD for gain in gains if gain >= 0)


def _danger(card: int, reading: Reading) -> float:
    """About the chance that the other player would meld this card."""
    chance, unwanted = 0.0, (sum({*reading.thrown}) | reading.declined) & ~reading.theirs
    for pair in PARTNERS[card]:
        if pair & ~(reading.unseen | reading.theirs):
            continue
        known = (pair & reading.theirs).bit_count()
        is_doubtful = completing(pair) & unwanted
        chance += (0.06, 0.45, 1.0)[known] * (0.15 if is_doubtful and known < 2 else 1)
    return min(chance, 1.0)


def _weight(cards: int) -> float:
    return count(cards) + _LOOSE_CARD * cards.bit_count()
