"""A message as plain data: what to say, draw and offer. `bot.chat` turns it into components."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

ROW_LENGTH = 5
MENU_LENGTH = 25
LONGEST_ALT = 1024
MOST_COMPONENTS = 40


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    GO = auto()
    DANGER = auto()


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    style: Style = Style.PLAIN
    emoji: str | None = None
    disabled: bool = False

    def with_id(self, new_id: str) -> "Button":
        return Button(self.label, new_id, self.style, self.emoji, self.disabled)


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class Entry:
    label: str
    value: str
    chosen: bool = False
    description: str | None = None
    emoji: str | None = None


@dataclass(frozen=True)
class Menu:
    placeholder: str
    id: str
    entries: tuple[Entry, ...]
    takes_several: bool = False  # any number of them, or none


@dataclass(frozen=True)
class MemberPicker:
    placeholder: str
    id: str


@dataclass(frozen=True)
class ChannelPicker:
    """For any number of channels, from none to `most`."""

    placeholder: str
    id: str
    chosen: tuple[int, ...]
    most: int = MENU_LENGTH


@dataclass(frozen=True)
class RolePicker:
    """For one role, or none."""

    placeholder: str
    id: str
    chosen: int  # 0 for none


@dataclass(frozen=True)
class Picture:
    """A picture not yet drawn, so that a frame which is skipped or unchanged costs nothing."""

    draw: Callable[..., bytes]
    args: tuple[Any, ...]
    alt: str
    filename: str = "picture.png"


@dataclass(frozen=True)
class File:
    name: str
    contents: bytes


@dataclass(frozen=True)
class Form:
    """A pop-up that asks for one short text."""

    title: str
    id: str
    hint: str


Row = tuple[Button | Link, ...]
Block = str | Picture | File | Row | Menu | MemberPicker | ChannelPicker | RolePicker


@dataclass(frozen=True)
class Page:
    blocks: tuple[Block, ...]
    pings: tuple[int, ...] = ()  # the only users whom a mention may notify
    highlighted: bool = False
    # Plain text above at most five rows. A phone's notification shows no other kind of message.
    is_plain: bool = False
    names: tuple[str, ...] = ()  # what users wrote in it, to be left out if Discord refuses it
    pinged_role: int = 0  # the only role that a mention may notify

    @property
    def picture(self) -> Picture | None:
        return next((block for block in self.blocks if isinstance(block, Picture)), None)

    @property
    def has_upload(self) -> bool:
        return any(isinstance(block, Picture | File) for block in self.blocks)

    def without_picture(self) -> "Page":
        blocks = tuple(block for block in self.blocks if not isinstance(block, Picture))
        return replace(self, blocks=blocks)


def page(
    *blocks: Block | None,
    pings: Iterable[int] = (),
    highlighted: bool = False,
    plain: bool = False,
    names: Iterable[str] = (),
    pinged_role: int = 0,
) -> Page:
    """A page of the blocks that are not empty. At most one may be a picture.

    One that pings is plain. So that a message stays plain, its later pages say `plain` too.
    """
    pings = tuple(pings)
    kept = tuple(block for block in blocks if block)
    is_plain = plain or bool(pings or pinged_role)
    return Page(kept, pings, highlighted, is_plain, tuple(names), pinged_role)


def row(*buttons: Button | Link | None) -> Row:
    return tuple(button for button in buttons if button)


def rows(buttons: Sequence[Button | Link], length: int = ROW_LENGTH) -> list[Row]:
    return [tuple(buttons[at : at + length]) for at in range(0, len(buttons), length)]


def components(*blocks: Block | None) -> int:
    """How many of a message's `MOST_COMPONENTS` a page of these takes, its container included."""
    return 1 + sum(_components(block) for block in blocks if block)


def _components(block: Block) -> int:
    if isinstance(block, tuple):
        return 1 + len(block)
    return 1 if isinstance(block, str | Picture | File) else 2  # a menu has a row of its own


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)
