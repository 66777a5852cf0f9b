"""The one row of buttons that are not moves. All that is seldom wanted is under More."""

from bot.layout import Button, Link, Row, Style, row
from bot.pages.controls.actions import (
    ComeBack,
    Hint,
    Join,
    NextHand,
    OpenHand,
    ShowDetails,
    ShowMore,
    StopRun,
)
from bot.pages.game import narration
from bot.pages.game.viewpoint import Viewpoint
from bot.table.model import FORGOTTEN, Table
from bot.table.moves.play import offers_hints
from bot.wording import Words
from bot.wording.markup import dotted

MOST_BUTTONS = 4


def footer(viewpoint: Viewpoint, way_back: Button | Link | None) -> Row:
    """Those that stay come first, so that one which comes and goes takes no other's place."""
    words, table = viewpoint.words, viewpoint.table
    more, stop = more_button(words, table), _stop_button(viewpoint)
    if viewpoint.seat is None:
        needed = row(_way_in(words, table), more, _join_button(words, table), stop)
        is_someone_away = len(table.present) < len(table.people)
        wanted = row(
            come_back_button(words, table) if is_someone_away else None,
            _language_button(words, table),
        )
    else:
        needed, wanted = row(way_back, more, _own_button(viewpoint, viewpoint.seat), stop), ()
    # Whatever finds no room here is under More too.
    wanted += row(details_button(viewpoint) if viewpoint.is_spelled else None)
    return (*needed, *wanted)[:MOST_BUTTONS]


def more_button(words: Words, table: Table) -> Button:
    return Button(words.say("button-more"), ShowMore().id(table))


def hand_button(words: Words, table: Table) -> Button:
    return Button(words.say("button-my-hand"), OpenHand().id(table), Style.MAIN)


def come_back_button(words: Words, table: Table) -> Button:
    return Button(words.say("button-come-back"), ComeBack().id(table), Style.GO)


def details_button(viewpoint: Viewpoint) -> Button | None:
    if viewpoint.table.turn is None:
        return None
    return Button(viewpoint.words.say("button-details"), ShowDetails().id(viewpoint.table))


def _way_in(words: Words, table: Table) -> Button | None:
    return hand_button(words, table) if table.pace.has_secret_hand else _hint_button(words, table)


def _own_button(viewpoint: Viewpoint, at: int) -> Button | None:
    words, table = viewpoint.words, viewpoint.table
    if not table.seats[at].is_present:
        return come_back_button(words, table)
    if table.sheet and len(table.present) == 1:
        return Button(words.say("button-next-hand"), NextHand().id(table), Style.MAIN)
    return _hint_button(words, table) if viewpoint.is_asked_to_move else None


def _hint_button(words: Words, table: Table) -> Button | None:
    return Button(words.say("button-hint"), Hint().id(table)) if offers_hints(table) else None


def _join_button(words: Words, table: Table) -> Button | None:
    is_open = not table.setup.invite_only or any(
        left.user_id != FORGOTTEN and table.seat_of(left.user_id) is None for left in table.leavers
    )
    has_room = is_open and not table.tag and any(seat.person is None for seat in table.seats)
    return Button(words.say("button-join"), Join().id(table)) if has_room else None


def _stop_button(viewpoint: Viewpoint) -> Button | None:
    """Its id names no revision, so it works from whichever frame of a run it is pressed on."""
    if not narration.orders(viewpoint):
        return None
    return Button(viewpoint.words.say("button-stop"), StopRun().id(viewpoint.table), Style.DANGER)


def _language_button(words: Words, table: Table) -> Button | None:
    """Where all play on the table itself, it opens a panel in a guest's own language."""
    if table.pace.has_secret_hand:
        return None
    theirs = (words.in_language(table.language_of(person.id)) for person in table.people)
    names = dict.fromkeys(one.say("language-name") for one in theirs if one.locale != words.locale)
    return Button(dotted(*names), OpenHand().id(table), emoji="🌐") if names else None
