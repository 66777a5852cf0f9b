"""War: let your side run to the end or up to the next war, or flip by hand."""

from collections.abc import Sequence
from types import MappingProxyType

from bot.games.kit import ORDER, Button, Controls, Effect, Menu, Move, Reader, Row, Style, row
from rules.games.war import BattleEnded, Flip, Flipped, Tied, WarOptions, WarView

TO_WAR = "war"
TO_END = "end"
RESULT_BEATS = 2

# A run starts at a walk and gathers speed. Each frame lasts over a beat, since Discord allows a
# channel about one edit a second.
_BATTLES_BEATS, _TIE_BEATS = 1.2, 1.5
_STRIDES = ((24, 3), (120, 6), (300, 15), (800, 50))  # up to which battle, how many to a frame
_LAST_STRIDE = 200
_TIES_UNTIL, _WARS_UNTIL = 150, 800  # battles; then a war shows only its end, and then nothing


class WarControls(Controls[WarView]):
    has_secret_hand = False
    orders = MappingProxyType({TO_WAR: Flip(), TO_END: Flip()})
    sounds = MappingProxyType({Flipped: Effect.PLAY, Tied: Effect.WAR})

    def minutes(self, options: WarOptions) -> float:
        # A run to the end. Smaller wars settle less.
        return 1 + 1 / options.face_down

    def offer(self, view: WarView, reader: Reader, step: str) -> Sequence[Row | Menu]:
        return [
            row(
                Button(reader.say("war-button-flip"), str(Flip()), disabled=not view.legal_moves),
                Button(reader.say("war-button-run-to-war"), f"{ORDER} {TO_WAR}"),
                Button(reader.say("war-button-run-to-end"), f"{ORDER} {TO_END}", Style.MAIN),
            )
        ]

    def hold(self, view: WarView) -> float:
        is_news = any(isinstance(event, BattleEnded | Tied) for event in view.steps[-1].events)
        return RESULT_BEATS if is_news else 0

    def hold_in_run(self, view: WarView) -> float:
        events = view.steps[-1].events
        match events[-1] if events else None:
            case Tied() if view.battles < _TIES_UNTIL:
                return _TIE_BEATS
            case BattleEnded() as battle if battle.wars and view.battles <= _WARS_UNTIL:
                return RESULT_BEATS
            case BattleEnded() if view.battles % _stride(view.battles) == 0:
                return _BATTLES_BEATS
        return 0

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


def _stride(battles: int) -> int:
    return next((stride for until, stride in _STRIDES if battles <= until), _LAST_STRIDE)


def _past_this_tie(view: WarView) -> str:
    """A run to the next war that is given at a tie fights that one first."""
    return f"{TO_WAR} {view.battles} {view.wars}"
