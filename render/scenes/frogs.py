"""Frogs in the Pond: the trick in the middle by seat, with the pond and the last catch above."""

from PIL import Image

from render import endings, words
from render.backs import back
from render.canvas import WIDTH, Box, Canvas
from render.cards import Mood, card_width
from render.colours import GOLD, INK, PAPER, WATER, pale, shaded, suit_colour
from render.hands import outline, pile
from render.seats import holding, portrait
from render.shapes import emoji, panel, pip, svg
from render.sprites import sprite
from render.table import Table
from render.text import label, pill
from rules import Card, Rank, Suit
from rules.games.frogs import POINTS, SPADE_JACK_PENALTY, FrogsView, Play, TrickTaken

FELT = "#44782c"
IS_ROUND = True
EMBLEMS = (Card(Rank.FIVE, Suit.SPADES), Card(Rank.TEN, Suit.HEARTS), "🐸")

_POND = Box(28, 94, 322, 166)
_CATCH = Box(750, 96, 322, 160)


def goal(view: FrogsView) -> str:
    return words.first_to(view.options.winning_score)


def draw(table: Table[FrogsView]) -> None:
    view, canvas = table.view, table.canvas
    _seats(table)
    _trick(table)
    canvas.put(_pond(table.look.back, view.frogs_left), *_POND.centre)
    if view.last_trick:
        _catch(table, view.last_trick)
    canvas.put(_values(view.options.spade_jack_penalty), 28, 672, "lb")
    table.own_hand({card for card in view.hand if Play(card) in view.legal_moves})


def draw_ending(table: Table[FrogsView]) -> None:
    view, canvas, trick = table.view, table.canvas, table.view.last_trick
    assert trick is not None
    endings.headline(table, words.took_last_trick(endings.short_name(table, trick.winner)))
    marks = words.TEAMS * 2 if view.options.teams else ()
    for seat, room in endings.score_rows(table, marks=marks).items():
        mood = Mood.LIT if seat == trick.winner else Mood.PLAIN
        x, y = room.centre
        played = canvas.put(table.card(trick.cards[seat], room.height, mood), x - 24, y, "rm")
        if seat == trick.winner:
            frog = canvas.put(table.card(trick.frog, room.height), played.right + 10, y, "lm")
            canvas.put(emoji("🐸", 48), frog.right - 4, frog.bottom, "mb")


def _seats(table: Table[FrogsView]) -> None:
    view = table.view
    for seat, box in enumerate(table.ring.seats):
        place = (seat - (view.seat or 0)) % view.players
        if place % 2:
            box = box._replace(y=278 if view.seat is not None else 330)
        elif place == 0 and view.seat is None and not table.open_views:
            box = box._replace(y=584)
        score = view.scores[seat]
        note = words.team_points(seat % 2, score) if view.options.teams else words.points(score)
        table.plate(seat, note, box)
        if place % 2 or table.open_views:
            table.held(seat, view.hand_sizes[seat], holding(box))


def _trick(table: Table[FrogsView]) -> None:
    """A finished trick stays until the next is led."""
    view, canvas = table.view, table.canvas
    finished = None if any(view.trick) else view.last_trick
    top = 268 if table.open_views else 184
    bottom = 500 if table.open_views else 578 if view.seat is None else 462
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
            canvas.put(table.card(card, height, mood), x, y)
        else:
            canvas.put(table.card(card, height), x, y)
    if view.led:
        led = _led(view.led, table.look.four_colours)
        canvas.put(led, WIDTH / 2 + card_width(height) / 2 + 10, top + height / 4, "lm")


@sprite
def _led(suit: Suit, four_colours: bool) -> Image.Image:
    tag = Canvas(panel(112, 46, pale(FELT), 23).image())
    tag.put(pip(suit, 32, suit_colour(suit, four_colours)), 28, 23)
    tag.put(label(words.LED, 30, INK, 54), 50, 23, "lm")
    return tag.image


def _catch(table: Table[FrogsView], trick: TrickTaken) -> None:
    """The frog that came with the last trick, who took them, and for how much."""
    canvas = table.canvas
    canvas.put(panel(_CATCH.width, _CATCH.height, shaded(FELT), 24), *_CATCH.centre)
    frog = canvas.put(table.card(trick.frog, 136), _CATCH.x + 12, _CATCH.centre[1], "lm")
    canvas.put(emoji("🐸", 52), frog.right - 8, frog.bottom + 6, "mb")
    x = frog.right + 22
    canvas.put(label(words.LAST_TRICK, 30, pale(FELT), 170), x, _CATCH.y + 32, "lm")
    taker = canvas.put(portrait(table.players[trick.winner], 76), x, _CATCH.y + 100, "lm")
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
def _values(penalty: bool) -> Image.Image:
    """The cards that score, each over its points."""
    values = [(str(rank), points) for rank, points in POINTS.items()]
    values += [(words.SPADE_JACK, SPADE_JACK_PENALTY)] * penalty
    canvas = Canvas.clear(322, 78)
    pitch = 322 // len(values)
    for place, (rank, points) in enumerate(values):
        x = (place + 0.5) * pitch
        canvas.put(panel(pitch - 5, 42, pale(FELT), 8), x, 21)
        canvas.put(label(rank, 28, INK, pitch - 9, 0.4), x, 21)
        canvas.put(label(f"{points:+}", 26, PAPER, pitch - 2, 0.4), x, 61)
    return canvas.image
