"""The score sheet after a hand and the result after a game: a headline, then a row a player."""

from collections.abc import Sequence
from typing import Any

from render.drawing import Drawing
from render.paint.canvas import WIDTH, Box
from render.paint.colours import GOLD, INK, PAPER, deep, pale
from render.paint.shapes import emoji, panel
from render.pieces import seats
from render.pieces.hands import spread
from render.pieces.listing import listing
from render.pieces.ring import MOST_WITH_ROOM
from render.text.lines import label
from render.text.scripts import is_blank
from rules import Card

ROWS = Box(30, 188, 1040, 492)

_CROWDED_ROWS = Box(30, 186, 1040, 504)
_NAME_EMS = 8
_LONGEST_SAYING = 2000  # far more than fits, and less than Fluent refuses
_TALLEST_ROW = 220
_SCORE_WIDTH = 140
_GAIN_WIDTH = 110


def headline(
    drawing: Drawing[Any], of_hand: str = "", of_game: str = "", emblems: str = "🏆🎉"
) -> None:
    """Who won the game, unless the scene words that itself, or else how the hand ended."""
    view, canvas, y = drawing.view, drawing.canvas, 130
    if not view.winners:
        canvas.put(label(of_hand, 56, PAPER, 1000, 0.5), WIDTH / 2, y)
        return
    box = canvas.put(label(of_game or _who_won(drawing), 66, GOLD, 820, 0.45), WIDTH / 2, y)
    canvas.put(emoji(emblems[0], 76), box.x - 20, y, "rm")
    canvas.put(emoji(emblems[1], 76), box.right + 20, y, "lm")


def short_name(drawing: Drawing[Any], seat: int) -> str:
    """A name for use in a sentence, short enough to leave room for the rest."""
    return drawing.name(seat, _NAME_EMS)


def saying(drawing: Drawing[Any], seat: int) -> str:
    """What a seat's character says of the result, if anything."""
    says = drawing.players[seat].says
    return "" if is_blank(says) else drawing.say("drawn-quote", saying=says[:_LONGEST_SAYING])


