"""Gin Rummy's AI players.

Easy throws its high cards and watches nothing. Medium keeps what may meld, and holds back what the
other player is collecting. Hard also counts the buried cards, and deals the other hand many times
over, to judge a discard's danger and whether to knock or to play on for gin.

Every level takes a discard only to lower its deadwood, so none can take and discard for ever.
"""

from random import Random

from rules.ai.advice import Advice
from rules.ai.gin_rummy import search
from rules.ai.gin_rummy.judging import FEEDING, after_best_discard, burden, danger
from rules.ai.gin_rummy.reading import Reading, read
from rules.ai.gin_rummy.reasons import reason_for
from rules.cards import Card
from rules.games.gin_rummy import Discard, GinView, Knock, Take
from rules.melds import BIT, bits, deadwood, loose, value
from rules.view import Move

_EASY_SLIPS = 0.3  # how often it throws any loose card, and not the highest
_CARELESS_SLIPS = 0.15
_WEIGHED = 3  # how many discards Hard plays out
# How likely a card that would meld is thought to come in time. Medium is the optimist.
_MEDIUM_HOPE, _HARD_HOPE = 0.16, 0.09


def choose(view: GinView, level: str, rng: Random) -> Move:
    if view.drawn is None:
        declining = view.legal_moves[0]
        return Take() if Take() in view.legal_moves and _takes(view, level) else declining
    if level == "hard":
        return _hard_discard(view, rng)
    if view.knocks:
        return Knock(view.knocks[0])
    cards = _spare_cards(view)
    if level == "easy":
        return Discard(rng.choice(cards) if rng.random() < _EASY_SLIPS else max(cards, key=value))
    return _medium_discard(cards, read(view))


def careless(view: GinView, rng: Random) -> Move:
    """Now and then any move. Two who always moved at random would hardly ever knock."""
    if len(view.legal_moves) == 1 or rng.random() < _CARELESS_SLIPS:
        return rng.choice(view.legal_moves)
    return choose(view, "easy", rng)


def advise(view: GinView, rng: Random) -> Advice:
    move = choose(view, "hard", rng)
    return Advice(move, reason_for(move, view))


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
    def cost(card: Card) -> float:
        # It watches the other player, but does not count which cards are buried.
        left = burden(reading.hand ^ BIT[card], ~(reading.hand | reading.theirs), _MEDIUM_HOPE)
        return left + FEEDING * danger(BIT[card], reading)

    return Discard(min(cards, key=cost))


def _hard_discard(view: GinView, rng: Random) -> Move:
    if view.knocks and not view.deadwood_after[view.knocks[0]]:
        return Knock(view.knocks[0])
    reading = read(view)
    dealt = search.deals(view, reading, rng)

    def cost(card: Card) -> float:
        left = burden(reading.hand ^ BIT[card], reading.unseen, _HARD_HOPE)
        return left + FEEDING * search.chance_of_feeding(BIT[card], dealt)

    cards = sorted(_spare_cards(view), key=cost)
    if not view.knocks:
        return Discard(cards[0])
    worths: dict[Move, float] = {}
    for card in view.knocks[:_WEIGHED]:
        worths[Knock(card)] = search.worth_of_knocking(view, reading.hand ^ BIT[card], dealt)
    for card in cards[:_WEIGHED]:
        kept = reading.hand ^ BIT[card]
        worths[Discard(card)] = search.worth_of_playing_on(view, kept, BIT[card], dealt)
    return max(worths, key=worths.__getitem__)
