"""Frogs in the Pond: the trick in the middle by seat, with the pond and the last trick above."""

from collections.abc import Sequence

from PIL import Image

from render.catalogue import Words
from render.drawing import Drawing, Scene
from render.paint.canvas import WIDTH, Box, Canvas
from render.paint.colours import GOLD, INK, PAPER, WATER, deep, pale, shaded, suit_colour
from render.paint.shapes import emoji, panel, svg
from render.paint.sprites import sprite
from render.pieces.backs import back
from render.pieces.cards import Mood, card_width, face, suit_sign
from render.pieces.hands import outline, pile
from render.pieces.ring import LEFT, MIDDLE, RIGHT, SEAT_WIDTH, TOP
from render.pieces.seats import TEAMS
from render.sheets import endings
from render.text.lettering import lettered
from render.text.lines import label, pill
from rules import Card, Event, Rank, Suit
from rules.games.frogs import POINTS, SPADE_JACK_PENALTY, FrogsView, Play, Played, TrickTaken

FELT = "#44782c"
EMBLEMS = (Card(Rank.FIVE, Suit.SPADES), Card(Rank.TEN, Suit.HEARTS), "🐸")

_POND = Box(LEFT + 4, TOP + 2, SEAT_WIDTH - 8, 190)
LAST_TRICK = Box(RIGHT - 6, TOP + 2, SEAT_WIDTH + 4, 196)
_TEAM_ROW = 46


def goal(view: FrogsView, words: Words) -> str:
    return words.say("drawn-first-to", score=view.options.winning_score)


def draw(drawing: Drawing[FrogsView]) -> None:
    view, canvas = drawing.view, drawing.canvas
    _seats(drawing)
    _trick(drawing)
    pond = _POND.inset(top=2 * _TEAM_ROW + 2) if view.options.teams else _POND.inset(bottom=20)
    canvas.put(_pond(drawing.look.back, pond.width, pond.height), *pond.centre)
    canvas.put(pill(str(view.frogs_left), 36, INK, PAPER), pond.x + 216, pond.centre[1] + 14, "lm")
    if view.options.teams:
        _teams(drawing)
    if view.last_trick:
        _last_trick(drawing, view.last_trick)
    penalty = drawing.say("frogs-drawn-spade-jack") if view.options.spade_jack_penalty else ""
    canvas.put(_values(penalty), LEFT + 2, 684, "lb")
    drawing.own_hand({card for card in view.hand if Play(card) in view.legal_moves})


def draw_ending(drawing: Drawing[FrogsView]) -> None:
    view, canvas, trick = drawing.view, drawing.canvas, drawing.view.last_trick
    assert trick is not None
    taker = endings.short_name(drawing, trick.winner)
    news = drawing.say("frogs-drawn-took-last-trick", name=taker)
    over = drawing.say("drawn-hand-over", number=view.hand_number)
    endings.headline(drawing, news if drawing.was_there(trick.winner) else over)
    marks = TEAMS[:2] * 2 if view.options.teams else ()
    for seat, room in endings.score_rows(drawing, marks=marks).items():
        mood = Mood.LIT if seat == trick.winner else Mood.PLAIN
        x, y = room.centre
        played = canvas.put(drawing.card(trick.cards[seat], room.height, mood), x - 24, y, "rm")
        if seat == trick.winner:
            frog = canvas.put(drawing.card(trick.frog, room.height), played.right + 10, y, "lm")
            canvas.put(emoji("🐸", 48), frog.right + 2, frog.bottom, "lb")


def _seats(drawing: Drawing[FrogsView]) -> None:
    """All hold as many cards as each other, so only a replay has any to show."""
    view = drawing.view
    near = (LEFT, 478) if view.seat is not None else (MIDDLE, 492 if drawing.open_views else 556)
    corners = (near, (LEFT, 322), (MIDDLE, TOP), (RIGHT, 322))
    for seat in range(view.players):
        box = Box(*corners[(seat - (view.seat or 0)) % view.players], SEAT_WIDTH, 190)
        points = drawing.say("drawn-points", count=view.scores[seat])
        if view.options.teams:
            drawing.plate(seat, f"{TEAMS[seat % 2]} {points}", box)
        else:
            drawing.plate(seat, points, box)
        room = drawing.action(seat, _action, box)
        if drawing.open_views:
            drawing.held(seat, view.hand_sizes[seat], room)


