"""War: each side's pile and turned card, over a field that fills up when they tie."""

from collections.abc import Sequence

from PIL import ImageDraw

from render import endings
from render.backs import back
from render.canvas import WIDTH, Box
from render.cards import Mood, card_width, face
from render.catalogue import Words
from render.colours import GOLD, INK, PAPER, deep, pale, shaded
from render.drawing import Drawing, Scene
from render.hands import outline, pile, stock
from render.seats import SEAT_HEIGHT, SEAT_WIDTH
from render.shapes import panel
from render.text import label, pill
from rules import Card, Rank, Suit
from rules.games.war import Flipped, WarView

FELT = "#8f2f3c"
EMBLEMS = (Card(Rank.ACE, Suit.SPADES), Card(Rank.ACE, Suit.HEARTS), "⚔️")

_SIDES = (-1, 1)
_CARD_HEIGHT = 264
_CARDS_Y = 340
_FIELD = Box(28, 512, 1044, 160)
_CHART = Box(130, 478, 930, 190)
_CHART_POINTS = 186


def goal(view: WarView, words: Words) -> str:
    return words.say("war-drawn-goal")


def draw(drawing: Drawing[WarView]) -> None:
    """A finished battle stays on the table until the next flip."""
    view, canvas = drawing.view, drawing.canvas
    finished = None if any(view.table) else view.last_battle
    flips = finished.table if finished else view.table
    wars = finished.wars if finished else view.wars
    canvas.put(panel(_FIELD.width, _FIELD.height, shaded(FELT), 24), *_FIELD.centre)
    for seat, side in enumerate(_SIDES):
        box = Box(388 + side * 362, 96, SEAT_WIDTH, SEAT_HEIGHT)
        drawing.plate(seat, drawing.say("war-drawn-cards", count=view.piles[seat]), box)
        stock(canvas, drawing.look, view.piles[seat], box.centre[0], _CARDS_Y, 220)
        won = finished.cards if finished and finished.winner == seat else 0
        _turned(drawing, flips[seat], WIDTH // 2 + side * 106, won, lost=bool(finished) and not won)
        if wars:
            half = _FIELD.inset(14 + seat * 522, 14, 536 - seat * 522, 14)
            _laid(drawing, flips[seat], half)
    if wars:
        canvas.put(
            pill(drawing.say("war-drawn-war", depth=wars), 48, GOLD, INK, 370), WIDTH / 2, 140
        )
    else:
        battle = drawing.say("war-drawn-battle", number=view.battles + (not finished))
        canvas.put(label(battle, 40), WIDTH / 2, 140)
        canvas.put(label(drawing.say("war-drawn-tie"), 36, pale(FELT)), *_FIELD.centre)


def draw_ending(drawing: Drawing[WarView]) -> None:
    battle = drawing.view.last_battle
    assert battle is not None
    endings.headline(drawing)
    rooms = endings.score_rows(drawing, gains=False, area=endings.ROWS._replace(height=240))
    for seat, room in rooms.items():
        _laid(drawing, battle.table[seat], room)
    _chart(drawing)


def _turned(
    drawing: Drawing[WarView], flips: Sequence[Flipped], x: int, won: int, lost: bool
) -> None:
    if not flips:
        drawing.canvas.put(outline(card_width(_CARD_HEIGHT), _CARD_HEIGHT), x, _CARDS_Y)
        return
    mood = Mood.LIT if won else Mood.DIM if lost else Mood.PLAIN
    box = pile(drawing.canvas, drawing.card(flips[-1].card, _CARD_HEIGHT, mood), x, _CARDS_Y)
    if won:
        tag = pill(drawing.say("war-drawn-takes", count=won), 34, GOLD)
        drawing.canvas.put(tag, x, box.bottom + 6)


def _laid(drawing: Drawing[WarView], flips: Sequence[Flipped], box: Box) -> None:
    """All that one side has put down in a battle, in order. Backs take less room than faces."""
    cards = [card for flip in flips for card in (*[None] * flip.face_down, flip.card)]
    width = card_width(box.height)
    steps = [width // 4 if card is None else width + 4 for card in cards[:-1]]
    squeeze = min(1, (box.width - width) / max(1, sum(steps)))
    steps = [max(1, int(step * squeeze)) for step in steps]
    x = box.centre[0] - (sum(steps) + width) // 2
    for card, step in zip(cards, [*steps, width], strict=True):
        if card is None:
            image = back(drawing.look.back, width, box.height, emblem=False)
        else:
            image = face(card, width, box.height, drawing.look.four_colours, shown=max(step, 20))
        drawing.canvas.put(image, x, box.y, "lt")
        x += step


def _chart(drawing: Drawing[WarView]) -> None:
    """The deck from top to bottom, shared between the two through the game."""
    canvas, history = drawing.canvas, drawing.view.pile_history
    last, deck = len(history) - 1, sum(history[0])
    count = min(last, _CHART_POINTS)
    border = [
        (
            _CHART.x + _CHART.width * point / count,
            _CHART.y + _CHART.height * history[round(last * point / count)][0] / deck,
        )
        for point in range(count + 1)
    ]
    pen = ImageDraw.Draw(canvas.image)
    pen.rectangle((_CHART.x, _CHART.y, _CHART.right, _CHART.bottom), deep(FELT))
    pen.polygon([(_CHART.x, _CHART.y), *border, (_CHART.right, _CHART.y)], pale(FELT))
    for x in range(_CHART.x, _CHART.right - 10, 24):
        pen.line((x, _CHART.centre[1], x + 10, _CHART.centre[1]), FELT, 3)
    for seat, y in enumerate((_CHART.y + 46, _CHART.bottom - 46)):
        canvas.put(drawing.portrait(seat, 84), _CHART.x - 10, y, "rm")
    caption = drawing.say("war-drawn-chart", count=last)
    canvas.put(label(caption, 32, PAPER), _CHART.centre[0], _CHART.y - 26)


SCENE = Scene(
    felt=FELT, is_round=False, emblems=EMBLEMS, goal=goal, draw=draw, draw_ending=draw_ending
)
