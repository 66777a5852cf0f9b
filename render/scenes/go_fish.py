"""Go Fish: the last ask and its answer as speech, beside the stock. Books lie by their owners."""

from PIL import Image

from render.catalogue import Words
from render.drawing import Drawing, Scene
from render.paint.canvas import Box, Canvas
from render.paint.colours import GOLD, INK, PAPER
from render.paint.shapes import emoji, svg
from render.pieces.cards import Mood, card_width
from render.pieces.hands import stock, tiles
from render.scenes.go_fish_tags import whole_turn
from render.sheets import endings
from render.text.lettering import lettered
from render.text.lines import label, pill
from rules import Card, Rank, Suit
from rules.games.go_fish import Asked, Booked, Fished, FishView

FELT = "#1c6ea4"
EMBLEMS = (Card(Rank.SEVEN, Suit.CLUBS), Card(Rank.SEVEN, Suit.HEARTS), "🐠")

_LINE = 76  # of speech


def goal(view: FishView, words: Words) -> str:
    if target := view.options.books_to_win:
        return words.say("go-fish-drawn-first-to", count=target)
    return words.say("go-fish-drawn-goal")


def draw(drawing: Drawing[FishView]) -> None:
    view = drawing.view
    for seat in range(view.players):
        drawing.plate(seat, drawing.say("go-fish-drawn-books", count=view.scores[seat]))
        room = drawing.action(seat, whole_turn, last_round_only=True)
        new = any(isinstance(one, Booked) and one.seat == seat for one in view.steps[-1].events)
        drawing.held_and_laid(seat, view.hand_sizes[seat], _books(view, seat), room, new=new)
    _middle(drawing)
    drawing.own_hand()


def draw_ending(drawing: Drawing[FishView]) -> None:
    view = drawing.view
    endings.headline(drawing, drawing.say("go-fish-drawn-all-made"))
    for seat, room in endings.score_rows(drawing, gains=view.hand_number > 1).items():
        tiles(drawing.canvas, room, _books(view, seat), centred=True)


def _books(view: FishView, seat: int) -> list[str]:
    return [str(rank) for rank in view.books[seat]]


def _middle(drawing: Drawing[FishView]) -> None:
    ask, room = drawing.view.last_ask, drawing.ring.middle
    x, y = room.centre
    height = min(room.height - 24, 230)
    if ask is None or not drawing.was_there(ask.seat):
        _stock(drawing, x, y - 4, height)
        reach = card_width(height) // 2 + 52
        drawing.canvas.put(emoji("🐡", 72), x - reach, y - 30)
        drawing.canvas.put(emoji("🐠", 72), x + reach, y + 26)
    elif room.width > 600:
        _stock(drawing, x - 230, y + 2, min(height, room.height - 44))  # clear of a tag above
        question = Box(x - 110, y - _LINE - 4, 420, _LINE)
        _speech(drawing, ask, question, question._replace(y=y + 4))
    elif room.height > 300:
        height = min(room.height - 2 * _LINE - 50, 230)
        top = y - (height + 2 * _LINE + 36) // 2
        _stock(drawing, x, top + height // 2, height)
        question = Box(room.x + 4, top + height + 28, room.width - 8, _LINE)
        _speech(drawing, ask, question, question._replace(y=question.bottom + 6))
    else:
        question = Box(room.x + 16, room.y, room.width - 28, _LINE)
        _stock(drawing, room.x + 50, room.bottom - 54, 94)
        _speech(drawing, ask, question, question._replace(y=room.y + 90).inset(left=76))


def _stock(drawing: Drawing[FishView], x: int, y: int, height: int) -> None:
    """A lucky catch is shown on top of it."""
    lucky = _lucky(drawing.view)
    top = drawing.card(lucky, height, Mood.LIT) if lucky and height > 140 else None
    stock(drawing.canvas, drawing.look, drawing.view.stock_size, x, y, height, top)


def _lucky(view: FishView) -> Card | None:
    fished = (event for event in view.steps[-1].events if isinstance(event, Fished))
    return next((event.card for event in fished if event.lucky), None)


def _speech(drawing: Drawing[FishView], ask: Asked, above: Box, below: Box) -> None:
    canvas, size = drawing.canvas, _LINE - 6
    question = drawing.say("go-fish-drawn-ask", rank=ask.rank.name.lower())
    canvas.put(drawing.portrait(ask.seat, size), above.x, above.centre[1], "lm")
    canvas.put(_bubble(question, above.width - size - 2, True), above.right, above.centre[1], "rm")
    if _lucky(drawing.view):
        lucky = pill(drawing.say("go-fish-drawn-lucky"), 40, GOLD, INK, below.width)
        canvas.put(lucky, *below.centre)
        return
    answer = drawing.say("go-fish-drawn-answer", count=ask.given)
    canvas.put(_bubble(answer, below.width - size - 2, False), below.x, below.centre[1], "lm")
    if drawing.was_there(ask.opponent):
        canvas.put(drawing.portrait(ask.opponent, size), below.right, below.centre[1], "rm")


@lettered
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
    felt=FELT,
    is_round=True,
    emblems=EMBLEMS,
    goal=goal,
    draw=draw,
    draw_ending=draw_ending,
    recalls=1,
)
