"""Commands that can be tapped. A message says `/help`, and is sent with Discord's `</help:ID>`.

Only a message's text is markdown, so labels, menus and alt text never come here. The ids belong to
the application, of which a process runs one.
"""

import re
from collections.abc import Iterable, Sequence

from discord import app_commands

# In a name that someone chose, each backtick has a backslash before it.
_NAMED = re.compile(r"(?<!\\)`/([a-z0-9-]+)( [a-z0-9-]+)?`")

_ids: dict[str, int] = {}


def remember_commands(commands: Iterable[app_commands.AppCommand]) -> None:
    """All that Discord has."""
    _ids.clear()
    _ids.update({command.name: command.id for command in commands})


def remember_command(name: str, command_id: int) -> None:
    """One that someone used, in case Discord could not be asked for them all."""
    _ids[name] = command_id


def tappable(texts: Sequence[str], limit: int) -> list[str]:
    """A message's texts. They stay as they are if they would outgrow its limit."""
    changed = [_NAMED.sub(_mention, text) if "`/" in text else text for text in texts]
    return changed if sum(map(len, changed)) <= limit else [*texts]


def _mention(named: re.Match[str]) -> str:
    command_id = _ids.get(named[1])
    return f"</{named[1]}{named[2] or ''}:{command_id}>" if command_id else named[0]
