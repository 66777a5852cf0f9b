"""Crazy 8's: the stock and the pile in the middle, and the suit to follow after an eight."""

from PIL import Image

from render import endings
from render.canvas import Canvas
from render.cards import Mood, blank, card_width, corner
from render.catalogue import Words
from render.colours import GOLD, INK, PAPER, pale, suit_colour
from render.drawing import Drawing, Scene
from render.hands import pile, spread, stock
from render.shapes import disc, panel, pip, svg
from render.sprites import sprite
from render.text import label
from rules import Card, Rank, Suit
from rules.games.crazy_eights import EightsView, Play

FELT = "#1d7a52"
EMBLEMS = (
    Card(Rank.EIGHT, Suit.CLUBS),
    Card(Rank.EIGHT, Suit.DIAMONDS),
    Card(Rank.EIGHT, Suit.SPADES),
)


def goal(view: EightsView, words: Words) -> str:
    return words.say("drawn-first-to", score=view.options.winning_score)


def draw(drawing: Drawing[EightsView]) -> None:
    view = drawing.view
    for seat in range(view.players):
        drawing.plate(seat, drawing.say("drawn-points", count=view.scores[seat]))
        drawing.held(seat, view.hand_sizes[seat])
    _middle(drawing)
    playable = {move.card for move in view.legal_moves if isinstance(move, Play)}
    drawing.own_hand(playable if view.suit else None)


def draw_ending(drawing: Drawing[EightsView]) -> None:
    view, result = drawing.view, drawing.view.result
    assert result is not None
    out = result.out
    if out is None:
        news = drawing.say("crazy-eights-drawn-blocked")
    else:
        news = drawing.say("crazy-eights-drawn-went-out", name=endings.short_name(drawing, out))
    endings.headline(drawing, news)
    for seat, room in endings.score_rows(drawing).items():
        spread(drawing.canvas, room, result.hands[seat], drawing.look)
        if seat == out:
            x, y = room.centre
            drawing.canvas.put(drawing.card(view.top, room.height, Mood.LIT), x - 6, y, "rm")
            colour = INK if seat in view.winners else GOLD
            drawing.canvas.put(
                label(drawing.say("crazy-eights-drawn-out"), 36, colour), x + 6, y, "lm"
            )


def _middle(drawing: Drawing[EightsView]) -> None:
    view, canvas, middle = drawing.view, drawing.canvas, drawing.ring.middle
    x, y = middle.centre
    shows_direction = view.options.kings_reverse and view.players > 2
    height = min(middle.height - 22, 190 if shows_direction else 320)
    apart = card_width(height) // 2 + 10
    stock(canvas, drawing.look, view.stock_size, x - apart, y - 6, height)
    top = drawing.card(view.top, height)
    if view.top.rank == Rank.EIGHT:
        called = view.suit
        name = drawing.say("crazy-eights-drawn-suit", suit=called.name.lower()) if called else ""
        top = _wild(view.top, called, name, height, drawing.look.four_colours)
    pile(canvas, top, x + apart, y - 6, depth=2)
    if shows_direction:
        _direction(drawing, apart * 2 + 16, height)


def _direction(drawing: Drawing[EightsView], reach: int, height: int) -> None:
    """An arrow on each side of the piles, or above and below them where they are large."""
    x, y = drawing.ring.middle.centre
    roomy = drawing.ring.middle.height > height + 100
    across, down = (0, height // 2 + 42) if roomy else (reach, 0)
    for side, degrees in ((-1, 0), (1, 180)):
        swoosh = _swoosh(drawing.view.direction, degrees + (0 if roomy else 90))
        drawing.canvas.put(swoosh, x + side * across, y - 4 + side * down)


@sprite
def _swoosh(direction: int, degrees: int) -> Image.Image:
    image = svg(
        130,
        40,
        f'<path d="M8 30Q60 0 118 28M104 6L120 29L93 34" fill="none" stroke="{pale(FELT)}" '
        'stroke-width="9" stroke-linecap="round" stroke-linejoin="round"/>',
    )
    if direction < 0:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return image.rotate(degrees, expand=True)


@sprite
def _wild(
    eight: Card, called: Suit | None, name: str, height: int, four_colours: bool
) -> Image.Image:
    """An eight with the suit that was called laid over it, large and named."""
    width = card_width(height)
    card = Canvas(blank(width, height).image())
    own = suit_colour(eight.suit, four_colours)
    rank = card.put(label(str(eight.rank), height // 5, own), width * 0.09, height * 0.13, "lm")
    card.put(pip(eight.suit, height // 8, own), rank.right + 2, height * 0.13, "lm")
    tag = panel(width, round(height * 0.75), GOLD, corner(width, height))
    card.put(tag, 0, height, "lb")
    card.put(disc(round(height * 0.52), PAPER), width / 2, height * 0.54)
    if called is None:
        card.put(label("?", height // 3, INK), width / 2, height * 0.54)
        return card.image
    sign = pip(called, round(height * 0.38), suit_colour(called, four_colours))
    card.put(sign, width / 2, height * 0.54)
    card.put(label(name, height // 6, INK, width - 10, 0.5), width / 2, height * 0.89)
    return card.image


SCENE = Scene(
    felt=FELT, is_round=True, emblems=EMBLEMS, goal=goal, draw=draw, draw_ending=draw_ending
)
