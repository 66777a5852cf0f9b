"""The private panel behind More: what this one person can use, and is seldom wanted."""

from bot.layout import Button, Link, Page, lines, page, row, rows
from bot.pages.controls.actions import (
    GiveSeatToAi,
    OpenHand,
    ShowLastHand,
    StopTips,
    TurnToRules,
    Watch,
)
from bot.pages.game import narration, reactions
from bot.pages.game.footer import come_back_button, details_button
from bot.pages.game.notes import about
from bot.pages.game.viewpoint import Viewpoint
from bot.pages.lobby.alerts import notify_button
from bot.table.model import Phase
from bot.wording.markup import bold, small

ROW_LENGTH = 3  # as many of these as a phone has room for


def more_page(viewpoint: Viewpoint, table_url: str | None) -> Page:
    """`table_url` is for someone who is away from the table's channel."""
    words, table = viewpoint.words, viewpoint.table
    title, *details = about(viewpoint)
    has_last_hand = viewpoint.view.last_hand is not None and not table.sheet
    last_hand = Button(words.say("button-last-hand"), ShowLastHand().id(table))
    buttons = row(
        Button(words.say("button-rules"), TurnToRules().id(table)),
        last_hand if has_last_hand else None,
        details_button(viewpoint),
        *(_in_play(viewpoint) if table.phase is Phase.PLAYING else ()),
        Link(words.say("button-to-table"), table_url) if table_url else _notify_button(viewpoint),
    )
    return page(
        lines(bold(title), small(*details)),
        reactions.buttons(viewpoint),
        *rows(buttons, ROW_LENGTH),
    )


def _in_play(viewpoint: Viewpoint) -> list[Button | None]:
    words, table, at = viewpoint.words, viewpoint.table, viewpoint.seat
    if at is None:
        return [Button(words.say("button-watch"), Watch().id(table))]
    seat = table.seats[at]
    is_host = seat.person is not None and seat.person.id == table.host_id
    can_replace = is_host and not table.tag and len(table.present) < len(table.people)
    own_panel = Button(words.say("button-own-panel"), OpenHand().id(table))
    stop_tips = Button(words.say("button-stop-tips"), StopTips().id(table))
    return [
        None if seat.is_present else come_back_button(words, table),
        None if table.has_private_hands or table.in_dm else own_panel,
        stop_tips if narration.is_coaching(viewpoint) else None,
        Button(words.say("button-replace"), GiveSeatToAi().id(table)) if can_replace else None,
    ]


def _notify_button(viewpoint: Viewpoint) -> Button | None:
    """Someone who is playing is not waiting for a game."""
    is_playing = viewpoint.seat is not None and viewpoint.table.is_live
    return None if is_playing else notify_button(viewpoint.words, viewpoint.table)
