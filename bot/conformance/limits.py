"""Discord's limits on one message, held against a page before it becomes components."""

from bot.layout import (
    LONGEST_ALT,
    MENU_LENGTH,
    MOST_COMPONENTS,
    ROW_LENGTH,
    Button,
    ChannelPicker,
    MemberPicker,
    Menu,
    Page,
    components,
)
from bot.pages.controls.ids import parse

MOST_TEXT = 4000
MOST_PLAIN_TEXT = 2000
MOST_PLAIN_ROWS = 5
LONGEST_ID = 100
LONGEST_LABEL = 80
LONGEST_ENTRY = 100

Control = Button | Menu | MemberPicker | ChannelPicker


def check_page(page: Page) -> None:
    """The limits past which Discord refuses a message."""
    count = components(*page.blocks)
    assert count <= MOST_COMPONENTS, f"a page has {count} components"
    text = sum(_length(block) for block in page.blocks if isinstance(block, str))
    assert text <= MOST_TEXT, f"a page has {text} characters of text"
    rows = [block for block in page.blocks if isinstance(block, tuple)]
    assert all(1 <= len(row) <= ROW_LENGTH for row in rows), "a row must have 1 to 5 buttons"
    if page.is_plain:
        assert 0 < text <= MOST_PLAIN_TEXT, f"a plain page has {text} characters of text"
        below = [one for one in page.blocks if isinstance(one, tuple | Control)]
        assert len(below) <= MOST_PLAIN_ROWS, f"a plain page has {len(below)} rows"
    ids = [control.id for control in _controls(page)]
    assert len(ids) == len(set(ids)), f"two controls of a page have one id: {ids}"
    for control in _controls(page):
        _check_control(control)


def check_nothing_is_cut(page: Page) -> None:
    """The limits past which the bot cuts a text short. Only awkward names may reach them."""
    if page.picture:
        assert 0 < len(page.picture.alt) <= LONGEST_ALT, f"bad alt text: {page.picture.alt!r}"
    for control in _controls(page):
        if isinstance(control, Button):
            assert len(control.label) <= LONGEST_LABEL, f"a label is too long: {control.label!r}"
        for entry in control.entries if isinstance(control, Menu) else ():
            assert len(entry.label) <= LONGEST_ENTRY, f"a label is too long: {entry.label!r}"


def _controls(page: Page) -> list[Control]:
    parts = (one for block in page.blocks for one in (block if type(block) is tuple else [block]))
    return [part for part in parts if isinstance(part, Control)]


def _check_control(control: Control) -> None:
    assert len(control.id) <= LONGEST_ID, f"a custom id is too long: {control.id}"
    parse(control.id)
    if isinstance(control, Button):
        assert control.label, f"the button {control.id} has no label"
    if isinstance(control, Menu):
        values = [entry.value for entry in control.entries]
        assert 1 <= len(values) <= MENU_LENGTH, f"the menu {control.id} has {len(values)} entries"
        assert len(values) == len(set(values)), f"the menu {control.id} repeats a value"
        assert all(0 < len(value) <= LONGEST_ENTRY for value in values)
        assert all(entry.label for entry in control.entries)


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
