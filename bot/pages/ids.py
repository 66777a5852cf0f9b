"""Custom ids. Buttons on live tables outlive any upgrade, so these forms must stay readable.

move:TABLE:REVISION:CHOICE   a move, or a step toward one
do:TABLE:ACTION:ARGUMENT     anything else; TABLE is empty where there is none
"""

import re
from dataclasses import dataclass

from bot.table.model import Table
from bot.table.refusal import Refusal, Why

MOVE = "move"

_MOVE = re.compile(r"move:([0-9a-f]{12}):([0-9]{1,9}):([ -~]+)")
_ACTION = re.compile(r"do:([0-9a-f]{12})?:(?!move:)([a-z-]+):([ -~]*)")


@dataclass(frozen=True)
class ControlId:
    table_id: str | None
    action: str
    argument: str
    revision: int = 0


def move_id(table: Table, choice: str) -> str:
    return f"{MOVE}:{table.id}:{table.revision}:{choice}"


def action_id(table: Table | None, action: str, argument: object = "") -> str:
    return f"do:{table.id if table else ''}:{action}:{argument}"


def parse(custom_id: str) -> ControlId:
    if found := _MOVE.fullmatch(custom_id):
        return ControlId(found[1], MOVE, found[3], int(found[2]))
    if found := _ACTION.fullmatch(custom_id):
        return ControlId(found[1], found[2], found[3])
    raise Refusal(Why.UNKNOWN_CONTROL)


def number(text: str) -> int:
    """A seat or a user id from a custom id or a menu."""
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) >= 2**63:
        raise Refusal(Why.UNKNOWN_CONTROL)
    return int(text)
