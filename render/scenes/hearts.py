"""Hearts: an arrow for the pass, and then the trick, with what was passed in the corner."""

from collections.abc import Sequence
from random import Random

from PIL import Image

from render import compass
from render.catalogue import Words
from render.drawing import Drawing, Scene
from render.paint.canvas import WIDTH, Box, Canvas
from render.paint.colours import GOLD, INK, PAPER, RED, deep, pale, suit_colour
from render.paint.shapes import emoji, panel, svg
from render.paint.sprites import Sprite, sprite
from render.pieces.cards import blank, face, suit_sign
from render.sheets import endings
from render.text.lettering import lettered
from render.text.lines import label
from rules import Card, Event, Rank, Suit
from rules.cards import DECK
from rules.games.hearts import (
    JACK,
    JACK_BONUS,
    MOON,
    PASS_SIZE,
    PENALTIES,
    QUEEN,
    HeartsView,
    MoonShot,
    Passed,
    Way,
)

FELT = "#96356b"
EMBLEMS = (Card(Rank.TEN, Suit.HEARTS), QUEEN, Card(Rank.ACE, Suit.HEARTS))

_CORNER = compass.CORNER._replace(height=compass.LAST_TRICK.height)
_DEGREES = {Way.LEFT: -90, Way.ACROSS: 0, Way.RIGHT: 90}
_TILE_HEIGHT = 42


def goal(view: HeartsView, words: Words) -> str:
    if view.options.losing_score == 1:
        return words.say("hearts-drawn-goal-single")
    return words.say("hearts-drawn-goal", score=view.options.losing_score)


def draw(drawing: Drawing[HeartsView]) -> None:
    view = drawing.view
    gain = f"{view.last_trick.points:+}" if view.last_trick and view.last_trick.points else ""
    compass.seats(drawing, lambda seat: _note(drawing, seat), _action, gain)
    _values(drawing)
    if view.is_passing:
        _way(drawing)
        compass.hand(drawing, picked=drawing.picked)
        return
    compass.trick(drawing)
    compass.last_trick(drawing, gain)
    if view.shooter is None:
        _state(drawing)
    else:
        _moon(drawing, view.shooter)
    compass.hand(drawing, marked=view.received)


def draw_ending(drawing: Drawing[HeartsView]) -> None:
    if (shooter := drawing.view.shooter) is None:
        endings.headline(drawing, _who_took_the_queen(drawing))
    else:
        _moon_headline(drawing, shooter)
    for seat, room in endings.score_rows(drawing, area=compass.SHEET_ROWS).items():
        _workings(drawing, seat, room)
    compass.final_trick(drawing)


def _who_took_the_queen(drawing: Drawing[HeartsView]) -> str:
    view = drawing.view
    taker = next(seat for seat, pile in enumerate(view.piles) if QUEEN in pile)
    cards = [play.card for trick in view.plays for play in trick]
    if not drawing.was_there(taker, cards[::-1].index(QUEEN)):
        return drawing.say("drawn-hand-over", number=view.hand_number)
    return drawing.say("hearts-drawn-took-queen", name=endings.short_name(drawing, taker))


def _note(drawing: Drawing[HeartsView], seat: int) -> str:
    """The total, and beside it what the seat has taken in this hand."""
    view, points = drawing.view, drawing.view.points[seat]
    sign = "🚀" if seat == view.shooter else "❤️" if points > 0 else "♦️" if view.piles[seat] else ""
    taken = f"{sign} {points:+}" if points else sign
    return f"{drawing.say('drawn-points', count=view.scores[seat])}  {taken}".strip()


def _action(drawing: Drawing[HeartsView], seat: int, event: Event) -> str:
    view = drawing.view
    match event:
        case Passed(who) if who == seat:
            count = len(DECK) // view.players - view.hand_sizes[seat] or PASS_SIZE
            return drawing.say("hearts-drawn-passed", count=count)
        case MoonShot(who) if who == seat:
            return drawing.say("hearts-drawn-moon")
    return ""


def _way(drawing: Drawing[HeartsView]) -> None:
    view, canvas, box = drawing.view, drawing.canvas, compass.middle(drawing)
    x, y = box.centre
    canvas.put(_arrow(_DEGREES[view.way]), x, y - 50)
    way = drawing.say("hearts-drawn-pass", way=view.way.name.lower())
    canvas.put(label(way, 42, PAPER, box.width - 20, 0.6), x, y + 42)
    if view.seat is not None:
        to = drawing.say("hearts-drawn-to", name=drawing.name(view.way.receiver(view.seat), 6))
        canvas.put(label(to, 36, GOLD, box.width - 20, 0.6), x, y + 88)


@sprite
def _arrow(degrees: int) -> Image.Image:
    tail = 88 if degrees else 54
    return svg(
        200,
        124,
        f'<path transform="translate(100 62) rotate({degrees})" fill="{GOLD}" stroke="{INK}" '
        f'stroke-width="4" stroke-linejoin="round" '
        f'd="M0 {-tail}l54 62h-30V{tail}h-48V{62 - tail}h-30Z"/>',
    )


