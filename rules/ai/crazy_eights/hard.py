"""Hard: read the other hands, look one round ahead, and weigh up each play.

Late in a hand that weighing is only a first opinion, and `search` plays the hand out.

It draws or passes while it can play only to keep its hand from a bad swap. In simulated games,
drawing to save an eight or to find a card that stops the next player gained nothing.
"""

from collections import Counter
from collections.abc import Iterator
from math import prod
from random import Random

from rules.ai.crazy_eights import search, stakes, swaps
from rules.ai.crazy_eights.evidence import showing
from rules.ai.crazy_eights.forecast import Forecast, Round, drawable, penalty, seats_after
from rules.ai.crazy_eights.reading import Reading
from rules.cards import Card, Rank, Suit, without
from rules.games.crazy_eights import Call, EightsView, Play, Swap, fits, value
from rules.view import Move

Terms = Iterator[tuple[str, float]]

# A play is worth the sum of its terms, each times its weight. The weights were fitted together
# by natural policy gradient on some millions of simulated four-player hands, against Medium and
# random players, with and without special cards. The reward was points won, less the points won
# by others weighted by `stakes.rivalry`. The terms overlap, so no weight means much alone:
# measure any change with `cardnight arena`.
WEIGHTS = {
    "eight": -76.76,
    "eight_from_short_hand": -59.26,
    "points": -0.15,
    "points_from_short_hand": -2.29,
    "points_in_danger": 4.37,
    "two_deals_cards": 13.88,
    "jack_skips": -14.51,
    "king_turns_away": 15.84,
    "only_eights_left": 39.32,
    "suits_per_card": -11.17,
    "unseen_matched": 24.16,
    "unseen_in_suits_kept": 4.20,
    "unseen_in_suit": -1.67,
    "unseen_in_rank": -4.73,
    "no_stock_rank_kept": -4.72,
    "opponent_advances": -13.96,
    "rival_advances": -41.25,
    "draws": -3.43,
    "draws_while_we_are_short": 8.05,
    "no_stock_passes": -13.39,
    "rival_goes_out": -65.31,
    "follows": 18.30,
    "follows_with_last_card": 63.53,
    "follows_with_eight_kept": 2.60,
    "follows_in_danger": 21.94,
    "follows_in_time": 39.35,
    "no_stock_follows": -25.77,
    # Those of the party rules were set by hand.
    "swap_gains": 150,
    "stack_returns": -60,
}

# What one unit of that worth counts for in a search, in points. Playouts say less, and so this
# counts for more, with each card still to be drawn.
PRIOR_POINTS = 0.1
PRIOR_POINTS_PER_CARD = 0.02


def choose(view: EightsView, rng: Random) -> Move:
    """The best play, call or swap. There must be one among the legal moves."""
    if view.is_swapping:
        return Swap(swaps.target(view, Reading.of(view)))
    if swaps.is_better_kept(view):
        return view.legal_moves[-1]
    moves = dict(choices_of(view))
    choices = list(moves)
    if len(set(moves.values())) == 1:
        return moves[choices[0]]
    reading = Reading.of(view)
    worth = weighed(view, reading)
    rng.shuffle(choices)  # so that equal plays show no habit
    if not search.is_late(view):
        return moves[max(choices, key=worth.__getitem__)]
    trust = PRIOR_POINTS + PRIOR_POINTS_PER_CARD * view.stock_size
    priors = {choice: trust * worth[choice] for choice in choices}
    return moves[search.best(view, reading, priors, rng)]


def weighed(view: EightsView, reading: Reading) -> dict[search.Choice, float]:
    """What each play or call is worth, before any search."""
    forecast = Forecast(view, reading)

    def worth(top: Card, left: tuple[Card, ...]) -> float:
        coming = forecast.after(top)
        terms = (
            *_card_terms(view, top, left),
            *_hand_terms(view, top, left, reading.unseen),
            *_opponent_terms(view, coming, left),
            *_next_turn_terms(view, coming, left),
            *_party_terms(view, top, left, reading),
        )
        return sum(WEIGHTS[name] * amount for name, amount in terms)

    return {choice: worth(*choice) for choice, _ in choices_of(view)}


def choices_of(view: EightsView) -> Iterator[tuple[search.Choice, Move]]:
    """What each move leaves, with the move. An eight comes once per call."""
    for move in view.legal_moves:
        match move:
            case Call(suit):
                yield (showing(view.top, suit), view.hand), move
            case Play(card):
                for suit in Suit if card.rank == Rank.EIGHT else (card.suit,):
                    yield (showing(card, suit), without(view.hand, card)), move


