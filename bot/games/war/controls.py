"""War: flip by hand, or let your side run up to the next war or to the end."""

from collections.abc import Sequence
from types import MappingProxyType

from bot.games.kit import ORDER, Button, Controls, Effect, Menu, Move, Reader, Row, Style, row
from rules.games.war import BattleEnded, Flip, Flipped, Tied, WarOptions, WarView

TO_WAR = "war"
TO_END = "end"
RESULT_BEATS = 2


class WarControls(Controls[WarView]):
    has_secret_hand = False
    orders = MappingProxyType({TO_WAR: Flip(), TO_END: Flip()})
    sounds = MappingProxyType({Flipped: Effect.PLAY, Tied: Effect.WAR})

    def minutes(self, options: WarOptions) -> float:
        # Running up to each war, three down takes about 18 taps. Smaller wars settle less.
        return 18 * (4 / (options.face_down + 1)) * 8 / 60

    def offer(self, view: WarView, reader: Reader, step: str) -> Sequence[Row | Menu]:
        flip = reader.say("war-button-flip")
        return [
            row(
                Button(flip, str(Flip()), Style.MAIN, disabled=not view.legal_moves),
                Button(reader.say("war-button-run-to-war"), f"{ORDER} {TO_WAR}"),
                Button(reader.say("war-button-run-to-end"), f"{ORDER} {TO_END}"),
            )
        ]

    def hold(self, view: WarView) -> float:
        is_news = any(isinstance(event, BattleEnded | Tied) for event in view.steps[-1].events)
        return RESULT_BEATS if is_news else 0

    def only_move(self, view: WarView) -> Move | None:
        """Every flip is forced, and flipping is the game. Those who tire of it let it run."""
        return None

    def taken(self, view: WarView, order: str) -> str:
        return _past_this_tie(view) if order == TO_WAR else order

    def follow(self, view: WarView, order: str) -> Move | None:
        return None if self.is_spent(view, order) else Flip()

    def is_spent(self, view: WarView, order: str) -> bool:
        return view.wars > 0 and order not in (TO_END, _past_this_tie(view))

    def allows_any_time(self, choice: str) -> bool:
        return choice in (f"{ORDER} {order}" for order in self.orders)


def _past_this_tie(view: WarView) -> str:
    """A run to the next war that is given at a tie fights that one first."""
    return f"{TO_WAR} {view.battles} {view.wars}"
