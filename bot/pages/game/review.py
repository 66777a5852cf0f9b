"""A review: how often someone chose as well as Hard, and one of the moves that cost them most."""

from dataclasses import replace
from functools import partial

from bot.games.pack import GamePack
from bot.layout import Block, Button, Page, Picture, Row, Style, lines, page, row
from bot.pages.controls.ids import PlayAction
from bot.pages.game.narration import alt_text
from bot.pages.game.readers import reader_of, seated_at
from bot.pages.game.viewpoint import players_at
from bot.table.model import Table
from bot.table.results.review import MOST_DECISIONS, Decision, Lesson, Review
from bot.wording import Words
from bot.wording.markup import heading, sentences, small
from bot.wording.names import game_title
from bot.wording.reader import Reader
from render import Look, draw_table


class OpenReview(PlayAction, name="review"):
    only_reads = True


class ReviewAt(PlayAction, name="review-at"):
    only_reads = True
    lesson: int  # from 0


def review_button(words: Words, pack: GamePack, table: Table) -> Button | None:
    return Button(words.say("button-review"), OpenReview().id(table)) if pack.ai.judge else None


def review_page(
    words: Words,
    pack: GamePack,
    table: Table,
    review: Review,
    lesson: int,
    look: Look,
    *,
    can_draw: bool,
) -> Page:
    title = heading(words.say("review-heading", game=game_title(words, table.game)))
    top, notes = lines(title, _summary(words, review)), _notes(words, review)
    if not (count := len(review.lessons)):
        return page(lines(top, notes))
    at = min(lesson, count - 1)  # after an upgrade, an old page's review may have fewer
    hand = review.lessons[at].decision.view.hand_number
    where = small(
        words.say("review-lesson", number=at + 1, last=count) if count > 1 else None,
        words.say("table-hand-number", number=hand) if table.dealt.hand_number > 1 else None,
    )
    return page(
        lines(top, where),
        *_lesson(words, pack, table, review.lessons[at], look, can_draw=can_draw),
        _buttons(words, table, at, count),
        notes,
    )


def _summary(words: Words, review: Review) -> str:
    if not review.judged:
        return words.say("review-no-decisions")
    percent = 100 * review.as_good // review.judged
    score = words.say("review-score", good=review.as_good, count=review.judged, percent=percent)
    return lines(
        sentences([words.say("review-well-played") if review.is_well_played else None, score]),
        None if review.lessons else words.say("review-no-mistakes"),
    )


def _notes(words: Words, review: Review) -> str:
    told = [
        words.say("review-how") if review.judged else None,
        words.say("review-hinted", count=review.hinted) if review.hinted else None,
        words.say("review-cut", limit=MOST_DECISIONS) if review.is_cut else None,
    ]
    return small(sentences(told))


def _lesson(
    words: Words, pack: GamePack, table: Table, lesson: Lesson, look: Look, *, can_draw: bool
) -> tuple[Block, str]:
    """The table as they saw it, and their move beside the better one."""
    (decision, mistake), story = lesson, pack.story
    view, made = decision.view, decision.made
    # They may have left since, or moved to another seat.
    then = seated_at(words, table, made)
    read = partial(reader_of, words, then, view, made, move=made, you=view.seat)
    reader = read(spelled=not can_draw, markdown=True)
    moves = lines(
        words.say("review-chosen", move=story.move(decision.move, reader)),
        words.say("review-better", advice=story.advice(mistake.better, reader)),
    )
    if not can_draw:
        shown, lately = _described(pack, decision, reader)
        return lines(*shown, *(f"> {line}" for line in lately)), moves
    alt = alt_text(*_described(pack, decision, read(spelled=True, markdown=False)), "")
    players = [*filter(None, players_at(words, table, view, made, made))]
    if decision.picked:
        players = [
            replace(one, is_choosing=True, picked=decision.picked) if at == view.seat else one
            for at, one in enumerate(players)
        ]
    arguments = (pack.scene.abridged(view), tuple(players), look, pack.scene)
    return Picture(draw_table, arguments, alt, "review.png"), moves


def _described(pack: GamePack, decision: Decision, reader: Reader) -> tuple[list[str], list[str]]:
    """What the picture shows, and the seats' last actions."""
    shown = pack.story.describe(decision.view, reader)
    if decision.picked:
        shown = [*shown, reader.say("review-picked", cards=reader.cards(decision.picked))]
    return shown, [line for line in pack.story.captions(decision.view, reader) if line]


def _buttons(words: Words, table: Table, at: int, count: int) -> Row:
    back, onward = ReviewAt(max(0, at - 1)).id(table), ReviewAt(at + 1).id(table)
    buttons = row(
        Button(words.say("review-back"), back, disabled=at == 0),
        Button(words.say("review-next"), onward, Style.MAIN, disabled=at == count - 1),
    )
    return buttons if count > 1 else ()
