"""The words of a game in play.

What stands above the buttons keeps its height from one tap of a turn to the next. All that can
come, go or grow stands below them.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.layout import LONGEST_ALT, lines
from bot.pages.game.choosing import whose_turn
from bot.pages.game.readers import steps_before
from bot.pages.game.viewpoint import Viewpoint
from bot.table.moves.forced import secret_move
from bot.table.moves.play import is_running, waits_for_person
from bot.wording.markup import bold, heading, sentences, small
from bot.wording.reader import Reader

LONGEST_STORY = 1200


def what_to_do(viewpoint: Viewpoint) -> tuple[str, str]:
    """Whose turn it is and the prompt's first line, and then the rest of the prompt."""
    table, at, reader = viewpoint.table, viewpoint.seat, viewpoint.reader
    if at is not None and not table.seats[at].is_present:
        return reader.say("table-covered"), ""
    is_racing = is_running(table) and not waits_for_person(table)
    turn = bold(reader.say("table-running") if is_racing else whose_turn(viewpoint, reader))
    if at is not None and len(table.seats) > 2 and at == table.pace.up_next(viewpoint.view):
        turn = sentences([turn, reader.say("table-you-are-next")])
    first, _, rest = _prompt(viewpoint).partition("\n")
    return lines(heading(turn) if viewpoint.is_table_message else turn, first), rest


def story(viewpoint: Viewpoint) -> str:
    told = _recent(viewpoint, viewpoint.reader)
    while len(told) > 1 and sum(map(len, told)) > LONGEST_STORY:
        del told[0]
    return lines(*(f"> {line}" for line in told))


def lately(viewpoint: Viewpoint, shown: Sequence[str]) -> list[str]:
    """For an alt text: the seats' last actions and the recent turns, less what is `shown`."""
    reader = viewpoint.alt_reader
    recent = _recent(viewpoint, reader)
    captions = viewpoint.pack.story.captions(viewpoint.view, reader)
    return _not_among([*_not_among(captions, recent), *recent], shown)


def orders(viewpoint: Viewpoint) -> str:
    """An order given out of turn changes nothing else, so this is how its giver sees it took."""
    teller, seats = viewpoint.pack.story, enumerate(viewpoint.table.seats)
    told = (
        teller.standing_order(one.order, at, viewpoint.reader) for at, one in seats if one.order
    )
    return lines(*map(small, told))


def room_for_orders(viewpoint: Viewpoint, shown: str) -> str:
    """A blank line for each order that may yet be told, which would lift Stop toward the finger."""
    table, teller = viewpoint.table, viewpoint.pack.story
    are_told = any(teller.standing_order(one, 0, viewpoint.reader) for one in table.pace.orders)
    if viewpoint.is_spelled or viewpoint.spectator or not are_told:
        return ""
    return lines(*[small("\N{ZERO WIDTH SPACE}")] * (len(table.present) - len(shown.splitlines())))


def forced_move(viewpoint: Viewpoint) -> str:
    """On the player's own panel alone, since it is a secret."""
    table = viewpoint.table
    is_coming = viewpoint.seat is not None and viewpoint.seat == table.turn and secret_move(table)
    return small(viewpoint.words.say("table-forced")) if is_coming else ""


def is_coaching(viewpoint: Viewpoint) -> bool:
    present = (one for one in viewpoint.audience if one in viewpoint.table.present)
    return viewpoint.pack.story.coaches and any(one.tips and one.is_beginner for one in present)


def has_hint(viewpoint: Viewpoint) -> bool:
    """Whether a hint stands below this page, which then leaves it room on a phone's screen."""
    table, at = viewpoint.table, viewpoint.mover
    return at is not None and not viewpoint.is_spelled and table.revision in table.seats[at].hints


def tip(viewpoint: Viewpoint) -> str:
    table, at = viewpoint.table, viewpoint.mover
    person = None if at is None else table.seats[at].person
    if at is None or not (person and person.tips and person.is_beginner):
        return ""
    if not viewpoint.is_asked_to_move:
        return ""
    view = viewpoint.mover_view
    # A newcomer has not seen what the seat did before them.
    since = steps_before(table, at, view, table.revision, table.revision) if table.stints else 0
    steps = _before_this_turn(viewpoint, view).steps
    view = replace(view, steps=(steps[0], *steps[max(since, 1) :]))
    told = viewpoint.pack.story.tip(view, viewpoint.reader)
    return told and viewpoint.words.say("table-tip", tip=told)


def alt_text(needed: Sequence[str], extras: Sequence[str], caption: str) -> str:
    """What must be said of a picture, and as much of the rest as an alt text has room for."""
    text, kept = sentences(needed), [line.replace("**", "") for line in extras]
    if len(whole := sentences([text, *kept, caption])) <= LONGEST_ALT:
        return whole
    while kept and len(sentences([text, *kept])) > LONGEST_ALT:
        del kept[0]
    return sentences([text, *kept])


def whole_lines(told: Sequence[str]) -> str:
    """As many of these as an alt text has room for."""
    kept = list(told)
    while len(kept) > 1 and len(sentences(kept)) > LONGEST_ALT:
        kept.pop()
    return sentences(kept)


def _recent(viewpoint: Viewpoint, reader: Reader) -> list[str]:
    view, teller = viewpoint.view, viewpoint.pack.story
    told = teller.recent(view, reader)
    if view.last_hand and any(seat is None for seat, _ in teller.recent_turns(view)):
        told.insert(0, viewpoint.words.say("table-new-hand", number=view.hand_number))
    return told


def _not_among(told: Sequence[str], others: Sequence[str]) -> list[str]:
    return [line for line in told if not any(line in other for other in others)]


def _prompt(viewpoint: Viewpoint) -> str:
    reader, has_secret_hand = viewpoint.reader, viewpoint.table.pace.has_secret_hand
    if viewpoint.is_asked_to_move:
        return viewpoint.pack.story.prompt(viewpoint.mover_view, reader, viewpoint.step)
    if viewpoint.seat is not None and (aside := viewpoint.pack.story.aside(viewpoint.view, reader)):
        return aside
    if has_secret_hand:
        is_for_all = viewpoint.seat is None and not viewpoint.spectator
        return small(reader.say("table-where-cards-are")) if is_for_all else ""
    # Here the buttons stay between turns too, so the line above them must.
    if viewpoint.spectator:
        return ""
    can_stop = is_running(viewpoint.table) and orders(viewpoint)
    return reader.say("table-how-to-stop" if can_stop else "table-wait")


def _before_this_turn(viewpoint: Viewpoint, view: Any) -> Any:
    under_way = viewpoint.pack.story.steps_under_way(viewpoint.mover_view)
    return replace(view, steps=view.steps[:-under_way]) if under_way else view