def score_rows(
    drawing: Drawing[Any],
    *,
    gains: bool = True,
    area: Box = ROWS,
    marks: Sequence[str] = (),
    only: Sequence[int] = (),
) -> dict[int, Box]:
    """Draw the standings, and return the room left in each seat's row for its cards.

    `marks` has an emoji for each seat, to go before its score. With `only`, there are rows for
    those seats, in that order, and no scores.
    """
    view = drawing.view
    order = sorted(range(view.players), key=view.scores.__getitem__, reverse=view.high_score_wins)
    order = [*only] or order
    area = _CROWDED_ROWS if area == ROWS and len(order) > MOST_WITH_ROOM else area
    pitch = min(_TALLEST_ROW, area.height // len(order))
    top = area.y + (area.height - pitch * len(order)) // 3
    rooms = {}
    for place, seat in enumerate(order):
        row = Box(area.x, top + place * pitch, area.width, pitch - 6)
        rooms[seat] = score_row(
            drawing, seat, row, gains, None if only else marks[seat] if marks else ""
        )
    return rooms


def cards_left(drawing: Drawing[Any], room: Box, cards: Sequence[Card]) -> None:
    """A hand in its row. At a crowded table the row is too low for cards, so it is written out."""
    if drawing.view.players > MOST_WITH_ROOM:
        listing(drawing.canvas, room, cards, drawing.look.four_colours, is_spaced=True)
    else:
        spread(drawing.canvas, room, cards, drawing.look)


def side_rows(
    drawing: Drawing[Any], workings: Sequence[Sequence[tuple[str, str]]], *, area: Box = ROWS
) -> None:
    """The standings of two partnerships, each with how its score was reached.

    For each of `options.sides`, `workings` has up to six lines: some words, and a number.
    """
    view, sides = drawing.view, drawing.view.options.sides
    order = sorted((0, 1), key=lambda at: view.scores[sides[at][0]], reverse=view.high_score_wins)
    for place, team in enumerate(order):
        pitch = area.height // 2
        row = Box(area.x, area.y + place * pitch, area.width, pitch - 6)
        _side_row(drawing, team, row, workings[team])


def _side_row(drawing: Drawing[Any], team: int, row: Box, lines: Sequence[tuple[str, str]]) -> None:
    canvas, view, side = drawing.canvas, drawing.view, drawing.view.options.sides[team]
    won, y = side[0] in view.winners, row.centre[1]
    bright, plain = (INK, INK) if won else (GOLD, PAPER)
    canvas.put(panel(row.width, row.height, GOLD if won else deep(canvas.felt), 22), *row.centre)
    for seat, level in zip(side, (y - 54, y + 54), strict=True):
        seated = canvas.put(drawing.portrait(seat, 92), row.x + 12, level, "lm")
        seats.react(canvas, drawing.players[seat], seated)
        name = seats.name(drawing.look.words, drawing.players[seat], 36, plain, 220)
        canvas.put(name, seated.right + 12, level, "lm")
    pitch = min(52, (row.height - 12) // max(1, len(lines)))
    size = min(36, pitch - 8)
    for at, (words, number) in enumerate(lines):
        level = y + round((at - (len(lines) - 1) / 2) * pitch)
        end = canvas.put(label(number, size, bright), row.right - 190, level, "rm").x
        canvas.put(label(words, size, plain, end - row.x - 372, 0.55), row.x + 356, level, "lm")
    x = row.right - 86
    canvas.put(emoji(seats.TEAMS[team], 40), x, y - 70)
    canvas.put(label(str(view.scores[side[0]]), 64, plain, 150, 0.4), x, y)
    if gain := view.scores[side[0]] - view.scores_at_deal[side[0]]:
        canvas.put(label(f"{gain:+}", 38, bright, 150, 0.5), x, y + 62)


def _who_won(drawing: Drawing[Any]) -> str:
    winners = drawing.view.winners
    if len(winners) == drawing.view.players:
        return drawing.say("drawn-draw")
    if winners == (drawing.view.seat,):
        return drawing.say("drawn-you-win")
    if len(winners) > 2:
        return drawing.say("drawn-shared-win", count=len(winners))
    names = drawing.look.words.listed(short_name(drawing, seat) for seat in winners)
    return drawing.say("drawn-wins", names=names, count=len(winners))


def score_row(
    drawing: Drawing[Any], seat: int, row: Box, gains: bool = True, mark: str | None = ""
) -> Box:
    """One seat's row, for a sheet with a layout of its own. Returns the room left in it."""
    canvas, view, player = drawing.canvas, drawing.view, drawing.players[seat]
    won, y = seat in view.winners, row.centre[1]
    bright, plain, quiet = (INK, INK, INK) if won else (GOLD, PAPER, pale(canvas.felt))
    canvas.put(panel(row.width, row.height, GOLD if won else deep(canvas.felt), 22), *row.centre)
    is_crowded = view.players > MOST_WITH_ROOM  # a row then has one line, and so no saying
    portrait = drawing.portrait(seat, min(row.height - 4, 56 if is_crowded else 104))
    seated = canvas.put(portrait, row.x + 10, y, "lm")
    seats.react(canvas, player, seated)
    x = seated.right + 14
    width = 370 if any(one.says for one in drawing.players) and not is_crowded else 260
    aside = "" if is_crowded else saying(drawing, seat)
    name = seats.name(drawing.look.words, player, 34 if aside else 40, plain, width)
    canvas.put(name, x, y - (18 if aside else 0), "lm")
    if aside:
        canvas.put(label(aside, 28, quiet, width, 0.55), x, y + 22, "lm")
    end = row.right - 20
    if mark is not None:
        score = label(f"{mark} {view.scores[seat]}", 52, plain, _SCORE_WIDTH - 8, 0.4)
        canvas.put(score, end, y, "rm")
        end -= _SCORE_WIDTH
    if gains and (gain := view.scores[seat] - view.scores_at_deal[seat]):
        canvas.put(label(f"{gain:+}", 38, bright, _GAIN_WIDTH - 10, 0.5), end, y, "rm")
    end -= _GAIN_WIDTH if gains else 0
    height = 54 if is_crowded else min(row.height - 10, 140)
    return Box(x + width + 16, y - height // 2, end - x - width - 16, height)
