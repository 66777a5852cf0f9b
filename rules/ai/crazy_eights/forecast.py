"""What is likely to happen between a play and that player's next turn."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from rules.ai.crazy_eights.evidence import EIGHTS, Odds, plain_fits
from rules.ai.crazy_eights.reading import Reading
from rules.cards import Card, Rank
from rules.games.crazy_eights import PENALTY, EightsView


@dataclass(frozen=True)
class Turn:
    """One opponent's coming turn."""

    seat: int
    cards: int  # held as the turn begins
    plays: float  # the chance that they hold a card that fits
    draws: float  # how many cards they can expect to draw


@dataclass(frozen=True)
class Round:
    turns: tuple[Turn, ...]
    top: Odds  # the card to match once the turn is back


def seats_after(view: EightsView, rank: Rank) -> list[int]:
    """Who takes a turn, in order, between the mover's card of this rank and their next."""
    assert view.seat is not None
    reverses = rank == Rank.KING and view.options.kings_reverse
    direction = -view.direction if reverses else view.direction
    first = 2 if rank == Rank.JACK and view.options.jacks_skip else 1
    return [(view.seat + direction * step) % view.players for step in range(first, view.players)]


def drawable(view: EightsView) -> int:
    """How many cards there are to draw, once the mover has played."""
    return view.stock_size + view.pile_size * view.options.reshuffles


def penalty(view: EightsView, rank: Rank) -> int:
    """How many cards the next player is dealt after a card of this rank, if it is not answered."""
    deals = rank == Rank.TWO and view.options.twos_deal
    return min(view.owed + PENALTY, drawable(view)) if deals else 0


class Forecast:
    """Follows the odds once round the table. The opponents' own special cards are left out."""

    def __init__(self, view: EightsView, reading: Reading) -> None:
        self._view = view
        self._reading = reading
        self._unseen = frozenset(reading.unseen)
        self._held = {
            seat: {card: sum([odds[card] for odds in hand]) for card in reading.unseen}
            for seat, hand in reading.hands.items()
        }
        self._replies: dict[tuple[int, Card], tuple[float, float, Odds]] = {}

    def after(self, played: Card) -> Round:
        tops = {played: 1.0}
        turns = []
        dealt = penalty(self._view, played.rank)
        for seat in seats_after(self._view, played.rank):
            plays = draws = 0.0
            following: Odds = defaultdict(float)
            for top, chance in tops.items():
                if (seat, top) not in self._replies:
                    self._replies[seat, top] = self._reply(seat, top)
                can_play, drawn, answers = self._replies[seat, top]
                plays += chance * can_play
                draws += chance * drawn
                for card, share in answers.items():
                    following[card] += chance * share
            turns.append(Turn(seat, self._view.hand_sizes[seat] + dealt, plays, draws))
            tops, dealt = following, 0
        return Round(tuple(turns), tops)

    def _reply(self, seat: int, top: Card) -> tuple[float, float, Odds]:
        """The chance that `seat` can play on `top`, their likely draws, and what they leave."""
        plain, eights = self._still_out(plain_fits(top)), self._still_out(EIGHTS)
        no_plain = self._reading.chance_of_none(seat, plain)
        stuck = self._reading.chance_of_none(seat, plain + eights)
        draws, finds = self._drawing(len(plain + eights))
        each_drawn = stuck * finds / max(1, len(plain + eights))
        held = self._held[seat]
        each_held = (1 - no_plain) / (sum([held[card] for card in plain]) or 1)
        answers = {card: held[card] * each_held + each_drawn for card in plain}
        plays_eight = no_plain - stuck + each_drawn * len(eights)
        answers.update(dict.fromkeys(EIGHTS, plays_eight / len(EIGHTS)))
        answers[top] = answers.get(top, 0) + stuck * (1 - finds)
        return 1 - stuck, stuck * draws, answers

    def _drawing(self, fitting: int) -> tuple[float, float]:
        """How many cards a stuck player draws, and their chance of finding one that fits."""
        stock, unseen = drawable(self._view), len(self._unseen)
        if not stock:
            return 0, 0
        if self._view.options.draw_one:
            return 1, fitting / unseen
        return min(stock, (unseen + 1) / (fitting + 1)), min(1, fitting)

    def _still_out(self, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if card in self._unseen]
