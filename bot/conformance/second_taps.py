"""Presses each button of a turn, and looks at what then stands where it stood."""

from collections.abc import Callable, Iterator

from bot.conformance.limits import check_page
from bot.layout import Button, Menu, Page, Row
from bot.pages.controls.ids import MakeMove, parse
from bot.pages.game.second_tap import guarded, press_on
from bot.table.model import Table
from bot.table.moves import play
from bot.table.moves.pace import CONFIRM, STEP

MOST_STEPS = 3  # that are followed further, from one position

PageAt = Callable[[Table, str], Page]  # the mover's, for a table and a step


def check_second_taps(table: Table, page_at: PageAt) -> None:
    """The row is counted from the top, and then from the bottom, as a chat may hold either."""
    person = table.seats[table.dealt.state.mover].person
    assert person is not None
    steps = [""]
    for step in steps:
        before = _rows(page_at(table, step))
        for row, place, button, choice in _moves(before):
            kind, _, further = choice.partition(" ")
            if kind == STEP and not table.is_choosing:
                after = table
                steps += [further] if further not in steps and len(steps) <= MOST_STEPS else []
            else:
                after, further = play.choose(table, 0, person.id, table.revision, choice), ""
            if not after.may_move(table.turn):
                continue
            press = press_on(before, button.id, table, person.id)
            shown = guarded(page_at(after, further), after, press)
            check_page(shown)
            from_top, from_foot = _rows(shown), _rows(shown, with_gaps=True)[::-1]
            for rows, at in ((from_top, row), (from_foot, len(before) - 1 - row)):
                for under in rows[at][place : place + 1] if at < len(rows) else ():
                    assert not (isinstance(under, Button) and _is_another_move(under, button)), (
                        f"a second tap on {button.label!r} would press {under.label!r}"
                    )


def _rows(page: Page, *, with_gaps: bool = False) -> list[Row]:
    """A menu is an empty row, and so is each row's height of a gap."""
    rows: list[Row] = []
    for block in page.blocks:
        if isinstance(block, tuple | Menu):
            rows.append(block if isinstance(block, tuple) else ())
        elif with_gaps and isinstance(block, str) and not block.strip("\N{ZERO WIDTH SPACE}\n"):
            rows += [()] * (len(block.splitlines()) // 2)
    return rows


def _moves(rows: list[Row]) -> Iterator[tuple[int, int, Button, str]]:
    for at, row in enumerate(rows):
        for place, button in enumerate(row):
            if isinstance(button, Button) and (choice := _choice(button)):
                yield at, place, button, choice


def _is_another_move(button: Button, pressed: Button) -> bool:
    kind, _, step = (choice := _choice(button)).partition(" ")
    is_move = step.startswith(CONFIRM) if kind == STEP else bool(choice)
    return is_move and choice != _choice(pressed)


def _choice(button: Button) -> str:
    action = parse(button.id)[1]
    return action.choice if isinstance(action, MakeMove) and not button.disabled else ""
