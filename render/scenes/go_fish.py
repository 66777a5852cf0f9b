"""Go Fish: the last ask and its answer as speech, beside the stock. Books lie by their owners."""

from PIL import Image

from render import endings, words
from render.canvas import Box, Canvas
from render.cards import Mood, card_width
from render.colours import GOLD, INK, PAPER
from render.hands import spread, stock
from render.seats import portrait
from render.shapes import emoji, svg
from render.sprites import sprite
from render.table import Table
from render.text import label, pill
from rules import Card, Rank, Suit
from rules.games.go_fish import Asked, Fished, FishView

FELT = "#1c6ea4"
IS_ROUND = True
EMBLEMS = (Card(Rank.SEVEN, Suit.CLUBS), Card(Rank.SEVEN, Suit.HEARTS), "🐠")

_SPEECH_HEIGHT = 160


def goal(view: FishView) -> str:
    target = view.options.books_to_win
    return words.first_to_books(target) if target else words.MOST_BOOKS


def draw(table: Table[FishView]) -> None:
    view = table.view
    for seat in range(view.players):
        table.plate(seat, words.books(view.scores[seat]))
        table.held_and_laid(seat, view.hand_sizes[seat], _books(view, seat))
    _middle(table)
    table.own_hand()


def draw_ending(table: Table[FishView]) -> None:
    view = table.view
    endings.headline(table, words.ALL_BOOKS_MADE)
    for seat, room in endings.score_rows(table, gains=view.hand_number > 1).items():
        spread(table.canvas, room, _books(view, seat), table.look)


def _books(view: FishView, seat: int) -> list[str]:
    return [str(rank) for rank in sorted(view.books[seat])]


def _middle(table: Table[FishView]) -> None:
    ask, middle = table.view.last_ask, table.ring.middle
    x, y = middle.centre
    if ask is None:
        height = min(middle.height - 30, 280)
        _stock(table, x, y - 8, height)
        reach = card_width(height) // 2 + 56
        table.canvas.put(emoji("🐡", 72), x - reach, y - 30)
        table.canvas.put(emoji("🐠", 72), x + reach, y + 26)
    elif table.view.players == 2:
        height = min(middle.height - 60, 260)
        _stock(table, x - 170, y, height)
        _speech(table, ask, Box(x - 50, y - _SPEECH_HEIGHT // 2, 380, _SPEECH_HEIGHT))
    elif middle.height >= 2 * _SPEECH_HEIGHT + 30:
        _stock(table, x, y - 78, 140)
        _speech(table, ask, Box(middle.x, y + 18, middle.width, _SPEECH_HEIGHT))
    else:
        _stock(table, middle.x + 48, y + 4, 128)
        box = Box(middle.x + 106, y - _SPEECH_HEIGHT // 2, middle.width - 110, _SPEECH_HEIGHT)
        _speech(table, ask, box)


def _stock(table: Table[FishView], x: int, y: int, height: int) -> None:
    """A lucky catch is shown on top of it."""
    canvas, lucky = table.canvas, None
    for event in table.view.steps[-1].events:
        if isinstance(event, Fished) and event.lucky and event.card:
            lucky = table.card(event.card, height, Mood.LIT)
            canvas.put(pill(words.LUCKY, 26, GOLD), x, y - height / 2 + 4, "mb")
    stock(canvas, table.look, table.view.stock_size, x, y, height, lucky)


def _speech(table: Table[FishView], ask: Asked, box: Box) -> None:
    canvas, size = table.canvas, 68
    width = box.width - size - 2
    canvas.put(portrait(table.players[ask.seat], size), box.x, box.y + 38, "lm")
    canvas.put(_bubble(words.ask_for(ask.rank), width, True), box.right, box.y + 38, "rm")
    answer = words.hand_across(ask.given) if ask.given else words.GO_FISH
    canvas.put(portrait(table.players[ask.opponent], size), box.right, box.bottom - 38, "rm")
    canvas.put(_bubble(answer, width, False), box.x, box.bottom - 38, "lm")


@sprite
def _bubble(text: str, width: int, from_left: bool) -> Image.Image:
    tail, height = 14, 70
    shape = svg(
        width,
        height,
        f'<g fill="{PAPER}"><rect x="{tail}" width="{width - tail}" height="{height}" rx="24"/>'
        f'<path d="M0 36L{tail + 2} 24V46Z"/></g>',
    )
    bubble = Canvas(shape if from_left else shape.transpose(Image.Transpose.FLIP_LEFT_RIGHT))
    x = (width + (tail if from_left else -tail)) / 2
    bubble.put(label(text, 40, INK, width - tail - 16, 0.5), x, height / 2)
    return bubble.image
