"""Go Fish: the last ask and its answer as speech, beside the stock. Books lie by their owners."""

from PIL import Image

from render import endings
from render.canvas import Box, Canvas
from render.cards import Mood, card_width
from render.catalogue import Words
from render.colours import GOLD, INK, PAPER
from render.drawing import Drawing, Scene
from render.hands import spread, stock
from render.shapes import emoji, svg
from render.sprites import sprite
from render.text import label, pill
from rules import Card, Rank, Suit
from rules.games.go_fish import Asked, Fished, FishView

FELT = "#1c6ea4"
EMBLEMS = (Card(Rank.SEVEN, Suit.CLUBS), Card(Rank.SEVEN, Suit.HEARTS), "🐠")

_SPEECH_HEIGHT = 160


def goal(view: FishView, words: Words) -> str:
    if target := view.options.books_to_win:
        return words.say("go-fish-drawn-first-to", count=target)
    return words.say("go-fish-drawn-goal")


def draw(drawing: Drawing[FishView]) -> None:
    view = drawing.view
    for seat in range(view.players):
        drawing.plate(seat, drawing.say("go-fish-drawn-books", count=view.scores[seat]))
        drawing.held_and_laid(seat, view.hand_sizes[seat], _books(view, seat))
    _middle(drawing)
    drawing.own_hand()


def draw_ending(drawing: Drawing[FishView]) -> None:
    view = drawing.view
    endings.headline(drawing, drawing.say("go-fish-drawn-all-made"))
    for seat, room in endings.score_rows(drawing, gains=view.hand_number > 1).items():
        spread(drawing.canvas, room, _books(view, seat), drawing.look)


def _books(view: FishView, seat: int) -> list[str]:
    return [str(rank) for rank in sorted(view.books[seat])]


def _middle(drawing: Drawing[FishView]) -> None:
    ask, middle = drawing.view.last_ask, drawing.ring.middle
    x, y = middle.centre
    if ask is None:
        height = min(middle.height - 30, 280)
        _stock(drawing, x, y - 8, height)
        reach = card_width(height) // 2 + 56
        drawing.canvas.put(emoji("🐡", 72), x - reach, y - 30)
        drawing.canvas.put(emoji("🐠", 72), x + reach, y + 26)
    elif drawing.view.players == 2:
        height = min(middle.height - 60, 260)
        _stock(drawing, x - 170, y, height)
        _speech(drawing, ask, Box(x - 50, y - _SPEECH_HEIGHT // 2, 380, _SPEECH_HEIGHT))
    elif middle.height >= 2 * _SPEECH_HEIGHT + 30:
        _stock(drawing, x, y - 78, 140)
        _speech(drawing, ask, Box(middle.x, y + 18, middle.width, _SPEECH_HEIGHT))
    else:
        _stock(drawing, middle.x + 48, y + 4, 128)
        box = Box(middle.x + 106, y - _SPEECH_HEIGHT // 2, middle.width - 110, _SPEECH_HEIGHT)
        _speech(drawing, ask, box)


def _stock(drawing: Drawing[FishView], x: int, y: int, height: int) -> None:
    """A lucky catch is shown on top of it."""
    canvas, lucky = drawing.canvas, None
    for event in drawing.view.steps[-1].events:
        if isinstance(event, Fished) and event.lucky and event.card:
            lucky = drawing.card(event.card, height, Mood.LIT)
            tag = pill(drawing.say("go-fish-drawn-lucky"), 26, GOLD)
            canvas.put(tag, x, y - height / 2 + 4, "mb")
    stock(canvas, drawing.look, drawing.view.stock_size, x, y, height, lucky)


def _speech(drawing: Drawing[FishView], ask: Asked, box: Box) -> None:
    canvas, size = drawing.canvas, 68
    width = box.width - size - 2
    canvas.put(drawing.portrait(ask.seat, size), box.x, box.y + 38, "lm")
    question = drawing.say("go-fish-drawn-ask", rank=ask.rank.name.lower())
    canvas.put(_bubble(question, width, True), box.right, box.y + 38, "rm")
    answer = drawing.say("go-fish-drawn-answer", count=ask.given)
    canvas.put(drawing.portrait(ask.opponent, size), box.right, box.bottom - 38, "rm")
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


SCENE = Scene(
    felt=FELT, is_round=True, emblems=EMBLEMS, goal=goal, draw=draw, draw_ending=draw_ending
)
