"""The controls for reacting, and reactions in words."""

from bot.layout import MOST_COMPONENTS, Block, Button, Entry, Menu, Row, components
from bot.pages.controls.actions import React
from bot.pages.game.viewpoint import Viewpoint
from bot.table.moves.reactions import REACTIONS, showing
from bot.wording.reader import Reader


def reaction_menu(viewpoint: Viewpoint) -> Menu | None:
    """The smallest form of the controls. They are where people play, if there is company."""
    words, table = viewpoint.words, viewpoint.table
    is_played_here = viewpoint.seat is not None or not table.pace.has_secret_hand
    if len(table.people) < 2 or viewpoint.spectator or not is_played_here:
        return None
    entries = (
        Entry(words.say(f"reaction-{name}"), name, emoji=sign) for name, sign in REACTIONS.items()
    )
    return Menu(words.say("reaction-menu"), React().id(table), tuple(entries))


def unfolded(viewpoint: Viewpoint, menu: Menu | None, *rest: Block | None) -> Row | Menu | None:
    """The menu as a row of buttons, if the `rest` of the page leaves room."""
    if menu is None:
        return None
    buttons = tuple(
        Button(
            one.label if viewpoint.is_spelled else REACTIONS[one.value],
            React(one.value).id(viewpoint.table),
        )
        for one in menu.entries
    )
    return buttons if components(*rest, buttons) <= MOST_COMPONENTS else menu


def told(viewpoint: Viewpoint, reader: Reader) -> list[str]:
    return [
        reader.say(f"reaction-{name}.told", who=reader.who(at))
        for at, name in showing(viewpoint.table).items()
    ]
