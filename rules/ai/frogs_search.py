"""Frogs in the Pond by search: try each card in many deals that fit all that the seat has seen."""

from math import ceil, exp, log2, sqrt
from random import Random

from rules.ai.frogs_playout import BIT, CARD, SUITS, Position, Thumb, bits
from rules.cards import Card, Suit
from rules.games.frogs import CARDS, PLAYERS, FrogsView, Played, TrickTaken, highest, value

WORK = 24_000  # how many cards are played in thought for one move
MOST_DEALS = 150  # in one round; near the end of a hand, more would only repeat themselves


def position(view: FrogsView) -> Position:
    assert view.seat is not None
    cards = [card for card in view.trick if card]
    winner = highest(view.trick, view.led) if cards else view.seat
    pot = sum(value(card, view.options) for card in cards)
    return Position(view.seat, len(cards), bits([view.trick[winner]]), winner, pot, view.scores)


def unseen(view: FrogsView, tricks: list[TrickTaken]) -> list[Card]:
    """The cards that may be in the other hands or the frog pile, going by these tricks."""
    seen = {*view.hand, *view.trick}
    seen.update(card for trick in tricks for card in (*trick.cards, trick.frog))
    return [card for card in CARDS if card not in seen]


def voids(view: FrogsView) -> list[set[Suit]]:
    """The suits that each seat has failed to follow."""
    lacks: list[set[Suit]] = [set() for _ in range(PLAYERS)]
    plays = [event for event in view.events if isinstance(event, Played)]
    for number, play in enumerate(plays):
        led = plays[number - number % PLAYERS].card.suit
        if play.card.suit != led:
            lacks[play.seat].add(led)
    return lacks


class Dealer:
    """Deals the unseen cards so that nobody gets a suit that they have failed to follow."""

    def __init__(self, view: FrogsView, hidden: list[Card]) -> None:
        lacks = [sum(SUITS[suit] for suit in suits) for suits in voids(view)]
        others = [seat for seat in range(PLAYERS) if seat != view.seat]
        others.sort(key=lambda seat: -lacks[seat].bit_count())
        self._needs = [(seat, view.hand_sizes[seat], lacks[seat]) for seat in others]
        self._hidden = [BIT[card] for card in hidden]
        self._own = bits(view.hand)

    def deal(self, rng: Random) -> tuple[list[int], list[int]] | None:
        """The hands and the frogs, or None if this try left a seat short."""
        cards = sorted(self._hidden, key=lambda _: rng.random())
        hands = [self._own] * PLAYERS
        for seat, size, lacks in self._needs:
            share = [card for card in cards if not card & lacks][:size]
            if len(share) < size:
                return None
            hands[seat] = hand = sum(share)
            cards = [card for card in cards if not card & hand]
            if lacks:  # or the cards that it passed over would all go to the next seat
                cards.sort(key=lambda _: rng.random())
        return hands, cards


def best_card(view: FrogsView, cards: list[Card], hidden: list[Card], rng: Random) -> Card:
    """The best of `cards`. Each round drops the worse half, so close calls get the most deals."""
    thumb, start, dealer = Thumb(view.options), position(view), Dealer(view, hidden)
    totals = {BIT[card]: 0.0 for card in _distinct(view, cards, hidden)}
    rounds = ceil(log2(len(totals)))
    for _ in range(rounds):
        deals = WORK // (rounds * len(totals) * sum(view.hand_sizes))
        for deal in filter(None, (dealer.deal(rng) for _ in range(min(deals, MOST_DEALS)))):
            for card in totals:
                scores = thumb.play_out(start, card, deal[0].copy(), deal[1])
                totals[card] += _chance_to_win(scores, start.turn, thumb.target)
        ranked = sorted(totals, key=lambda card: -totals[card])
        totals = {card: totals[card] for card in ranked[: ceil(len(ranked) / 2)]}
    return CARD[next(iter(totals))]


def _distinct(view: FrogsView, cards: list[Card], hidden: list[Card]) -> list[Card]:
    """One card from each run that is worth the same and has no live card in between."""
    live = [*hidden, *filter(None, view.trick)]
    kinds: dict[tuple[Suit, int, int], Card] = {}
    for card in cards:
        beats = sum(other.suit == card.suit and other.rank < card.rank for other in live)
        kinds.setdefault((card.suit, beats, value(card, view.options)), card)
    return list(kinds.values())


def _chance_to_win(scores: list[int], seat: int, target: int) -> float:
    """A guess from the scores after a hand: a lead counts for more as the end draws near."""
    top = max(scores)
    if top >= target:
        return float(scores[seat] == top)
    spread = 4 + 2 * sqrt(target - top)
    weights = [exp((score - top) / spread) for score in scores]
    return weights[seat] / sum(weights)
