"""The controls for reacting, and reactions in words."""

from bot.layout import Button, Row
from bot.pages.controls.actions import React
from bot.pages.game.viewpoint import Viewpoint
from bot.table.model import Phase
from bot.table.moves.reactions import REACTIONS, showing
from bot.wording.reader import Reader


def buttons(viewpoint: Viewpoint) -> Row:
    """For a player who has company."""
    words, table = viewpoint.words, viewpoint.table
    if viewpoint.seat is None or len(table.people) < 2 or table.phase is not Phase.PLAYING:
        return ()
    return tuple(
        Button(
            words.say(f"reaction-{name}") if viewpoint.is_spelled else sign, React(name).id(table)
        )
        for name, sign in REACTIONS.items()
    )


def told(viewpoint: Viewpoint, reader: Reader) -> list[str]:
    return [
        reader.say(f"reaction-{name}.told", who=reader.who(at))
        for at, name in showing(viewpoint.table).items()
    ]
