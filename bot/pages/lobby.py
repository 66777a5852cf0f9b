"""The lobby, and the small pages around it."""

from bot.games import controls_for
from bot.layout import (
    Button,
    Entry,
    Link,
    MemberPicker,
    Menu,
    Page,
    Picture,
    Row,
    Style,
    lines,
    page,
    row,
)
from bot.pages.ids import action_id
from bot.pages.viewpoint import Viewpoint, players
from bot.table.lobby import can_drop_empty_seats
from bot.table.model import Phase, Table
from bot.table.options import game_options, table_options
from bot.wording import labels
from bot.wording import lobby as wording
from bot.wording.games import words_for
from bot.wording.options import summary
from bot.wording.series import series_line
from bot.wording.table import NO_PICTURES, heading, news
from render import draw_lobby

MOST_LISTED = 20


def lobby_page(viewpoint: Viewpoint) -> Page:
    table, controls = viewpoint.table, controls_for(viewpoint.table.game)
    seats = enumerate(viewpoint.reader.names)
    options = [one for one in game_options(table.game) if one.name != "players"]
    banner = Picture(
        draw_lobby, (table.game, players(table), viewpoint.look), wording.banner_alt(table)
    )
    has_room = any(seat.person is None for seat in table.seats) and not table.in_dm
    return page(
        heading(table.game.title, words_for(table.game).blurb),
        banner if viewpoint.has_picture else None,
        lines(*(f"{at + 1}. {wording.seat_line(table, at, name)}" for at, name in seats)),
        series_line(table, viewpoint.reader),
        lines(
            f"**{wording.length(controls.minutes(table.options))}**",
            summary([*options, *table_options(table.game)], table.values),
            news(table),
            None if viewpoint.can_attach else NO_PICTURES,
            wording.how_to_begin(table, has_secret_hand=controls.has_secret_hand),
        ),
        _main_buttons(table),
        _other_buttons(table, has_room=has_room),
        MemberPicker(labels.INVITE, action_id(table, "invite")) if has_room else None,
        _partner_menu(table),
    )


def invitation_page(table: Table, user_id: int) -> Page | None:
    at = table.seat_of(user_id)
    if table.phase is not Phase.LOBBY or at is None:
        return None
    guest, until = table.seats[at].person, table.seats[at].invited_until
    if guest is None or until is None:
        return None
    by_dm = guest.by_dm and controls_for(table.game).has_secret_hand
    return page(
        wording.invitation(table, guest, until, by_dm=by_dm),
        row(
            Button(labels.ACCEPT, action_id(table, "accept", user_id), Style.GO),
            Button(labels.DECLINE, action_id(table, "decline", user_id)),
        ),
        pings=[user_id],
    )


def confirm_start_page(table: Table, how: str) -> Page:
    start = Button(labels.START_ANYWAY, action_id(table, "start-anyway", how), Style.GO)
    return page(wording.still_invited(table), row(start))


def busy_page(table: Table, url: str, draft: Table | None) -> Page:
    can_join = table.phase is Phase.LOBBY and not table.in_dm
    return page(
        wording.busy(table, can_thread=draft is not None),
        row(
            Link(labels.TO_TABLE, url),
            Button(labels.JOIN, action_id(table, "join"), Style.MAIN) if can_join else None,
            Button(labels.NEW_THREAD, action_id(draft, "thread"), Style.GO) if draft else None,
        ),
    )


def lobbies_page(lobbies: list[Table]) -> Page:
    if not lobbies:
        return page(wording.NO_LOBBIES)
    listed = map(wording.listing, lobbies[:MOST_LISTED])
    return page(
        lines(wording.LOBBIES_HEADING, *listed, wording.more_lobbies(len(lobbies) - MOST_LISTED))
    )


def _main_buttons(table: Table) -> Row:
    quick = controls_for(table.game).quick_game
    is_quick_offered = any(table.values[name] != value for name, value in quick.items())
    return row(
        None if table.in_dm else Button(labels.JOIN, action_id(table, "join"), Style.MAIN),
        Button(labels.START, action_id(table, "start"), Style.GO),
        Button(wording.quick_label(quick), action_id(table, "start", "quick"))
        if is_quick_offered
        else None,
    )


def _other_buttons(table: Table, *, has_room: bool) -> Row:
    can_drop = has_room and can_drop_empty_seats(table)
    return row(
        Button(labels.SETUP, action_id(table, "setup")),
        Button(labels.JUST_US, action_id(table, "just-us")) if can_drop else None,
        Button(labels.RULES, action_id(table, "rules")),
        Button(labels.LEAVE, action_id(table, "leave")),
    )


def _partner_menu(table: Table) -> Menu | None:
    if all(len(side) == 1 for side in table.options.sides):
        return None
    entries = (Entry(wording.seat_label(table, at), str(at)) for at in range(len(table.seats)))
    return Menu(labels.PARTNER, action_id(table, "partner"), tuple(entries))