def _state(drawing: Drawing[HeartsView]) -> None:
    """Whether hearts are broken, whom the marked cards came from, and what the viewer passed."""
    view, canvas = drawing.view, drawing.canvas
    box = _CORNER if view.received else _CORNER._replace(height=64)
    canvas.put(panel(box.width, box.height, deep(FELT), 20), *box.centre)
    canvas.put(emoji("💔" if view.is_broken else "🤍", 46), box.x + 34, box.y + 32)
    state = drawing.say("hearts-drawn-broken" if view.is_broken else "hearts-drawn-unbroken")
    colour = GOLD if view.is_broken else PAPER
    canvas.put(label(state, 32, colour, box.width - 74, 0.6), box.x + 66, box.y + 32, "lm")
    if view.seat is None or not view.received:
        return
    giver = drawing.say("hearts-drawn-from", name=drawing.name(view.way.giver(view.seat)))
    canvas.put(blank(30, 38, marked=True), box.x + 34, box.y + 82)
    canvas.put(label(giver, 30, PAPER, box.width - 74, 0.6), box.x + 66, box.y + 82, "lm")
    x, y = box.right - 8, box.y + 138
    for card in reversed(view.passed):
        x = canvas.put(face(card, 48, 62, drawing.look.four_colours), x, y, "rm").x - 3
    gave = drawing.say("hearts-drawn-gave")
    canvas.put(label(gave, 30, pale(FELT), x - box.x - 20, 0.6), box.x + 14, y, "lm")


def _moon(drawing: Drawing[HeartsView], shooter: int) -> None:
    canvas, box = drawing.canvas, _CORNER
    canvas.put(_sky(box.width, box.height, 110, 176), *box.centre)
    x = box.centre[0]
    canvas.put(emoji("🌕", 96), x, box.y + 60)
    canvas.put(emoji("🚀", 56), x - 92, box.y + 78)
    if drawing.was_there(shooter):
        canvas.put(drawing.portrait(shooter, 64), x + 96, box.y + 70)
    words = label(drawing.say("hearts-drawn-moon"), 38, GOLD, box.width - 24, 0.6)
    canvas.put(words, x, box.bottom - 36)


def _moon_headline(drawing: Drawing[HeartsView], shooter: int) -> None:
    canvas, y = drawing.canvas, 130
    canvas.put(_sky(endings.ROWS.width, 96, 20, 76), WIDTH / 2, y + 4)
    if drawing.view.winners:
        endings.headline(drawing, emblems="🚀🌕")
        return
    news = drawing.say("hearts-drawn-shot", name=endings.short_name(drawing, shooter))
    news = news if drawing.was_there(shooter) else drawing.say("hearts-drawn-moon")
    box = canvas.put(label(news, 60, GOLD, 820, 0.45), WIDTH / 2, y)
    canvas.put(emoji("🚀", 76), box.x - 20, y, "rm")
    canvas.put(emoji("🌕", 76), box.right + 20, y, "lm")


@sprite
def _sky(width: int, height: int, words_top: int, words_bottom: int) -> Image.Image:
    scatter = Random(width)
    places = [(x, scatter.randint(8, height - 8)) for x in range(16, width - 12, 12)]
    stars = "".join(
        f'<circle cx="{x}" cy="{y}" r="{scatter.choice((2, 2, 3))}"/>'
        for x, y in places
        if not words_top < y < words_bottom
    )
    night = f'<rect width="{width}" height="{height}" rx="20" fill="{INK}"/>'
    return svg(width, height, f'{night}<g fill="{pale(FELT)}">{stars}</g>')


def _values(drawing: Drawing[HeartsView]) -> None:
    terms = [(_tile("", Suit.HEARTS, RED), 1), (_card_tile(drawing, QUEEN), PENALTIES[QUEEN])]
    terms += [(_card_tile(drawing, JACK), JACK_BONUS)] * drawing.view.options.jack_bonus
    _terms(drawing, terms, compass.FOOT.inset(left=4), PAPER)


def _workings(drawing: Drawing[HeartsView], seat: int, room: Box) -> None:
    view, pile = drawing.view, drawing.view.piles[seat]
    terms = []
    if view.shooter is not None:
        is_theirs = seat == view.shooter
        terms.append((emoji("🚀" if is_theirs else "🌕", 48), 0 if is_theirs else MOON))
    else:
        if hearts := sum(card.suit == Suit.HEARTS for card in pile):
            terms.append((_tile(f"{hearts}×", Suit.HEARTS, RED), hearts))
        if QUEEN in pile:
            terms.append((_card_tile(drawing, QUEEN), PENALTIES[QUEEN]))
    if JACK in pile:
        terms.append((_card_tile(drawing, JACK), JACK_BONUS))
    _terms(drawing, terms, room, INK if seat in view.winners else PAPER)


def _terms(
    drawing: Drawing[HeartsView], terms: Sequence[tuple[Sprite, int]], box: Box, colour: str
) -> None:
    """Things that score, from the left, each over its points."""
    x, y = box.x, box.centre[1]
    for thing, points in terms:
        laid = drawing.canvas.put(thing, x, y + 2, "lb")
        number = label(f"{points:+}" if points else "0", 30, colour)
        drawing.canvas.put(number, laid.centre[0], y + 22)
        x = laid.right + 8


def _card_tile(drawing: Drawing[HeartsView], card: Card) -> Sprite:
    return _tile(str(card.rank), card.suit, suit_colour(card.suit, drawing.look.four_colours))


@lettered
def _tile(text: str, suit: Suit, colour: str) -> Image.Image:
    words = label(text, 32, colour)
    tile = Canvas(panel(max(56, words.width + 42), _TILE_HEIGHT, PAPER, 10).image())
    x = tile.put(words, 6, _TILE_HEIGHT / 2, "lm").right + 16 if text else 28
    tile.put(suit_sign(suit, 28, colour), x, _TILE_HEIGHT / 2)
    return tile.image


SCENE = Scene(
    felt=FELT,
    is_round=True,
    emblems=EMBLEMS,
    goal=goal,
    draw=draw,
    draw_ending=draw_ending,
    recalls=1,
)
