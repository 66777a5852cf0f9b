"""Keeps a different move from appearing under the finger that has just pressed a button.

A chat may hold a changing message by its head or by its foot, so the row under the finger is
counted from both ends. No press is ever refused for being quick.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.layout import MOST_COMPONENTS, Block, Button, Link, Menu, Page, Row, components
from bot.pages.controls import ids
from bot.pages.controls.actions import ComeBack, Hint, NextHand, StopRun
from bot.pages.controls.ids import MakeMove
from bot.table.model import Table
from bot.table.moves.pace import CONFIRM, STEP

_BLANK_ROW = ("\N{ZERO WIDTH SPACE}",) * 2  # two lines of text are as tall as a row of buttons


@dataclass(frozen=True)
class Press:
    """Where a button was on its message."""

    user_id: int
    revision: int
    rows_above: int
    rows_below: int
    buttons: tuple[Button, ...]  # of its row, ending with itself


def press_on(rows: Sequence[Row], custom_id: str, table: Table, user_id: int) -> Press | None:
    """None unless it is a press that can bring new moves with it. A menu is an empty row."""
    action = ids.parse(custom_id)[1]
    is_current_move = isinstance(action, MakeMove) and action.revision == table.revision
    if not (is_current_move or isinstance(action, ComeBack | NextHand)):
        return None
    for above, row in enumerate(rows):
        buttons = _buttons(row)
        for place, button in enumerate(buttons):
            if button.id == custom_id:
                below = len(rows) - 1 - above
                return Press(user_id, table.revision, above, below, buttons[: place + 1])
    return None


def guarded(page: Page, table: Table, press: Press | None) -> Page:
    """With a greyed copy of the pressed button, or a gap, where another move would be."""
    if press is None or not _is_outcome(table, press):
        return page
    blocks = list(page.blocks)
    at = _place_of_row(blocks, press.rows_above)
    if at is not None and not _is_harmless(blocks[at], press):
        blocks.insert(at, _receipt(table, press, MOST_COMPONENTS - components(*blocks)))
    from_foot = len(_places_of_rows(blocks)) - 1 - press.rows_below
    at = _place_of_row(blocks, from_foot)
    if at is not None and not _is_harmless(blocks[at], press):
        gap = "\n".join(_BLANK_ROW * max(1, press.rows_above - from_foot))
        if components(*blocks, gap) <= MOST_COMPONENTS:
            blocks.insert(at + 1, gap)
    return replace(page, blocks=tuple(blocks))


def _is_harmless(block: Block, press: Press) -> bool:
    """Whether a second tap may land on this row. A menu would only open."""
    buttons = _buttons(block) if isinstance(block, tuple) else ()
    *before, pressed = press.buttons
    # Buttons are as wide as their labels, so other labels may bring any of them under the finger.
    if all(map(_is_as_wide, buttons, before)):
        buttons = buttons[len(before) : len(before) + 1] or buttons[-1:]
    return not any(_does_something_else(one, pressed) for one in buttons)


def _is_outcome(table: Table, press: Press) -> bool:
    """Whether the presser may move again, with no wait for anybody else since."""
    seat, made, last = (
        table.seat_of(press.user_id),
        table.revision - press.revision,
        table.new_moves,
    )
    if not table.may_move(seat):
        return False
    if made == 0 or (made == len(last) and any(one.user_id == press.user_id for one in last)):
        return True
    return all(one.seat == seat for one in table.dealt.view(None).steps[-made:])


def _receipt(table: Table, press: Press, room: int) -> Row:
    *before, pressed = press.buttons
    labels = [*("·" for _ in before), f"✓ {pressed.label}"][-(room - 1) :]
    return tuple(
        Button(label, MakeMove(table.revision, f"pressed {place}").id(table), disabled=True)
        for place, label in enumerate(labels)
    )


def _does_something_else(button: Button, pressed: Button) -> bool:
    if button.disabled or (button.label, _choice(button)) == (pressed.label, _choice(pressed)):
        return False
    action = ids.parse(button.id)[1]
    if isinstance(action, MakeMove):
        kind, _, step = action.choice.partition(" ")
        return kind != STEP or step.partition(" ")[0] == CONFIRM
    return isinstance(action, Hint | StopRun)


def _is_as_wide(button: Button, old: Button) -> bool:
    """Near enough. One that kept its place and its meaning may have been marked or turned over."""
    return _choice(button) == _choice(old) or abs(len(button.label) - len(old.label)) <= 1


def _choice(button: Button) -> str:
    """What it asks for, at whatever revision."""
    return button.id.split(":", 3)[-1] if button.id.startswith("move:") else button.id


def _buttons(row: Row) -> tuple[Button, ...]:
    """A link stands in as a button that does nothing."""
    return tuple(
        Button(one.label, "", disabled=True) if isinstance(one, Link) else one for one in row
    )


def _places_of_rows(blocks: Sequence[Block]) -> list[int]:
    return [at for at, block in enumerate(blocks) if isinstance(block, tuple | Menu)]


def _place_of_row(blocks: Sequence[Block], number: int) -> int | None:
    places = _places_of_rows(blocks)
    return places[number] if 0 <= number < len(places) else None
