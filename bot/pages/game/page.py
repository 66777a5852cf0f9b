"""A game in play: the table that everyone sees, and a player's own panel."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.pack import GamePack
from bot.layout import (
    MOST_COMPONENTS,
    Block,
    Button,
    Link,
    Menu,
    Page,
    Picture,
    Row,
    Style,
    components,
    lines,
    page,
    row,
    rows,
)
from bot.pages.controls.actions import (
    ComeBack,
    GiveSeatToAi,
    Hint,
    Join,
    NextHand,
    OpenHand,
    ShowDetails,
    ShowLastHand,
    ShowRules,
    StopRun,
    StopTips,
    Watch,
)
from bot.pages.controls.ids import MakeMove
from bot.pages.game import narration, ratings, reactions
from bot.pages.game.notes import news, slow_deadline, why_no_pictures
from bot.pages.game.viewpoint import Viewpoint
from bot.pages.lobby.alerts import notify_button
from bot.table.model import FORGOTTEN, Table
from bot.table.moves.play import offers_hints
from bot.table.options import game_options
from bot.wording import Words
from bot.wording.markup import heading, small
from bot.wording.names import game_title
from bot.wording.options import summary
from render import draw_table
from rules.ai import Advice
from rules.chance import fingerprint


def game_page(viewpoint: Viewpoint, way_back: Button | Link | None) -> Page:
    """What to do, the picture, the buttons, and last the words whose length changes."""
    table, is_spelled = viewpoint.table, viewpoint.is_spelled
    task, rest_of_prompt = narration.what_to_do(viewpoint)
    above = [task, _picture(viewpoint) if viewpoint.has_picture else None, *_moves(viewpoint)]
    below = lines(
        rest_of_prompt,
        narration.tip(viewpoint),
        *(_in_words(viewpoint) if is_spelled else []),
        narration.story(viewpoint),
        news(viewpoint.words, table),
        *(reactions.told(viewpoint, viewpoint.reader) if is_spelled else []),
        narration.orders(viewpoint),
        slow_deadline(viewpoint.words, table),
        narration.forced_move(viewpoint),
        why_no_pictures(viewpoint),
        _caption(viewpoint),
    )
    reacting = reactions.reaction_menu(viewpoint)
    others = footer(viewpoint, way_back, [*above, reacting, below])
    if components(*above, *others, reacting, below) > MOST_COMPONENTS:
        reacting = None  # an outside game's moves can leave no room
    return page(
        *above,
        *others,
        reactions.unfolded(viewpoint, reacting, *above, *others, below),
        below,
        highlighted=viewpoint.seat is not None and viewpoint.seat == table.turn,
    )


def details_page(viewpoint: Viewpoint) -> Page:
    """All that the picture would show."""
    story, view, reader = viewpoint.pack.story, viewpoint.view, viewpoint.reader
    # This message stays, and a pile of them must not do a player's remembering.
    captions = [] if viewpoint.table.pace.tests_memory else story.captions(view, reader)
    told = lines(*story.describe(view, reader), *captions)
    return page(lines(small(*_about(viewpoint)), told))


def hint_page(words: Words, pack: GamePack, table: Table, seat: int, advice: Advice) -> Page:
    reader = Viewpoint(words, pack, table, seat).reader
    hint = words.say("table-hint", advice=pack.story.advice(advice, reader))
    return page(lines(hint, ratings.hint_line(words, table, seat)))


def table_rules_page(words: Words, pack: GamePack, table: Table) -> Page:
    """The rules as this table's options make them, and from the first deal its fingerprint."""
    title, rules = game_title(words, table.game), pack.story.rules(table.options, words)
    sealed = words.say("table-sealed", fingerprint=fingerprint(table.seed)) if table.match else None
    return page(lines(heading(title), rules, small(sealed)))


def game_heading(viewpoint: Viewpoint) -> str:
    """On a player's own panel it is one quiet line, which leaves a phone's screen to the cards."""
    return (heading if viewpoint.is_table_message else small)(*_about(viewpoint))


def footer(
    viewpoint: Viewpoint, way_back: Button | Link | None, rest: Sequence[Block | None] = ()
) -> list[Row]:
    """The buttons that are not moves. Where the `rest` of a page is large, the extras give way."""
    first, extras = row(*_main_buttons(viewpoint)), [*row(*_extra_buttons(viewpoint))]
    last = row(way_back, _stop_button(viewpoint))
    while extras and components(*rest, *rows([*first, *extras, *last])) > MOST_COMPONENTS:
        extras.pop()
    return rows([*first, *extras, *last])


