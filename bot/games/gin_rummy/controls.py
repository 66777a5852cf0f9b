"""Gin Rummy: a row for drawing and knocking, above a button for each card.

Both are there all through a turn, greyed when they do not apply. So a second tap on Draw or Take
lands on that same button, and never on a card.
"""

from collections.abc import Sequence
from types import MappingProxyType

from bot.games.kit import STEP, Button, Card, Controls, Effect, Move, Reader, Row, Style, rows
from rules.games.gin_rummy import (
    Discard,
    Discarded,
    Draw,
    Drew,
    GinOptions,
    GinView,
    HandEnded,
    Knock,
    Pass,
    Take,
    Took,
)

KNOCKING = "knock"
_ACROSS = 4  # ten cards and eleven then take the same three rows


class GinControls(Controls[GinView]):
    quick_game = MappingProxyType({"winning_score": 50})
    presets = MappingProxyType({"single-hand": {"winning_score": 1}})
    sounds = MappingProxyType(
        {Drew: Effect.DRAW, Took: Effect.DRAW, Discarded: Effect.PLAY, HandEnded: Effect.BOOK}
    )

    def minutes(self, options: GinOptions) -> float:
        # One person taps about 11 times a hand and 86 times to 100, at some 5 seconds a tap.
        taps = max(0.86 * options.winning_score, 11)
        return taps * (1.13 if options.oklahoma else 1) * 5 / 60

    def luck(self, options: GinOptions) -> float:
        # Random play never wins, but one gin can decide a game between good players.
        return 10

    def is_rated(self, options: GinOptions) -> bool:
        return options.winning_score >= GinOptions().winning_score

    def offer(self, view: GinView, reader: Reader, step: str) -> Sequence[Row]:
        if not view.legal_moves:
            return []
        knocking = is_knocking(view, step)
        first = (*_drawing(view, reader), *_knocking(view, reader, knocking))
        make = _knock_button if knocking else _discard_button
        return [first, *rows([make(card, view, reader) for card in view.arranged.cards], _ACROSS)]

    def forced(self, view: GinView) -> Move | None:
        return Draw() if view.legal_moves == (Draw(),) else None


def is_knocking(view: GinView, step: str) -> bool:
    """Whether the player has pressed Knock, and has yet to say with which card."""
    return step == KNOCKING and len(view.knocks) > 1


def _drawing(view: GinView, reader: Reader) -> list[Button]:
    """They keep their labels once pressed, so that nothing slides under the finger."""
    took_first_upcard = view.taken and len(view.steps) <= 3
    if took_first_upcard or Pass() in view.legal_moves:
        first = _button(reader.say("gin-rummy-button-pass"), Pass(), view)
    else:
        first = _button(reader.say("gin-rummy-button-draw"), Draw(), view)
    card = view.taken or view.top
    assert card is not None
    name = reader.card(card) if reader.spelled else reader.card_label(card)
    take = reader.say("gin-rummy-button-take", card=name)
    return [first, _button(take, Take(), view)]


def _knocking(view: GinView, reader: Reader, knocking: bool) -> list[Button]:
    if knocking:
        return [Button(reader.say("gin-rummy-button-back"), STEP)]
    if not view.knocks:
        return []
    best, *others = view.knocks
    knock = reader.say("gin-rummy-button-knock")
    if view.deadwood_after[best]:
        return [Button(knock, f"{STEP} {KNOCKING}" if others else str(Knock(best)), Style.GO)]
    gin = Button(reader.say("gin-rummy-button-gin"), str(Knock(best)), Style.GO)
    return [gin, Button(knock, f"{STEP} {KNOCKING}")] if others else [gin]


def _discard_button(card: Card, view: GinView, reader: Reader) -> Button:
    return _button(reader.card_label(card), Discard(card), view)


def _knock_button(card: Card, view: GinView, reader: Reader) -> Button:
    label = reader.card_label(card)
    if Knock(card) in view.legal_moves:
        left = view.deadwood_after[card]
        label = reader.say("gin-rummy-button-leaves", card=label, deadwood=left)
    return _button(label, Knock(card), view, Style.GO)


def _button(label: str, move: Move, view: GinView, style: Style = Style.MAIN) -> Button:
    return Button(label, str(move), style, disabled=move not in view.legal_moves)