def _action(drawing: Drawing[FrogsView], seat: int, events: Sequence[Event]) -> str:
    if any(drawing.view.trick) and not drawing.view.trick[seat]:
        return ""  # a card from the trick before would be taken for one in this
    text = ""
    for event in events:
        match event:
            case Played(who, card) if who == seat:
                text = drawing.say("frogs-drawn-played", card=drawing.written(card))
            case TrickTaken(winner, points=points) if winner == seat:
                text = drawing.say("frogs-drawn-took", points=f"{points:+}")
    return text


def _teams(drawing: Drawing[FrogsView]) -> None:
    """Who is whose partner, with the sign that is on their plates."""
    for team, seats in enumerate(drawing.view.options.sides):
        one, other = (drawing.name(seat, 3.9) for seat in seats)
        y = _POND.y + team * _TEAM_ROW
        row = drawing.canvas.put(
            panel(_POND.width, _TEAM_ROW - 3, deep(FELT), 14), _POND.x, y, "lt"
        )
        drawing.canvas.put(emoji(TEAMS[team], 30), row.x + 8, row.centre[1], "lm")
        names = drawing.say("frogs-drawn-partners", one=one, other=other)
        drawing.canvas.put(
            label(names, 31, PAPER, row.width - 54, 0.6), row.x + 46, row.centre[1], "lm"
        )


def _trick(drawing: Drawing[FrogsView]) -> None:
    """A finished trick stays until the next is led."""
    view, canvas = drawing.view, drawing.canvas
    finished = None if any(view.trick) else view.last_trick
    top = 288 if drawing.open_views else 224
    bottom = 488 if drawing.open_views else 550 if view.seat is None else 468
    height = min(150, (bottom - top) // 2 - 3)
    width = max(card_width(height), 94)
    across, down = width + 8, height // 2 + 3
    for seat, card in enumerate(finished.cards if finished else view.trick):
        place = (seat - (view.seat or 0)) % view.players
        dx, dy = ((0, down), (-across, 0), (0, -down), (across, 0))[place]
        mood = Mood.PLAIN if not finished else Mood.LIT if seat == finished.winner else Mood.DIM
        size, four_colours = (width, height), drawing.look.four_colours
        art = face(card, *size, four_colours, mood, width - 1) if card else outline(*size)
        canvas.put(art, WIDTH / 2 + dx, (top + bottom) / 2 + dy)
    if view.led:
        led = _led(view.led, drawing.say("frogs-drawn-led"), drawing.look.four_colours)
        canvas.put(led, WIDTH / 2 + width / 2 + 6, top + down / 2 - 1, "lm")


@lettered
def _led(suit: Suit, text: str, four_colours: bool) -> Image.Image:
    word = label(text, 30, INK, 72, 0.6)
    tag = Canvas(panel(word.width + 54, 44, PAPER, 22).image())
    tag.put(suit_sign(suit, 30, suit_colour(suit, four_colours)), 24, 22)
    tag.put(word, 42, 22, "lm")
    return tag.image


def _last_trick(drawing: Drawing[FrogsView], trick: TrickTaken) -> None:
    """Its cards in the order of play, each over its player, and then the frog that came with it."""
    canvas, box, players = drawing.canvas, LAST_TRICK, drawing.view.players
    canvas.put(panel(box.width, box.height, shaded(FELT), 20), *box.centre)
    points = canvas.put(label(f"{trick.points:+}", 40, GOLD), box.right - 12, box.y + 25, "rm")
    caption = drawing.say("frogs-drawn-last-trick")
    canvas.put(label(caption, 30, PAPER, points.x - box.x - 20), box.x + 12, box.y + 25, "lm")
    since = sum(card is not None for card in drawing.view.trick)
    columns = {(trick.leader + at) % players: box.x + 38 + at * 66 for at in range(players)}
    for place, (seat, x) in enumerate(columns.items()):
        won = seat == trick.winner
        if won:
            canvas.put(panel(72, 150, GOLD, 12, INK, 2), x, box.y + 45, "mt")
        mood, height = (Mood.PLAIN, 90) if won else (Mood.DIM, 76)
        card = face(trick.cards[seat], 56, height, drawing.look.four_colours, mood)
        canvas.put(card, x, box.y + 141, "mb")
        if drawing.was_there(seat, since + players - 1 - place):
            canvas.put(drawing.portrait(seat, 48), x, box.y + 167)
    canvas.put(
        face(trick.frog, 56, 76, drawing.look.four_colours), box.right - 36, box.y + 141, "mb"
    )
    canvas.put(emoji("🐸", 46), box.right - 36, box.y + 165)
    canvas.put(_crown(), columns[trick.winner], box.bottom + 4)


@sprite
def _crown() -> Image.Image:
    badge = Canvas(panel(64, 38, INK, 19, GOLD, 3).image())
    badge.put(emoji("👑", 30), 32, 18)
    return badge.image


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