def last_hand_button(viewpoint: Viewpoint) -> Button | None:
    if viewpoint.view.last_hand is None or viewpoint.table.sheet:
        return None
    return Button(viewpoint.words.say("button-last-hand"), ShowLastHand().id(viewpoint.table))


def filename(table: Table) -> str:
    return f"table-{table.revision}.png"


def hand_button(words: Words, table: Table) -> Button:
    return Button(words.say("button-my-hand"), OpenHand().id(table), Style.MAIN)


def come_back_button(words: Words, table: Table) -> Button:
    return Button(words.say("button-come-back"), ComeBack().id(table), Style.GO)


def _in_words(viewpoint: Viewpoint) -> list[str]:
    """Those who chose text get a short turn. Those who lost a picture get all of its alt text."""
    story, view, reader = viewpoint.pack.story, viewpoint.view, viewpoint.reader
    if viewpoint.can_draw or all(person.text_only for person in viewpoint.audience):
        return story.brief(view, reader)
    return [*story.describe(view, reader), *story.captions(view, reader)]


def _caption(viewpoint: Viewpoint) -> str:
    """In text, which game this is goes without saying on a player's own panel."""
    if not viewpoint.is_spelled:
        return small(*_about(viewpoint))
    return small(viewpoint.title) if viewpoint.is_table_message else ""


def _about(viewpoint: Viewpoint) -> tuple[str, str, str, str]:
    words, table = viewpoint.words, viewpoint.table
    switches = [option for option in game_options(table.game) if option.is_switch]
    hand = table.dealt.hand_number - table.sheet
    return (
        viewpoint.title,
        viewpoint.pack.story.goal(table.options, words),
        words.say("table-hand-number", number=hand) if hand > 1 else "",
        summary(words, table.game, switches, table.values),
    )


def _main_buttons(viewpoint: Viewpoint) -> list[Button | None]:
    words, table, at = viewpoint.words, viewpoint.table, viewpoint.seat
    rules = Button(words.say("button-rules"), ShowRules().id(table))
    if at is None:
        return [*_table_buttons(words, table), rules]
    is_present = table.seats[at].is_present
    can_skip = table.sheet and is_present and len(table.present) == 1
    next_hand = Button(words.say("button-next-hand"), NextHand().id(table), Style.MAIN)
    return [
        None if is_present else come_back_button(words, table),
        next_hand if can_skip else None,
        _hint_button(words, table) if is_present and at == table.turn else None,
        rules,
    ]


def _extra_buttons(viewpoint: Viewpoint) -> list[Button | None]:
    words, table = viewpoint.words, viewpoint.table
    watch = Button(words.say("button-watch"), Watch().id(table)) if viewpoint.seat is None else None
    if table.sheet:
        return [watch]
    details = Button(words.say("button-details"), ShowDetails().id(table))
    stop_tips = Button(words.say("button-stop-tips"), StopTips().id(table))
    return [
        details if viewpoint.is_spelled else None,
        watch,
        last_hand_button(viewpoint),
        stop_tips if narration.is_coaching(viewpoint) else None,
        notify_button(words, table) if viewpoint.seat is None else None,
    ]


def _stop_button(viewpoint: Viewpoint) -> Button | None:
    """Its id names no revision, so it works from whichever frame of a run it is pressed on."""
    if not narration.orders(viewpoint):
        return None
    return Button(viewpoint.words.say("button-stop"), StopRun().id(viewpoint.table), Style.DANGER)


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
    ]


def _hint_button(words: Words, table: Table) -> Button | None:
    return Button(words.say("button-hint"), Hint().id(table)) if offers_hints(table) else None


def _picture(viewpoint: Viewpoint) -> Picture:
    pack, view, reader = viewpoint.pack, viewpoint.view, viewpoint.alt_reader
    turn = reader.say("table-turn", who=reader.who(view.turn))
    shown = [turn, *pack.story.describe(view, reader)]
    extras = [*pack.story.captions(view, reader), *reactions.told(viewpoint, reader)]
    alt = narration.alt_text(shown, extras)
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
