"""A game in play: the table that everyone sees, and a player's own panel."""

from dataclasses import replace

from bot.games import controls_for
from bot.layout import Button, Link, Menu, Page, Picture, Row, Style, lines, page, row
from bot.pages.ids import action_id, move_id
from bot.pages.viewpoint import Viewpoint, players
from bot.table.model import Table
from bot.table.options import game_options
from bot.table.play import is_running, waits_for_person
from bot.table.thinker import offers_hints
from bot.wording import labels
from bot.wording import table as wording
from bot.wording.games import words_for
from bot.wording.options import summary
from render import draw_table
from rules.chance import fingerprint

LONGEST_STORY = 1200


def game_page(viewpoint: Viewpoint, way_back: Button | Link | None) -> Page:
    table, words = viewpoint.table, words_for(viewpoint.table.game)
    description = words.describe(viewpoint.view, viewpoint.reader) if viewpoint.is_spelled else []
    return page(
        lines(
            heading(viewpoint), None if viewpoint.can_attach else wording.NO_PICTURES, *description
        ),
        _picture(viewpoint) if viewpoint.has_picture else None,
        _story(viewpoint),
        lines(wording.news(table), _status(viewpoint), _orders(viewpoint), small_print(viewpoint)),
        *_moves(viewpoint),
        footer(viewpoint, way_back),
        highlighted=viewpoint.seat is not None and viewpoint.seat == table.turn,
    )


def heading(viewpoint: Viewpoint) -> str:
    table = viewpoint.table
    switches = [option for option in game_options(table.game) if option.is_switch]
    return (wording.heading if viewpoint.is_table_message else wording.small_heading)(
        table.game.title,
        words_for(table.game).goal(table.options),
        wording.hand_number(table.dealt.hand_number - table.sheet),
        summary(switches, table.values),
    )


def small_print(viewpoint: Viewpoint) -> str:
    shown = fingerprint(viewpoint.table.seed)
    return wording.shuffle_fingerprint(shown) if viewpoint.is_table_message else ""


def footer(viewpoint: Viewpoint, way_back: Button | Link | None) -> Row:
    """The buttons that are not moves."""
    table, at = viewpoint.table, viewpoint.seat
    rules = Button(labels.RULES, action_id(table, "rules"))
    if at is None:
        return row(*_table_buttons(table), rules)
    is_present = table.seats[at].is_present
    can_skip = table.sheet and is_present and len(table.present) == 1
    return row(
        None if is_present else come_back_button(table),
        Button(labels.NEXT_HAND, action_id(table, "next"), Style.MAIN) if can_skip else None,
        _hint_button(table) if is_present and at == table.turn else None,
        rules,
        way_back,
    )


def filename(table: Table) -> str:
    return f"table-{table.revision}.png"


def hand_button(table: Table) -> Button:
    return Button(labels.MY_HAND, action_id(table, "hand"), Style.MAIN)


def come_back_button(table: Table) -> Button:
    return Button(labels.COME_BACK, action_id(table, "back"), Style.GO)


def _table_buttons(table: Table) -> list[Button | None]:
    has_room = any(seat.person is None for seat in table.seats) and not table.setup.invite_only
    is_someone_away = len(table.present) < len(table.people)
    return [
        hand_button(table) if controls_for(table.game).has_secret_hand else _hint_button(table),
        come_back_button(table) if is_someone_away else None,
        Button(labels.REPLACE, action_id(table, "replace")) if is_someone_away else None,
        Button(labels.JOIN, action_id(table, "join")) if has_room else None,
    ]


def _hint_button(table: Table) -> Button | None:
    return Button(labels.HINT, action_id(table, "hint")) if offers_hints(table) else None


def _picture(viewpoint: Viewpoint) -> Picture:
    table, view, reader = viewpoint.table, viewpoint.view, viewpoint.alt_reader
    turn = wording.turn_of(view.turn, reader).strip("*")
    alt = " ".join([turn, *words_for(table.game).describe(view, reader)])
    return Picture(draw_table, (view, players(table), viewpoint.look), alt, filename(table))


def _story(viewpoint: Viewpoint) -> str:
    view, words = viewpoint.view, words_for(viewpoint.table.game)
    told = words.recent(view, viewpoint.reader)
    turns = words.recent_turns(view)
    if view.last_hand and any(seat is None for seat, _ in turns):
        told.insert(0, words.outcome(view.last_hand, viewpoint.reader))
    while len(told) > 1 and sum(map(len, told)) > LONGEST_STORY:
        del told[0]
    return lines(*(f"> {line}" for line in told))


def _status(viewpoint: Viewpoint) -> str:
    table, at = viewpoint.table, viewpoint.seat
    if at is not None and not table.seats[at].is_present:
        return wording.COVERED
    if is_running(table) and not waits_for_person(table):
        return ""
    status = wording.turn_of(viewpoint.view.turn, viewpoint.reader)
    if (mover := _playing_here(viewpoint)) is not None and mover == table.turn:
        view = table.dealt.view(mover)
        status += " " + words_for(table.game).prompt(view, viewpoint.reader, viewpoint.step)
    if at is None and controls_for(table.game).has_secret_hand:
        status = lines(status, wording.WHERE_CARDS_ARE)
    return status


def _orders(viewpoint: Viewpoint) -> str:
    """An order given out of turn changes nothing else, so this is how its giver sees it took."""
    words, seats = words_for(viewpoint.table.game), enumerate(viewpoint.table.seats)
    told = (words.standing_order(one.order, at, viewpoint.reader) for at, one in seats if one.order)
    return lines(*(f"-# {line}" for line in told if line))


def _playing_here(viewpoint: Viewpoint) -> int | None:
    """The seat whose moves this page offers."""
    table = viewpoint.table
    if viewpoint.seat is not None:
        return viewpoint.seat if table.seats[viewpoint.seat].is_present else None
    is_played_on_table = not controls_for(table.game).has_secret_hand
    return table.turn if is_played_on_table and waits_for_person(table) else None


def _moves(viewpoint: Viewpoint) -> list[Row | Menu]:
    table, controls = viewpoint.table, controls_for(viewpoint.table.game)
    at = _playing_here(viewpoint)
    if at is None and controls.has_secret_hand:
        return []
    offered = controls.offer(table.dealt.view(at), viewpoint.label_reader, viewpoint.step)
    return [_addressed(table, block) for block in offered]


def _addressed(table: Table, block: Row | Menu) -> Row | Menu:
    if isinstance(block, Menu):
        return replace(block, id=move_id(table, block.id))
    return tuple(
        replace(one, id=move_id(table, one.id)) for one in block if isinstance(one, Button)
    )
