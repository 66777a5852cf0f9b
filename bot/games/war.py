"""War: flip by hand, or let your side run up to the next war or to the end."""

from collections.abc import Sequence
from types import MappingProxyType

from bot.games.controls import ORDER, Controls
from bot.layout import Button, Menu, Row, Style, row
from bot.sound import Effect
from bot.wording.games import war as words
from bot.wording.reader import Reader
from rules import Move
from rules.games.war import BattleEnded, Flip, Flipped, Tied, WarOptions, WarView

RESULT_BEATS = 2


class WarControls(Controls[WarView]):
    has_secret_hand = False
    orders = MappingProxyType(dict.fromkeys(words.ORDERS, Flip()))
    sounds = MappingProxyType({Flipped: Effect.PLAY, Tied: Effect.WAR})

    def minutes(self, options: WarOptions) -> float:
        # Running up to each war, three down takes about 18 taps. Smaller wars settle less.
        return 18 * (4 / (options.face_down + 1)) * 8 / 60

    def offer(self, view: WarView, reader: Reader, step: str) -> Sequence[Row | Menu]:
        flip = Button(words.FLIP, str(Flip()), Style.MAIN, disabled=not view.legal_moves)
        runs = (Button(label, f"{ORDER} {order}") for order, label in words.ORDERS.items())
        return [row(flip, *runs)]

    def hold(self, view: WarView) -> float:
        is_news = any(isinstance(event, BattleEnded | Tied) for event in view.steps[-1].events)
        return RESULT_BEATS if is_news else 0

    def follow(self, view: WarView, order: str) -> Move | None:
        return None if order == words.TO_WAR and view.wars else Flip()

    def allows_any_time(self, choice: str) -> bool:
        return choice in (f"{ORDER} {order}" for order in self.orders)


CONTROLS = WarControls()
