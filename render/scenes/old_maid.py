"""Old Maid: the offered hand is a numbered fan in the middle. Pairs lie by their owners."""

from math import ceil

from PIL import Image

from render import endings
from render.backs import back
from render.canvas import Box, Canvas
from render.cards import Mood, card_width, position_tag
from render.catalogue import Words
from render.colours import GOLD, INK, PAPER
from render.drawing import Drawing, Scene
from render.sprites import sprite
from render.text import label
from rules.games.old_maid import MaidView, Took
from rules.pictures import OLD_MAID

FELT = "#6d4492"
EMBLEMS = ("🐱", "🐱", OLD_MAID.symbol)

_CAPTION = 42
_NARROWEST_CARD = 52


def goal(view: MaidView, words: Words) -> str:
    return words.say("old-maid-drawn-goal", count=view.options.maids_to_end)


def draw(drawing: Drawing[MaidView]) -> None:
    view = drawing.view
    for seat in range(view.players):
        drawing.plate(seat, _note(drawing, seat))
        laid = [picture.symbol for picture in view.pairs[seat]]
        drawing.held_and_laid(seat, view.hand_sizes[seat], laid)
    _offer(drawing)
    drawing.own_hand()


def draw_ending(drawing: Drawing[MaidView]) -> None:
    view, canvas, loser = drawing.view, drawing.canvas, drawing.view.loser
    assert loser is not None
    news = drawing.say("old-maid-drawn-loser", name=endings.short_name(drawing, loser))
    endings.headline(drawing, of_hand=news, of_game=news, emblems=OLD_MAID.symbol * 2)
    marks = [OLD_MAID.symbol] * view.players
    rooms = endings.score_rows(drawing, gains=False, lowest_first=True, marks=marks)
    for seat, room in rooms.items():
        if seat == loser:
            canvas.put(drawing.card(OLD_MAID.symbol, room.height, Mood.LIT), *room.centre)
        elif seat in view.winners:
            canvas.put(label(drawing.say("old-maid-drawn-winner"), 38, INK), *room.centre)
        else:
            canvas.put(label(drawing.say("old-maid-drawn-safe"), 38, GOLD), *room.centre)


def _note(drawing: Drawing[MaidView], seat: int) -> str:
    view = drawing.view
    if not view.hand_sizes[seat]:
        return drawing.say("old-maid-drawn-safe")
    took = next((event for event in view.steps[-1].events if isinstance(event, Took)), None)
    if seat == view.seat and took and took.card:
        if took.seat == seat:
            return drawing.say("old-maid-drawn-you-took", card=took.card.symbol)
        return drawing.say("old-maid-drawn-you-gave", card=took.card.symbol)
    if view.options.maids_to_end > 1:
        return f"{OLD_MAID.symbol} × {view.scores[seat]}"
    return drawing.say("drawn-pairs", count=len(view.pairs[seat]))


def _offer(drawing: Drawing[MaidView]) -> None:
    """Drawn from the number of cards alone, so that nothing can give the Old Maid away."""
    view, room = drawing.view, drawing.ring.middle
    assert view.giver is not None
    fan = _fan(drawing.look.back, view.hand_sizes[view.giver], room.width, room.height - _CAPTION)
    x, y = room.centre
    top = drawing.canvas.put(fan, x, y + _CAPTION / 2).y
    if view.giver == view.seat:
        caption = drawing.say("old-maid-drawn-you-offer")
    else:
        caption = drawing.say("old-maid-drawn-offers", name=endings.short_name(drawing, view.giver))
    drawing.canvas.put(label(caption, 32, PAPER, room.width, 0.6), x, top - _CAPTION / 2)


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


SCENE = Scene(
    felt=FELT, is_round=True, emblems=EMBLEMS, goal=goal, draw=draw, draw_ending=draw_ending
)