def _card_terms(view: EightsView, top: Card, left: tuple[Card, ...]) -> Terms:
    """The card that is given up."""
    if top.rank == Rank.EIGHT:
        yield "eight", 1
        yield "eight_from_short_hand", 1 / len(left)
        return
    if stakes.points_count(view):
        yield "points", value(top)
        yield "points_from_short_hand", value(top) / len(left)
        yield "points_in_danger", value(top) * _danger(view)
    yield "two_deals_cards", penalty(view, top.rank) > 0
    yield "jack_skips", top.rank == Rank.JACK and view.options.jacks_skip
    if top.rank == Rank.KING and view.options.kings_reverse:
        *_, spared = order = seats_after(view, top.rank)
        yield "king_turns_away", 1 / view.hand_sizes[spared] - 1 / view.hand_sizes[order[0]]


def _hand_terms(
    view: EightsView, top: Card, left: tuple[Card, ...], unseen: tuple[Card, ...]
) -> Terms:
    """How the cards that are kept go with those still out."""
    plain = _plain(left)
    suits, ranks = {card.suit for card in plain}, Counter(card.rank for card in plain)
    out = Counter(card.suit for card in unseen)
    matched = sum(card.suit in suits or card.rank in ranks for card in unseen)
    yield "only_eights_left", not plain
    yield "suits_per_card", len(suits) / len(left)
    yield "unseen_matched", matched / len(unseen)
    yield "unseen_in_suits_kept", sum(out[card.suit] for card in plain) / len(left)
    yield "unseen_in_suit", out[top.suit]
    if top.rank != Rank.EIGHT:
        yield "unseen_in_rank", sum(card.rank == top.rank for card in unseen)
    if not drawable(view):
        yield "no_stock_rank_kept", ranks[top.rank]


def _opponent_terms(view: EightsView, coming: Round, left: tuple[Card, ...]) -> Terms:
    """How the others are likely to fare before the turn comes back."""
    rivalry = stakes.rivalry(view)
    still_on = 1.0
    for turn in coming.turns:
        yield "opponent_advances", turn.plays / turn.cards
        yield "rival_advances", rivalry[turn.seat] * turn.plays / turn.cards
        yield "draws", turn.draws
        yield "draws_while_we_are_short", turn.draws / len(left)
        if not drawable(view):
            yield "no_stock_passes", 1 - turn.plays
        if turn.cards == 1:
            yield "rival_goes_out", rivalry[turn.seat] * still_on * turn.plays
            still_on *= 1 - turn.plays


def _next_turn_terms(view: EightsView, coming: Round, left: tuple[Card, ...]) -> Terms:
    """The chance of playing again without a draw or an eight, and when that matters most."""
    plain = _plain(left)
    follows = sum(
        chance
        for top, chance in coming.top.items()
        if any(fits(card, top, top.suit) for card in plain)
    )
    still_on = prod(1 - turn.plays for turn in coming.turns if turn.cards == 1)
    yield "follows", follows
    yield "follows_with_last_card", follows * (len(left) == 1)
    yield "follows_with_eight_kept", follows * (len(plain) < len(left))
    yield "follows_in_danger", follows * _danger(view)
    yield "follows_in_time", follows * still_on / len(left)
    yield "no_stock_follows", follows * (not drawable(view))


def _party_terms(view: EightsView, top: Card, left: tuple[Card, ...], reading: Reading) -> Terms:
    """The hand that a seven wins, and the risk that a stack of twos comes all the way round."""
    if swaps.trades(view, top):
        yield "swap_gains", swaps.gain(view, reading, left)
    stacks = view.options.twos_stack and penalty(view, top.rank)
    if stacks and all(card.rank != Rank.TWO for card in left):
        twos = [card for card in reading.unseen if card.rank == Rank.TWO]
        answers = [1 - reading.chance_of_none(seat, twos) for seat in reading.hands]
        yield "stack_returns", prod(answers) * (len(twos) >= len(answers))


def _plain(cards: tuple[Card, ...]) -> list[Card]:
    return [card for card in cards if card.rank != Rank.EIGHT]


def _danger(view: EightsView) -> float:
    """1 when an opponent is on their last card, and less the more they all hold."""
    return 1 / swaps.fewest_cards(view)
