"""Old Maid: the offered hand is a numbered fan in the middle. Pairs lie by their owners."""

from math import ceil

from PIL import Image

from render import endings, words
from render.backs import back
from render.canvas import Box, Canvas
from render.cards import Mood, card_width, position_tag
from render.colours import GOLD, INK, PAPER
from render.sprites import sprite
from render.table import Table
from render.text import label
from rules.games.old_maid import MaidView, Took
from rules.pictures import OLD_MAID

FELT = "#6d4492"
IS_ROUND = True
EMBLEMS = ("🐱", "🐱", OLD_MAID.symbol)

_CAPTION = 42
_NARROWEST_CARD = 52


def goal(view: MaidView) -> str:
    limit = view.options.maids_to_end
    return words.AVOID_THE_MAID if limit == 1 else words.maids_to_end(limit)


def draw(table: Table[MaidView]) -> None:
    view = table.view
    for seat in range(view.players):
        table.plate(seat, _note(view, seat))
        laid = [picture.symbol for picture in view.pairs[seat]]
        table.held_and_laid(seat, view.hand_sizes[seat], laid)
    _offer(table)
    table.own_hand()


def draw_ending(table: Table[MaidView]) -> None:
    view, canvas, loser = table.view, table.canvas, table.view.loser
    assert loser is not None
    news = words.left_with_maid(endings.short_name(table, loser))
    endings.headline(table, of_hand=news, of_game=news, emblems=OLD_MAID.symbol * 2)
    marks = [OLD_MAID.symbol] * view.players
    rooms = endings.score_rows(table, gains=False, lowest_first=True, marks=marks)
    for seat, room in rooms.items():
        if seat == loser:
            canvas.put(table.card(OLD_MAID.symbol, room.height, Mood.LIT), *room.centre)
        elif seat in view.winners:
            canvas.put(label(words.WINNER, 38, INK), *room.centre)
        else:
            canvas.put(label(words.SAFE, 38, GOLD), *room.centre)


def _note(view: MaidView, seat: int) -> str:
    if not view.hand_sizes[seat]:
        return words.SAFE
    took = next((event for event in view.steps[-1].events if isinstance(event, Took)), None)
    if seat == view.seat and took and took.card:
        return (words.you_took if took.seat == seat else words.you_gave)(took.card.symbol)
    if view.options.maids_to_end > 1:
        return words.tally(OLD_MAID.symbol, view.scores[seat])
    return words.pairs(len(view.pairs[seat]))


def _offer(table: Table[MaidView]) -> None:
    """Drawn from the number of cards alone, so that nothing can give the Old Maid away."""
    view, room = table.view, table.ring.middle
    assert view.giver is not None
    fan = _fan(table.look.back, view.hand_sizes[view.giver], room.width, room.height - _CAPTION)
    x, y = room.centre
    top = table.canvas.put(fan, x, y + _CAPTION / 2).y
    giver = endings.short_name(table, view.giver)
    caption = words.YOU_OFFER if view.giver == view.seat else words.offers(giver)
    table.canvas.put(label(caption, 32, PAPER, room.width, 0.6), x, top - _CAPTION / 2)


@sprite
def _fan(back_id: str, count: int, width: int, height: int) -> Image.Image:
    rows = 1 if count * _NARROWEST_CARD <= width else 2
    across, pitch = ceil(count / rows), min(height // rows, 220)
    canvas = Canvas.clear(width, pitch * rows)
    for row in range(rows):
        positions = range(row * across + 1, min(count, (row + 1) * across) + 1)
        _arc(canvas, back_id, positions, Box(0, row * pitch, width, pitch), across)
    return canvas.image


def _arc(canvas: Canvas, back_id: str, positions: range, box: Box, across: int) -> None:
    """Cards that lean out from the middle, each with its number where the next cannot cover it."""
    height = round(box.height * 0.82)
    width = min(max(card_width(height), _NARROWEST_CARD + 8), round(box.width / across * 1.3))
    step = min(width + 4, (box.width - width - 16) // max(1, across - 1))
    half = (len(positions) - 1) / 2
    # A clear margin lets the edges come out smooth when the card is turned.
    card = back(back_id, width, height, emblem=False).image().crop((-2, -2, width + 2, height + 2))
    tags = []
    for place, position in enumerate(positions):
        lean = (place - half) / max(half, 2)
        x = box.centre[0] + (place - half) * step
        y = box.y + box.height * (0.44 + 0.08 * lean**2)
        canvas.put(card.rotate(-8 * lean, Image.Resampling.BILINEAR, expand=True), x, y)
        tags.append((position, x - max(0, width - step) / 2, y))
    size = min(72, max(44, step - 12), width - 10)
    for position, x, y in tags:
        canvas.put(position_tag(position, size, PAPER, INK), x, y)
