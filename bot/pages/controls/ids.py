"""Custom ids. Buttons on live tables outlive any upgrade, so these forms must stay readable.

move:TABLE:REVISION:CHOICE   a move, or a step toward one
do:TABLE:NAME:FIELDS         any other action, with `/` between its fields; TABLE may be empty
"""

import re
from dataclasses import dataclass, fields
from enum import Enum, auto
from typing import Any, ClassVar, dataclass_transform

from bot.table.model import Table
from bot.table.refusal import Refusal, Why

_MOVE = re.compile(r"move:([0-9a-f]{12}):([0-9]{1,9}):([ -~]+)")
_ACTION = re.compile(r"do:([0-9a-f]{12})?:([a-z-]+):([ -~]*)")

KINDS: dict[str, type["Action"]] = {}  # by their name on the wire


class Who(Enum):
    """Who may press. Whatever changes a table is checked again as it is committed."""

    ANYONE = auto()
    LOBBY_HOST = auto()
    GAME_HOST = auto()
    MANAGER = auto()
    MODERATOR = auto()  # or an organiser


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Action:
    """What a control asks for. Each kind is a frozen dataclass of texts and numbers."""

    name: ClassVar[str]
    who: ClassVar[Who]
    opens_form: ClassVar[bool] = False  # a form must be the first response
    is_on_hand: ClassVar[bool] = False  # it marks an ephemeral message as a hand panel
    reaches_server: ClassVar[bool] = False  # it may be pressed anywhere in its table's server
    posts: ClassVar[bool] = False  # it can put a new message in its table's channel
    only_reads: ClassVar[bool] = False  # so it is open to those who may only read the channel
    is_a_right: ClassVar[bool] = False  # no server can take it away, as with leaving
    anywhere: ClassVar[bool] = False  # it works with interaction tokens alone

    def __init_subclass__(cls, name: str = "", who: Who = Who.ANYONE) -> None:
        dataclass(frozen=True)(cls)
        cls.name, cls.who = name, who
        if name and KINDS.setdefault(name, cls) is not cls:
            raise TypeError(f"two actions are called {name}")

    def id(self, table: Table | None = None) -> str:
        texts = ["" if value is None else str(value) for value in vars(self).values()]
        return f"do:{table.id if table else ''}:{self.name}:{'/'.join(texts) * any(texts)}"


class TableAction(Action):
    """An action whose id names a table."""


class AnywhereAction(Action):
    """It names no table, and works even where the bot is not in the channel."""

    anywhere = True


class PlayAction(TableAction):
    """Part of playing at a table, which is the same wherever the table is."""

    anywhere = True


class HandAction(PlayAction):
    """A control that can be on a player's hand, in a DM or on a hand panel."""

    is_on_hand = True


class MakeMove(HandAction):
    revision: int
    choice: str

    def id(self, table: Table | None = None) -> str:
        assert table is not None
        return f"move:{table.id}:{self.revision}:{self.choice}"


def parse(custom_id: str) -> tuple[str | None, Action]:
    """The id of the table, if the action has one, and the action."""
    if found := _MOVE.fullmatch(custom_id):
        return found[1], MakeMove(int(found[2]), found[3])
    found = _ACTION.fullmatch(custom_id)
    kind = KINDS.get(found[2]) if found else None
    if not (found and kind) or issubclass(kind, TableAction) != bool(found[1]):
        raise Refusal(Why.UNKNOWN_CONTROL)
    declared = fields(kind)
    texts = found[3].split("/", len(declared) - 1) + [""] * len(declared)
    values = (_read(one.type, text) for one, text in zip(declared, texts, strict=False))
    return found[1], kind(*values)


def table_named(custom_id: str) -> str | None:
    """For the log, which must not get a move's cards."""
    found = _MOVE.fullmatch(custom_id) or _ACTION.fullmatch(custom_id)
    return found[1] if found else None


def number(text: str | None) -> int:
    """A seat or a user id from a custom id or a menu."""
    if text is None or not re.fullmatch(r"[0-9]{1,19}", text) or int(text) >= 2**63:
        raise Refusal(Why.UNKNOWN_CONTROL)
    return int(text)


def _read(kind: Any, text: str) -> str | int | None:
    if kind is str:
        return text
    return number(text) if text or kind is int else None
