"""Go Fish: Easy and Medium go by the last few asks, and Hard by all that the table has shown."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from rules.ai.advice import Advice, Mistake, Reason
from rules.ai.go_fish_knowledge import Knowledge, Odds
from rules.cards import Rank
from rules.games.go_fish import Ask, Asked, Booked, Drew, Fished, FishView
from rules.view import Move

# How many of the table's latest asks are remembered, for each player at it.
MEMORY = {"easy": 0.5, "medium": 2.0}

# What Hard adds to the chance of an ask, found by playing many games. Those marked "early" fade
# as the stock runs down.
EACH_HELD = 0.1  # for each further card of the rank that it holds
TELLING = -0.1  # for giving away that it holds the rank
TELLING_EARLY = -0.5
EACH_HELD_UNWATCHED_EARLY = -0.4  # where nobody listens, a lone card is the one most at risk
FULL_STOCK = 32  # with four players

NEAR_TIE = 0.3  # in the chance of getting a card


@dataclass(frozen=True)
class KnownToHold(Reason):
    """The opponent has shown that they hold at least `count` of the rank."""

    opponent: int
    rank: Rank
    count: int
    makes_book: bool


@dataclass(frozen=True)
class GoodChance(Reason):
    """The opponent may hold the rank: `chance` is an estimate, from 0 to 1."""

    opponent: int
    rank: Rank
    chance: float
    held: int  # how many of the rank the asker has


def choose(view: FishView, level: str, rng: Random) -> Move:
    if level == "hard":
        return advise(view, rng).move
    holds = _remembered(view, round(MEMORY[level] * view.players))
    held = Counter(card.rank for card in view.hand)

    def appeal(ask: Ask) -> tuple[int, int, float]:
        collected = held[ask.rank] if level == "medium" else 0
        return holds.get((ask.seat, ask.rank), 0), collected, rng.random()

    return max(_not_yet_tried(view), key=appeal)


def advise(view: FishView, rng: Random) -> Advice:
    table = Knowledge(view)
    held = Counter(card.rank for card in view.hand)
    known = {ask: table.hands[ask.seat].known[ask.rank] for ask in _asks(view)}
    if sure := [ask for ask, count in known.items() if count]:
        ask = max(sure, key=lambda ask: held[ask.rank] + known[ask])
        makes_book = held[ask.rank] + known[ask] >= view.options.book_size
        return Advice(ask, KnownToHold(ask.seat, ask.rank, known[ask], makes_book))
    odds = Odds(view, table)

    def appeal(ask: Ask) -> tuple[bool, float, float]:
        worth = _gain(table, odds, ask) + _bias(view, table, ask.rank, held[ask.rank])
        return odds.holds(ask.seat, ask.rank) > 0, worth, rng.random()

    ask = max(known, key=appeal)
    chance = odds.holds(ask.seat, ask.rank)
    return Advice(ask, GoodChance(ask.seat, ask.rank, chance, held[ask.rank]))


def judge(view: FishView, move: Move, rng: Random, careful: bool) -> Mistake | None:
    """A mistake is an ask far less likely to bring a card, with nothing to make up for that."""
    better, table = advise(view, rng), Knowledge(view)
    assert isinstance(move, Ask)
    assert isinstance(better.move, Ask)
    odds, held = Odds(view, table), Counter(card.rank for card in view.hand)
    lost = _gain(table, odds, better.move) - _gain(table, odds, move)
    if isinstance(better.reason, KnownToHold):
        margin, stake = lost, better.reason.count + better.reason.makes_book
    else:
        best, own = (_bias(view, table, ask.rank, held[ask.rank]) for ask in (better.move, move))
        margin, stake = min(lost, lost + best - own), 1
    return Mistake(better, lost * stake) if margin >= NEAR_TIE else None


def _gain(table: Knowledge, odds: Odds, ask: Ask) -> float:
    """The chance that an ask brings a card of its rank, from the hand or from the stock."""
    chance = 1.0 if table.hands[ask.seat].known[ask.rank] else odds.holds(ask.seat, ask.rank)
    return chance + (1 - chance) * odds.drawing(ask.rank)


def _bias(view: FishView, table: Knowledge, rank: Rank, held: int) -> float:
    """What asking for a rank is worth, apart from the chance of getting it."""
    assert view.seat is not None
    early = view.stock_size / FULL_STOCK
    if table.attention < 0:
        return (held - 1) * EACH_HELD_UNWATCHED_EARLY * early
    is_secret = not table.hands[view.seat].known[rank]
    return (held - 1) * EACH_HELD + is_secret * (TELLING + TELLING_EARLY * early)


def _asks(view: FishView) -> list[Ask]:
    return [move for move in view.legal_moves if isinstance(move, Ask)]


def _remembered(view: FishView, asks: int) -> dict[tuple[int, Rank], int]:
    """By seat and rank: 1 if the latest asks showed that it is held, -1 if that it is not."""
    holds = {}
    for step in view.steps[-asks:]:
        for event in step.events:
            match event:
                case Asked(seat, opponent, rank):
                    holds[seat, rank], holds[opponent, rank] = 1, -1
                case Booked(seat, rank):
                    holds[seat, rank] = -1
    return holds


def _not_yet_tried(view: FishView) -> list[Ask]:
    """Until another card is drawn, an ask that has been made once can only fail."""
    tried = set()
    for event in reversed(list(view.events)):
        if isinstance(event, Fished | Drew):
            break
        if isinstance(event, Asked) and event.seat == view.seat:
            tried.add(Ask(event.opponent, event.rank))
    return [ask for ask in _asks(view) if ask not in tried] or _asks(view)
