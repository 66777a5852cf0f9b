"""Crazy 8's: the stock and the pile in the middle, and the suit to follow after an eight."""

from PIL import Image

from render import endings, words
from render.cache import sprite
from render.canvas import Canvas
from render.cards import Mood, card_width
from render.colours import GOLD, INK, PAPER, pale, suit_colour
from render.hands import pile, spread, stock
from render.shapes import disc, pip, svg
from render.table import Table
from render.text import label, pill
from rules import Card, Rank, Suit
from rules.games.crazy_eights import EightsView, Play

FELT = "#1d7a52"
IS_ROUND = True
EMBLEMS = (
    Card(Rank.EIGHT, Suit.CLUBS),
    Card(Rank.EIGHT, Suit.DIAMONDS),
    Card(Rank.EIGHT, Suit.SPADES),
)


def goal(view: EightsView) -> str:
    return words.first_to(view.options.winning_score)


def draw(table: Table[EightsView]) -> None:
    view = table.view
    for seat in range(view.players):
        table.plate(seat, words.points(view.scores[seat]))
        table.held(seat, view.hand_sizes[seat])
    _middle(table)
    playable = {move.card for move in view.legal_moves if isinstance(move, Play)}
    table.own_hand(playable if view.suit else None)


def draw_ending(table: Table[EightsView]) -> None:
    view, result = table.view, table.view.result
    assert result is not None
    out = result.out
    endings.headline(
        table, words.BLOCKED if out is None else words.went_out(endings.short_name(table, out))
    )
    for seat, room in endings.score_rows(table).items():
        spread(table.canvas, room, result.hands[seat], table.look)
        if seat == out:
            x, y = room.centre
            table.canvas.put(table.card(view.top, room.height, Mood.LIT), x - 6, y, "rm")
            colour = INK if seat in view.winners else GOLD
            table.canvas.put(label(words.WENT_OUT, 36, colour), x + 6, y, "lm")


def _middle(table: Table[EightsView]) -> None:
    view, canvas, middle = table.view, table.canvas, table.ring.middle
    x, y = middle.centre
    shows_direction = view.options.kings_reverse and view.players > 2
    height = min(middle.height - 22, 190 if shows_direction else 320)
    apart = card_width(height) // 2 + 10
    stock(canvas, table.look, view.stock_size, x - apart, y - 6, height)
    top = pile(canvas, table.card(view.top, height), x + apart, y - 6, depth=2)
    if view.top.rank == Rank.EIGHT:
        call = _call(view.suit, top.width - 30, table.look.four_colours)
        canvas.put(call, top.centre[0], top.y + height * 0.6)
        if view.suit:
            canvas.put(pill(words.suit_name(view.suit), 28, GOLD), top.centre[0], top.bottom - 2)
    if shows_direction:
        _direction(table, apart * 2 + 16, height)


def _direction(table: Table[EightsView], reach: int, height: int) -> None:
    """An arrow on each side of the piles, or above and below them where they are large."""
    x, y = table.ring.middle.centre
    roomy = table.ring.middle.height > height + 100
    swoosh = _swoosh(table.view.direction, roomy)
    across, down = (0, height // 2 + 42) if roomy else (reach, 0)
    table.canvas.put(swoosh, x - across, y - 4 - down)
    table.canvas.put(swoosh.rotate(180), x + across, y - 4 + down)


@sprite
def _swoosh(direction: int, lying: bool) -> Image.Image:
    image = svg(
        130,
        40,
        f'<path d="M8 30Q60 0 118 28M104 6L120 29L93 34" fill="none" stroke="{pale(FELT)}" '
        'stroke-width="9" stroke-linecap="round" stroke-linejoin="round"/>',
    )
    if direction < 0:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return image if lying else image.transpose(Image.Transpose.ROTATE_90)


@sprite
def _call(suit: Suit | None, size: int, four_colours: bool) -> Image.Image:
    """A token that covers the eight's own suit with the one called."""
    token = Canvas(disc(size + 20, PAPER, GOLD, 9).copy())
    if suit is None:
        sign = label("?", round(size * 0.8), INK)
    else:
        sign = pip(suit, round(size * 0.7), suit_colour(suit, four_colours))
    token.put(sign, size / 2 + 10, size / 2 + 10)
    return token.image
