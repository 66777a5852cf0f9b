"""Frogs in the Pond: the trick in the middle by seat, with the pond and the last catch above."""

from PIL import Image

from render import endings
from render.backs import back
from render.canvas import WIDTH, Box, Canvas
from render.cards import Mood, card_width
from render.catalogue import Words
from render.colours import GOLD, INK, PAPER, WATER, pale, shaded, suit_colour
from render.drawing import Drawing, Scene
from render.hands import outline, pile
from render.seats import TEAMS, holding
from render.shapes import emoji, panel, pip, svg
from render.sprites import sprite
from render.text import label, pill
from rules import Card, Rank, Suit
from rules.games.frogs import POINTS, SPADE_JACK_PENALTY, FrogsView, Play, TrickTaken

FELT = "#44782c"
EMBLEMS = (Card(Rank.FIVE, Suit.SPADES), Card(Rank.TEN, Suit.HEARTS), "🐸")

_POND = Box(28, 94, 322, 166)
_CATCH = Box(750, 96, 322, 160)


def goal(view: FrogsView, words: Words) -> str:
    return words.say("drawn-first-to", score=view.options.winning_score)


def draw(drawing: Drawing[FrogsView]) -> None:
    view, canvas = drawing.view, drawing.canvas
    _seats(drawing)
    _trick(drawing)
    canvas.put(_pond(drawing.look.back, view.frogs_left), *_POND.centre)
    if view.last_trick:
        _catch(drawing, view.last_trick)
    penalty = drawing.say("frogs-drawn-spade-jack") if view.options.spade_jack_penalty else ""
    canvas.put(_values(penalty), 28, 672, "lb")
    drawing.own_hand({card for card in view.hand if Play(card) in view.legal_moves})


def draw_ending(drawing: Drawing[FrogsView]) -> None:
    view, canvas, trick = drawing.view, drawing.canvas, drawing.view.last_trick
    assert trick is not None
    taker = endings.short_name(drawing, trick.winner)
    endings.headline(drawing, drawing.say("frogs-drawn-took-last-trick", name=taker))
    marks = TEAMS[:2] * 2 if view.options.teams else ()
    for seat, room in endings.score_rows(drawing, marks=marks).items():
        mood = Mood.LIT if seat == trick.winner else Mood.PLAIN
        x, y = room.centre
        played = canvas.put(drawing.card(trick.cards[seat], room.height, mood), x - 24, y, "rm")
        if seat == trick.winner:
            frog = canvas.put(drawing.card(trick.frog, room.height), played.right + 10, y, "lm")
            canvas.put(emoji("🐸", 48), frog.right - 4, frog.bottom, "mb")


def _seats(drawing: Drawing[FrogsView]) -> None:
    view = drawing.view
    for seat, box in enumerate(drawing.ring.seats):
        place = (seat - (view.seat or 0)) % view.players
        if place % 2:
            box = box._replace(y=278 if view.seat is not None else 330)
        elif place == 0 and view.seat is None and not drawing.open_views:
            box = box._replace(y=584)
        points = drawing.say("drawn-points", count=view.scores[seat])
        drawing.plate(seat, f"{TEAMS[seat % 2]} {points}" if view.options.teams else points, box)
        if place % 2 or drawing.open_views:
            drawing.held(seat, view.hand_sizes[seat], holding(box))


