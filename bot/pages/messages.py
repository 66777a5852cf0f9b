"""The messages that follow a table, and which page each of them shows."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from bot.games.pack import GamePack
from bot.layout import Button, Link, Page, Picture, page, row
from bot.pages.controls.actions import Refresh, ShowDetails, Watch
from bot.pages.fallbacks import (
    NOTHING,
    LeftOut,
    NoUploads,
    by_number,
    explained,
    only_controls,
    with_note,
)
from bot.pages.game.ending import result_page, sheet_page, stopped_page
from bot.pages.game.page import game_page
from bot.pages.game.reminders import notice_page, request_page, warning_page
from bot.pages.game.sealed import sealed_page
from bot.pages.game.viewpoint import Viewpoint
from bot.pages.lobby.calls import players_wanted_page
from bot.pages.lobby.page import invitation_page, lobby_page
from bot.table.clocks.deadlines import is_worth_a_ping
from bot.table.model import Person, Phase, Reminder, Table
from bot.table.seats.calls import is_calling
from bot.table.seats.joining import decider, open_requests
from bot.wording import Words
from bot.wording.markup import small


class Kind(StrEnum):
    TABLE = "table"
    DM = "dm"
    PANEL = "panel"  # a hand in the channel, which only its owner sees
    WATCH = "watch"  # the table, for one spectator alone
    ANSWER = "answer"  # a private answer that is of no more use, and is only ever deleted
    INVITATION = "invitation"
    NOTICE = "notice"
    WARNING = "warning"
    REQUEST = "request"  # to a player, from someone who would like to join
    CALL = "call"  # for players, to the server's role


class MessageKey(NamedTuple):
    kind: Kind
    user_id: int = 0
    age: int = 0  # of a hand panel: how many newer ones its owner has opened


TABLE = MessageKey(Kind.TABLE)
EPHEMERAL = (Kind.PANEL, Kind.WATCH, Kind.ANSWER)  # only a token reaches these


def wanted(table: Table) -> set[MessageKey]:
    """The messages to post if they do not exist. Others are only kept up to date."""
    if not table.can.hold_channel:
        return set()
    keys = {TABLE} if table.is_live or table.phase is Phase.FINISHED else set()
    if table.phase is Phase.LOBBY:
        keys |= {MessageKey(Kind.INVITATION, person.id) for person in table.invited}
        keys |= {MessageKey(Kind.CALL)} if is_calling(table) else set()
    if table.phase is Phase.PLAYING and table.has_private_hands and table.guild_id:
        people = (seat.person for seat in table.seats if seat.person and not seat.dms_closed)
        keys |= {MessageKey(Kind.DM, person.id) for person in people if person.by_dm}
    keys |= {MessageKey(Kind.REQUEST, decider(table, one.seat)) for one in open_requests(table)}
    for at in table.awaited:
        person, how = table.seats[at].person, table.clock_of(at).reminded
        if person and how and is_worth_a_ping(table, at):
            keys.add(MessageKey(Kind.NOTICE if how is Reminder.NOTICE else Kind.WARNING, person.id))
    return keys


def page_for(
    words: Words,
    pack: GamePack,
    key: MessageKey,
    table: Table,
    *,
    url: str,
    can_draw: bool,
    can_attach: bool,
    step: str,
    by_dm: bool,
    left_out: LeftOut = NOTHING,
    spectator: Person | None = None,
    is_resting: bool = False,
) -> Page | None:
    """What a message shows, less what Discord refuses, or None if it should be gone."""
    if left_out.uploads is NoUploads.PERMISSION or not can_attach:  # the page itself says why
        can_attach, left_out = False, replace(left_out, uploads=None)
    table = by_number(words, table) if left_out.names else table
    can_draw = can_draw and can_attach and not left_out.uploads
    public = Viewpoint(words, pack, table, None, can_draw, can_attach, step, spectator=spectator)
    shown = _page_of(public, key, url, by_dm=by_dm)
    if shown and is_resting:
        shown = with_note(shown, small(words.say("anywhere-resting")))
    if shown is None or left_out == NOTHING:
        return shown
    if left_out.text:
        return only_controls(words, shown)
    # Said in one place for the channel, and in one for each DM.
    return explained(words, shown, left_out) if key.kind in (Kind.TABLE, Kind.DM) else shown


def _page_of(public: Viewpoint, key: MessageKey, url: str, *, by_dm: bool) -> Page | None:
    """`url` leads to the table."""
    words, table = public.words, public.table
    match key.kind:
        case Kind.INVITATION:
            return invitation_page(words, table, key.user_id)
        case Kind.CALL:
            return players_wanted_page(words, table, url)
        case Kind.NOTICE:
            return notice_page(words, table, key.user_id, url, by_dm=by_dm)
        case Kind.WARNING:
            return warning_page(words, table, key.user_id, url, by_dm=by_dm)
        case Kind.REQUEST:
            return request_page(words, table, key.user_id)
        case Kind.TABLE | Kind.WATCH if table.is_sealed:
            return sealed_page(words, table)
        case Kind.WATCH:
            return _watched(public, _by_phase(public, None))
        case Kind.TABLE:
            # In a DM nobody else is looking, so the table is the player's own panel.
            seat = table.seat_of(table.host_id) if table.in_dm else None
            way_back = None
        case _:
            seat = table.seat_of(key.user_id)
            if seat is None:
                return page(words.say("table-not-seated"))
            way_back = _way_back(words, key, table, url)
    return _seen_from(public, seat, way_back)


def _seen_from(public: Viewpoint, seat: int | None, way_back: Button | Link | None) -> Page:
    words, table, step = public.words, public.table, public.step
    if seat is not None and table.is_choosing:
        step = " ".join(table.seats[seat].picked)
    own = _by_phase(replace(public, seat=seat, step=step), way_back)
    is_waiting = table.is_sealed and not table.is_live
    return with_note(own, small(words.say("night-sealed-over"))) if is_waiting else own


def _way_back(words: Words, key: MessageKey, table: Table, url: str) -> Button | Link:
    if key.kind is Kind.DM:
        return Link(words.say("button-to-table"), url)
    return Button(words.say("button-refresh"), Refresh().id(table))


def _by_phase(viewpoint: Viewpoint, way_back: Button | Link | None) -> Page:
    match viewpoint.table.phase:
        case Phase.LOBBY:
            return lobby_page(viewpoint)
        case Phase.PLAYING if viewpoint.table.sheet:
            return sheet_page(viewpoint, way_back)
        case Phase.PLAYING:
            return game_page(viewpoint, way_back)
        case Phase.FINISHED:
            return result_page(viewpoint)
    return stopped_page(viewpoint)


def _watched(viewpoint: Viewpoint, public: Page) -> Page:
    """For a spectator: the table that everyone sees, with nothing to play on."""
    words, table = viewpoint.words, viewpoint.table
    shown = tuple(block for block in public.blocks if isinstance(block, str | Picture))
    if table.phase not in (Phase.LOBBY, Phase.PLAYING, Phase.PUT_AWAY):
        return replace(public, blocks=shown)
    refresh = Button(words.say("button-refresh"), Watch().id(table))
    details = Button(words.say("button-details"), ShowDetails().id(table))
    return replace(
        public,
        blocks=(
            *shown,
            small(words.say("watching-note")),
            row(refresh, details if viewpoint.is_spelled and table.match else None),
        ),
    )
