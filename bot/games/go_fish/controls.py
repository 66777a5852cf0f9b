"""Go Fish: pick whom to ask, then a rank. With one opponent there is only the rank."""

from collections import Counter
from collections.abc import Sequence
from types import MappingProxyType

from bot.games.kit import (
    DECK,
    STEP,
    Button,
    Controls,
    Effect,
    Menu,
    Rank,
    Reader,
    Row,
    Style,
    key,
    rows,
)
from rules.games.go_fish import Ask, Asked, Booked, Drew, Fished, FishOptions, FishView

ASK_BEATS = 1.5


class FishControls(Controls[FishView]):
    tests_memory = True
    quick_game = MappingProxyType({"books_to_win": 3})
    presets = MappingProxyType({"single-hand": {"books_to_win": None}})
    sounds = MappingProxyType(
        {Asked: Effect.PLAY, Fished: Effect.DRAW, Drew: Effect.DRAW, Booked: Effect.BOOK}
    )

    def minutes(self, options: FishOptions) -> float:
        # A hand takes one person some 32 taps, and its leader makes half again their share.
        books_a_hand = 1.5 * len(DECK) / options.book_size / options.players
        hands = options.books_to_win / books_a_hand if options.books_to_win else 1
        return hands * 32 * 9 / 60

    def is_rated(self, options: FishOptions) -> bool:
        # With two there is only one to ask, and random play does as well as Medium.
        return options.players > 2 and super().is_rated(options)

    def offer(self, view: FishView, reader: Reader, step: str) -> Sequence[Row | Menu]:
        """Both steps have the same buttons, so none moves. Only those of one step are live."""
        opponents, asked = _opponents(view), chosen_opponent(view, step)
        if not opponents:
            return []
        held = Counter(card.rank for card in view.hand)
        ranks = [_rank_button(rank, number, asked, reader) for rank, number in held.items()]
        if len(opponents) == 1:
            return rows(ranks, 3)
        whom = [_opponent_button(seat, asked, reader) for seat in opponents]
        back = Button(reader.say("go-fish-button-back"), f"{STEP} back", disabled=asked is None)
        return [*rows(whom, 2), *rows([*ranks, back], 3)]

    def hold(self, view: FishView) -> float:
        return ASK_BEATS if view.last_ask else 0

    def has_move_left(self, view: FishView) -> bool:
        return bool(view.hand or view.stock_size)


def chosen_opponent(view: FishView, step: str) -> int | None:
    """Whom the player is about to ask. A step that names nobody who can be asked is ignored."""
    seats = _opponents(view)
    return next((seat for seat in seats if len(seats) == 1 or step == str(seat)), None)


def _opponents(view: FishView) -> list[int]:
    return [*dict.fromkeys(move.seat for move in view.legal_moves if isinstance(move, Ask))]


def _opponent_button(seat: int, asked: int | None, reader: Reader) -> Button:
    label = reader.say("go-fish-button-ask", whom=reader.who(seat))
    style = Style.MAIN if asked is None else Style.GO if seat == asked else Style.PLAIN
    return Button(label, f"{STEP} {seat}", style, disabled=asked is not None)


def _rank_button(rank: Rank, held: int, asked: int | None, reader: Reader) -> Button:
    label = reader.words.capitalised(reader.say("go-fish-button-rank", rank=key(rank), count=held))
    if asked is None:
        return Button(label, key(rank), disabled=True)
    return Button(label, str(Ask(asked, rank)), Style.MAIN)
