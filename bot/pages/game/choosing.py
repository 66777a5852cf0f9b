"""The words for a moment at which several people may be picking cards."""

from bot.pages.game.viewpoint import Viewpoint
from bot.wording.reader import Reader


def whose_turn(viewpoint: Viewpoint, reader: Reader) -> str:
    """For someone who must choose it never changes, or their buttons would move."""
    table = viewpoint.table
    if viewpoint.is_asked_to_move or not table.is_choosing:
        return reader.say("table-turn", who=reader.who(viewpoint.view.turn))
    return _still_choosing(viewpoint, reader) or reader.say("choosing-done")


def in_picture(viewpoint: Viewpoint, reader: Reader) -> list[str]:
    """What the picture shows of it, beyond `whose_turn`."""
    others = viewpoint.is_asked_to_move and _still_choosing(viewpoint, reader)
    return [line for line in (_own_picks(viewpoint, reader), others) if line]


def below_buttons(viewpoint: Viewpoint) -> str:
    """In text, once the buttons are gone. A line that grew meanwhile would push them up."""
    is_told = viewpoint.is_spelled and not viewpoint.is_asked_to_move
    return _own_picks(viewpoint, viewpoint.reader) if is_told else ""


def _still_choosing(viewpoint: Viewpoint, reader: Reader) -> str:
    table = viewpoint.table
    others = [at for at in table.awaited if at != viewpoint.seat] if table.is_choosing else []
    return reader.say("choosing-others", names=reader.group(others)) if others else ""


def _own_picks(viewpoint: Viewpoint, reader: Reader) -> str:
    if viewpoint.seat is None or not viewpoint.picked:
        return ""
    cards = reader.cards(viewpoint.picked)
    if viewpoint.table.seats[viewpoint.seat].has_chosen:
        return reader.say("choosing-confirmed", cards=cards)
    return reader.say("choosing-picked", cards=cards)
