"""A game in play: the table that everyone sees, and a player's own panel."""

from dataclasses import replace

from bot.games.pack import GamePack
from bot.layout import Button, Link, Menu, Page, Picture, Row, Style, lines, page, row, rows
from bot.pages.actions import (
    ComeBack,
    GiveSeatToAi,
    Hint,
    Join,
    NextHand,
    OpenHand,
    ShowRules,
    Watch,
)
from bot.pages.ids import MakeMove
from bot.pages.notes import news, turn_of, why_no_pictures
from bot.pages.viewpoint import Viewpoint
from bot.table.model import FORGOTTEN, Table
from bot.table.options import game_options
from bot.table.play import is_running, offers_hints, waits_for_person
from bot.wording import Words
from bot.wording.markup import heading, small
from bot.wording.names import game_title
from bot.wording.options import summary
from render import draw_table
from rules.ai import Advice
from rules.chance import fingerprint

LONGEST_STORY = 1200


def game_page(viewpoint: Viewpoint, way_back: Button | Link | None) -> Page:
    table, story = viewpoint.table, viewpoint.pack.story
    description = story.describe(viewpoint.view, viewpoint.reader) if viewpoint.is_spelled else []
    return page(
        lines(game_heading(viewpoint), why_no_pictures(viewpoint), *description),
        _picture(viewpoint) if viewpoint.has_picture else None,
        _story(viewpoint),
        lines(
            news(viewpoint.words, table),
            _status(viewpoint),
            _orders(viewpoint),
            small_print(viewpoint),
        ),
        *_moves(viewpoint),
        *rows(footer(viewpoint, way_back)),
        highlighted=viewpoint.seat is not None and viewpoint.seat == table.turn,
    )


def hint_page(words: Words, pack: GamePack, table: Table, seat: int, advice: Advice) -> Page:
    reader = Viewpoint(words, pack, table, seat).reader
    return page(words.say("table-hint", advice=pack.story.advice(advice, reader)))


def table_rules_page(words: Words, pack: GamePack, table: Table) -> Page:
    """The rules as this table's options make them."""
    title = game_title(words, table.game)
    return page(lines(heading(title), pack.story.rules(table.options, words)))


def game_heading(viewpoint: Viewpoint) -> str:
    """On a player's own panel it is one quiet line, which leaves a phone's screen to the cards."""
    words, table = viewpoint.words, viewpoint.table
    switches = [option for option in game_options(table.game) if option.is_switch]
    hand = table.dealt.hand_number - table.sheet
    return (heading if viewpoint.is_table_message else small)(
        viewpoint.title,
        viewpoint.pack.story.goal(table.options, words),
        words.say("table-hand-number", number=hand) if hand > 1 else None,
        summary(words, table.game, switches, table.values),
    )


def small_print(viewpoint: Viewpoint) -> str:
    if not viewpoint.is_table_message:
        return ""
    return small(viewpoint.words.say("table-sealed", fingerprint=fingerprint(viewpoint.table.seed)))


def footer(viewpoint: Viewpoint, way_back: Button | Link | None) -> Row:
    """The buttons that are not moves."""
    words, table, at = viewpoint.words, viewpoint.table, viewpoint.seat
    rules = Button(words.say("button-rules"), ShowRules().id(table))
    if at is None:
        return row(*_table_buttons(words, table), rules)
    is_present = table.seats[at].is_present
    can_skip = table.sheet and is_present and len(table.present) == 1
    return row(
        None if is_present else come_back_button(words, table),
        Button(words.say("button-next-hand"), NextHand().id(table), Style.MAIN)
        if can_skip
        else None,
        _hint_button(words, table) if is_present and at == table.turn else None,
        rules,
        way_back,
    )


def filename(table: Table) -> str:
    return f"table-{table.revision}.png"


def hand_button(words: Words, table: Table) -> Button:
    return Button(words.say("button-my-hand"), OpenHand().id(table), Style.MAIN)


def come_back_button(words: Words, table: Table) -> Button:
    return Button(words.say("button-come-back"), ComeBack().id(table), Style.GO)


def _table_buttons(words: Words, table: Table) -> list[Button | None]:
    is_open = not table.setup.invite_only or any(
        left.user_id != FORGOTTEN and table.seat_of(left.user_id) is None for left in table.leavers
    )
    has_room = is_open and not table.tag and any(seat.person is None for seat in table.seats)
    is_someone_away = len(table.present) < len(table.people)
    can_replace = is_someone_away and not table.tag
    return [
        hand_button(words, table) if table.pace.has_secret_hand else _hint_button(words, table),
        come_back_button(words, table) if is_someone_away else None,
        Button(words.say("button-replace"), GiveSeatToAi().id(table)) if can_replace else None,
        Button(words.say("button-join"), Join().id(table)) if has_room else None,
        Button(words.say("button-watch"), Watch().id(table)),
    ]


def _hint_button(words: Words, table: Table) -> Button | None:
    return Button(words.say("button-hint"), Hint().id(table)) if offers_hints(table) else None


def _picture(viewpoint: Viewpoint) -> Picture:
    pack, view, reader = viewpoint.pack, viewpoint.view, viewpoint.alt_reader
    alt = " ".join([turn_of(view.turn, reader).strip("*"), *pack.story.describe(view, reader)])
    arguments = (view, viewpoint.players, viewpoint.look, pack.scene)
    return Picture(draw_table, arguments, alt, filename(viewpoint.table))


def _story(viewpoint: Viewpoint) -> str:
    view, story = viewpoint.view, viewpoint.pack.story
    told = story.recent(view, viewpoint.reader)
    if view.last_hand and any(seat is None for seat, _ in story.recent_turns(view)):
        told.insert(0, story.outcome(view.last_hand, viewpoint.reader))
    while len(told) > 1 and sum(map(len, told)) > LONGEST_STORY:
        del told[0]
    return lines(*(f"> {line}" for line in told))


def _status(viewpoint: Viewpoint) -> str:
    table, at, reader = viewpoint.table, viewpoint.seat, viewpoint.reader
    if at is not None and not table.seats[at].is_present:
        return reader.say("table-covered")
    if is_running(table) and not waits_for_person(table):
        return ""
    status = turn_of(viewpoint.view.turn, reader)
    if viewpoint.mover is not None and viewpoint.mover == table.turn:
        status += " " + viewpoint.pack.story.prompt(viewpoint.mover_view, reader, viewpoint.step)
    if at is None and table.pace.has_secret_hand and not viewpoint.spectator:
        status = lines(status, small(reader.say("table-where-cards-are")))
    return status


def _orders(viewpoint: Viewpoint) -> str:
    """An order given out of turn changes nothing else, so this is how its giver sees it took."""
    story, seats = viewpoint.pack.story, enumerate(viewpoint.table.seats)
    told = (story.standing_order(one.order, at, viewpoint.reader) for at, one in seats if one.order)
    return lines(*map(small, told))


def _moves(viewpoint: Viewpoint) -> list[Row | Menu]:
    controls = viewpoint.pack.controls
    if viewpoint.mover is None and controls.has_secret_hand:
        return []
    offered = controls.offer(viewpoint.mover_view, viewpoint.label_reader, viewpoint.step)
    return [_addressed(viewpoint.table, block) for block in offered]


def _addressed(table: Table, block: Row | Menu) -> Row | Menu:
    if isinstance(block, Menu):
        return replace(block, id=MakeMove(table.revision, block.id).id(table))
    buttons = (one for one in block if isinstance(one, Button))
    return tuple(replace(one, id=MakeMove(table.revision, one.id).id(table)) for one in buttons)
