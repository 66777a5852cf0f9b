"""The AI keeps a card that is winning, and swaps any other."""

from random import Random

from bot.games.kit import Move

from high_card.rules import HighCardView, Keep, Swap, highest


def choose(view: HighCardView, level: str, rng: Random) -> Move:
    return Keep() if view.seat in highest(view.cards) else Swap()
