"""Positions of Crazy 8's with the party rules."""

from dataclasses import replace
from functools import cache
from random import Random

from rules import Card, Match
from rules.cards import DECK, by_suit
from rules.games.crazy_eights import Draw, Pass
from tests.games.tables import positions

RULES = dict.fromkeys(
    ("twos_stack", "sevens_swap", "last_card", "reshuffle", "jacks_skip", "kings_reverse"), True
)


def dealt(*hands, top="9H", players=8, stock=None, **options):
    """Seat 0 is to move. The first seats hold these cards, and the others three each."""
    match = Match.start("crazy-eights", seed=b"party", players=players, **RULES | options)
    held, pile = [[*map(Card.parse, hand.split())] for hand in hands], (Card.parse(top),)
    rest = [card for card in DECK if card not in pile and not any(card in one for one in held)]
    held += [[rest.pop() for _ in range(3)] for _ in range(players - len(held))]
    state = replace(
        match.state,
        turn=0,
        hands=tuple(map(by_suit, held)),
        stock=tuple(rest[:stock]),
        pile=pile,
        suit=pile[0].suit,
    )
    return replace(match, state=state)


def hoard(players):
    """Seat 0 holds every card but the top one, one in the stock and one in each other hand."""
    names = [str(card) for card in DECK if str(card) != "9H"]
    return dealt(" ".join(names[players:]), *names[1:players], players=players)


@cache
def party(players, seed=1):
    """A whole hand, among people who play when they can and often forget to call."""
    rng = Random(seed)

    def choose(match):
        moves = match.legal_moves()
        return rng.choice([move for move in moves if move not in (Draw(), Pass())] or moves)

    return [*positions("crazy-eights", seed, choose, players=players, winning_score=1, **RULES)]
