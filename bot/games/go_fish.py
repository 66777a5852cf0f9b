"""Go Fish: pick whom to ask, then a rank. With one opponent there is only the rank."""

from collections import Counter
from collections.abc import Sequence
from types import MappingProxyType

from bot.games.controls import STEP, Controls
from bot.layout import Button, Menu, Row, Style, rows
from bot.sound import Effect
from bot.wording.games import go_fish as words
from bot.wording.reader import Reader
from rules.cards import DECK
from rules.games.go_fish import Ask, Asked, Booked, Drew, Fished, FishOptions, FishView

ASK_BEATS = 2


class FishControls(Controls[FishView]):
    tests_memory = True
    sounds = MappingProxyType(
        {Asked: Effect.PLAY, Fished: Effect.DRAW, Drew: Effect.DRAW, Booked: Effect.BOOK}
    )

    def minutes(self, options: FishOptions) -> float:
        # A hand takes one person some 32 taps, and its leader makes half again their share.
        books_a_hand = 1.5 * len(DECK) / options.book_size / options.players
        hands = options.books_to_win / books_a_hand if options.books_to_win else 1
        return hands * 32 * 9 / 60

    def offer(self, view: FishView, reader: Reader, step: str) -> Sequence[Row | Menu]:
        opponents, asked = words.opponents(view), words.chosen_opponent(view, step)
        if asked is None:
            return rows([_opponent_button(seat, reader) for seat in opponents], 3)
        held = Counter(card.rank for card in view.hand)
        ranks = [
            Button(words.rank_label(rank, number, reader), str(Ask(asked, rank)), Style.MAIN)
            for rank, number in held.items()
        ]
        change = [Button(words.SOMEONE_ELSE, STEP)] if len(opponents) > 1 else []
        return [*rows(ranks, 4), *rows(change)]

    def hold(self, view: FishView) -> float:
        return ASK_BEATS if view.last_ask else 0


def _opponent_button(seat: int, reader: Reader) -> Button:
    return Button(words.opponent_label(seat, reader), f"{STEP} {seat}", Style.MAIN)


CONTROLS = FishControls()