def _trick(drawing: Drawing[FrogsView]) -> None:
    """A finished trick stays until the next is led."""
    view, canvas = drawing.view, drawing.canvas
    finished = None if any(view.trick) else view.last_trick
    top = 268 if drawing.open_views else 184
    bottom = 500 if drawing.open_views else 578 if view.seat is None else 462
    height = min(170, (bottom - top) // 2 - 3)
    across, down = card_width(height) + 8, height // 2 + 3
    for seat, card in enumerate(finished.cards if finished else view.trick):
        place = (seat - (view.seat or 0)) % view.players
        dx, dy = ((0, down), (-across, 0), (0, -down), (across, 0))[place]
        x, y = WIDTH / 2 + dx, (top + bottom) / 2 + dy
        if card is None:
            canvas.put(outline(card_width(height), height), x, y)
        elif finished:
            mood = Mood.LIT if seat == finished.winner else Mood.DIM
            canvas.put(drawing.card(card, height, mood), x, y)
        else:
            canvas.put(drawing.card(card, height), x, y)
    if view.led:
        led = _led(view.led, drawing.say("frogs-drawn-led"), drawing.look.four_colours)
        canvas.put(led, WIDTH / 2 + card_width(height) / 2 + 10, top + height / 4, "lm")


@sprite
def _led(suit: Suit, text: str, four_colours: bool) -> Image.Image:
    tag = Canvas(panel(112, 46, pale(FELT), 23).image())
    tag.put(pip(suit, 32, suit_colour(suit, four_colours)), 28, 23)
    tag.put(label(text, 30, INK, 54), 50, 23, "lm")
    return tag.image


def _catch(drawing: Drawing[FrogsView], trick: TrickTaken) -> None:
    """The frog that came with the last trick, who took them, and for how much."""
    canvas = drawing.canvas
    canvas.put(panel(_CATCH.width, _CATCH.height, shaded(FELT), 24), *_CATCH.centre)
    frog = canvas.put(drawing.card(trick.frog, 136), _CATCH.x + 12, _CATCH.centre[1], "lm")
    canvas.put(emoji("🐸", 52), frog.right - 8, frog.bottom + 6, "mb")
    x = frog.right + 22
    caption = drawing.say("frogs-drawn-last-trick")
    canvas.put(label(caption, 30, pale(FELT), 170), x, _CATCH.y + 32, "lm")
    taker = canvas.put(drawing.portrait(trick.winner, 76), x, _CATCH.y + 100, "lm")
    canvas.put(label(f"{trick.points:+}", 48, GOLD, 96), taker.right + 8, taker.centre[1], "lm")


@sprite
def _pond(back_id: str, frogs: int) -> Image.Image:
    pad = "M0 0L22 -9A26 17 0 1 0 25 5Z"
    pond = Canvas(
        svg(
            _POND.width,
            _POND.height,
            f'<path fill="{WATER}" stroke="{pale(FELT)}" stroke-width="5" d="M6 84C6 26 70 4 150 8'
            'C230 0 316 22 316 80C316 140 250 164 168 158C80 168 6 142 6 84Z"/>'
            f'<g fill="#77b255"><path transform="translate(66 112) scale(1.7)" d="{pad}"/>'
            f'<path transform="translate(266 52) scale(-1 1)" d="{pad}"/></g>',
        )
    )
    pond.put(emoji("🐸", 66), 64, 84)
    pond.put(emoji("🪷", 40), 266, 40)
    pile(pond, back(back_id, 84, 116), 168, 78, frogs)
    pond.put(pill(str(frogs), 36, INK, PAPER), 218, 106, "lm")
    return pond.image


@sprite
def _values(penalty_card: str) -> Image.Image:
    """The cards that score, each over its points."""
    values = [(str(rank), points) for rank, points in POINTS.items()]
    values += [(penalty_card, SPADE_JACK_PENALTY)] if penalty_card else []
    canvas = Canvas.clear(322, 78)
    pitch = 322 // len(values)
    for place, (rank, points) in enumerate(values):
        x = (place + 0.5) * pitch
        canvas.put(panel(pitch - 5, 42, pale(FELT), 8), x, 21)
        canvas.put(label(rank, 28, INK, pitch - 9, 0.4), x, 21)
        canvas.put(label(f"{points:+}", 26, PAPER, pitch - 2, 0.4), x, 61)
    return canvas.image


SCENE = Scene(
    felt=FELT, is_round=True, emblems=EMBLEMS, goal=goal, draw=draw, draw_ending=draw_ending
)
