"""A game in play: the table that everyone sees, and a player's own panel."""

from dataclasses import replace

from bot.games.pack import GamePack
from bot.layout import Button, Link, Menu, Page, Picture, Row, lines, page
from bot.pages.controls.ids import MakeMove
from bot.pages.game import choosing, narration, ratings, reactions
from bot.pages.game.footer import footer
from bot.pages.game.notes import about, news, slow_deadline, why_no_pictures
from bot.pages.game.viewpoint import Viewpoint
from bot.table.model import Table
from bot.wording import Words
from bot.wording.markup import dotted, heading, small
from bot.wording.names import game_title
from render import draw_table
from rules.ai import Advice
from rules.chance import fingerprint


def game_page(viewpoint: Viewpoint, way_back: Button | Link | None) -> Page:
    """What to do, the picture, the buttons, and last the words whose length changes.

    What the picture shows is told in its alt text, and in the message only for those without it.
    """
    table, is_spelled = viewpoint.table, viewpoint.is_spelled
    task, rest_of_prompt = narration.what_to_do(viewpoint)
    above = [task, _picture(viewpoint) if viewpoint.has_picture else None, *_moves(viewpoint)]
    has_hint, orders = narration.has_hint(viewpoint), narration.orders(viewpoint)
    below = lines(
        None if has_hint or orders else rest_of_prompt,  # a line more would lift Stop to the finger
        choosing.below_buttons(viewpoint),
        None if has_hint else narration.tip(viewpoint),
        *(_in_words(viewpoint) if is_spelled else []),
        narration.story(viewpoint) if is_spelled else None,
        news(viewpoint.words, table),
        *(reactions.told(viewpoint, viewpoint.reader) if is_spelled else []),
        orders,
        narration.room_for_orders(viewpoint, orders or rest_of_prompt),
        slow_deadline(viewpoint.words, table, viewpoint.seat),
        narration.forced_move(viewpoint),
        why_no_pictures(viewpoint),
        small(viewpoint.title) if is_spelled and viewpoint.is_table_message else None,
    )
    return page(
        *above,
        footer(viewpoint, way_back),
        below,
        highlighted=table.may_move(viewpoint.seat),
    )


def details_page(viewpoint: Viewpoint) -> Page:
    """All that the picture would show."""
    story, view, reader = viewpoint.pack.story, viewpoint.view, viewpoint.reader
    # This message outlasts the round, and must not do a player's remembering.
    captions = [] if viewpoint.table.pace.tests_memory else story.captions(view, reader)
    told = lines(*choosing.in_picture(viewpoint, reader), *story.describe(view, reader), *captions)
    return page(lines(small(*about(viewpoint)), told))


def hint_page(words: Words, pack: GamePack, table: Table, seat: int, *advice: Advice) -> Page:
    reader = Viewpoint(words, pack, table, seat).reader
    hint = words.say(
        "table-hint", advice=lines(*(pack.story.advice(one, reader) for one in advice))
    )
    return page(lines(hint, small(ratings.hint_line(words, table, seat))))


def table_rules_page(words: Words, pack: GamePack, table: Table) -> Page:
    """The rules as this table's options make them, and from the first deal its fingerprint."""
    title, rules = game_title(words, table.game), pack.story.rules(table.options, words)
    sealed = words.say("table-sealed", fingerprint=fingerprint(table.seed)) if table.match else None
    return page(lines(heading(title), rules, small(sealed)))


def filename(table: Table) -> str:
    return f"table-{table.revision}.png"


def _in_words(viewpoint: Viewpoint) -> list[str]:
    """Those who chose text get a short turn. Those who lost a picture get all of its alt text."""
    story, view, reader = viewpoint.pack.story, viewpoint.view, viewpoint.reader
    if viewpoint.can_draw or all(person.text_only for person in viewpoint.audience):
        return story.brief(view, reader)
    return [*story.describe(view, reader), *story.captions(view, reader)]


def _picture(viewpoint: Viewpoint) -> Picture:
    pack, view, reader = viewpoint.pack, viewpoint.view, viewpoint.alt_reader
    turn = [choosing.whose_turn(viewpoint, reader), *choosing.in_picture(viewpoint, reader)]
    shown = [*turn, *pack.story.describe(view, reader)]
    lately = narration.lately(viewpoint, shown)
    caption = dotted(*about(viewpoint))
    alt = narration.alt_text(shown, [*lately, *reactions.told(viewpoint, reader)], caption)
    arguments = (pack.scene.abridged(view), viewpoint.players, viewpoint.look, pack.scene)
    return Picture(draw_table, arguments, alt, filename(viewpoint.table))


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
    return tuple(one.with_id(MakeMove(table.revision, one.id).id(table)) for one in buttons)
