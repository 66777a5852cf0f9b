"""War: each side's pile and turned card, over the latest battles or the cards of a war."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from PIL import Image, ImageDraw

from render.catalogue import Words
from render.drawing import Drawing, Scene
from render.paint.canvas import WIDTH, Box, Canvas
from render.paint.colours import GOLD, INK, PAPER, deep, pale, shaded
from render.paint.shapes import disc, emoji, panel
from render.paint.sprites import sprite
from render.pieces import tags
from render.pieces.backs import back, edge
from render.pieces.cards import Mood, card_width, face
from render.pieces.hands import outline, pile, stock
from render.pieces.ring import LEFT, RIGHT, SEAT_WIDTH, TOP
from render.sheets import endings
from render.text.lines import label, pill
from rules import Card, Event, Rank, Suit
from rules.games.war import BattleEnded, Flipped, WarView
from rules.view import Step

FELT = "#8f2f3c"
EMBLEMS = (Card(Rank.ACE, Suit.SPADES), Card(Rank.ACE, Suit.HEARTS), "⚔️")

_SIDES = (-1, 1)
_CARD_HEIGHT = 250
_CARDS_Y = 322
_PILE_Y, _PILE_HEIGHT = 344, 200
_CARDS_TO_AN_EDGE, _EDGE = 3, 10
_SHARE = Box(28, 474, 1044, 26)
_FIELD = Box(28, 512, 1044, 164)
_LATEST = 6  # battles in the field
_NARROWEST_FACE = 32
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
    canvas.put(panel(_FIELD.width, _FIELD.height, shaded(canvas.felt), 24), *_FIELD.centre)
    for seat, side in enumerate(_SIDES):
        box = Box((LEFT, RIGHT)[seat], TOP, SEAT_WIDTH, 130)
        drawing.plate(seat, drawing.say("war-drawn-cards", count=view.piles[seat]), box)
        drawing.action(seat, _action, box)
        _pile(drawing, seat, box.centre[0] + side * 8)
        mood = Mood.PLAIN if not finished else Mood.LIT if finished.winner == seat else Mood.DIM
        # Halfway through a war, the tied card of the side yet to flip is no longer the one to beat.
        is_behind = not finished and len(flips[seat]) < len(flips[1 - seat]) and view.turn == seat
        _turned(drawing, () if is_behind else flips[seat], WIDTH // 2 + side * 97, mood)
        if wars:
            half = _FIELD.inset(14 + seat * 522, 14, 536 - seat * 522, 14)
            _laid(drawing, flips[seat], half)
    _share(drawing)
    if wars:
        canvas.put(
            pill(drawing.say("war-drawn-war", depth=wars), 48, GOLD, INK, 370), WIDTH / 2, 134
        )
    else:
        battle = drawing.say("war-drawn-battle", number=view.battles + (not finished))
        canvas.put(label(battle, 44, PAPER, 360), WIDTH / 2, 134)
        _latest(drawing)


def draw_ending(drawing: Drawing[WarView]) -> None:
    battle = drawing.view.last_battle
    assert battle is not None
    endings.headline(drawing)
    rooms = endings.score_rows(drawing, gains=False, area=endings.ROWS._replace(height=240))
    for seat, room in rooms.items():
        _laid(drawing, battle.table[seat], room)
    _chart(drawing)


def abridge_ending(view: WarView) -> WarView:
    """Only the battles on the chart. The last stands in for the rest, which are only counted."""
    battles = [event for event in view.events if isinstance(event, BattleEnded)]
    charted = set(_charted(len(battles)))
    kept = (one if number in charted else battles[-1] for number, one in enumerate(battles, 1))
    return replace(view, steps=(Step(None, tuple(kept)),))


def _action(drawing: Drawing[WarView], seat: int, events: Sequence[Event]) -> str:
    """How the last battle went for this side, and any card that it has turned up since."""
    result = flipped = ""
    for event in events:
        match event:
            case Flipped(who, down, card) if who == seat:
                flipped = drawing.say("war-drawn-flipped", card=drawing.written(card), down=down)
            case BattleEnded(winner, cards=cards) if winner == seat:
                result, flipped = drawing.say("war-drawn-took", count=cards), ""
            case BattleEnded(_, table):
                lost = sum(flip.face_down + 1 for flip in table[seat])
                last = drawing.written(table[seat][-1].card)
                result, flipped = drawing.say("war-drawn-lost", count=lost, card=last), ""
    return tags.clauses(result, flipped)


def _pile(drawing: Drawing[WarView], seat: int, x: int) -> None:
    """Spread out by its size, so that a run can be followed without reading the numbers."""
    count, side = drawing.view.piles[seat], _SIDES[seat]
    under, width = count // _CARDS_TO_AN_EDGE, card_width(_PILE_HEIGHT)
    x -= side * under * _EDGE // 2
    for place in range(under, 0, -1):
        card = edge(drawing.look.back, width, _PILE_HEIGHT)
        drawing.canvas.put(card, x + side * place * _EDGE, _PILE_Y)
    stock(drawing.canvas, drawing.look, count, x, _PILE_Y, _PILE_HEIGHT)


def _share(drawing: Drawing[WarView]) -> None:
    """A tug of war: the deck from end to end, with each side's pile on their side of a knot."""
    canvas, (left, right) = drawing.canvas, drawing.view.piles
    knot = _SHARE.x + 24 + (_SHARE.width - 48) * (52 + left - right) // 104
    pen = ImageDraw.Draw(canvas.image)
    pen.rounded_rectangle((*_SHARE[:2], _SHARE.right, _SHARE.bottom), 13, deep(canvas.felt))
    pen.rounded_rectangle((*_SHARE[:2], knot, _SHARE.bottom), 13, pale(canvas.felt))
    pen.line((WIDTH // 2, _SHARE.y, WIDTH // 2, _SHARE.bottom), canvas.felt, 4)
    canvas.put(_knot(), knot, _SHARE.centre[1])


@sprite
def _knot() -> Image.Image:
    knot = Canvas(disc(48, INK, GOLD, 4).image())
    knot.put(emoji("⚔️", 32), 24, 24)
    return knot.image


def _latest(drawing: Drawing[WarView]) -> None:
    """The last few battles, oldest first, each with its winning card raised."""
    canvas, (x, y) = drawing.canvas, _FIELD.centre
    events = (event for step in reversed(drawing.view.steps) for event in step.events)
    battles = [*islice((event for event in events if isinstance(event, BattleEnded)), _LATEST)]
    if not battles:
        canvas.put(label(drawing.say("war-drawn-tie"), 40, pale(canvas.felt)), x, y)
    for age, battle in enumerate(battles):
        middle = x + ((len(battles) - 1) / 2 - age) * (_FIELD.width // _LATEST)
        for seat, side in enumerate(_SIDES):
            mood, lift = (Mood.LIT, 12) if seat == battle.winner else (Mood.DIM, -12)
            card = face(battle.table[seat][-1].card, 68, 108, drawing.look.four_colours, mood)
            canvas.put(card, middle + side * 35, y - lift)


def _turned(drawing: Drawing[WarView], flips: Sequence[Flipped], x: int, mood: Mood) -> None:
    if not flips:
        drawing.canvas.put(outline(card_width(_CARD_HEIGHT), _CARD_HEIGHT), x, _CARDS_Y)
        return
    pile(drawing.canvas, drawing.card(flips[-1].card, _CARD_HEIGHT, mood), x, _CARDS_Y)


def _laid(drawing: Drawing[WarView], flips: Sequence[Flipped], box: Box) -> None:
    """All that one side has put down in a battle, in order. Backs take less room than faces."""
    if not flips:
        return
    width = card_width(box.height)
    flips = flips[-1 - (box.width - width) // _NARROWEST_FACE :]
    cards = [card for flip in flips for card in (*[None] * flip.face_down, flip.card)]
    faces, room = max(1, len(flips) - 1), box.width - width
    face_step = max(_NARROWEST_FACE, min(width + 4, room * 2 // 3 // faces))
    back_step = min(width // 4, (room - face_step * faces) // max(1, cards.count(None)))
    steps = [max(0, back_step) if card is None else face_step for card in cards[:-1]]
    x = box.centre[0] - (sum(steps) + width) // 2
    for card, step in zip(cards, [*steps, width], strict=True):
        if card is None:
            image = back(drawing.look.back, width, box.height, emblem=False)
        else:
            image = face(card, width, box.height, drawing.look.four_colours, shown=step)
        drawing.canvas.put(image, x, box.y, "lt")
        x += step


def _chart(drawing: Drawing[WarView]) -> None:
    """The deck from top to bottom, shared between the two through the game."""
    canvas, history = drawing.canvas, drawing.view.pile_history
    last, deck = len(history) - 1, sum(history[0])
    charted = _charted(last)
    border = [
        (
            _CHART.x + _CHART.width * point / (len(charted) - 1),
            _CHART.y + _CHART.height * history[battle][0] / deck,
        )
        for point, battle in enumerate(charted)
    ]
    pen = ImageDraw.Draw(canvas.image)
    pen.rectangle((_CHART.x, _CHART.y, _CHART.right, _CHART.bottom), deep(canvas.felt))
    pen.polygon([(_CHART.x, _CHART.y), *border, (_CHART.right, _CHART.y)], pale(canvas.felt))
    for x in range(_CHART.x, _CHART.right - 10, 24):
        pen.line((x, _CHART.centre[1], x + 10, _CHART.centre[1]), canvas.felt, 3)
    for seat, y in enumerate((_CHART.y + 46, _CHART.bottom - 46)):
        canvas.put(drawing.portrait(seat, 84), _CHART.x - 10, y, "rm")
    caption = drawing.say("war-drawn-chart", count=last)
    canvas.put(label(caption, 32, PAPER), _CHART.centre[0], _CHART.y - 26)


def _charted(battles: int) -> list[int]:
    """After how many battles the chart has each of its points, from the deal to the end."""
    count = min(battles, _CHART_POINTS)
    return [round(battles * point / count) for point in range(count + 1)]


SCENE = Scene(
    felt=FELT,
    is_round=False,
    emblems=EMBLEMS,
    goal=goal,
    draw=draw,
    draw_ending=draw_ending,
    recalls=40,
    abridge_ending=abridge_ending,
)
