"""Real deals from a deck whose order the test has a hand in."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from types import SimpleNamespace

from rules import Card, Match, find_game
from rules.chance import Chance
from rules.game import Deal
from rules.match import Checkpoint


@dataclass(frozen=True)
class StackedChance(Chance):
    rearrange: Callable

    def shuffled(self, items, purpose):
        cards = super().shuffled(items, purpose)
        return tuple(self.rearrange(cards)) if purpose in ("deck", "board") else cards


def deal_stacked(game, options, seed, start, rearrange):
    """The match at checkpoint `start`, dealt from `rearrange(deck)`. Later hands are honest."""

    def deal(options, deal, chance):
        if deal == start.deal:
            chance = StackedChance(chance.seed, chance.hand, rearrange)
        return game.state.deal(options, deal, chance)

    stacked = replace(game, state=SimpleNamespace(deal=deal))
    return replace(Match.resume(stacked, options, seed, start), game=game)


def deal_in_order(game_id, rearrange, scores=None, **options):
    """A first hand dealt by the last seat, so that seat 0 gets the top card of the deck."""
    game = find_game(game_id)
    checked = game.options.of(options)
    deal = Deal(1, checked.players - 1, scores or (0,) * checked.players)
    return deal_stacked(game, checked, b"stacked", Checkpoint(deal, 0), rearrange)


def deal_hands(game_id, *hands, then="", **options):
    """A first hand in which the seats are dealt these cards, and the next cards are `then`."""
    top = [card for round in zip(*map(cards, hands), strict=True) for card in round]
    top += cards(then)
    assert len(set(top)) == len(top), "a card is dealt twice"

    def rearrange(deck):
        return top + sorted(set(deck) - set(top))

    return deal_in_order(game_id, rearrange, players=len(hands), **options)


def with_state(match, **fields):
    """The match with its table rearranged, for positions that lie far from any deal."""
    return replace(match, state=replace(match.state, **fields))


def cards(notation):
    return tuple(map(Card.parse, notation.split()))


def legal(match):
    return {str(move) for move in match.legal_moves()}


def last_events(match, seat=None):
    return match.view(seat).steps[-1].events
