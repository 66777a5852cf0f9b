"""Concentration: buttons in the same grid as the picture, or menus for a board too big for that."""

from collections.abc import Sequence
from math import ceil
from types import MappingProxyType

from bot.games.kit import (
    MENU_LENGTH,
    ROW_LENGTH,
    Button,
    Controls,
    Effect,
    Entry,
    Menu,
    Picture,
    Reader,
    Row,
    Style,
    rows,
)
from render.scenes.concentration import columns
from rules.games.concentration import (
    ConcentrationOptions,
    ConcentrationView,
    Flip,
    Flipped,
    Matched,
    Missed,
)

_BEATS = {Flipped: 1, Matched: 1.5, Missed: 2.5}


class ConcentrationControls(Controls[ConcentrationView]):
    has_secret_hand = False
    tests_memory = True
    quick_game = MappingProxyType({"pairs": 6})
    sounds = MappingProxyType({Flipped: Effect.PLAY, Matched: Effect.MATCH})

    def minutes(self, options: ConcentrationOptions) -> float:
        # Each of two players flips a little over twice for each pair, at some 3 seconds a flip.
        return 4.3 * options.pairs * 3 / 60

    def is_rated(self, options: ConcentrationOptions) -> bool:
        return True  # memory tells even on the smallest board

    def luck(self, options: ConcentrationOptions) -> float:
        # With more players, it matters whose turn comes when the pairs have been seen.
        return 7 if options.players == 2 else 11

    def offer(self, view: ConcentrationView, reader: Reader, step: str) -> Sequence[Row | Menu]:
        across = columns(view.options.pairs)
        if across > ROW_LENGTH:
            return _menus(view, reader)
        return rows([_button(view, at, reader) for at in view.options.positions], across)

    def hold(self, view: ConcentrationView) -> float:
        events = view.steps[-1].events
        return _BEATS[type(events[-1])] if events else 0

    def still_meant(self, view: ConcentrationView, behind: int) -> bool:
        """A turn's second flip, pressed before the first was drawn."""
        return behind == 1 and view.first is not None


def _button(view: ConcentrationView, position: int, reader: Reader) -> Button:
    """A pair just missed keeps its numbers, because either card may be flipped again at once."""
    move = Flip(position)
    if position == view.first:
        label = _face_up_label(position, view.face_up[position], reader)
        return Button(label, str(move), Style.GO, disabled=True)
    if position not in view.on_board:
        return Button(_taken_label(position, reader), str(move), disabled=True)
    label = _card_label(position, reader) if reader.spelled else str(position)
    return Button(label, str(move), Style.MAIN, disabled=move not in view.legal_moves)


def _card_label(position: int, reader: Reader) -> str:
    return reader.say("concentration-button-card", position=position)


def _face_up_label(position: int, picture: Picture, reader: Reader) -> str:
    if reader.spelled:
        name = reader.picture(picture)
        return reader.say("concentration-button-face-up", position=position, picture=name)
    if picture.is_emoji:
        return picture.symbol
    return reader.say("concentration-button-symbol", symbol=picture.symbol)


def _taken_label(position: int, reader: Reader) -> str:
    return reader.say("concentration-button-taken", position=position) if reader.spelled else "✓"


def _menus(view: ConcentrationView, reader: Reader) -> list[Row | Menu]:
    """Each menu keeps to its own part of the board, so that a card is always in the same one."""
    positions = view.options.positions
    size = ceil(len(positions) / ceil(len(positions) / MENU_LENGTH))
    return [_menu(view, positions[at : at + size], reader) for at in range(0, len(positions), size)]


def _menu(view: ConcentrationView, part: range, reader: Reader) -> Row | Menu:
    label = reader.say("concentration-menu", first=part[0], last=part[-1])
    name = f"cards {part[0]}"
    entries = tuple(
        Entry(_card_label(position, reader), str(Flip(position)))
        for position in part
        if Flip(position) in view.legal_moves
    )
    # A menu cannot be empty, and the message would jump about without one.
    return Menu(label, name, entries) if entries else (Button(label, name, disabled=True),)
