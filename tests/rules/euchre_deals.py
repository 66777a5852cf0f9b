"""Set deals of Euchre. Seat 3 deals, so seat 0 bids first."""

from rules.games.euchre import CARDS
from tests.rules.stacking import cards, deal_in_order

# With hearts as trumps, seat 0 takes every trick.
HANDS = ("JH JD AH KH AC", "9C 10C 9D 10D 9S", "QC KC QD KD 10S", "JC AD JS QS 10H")


def dealt(*hands, upcard="9H", scores=None, **options):
    """Any hands that are left out, or given as "", get the lowest cards that remain."""
    given = [cards(hand) for hand in (*(hands or HANDS), "", "", "")[:4]]
    named = [*(card for hand in given for card in hand), *cards(upcard)]
    assert len(set(named)) == len(named), "a card is dealt twice"
    rest = sorted(set(CARDS) - set(named))
    full = [hand or [rest.pop(0) for _ in range(5)] for hand in given]
    deck = [*(card for round in zip(*full, strict=True) for card in round), named[-1], *rest]
    return deal_in_order("euchre", lambda _: deck, scores, **options)


def after(match, moves):
    """Moves with commas between them. A bare card is played."""
    named = (move.strip() for move in moves.split(","))
    return match.replay(move if move[0].islower() else f"play {move}" for move in named)
