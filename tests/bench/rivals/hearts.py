"""A plain player of Hearts, who passes the dangers, ducks, and throws the queen."""

from rules import Rank, Suit
from rules.games.hearts import QUEEN, Pass
from rules.tricks import Play, Played
from tests.bench.rivals.rival import Rival


class Plain(Rival):
    def choose(self, view):
        if view.is_passing:
            return Pass(max(view.hand, key=danger))
        if view.led is None:
            return Play(min(view.playable, key=lambda card: (is_top_spade(card), card.rank)))
        return Play(follow_suit(view) if view.can_follow else throw(view))


def is_top_spade(card):
    return card.suit == Suit.SPADES and card.rank >= Rank.QUEEN


def danger(card):
    """The queen, the spades that catch her, and then high cards, with hearts before the rest."""
    return card == QUEEN, is_top_spade(card), card.rank + 2.5 * (card.suit == Suit.HEARTS)


def follow_suit(view):
    if ducks := [card for card in view.playable if not view.goes_ahead(card)]:
        return max(ducks, key=lambda card: (card == QUEEN, card.rank))
    cards = [card for card in view.playable if card != QUEEN] or view.playable
    return max(cards) if view.trick.count(None) == 1 else min(cards)


def throw(view):
    if any(isinstance(event, Played) and event.card == QUEEN for event in view.events):
        return max(view.playable, key=lambda card: danger(card)[-1])
    return max(view.playable, key=danger)
