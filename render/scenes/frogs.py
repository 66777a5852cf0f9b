"""Frogs in the Pond: the trick in the middle by seat, with the pond and the last trick above."""

from PIL import Image

from render import compass
from render.catalogue import Words
from render.drawing import Drawing, Scene
from render.paint.canvas import Canvas
from render.paint.colours import INK, PAPER, WATER, pale
from render.paint.shapes import emoji, panel, svg
from render.paint.sprites import sprite
from render.pieces.backs import back
from render.pieces.cards import Mood, card_width, face
from render.pieces.hands import pile
from render.pieces.seats import TEAMS
from render.sheets import endings
from render.text.lettering import lettered
from render.text.lines import label, pill
from rules import Card, Rank, Suit
from rules.games.frogs import POINTS, SPADE_JACK_PENALTY, FrogsView

FELT = "#44782c"
EMBLEMS = (Card(Rank.FIVE, Suit.SPADES), Card(Rank.TEN, Suit.HEARTS), "🐸")

_POND = compass.CORNER.inset(left=4, top=2, right=4, bottom=20)


def goal(view: FrogsView, words: Words) -> str:
    return words.say("drawn-first-to", score=view.options.winning_score)


def draw(drawing: Drawing[FrogsView]) -> None:
    view, canvas = drawing.view, drawing.canvas
    last = view.last_trick
    gain = f"{last.points:+}" if last else ""
    compass.seats(drawing, lambda at: drawing.say("drawn-points", count=view.scores[at]), gain=gain)
    compass.trick(drawing)
    canvas.put(_pond(drawing.look.back, _POND.width, _POND.height), *_POND.centre)
    frogs = pill(str(view.frogs_left), 36, INK, PAPER)
    canvas.put(frogs, _POND.x + 216, _POND.centre[1] + 14, "lm")
    if last and (room := compass.last_trick(drawing, gain, columns=5)):
        x = room.centre[0]
        canvas.put(face(last.frog, 56, 76, drawing.look.four_colours), x, room.y, "mt")
        canvas.put(emoji("🐸", 44), x, room.y + 100)
    penalty = drawing.say("frogs-drawn-spade-jack") if view.options.spade_jack_penalty else ""
    canvas.put(_values(penalty), compass.FOOT.x + 2, compass.FOOT.bottom, "lb")
    compass.hand(drawing)


def draw_ending(drawing: Drawing[FrogsView]) -> None:
    view, canvas, trick = drawing.view, drawing.canvas, drawing.view.last_trick
    assert trick is not None
    over = drawing.say("drawn-hand-over", number=view.hand_number)
    endings.headline(drawing, compass.who_took_last(drawing, over))
    marks = TEAMS[:2] * 2 if view.options.teams else ()
    for seat, room in endings.score_rows(drawing, marks=marks).items():
        mood = Mood.LIT if seat == trick.winner else Mood.PLAIN
        x, y = room.centre
        played = canvas.put(drawing.card(trick.cards[seat], room.height, mood), x - 24, y, "rm")
        if seat == trick.winner:
            frog = canvas.put(drawing.card(trick.frog, room.height), played.right + 10, y, "lm")
            canvas.put(emoji("🐸", 48), frog.right + 2, frog.bottom, "lb")


@sprite
def _pond(back_id: str, width: int, height: int) -> Image.Image:
    pad, y = "M0 0L22 -9A26 17 0 1 0 25 5Z", height / 2
    pond = Canvas(
        svg(
            width,
            height,
            f'<path transform="scale({width / 322} {height / 166})" fill="{WATER}" '
            f'stroke="{pale(FELT)}" stroke-width="5" d="M6 84C6 26 70 4 150 8'
            'C230 0 316 22 316 80C316 140 250 164 168 158C80 168 6 142 6 84Z"/>'
            f'<path fill="#77b255" transform="translate(72 {y + 12}) scale(1.5)" d="{pad}"/>',
        )
    )
    pond.put(emoji("🐸", 56), 70, y - 6)
    pond.put(emoji("🪷", 36), 286, y - 12)
    card = round(height * 0.7)
    pile(pond, back(back_id, card_width(card), card), 168, y - 6, 3)
    return pond.image


@lettered
def _values(penalty_card: str) -> Image.Image:
    """The cards that score, each over its points."""
    values = [(str(rank), points) for rank, points in POINTS.items()]
    values += [(penalty_card, SPADE_JACK_PENALTY)] if penalty_card else []
    canvas = Canvas.clear(343, 76)
    pitch = 343 // len(values)
    for place, (rank, points) in enumerate(values):
        x = (place + 0.5) * pitch
        canvas.put(panel(pitch - 2, 38, pale(FELT), 8), x, 21)
        canvas.put(label(rank, 28, INK, pitch - 3, 0.4), x, 21)
        canvas.put(label(f"{points:+}", 28, PAPER, pitch - 1, 0.4), x, 57)
    return canvas.image


SCENE = Scene(
    felt=FELT,
    is_round=True,
    emblems=EMBLEMS,
    goal=goal,
    draw=draw,
    draw_ending=draw_ending,
    recalls=1,
)
