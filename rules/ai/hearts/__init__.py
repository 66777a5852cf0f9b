"""Hearts: Easy plays low and hopes, Medium has rules of thumb, and Hard searches."""

from random import Random

from rules.ai.hearts import thumb
from rules.ai.hearts.batch import HeartsBatch
from rules.ai.hearts.passing import next_pass
from rules.ai.hearts.position import Position
from rules.ai.hearts.reasons import reason
from rules.ai.hearts.sense import sensible_moves
from rules.ai.tricks import CARD, bits, unseen
from rules.ai.tricks.search import Hard
from rules.cards import Card
from rules.games.hearts import QUEEN, HeartsView, Pass
from rules.tricks import Play
from rules.view import Move

FEWEST_FOR_A_MOON = 5  # cards in hand, for Medium to set out on one with no penalty taken yet

HARD = Hard(HeartsBatch, sensible_moves, reason)


def choose(view: HeartsView, level: str, rng: Random) -> Move:
    if level == "hard":
        return HARD.choose(view, rng)
    if view.is_passing:
        return Pass(_worst(view.hand) if level == "easy" else next_pass(view))
    return Play(_beginner(view, rng) if level == "easy" else _casual(view))


def _worst(cards: tuple[Card, ...] | list[Card]) -> Card:
    return QUEEN if QUEEN in cards else max(cards)


def _beginner(view: HeartsView, rng: Random) -> Card:
    """Lead low in any suit, follow with the lowest card, and throw away the highest."""
    cards = view.playable
    if view.led and not view.can_follow:
        return _worst(cards)
    cards = [card for card in cards if card != QUEEN] or cards
    suit = rng.choice(cards).suit
    return min(card for card in cards if card.suit == suit)


def _casual(view: HeartsView) -> Card:
    now, hand, out = Position.of(view), bits(view.hand), bits(unseen(view))
    is_worth_it = now.taker == now.turn or len(view.hand) >= FEWEST_FOR_A_MOON
    shoots = now.may_shoot and is_worth_it and thumb.can_shoot(hand, out)
    return CARD[now.card(hand, out, shoots)]
