"""A plain player of Spades, who bids the likely winners, wins cheaply, and then ducks."""

from rules import Rank, Suit
from rules.games.spades import Bid
from rules.tricks import Play, partner_of, side_of
from tests.bench.rivals.rival import Rival


class Plain(Rival):
    def choose(self, view):
        if view.is_bidding:
            return Bid(min(max(winners(view.hand), 1), max(view.biddable)))
        return Play(duck(view) if view.tallies[side_of(view.seat)].is_made else win(view))


def winners(hand):
    """Aces, kings with a guard, and each spade past the third."""
    suits = [card.suit for card in hand]
    aces = sum(card.rank == Rank.ACE for card in hand)
    kings = sum(card.rank == Rank.KING and suits.count(card.suit) > 1 for card in hand)
    return aces + kings + max(0, suits.count(Suit.SPADES) - 3)


def price(card):
    return card.suit == Suit.SPADES, card.rank


def win(view):
    cards = view.playable
    if view.led is None:
        return min(cards, key=lambda card: (card.rank != Rank.ACE, price(card)))
    if view.trumps.highest(view.trick, view.led) == partner_of(view.seat):
        return min(cards, key=price)
    return min([*filter(view.goes_ahead, cards)] or cards, key=price)


def duck(view):
    losers = [card for card in view.playable if not view.goes_ahead(card)]
    return max(losers, key=price) if losers else min(view.playable, key=price)
