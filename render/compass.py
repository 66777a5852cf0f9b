"""A table of tricks: the viewer at the bottom, and the others to the left, across and right."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, TypeVar

from PIL import Image

from render.drawing import Drawing
from render.paint.canvas import Box, Canvas
from render.paint.colours import GOLD, INK, PAPER, shaded, suit_colour
from render.paint.shapes import disc, emoji, panel
from render.paint.sprites import sprite
from render.pieces.cards import Face, Mood, card_width, face, suit_sign
from render.pieces.hands import outline, spread
from render.pieces.ring import LEFT, MIDDLE, PLATE_HEIGHT, RIGHT, SEAT_WIDTH, TOP
from render.pieces.seats import TEAMS
from render.sheets import endings
from render.text.lettering import lettered
from render.text.lines import label
from rules import Card, Event, Suit
from rules.tricks import SEATS, Played, TrickView, TrickWon

V = TypeVar("V", bound=TrickView)

# These two are the game's own.
CORNER = Box(LEFT, TOP, SEAT_WIDTH, 190)
FOOT = Box(LEFT, 606, SEAT_WIDTH, 80)

LAST_TRICK = Box(RIGHT - 6, TOP, SEAT_WIDTH + 4, 176)
HAND = Box(LEFT, 459, RIGHT + SEAT_WIDTH - LEFT, 140)
# On a score sheet that has `final_trick`.
SHEET_ROWS = endings.ROWS.inset(bottom=80)
SHEET_FOOT = endings.ROWS.inset(top=SHEET_ROWS.height + 4)

# By place: below, left, across and right.
_PLATES = tuple(
    Box(x, y, SEAT_WIDTH, 190) for x, y in ((MIDDLE, 603), (LEFT, 300), (MIDDLE, TOP), (RIGHT, 300))
)
_LOWEST_TAG = Box(RIGHT - 12, 628 - PLATE_HEIGHT, SEAT_WIDTH + 8, 190)  # beside its plate
_OPEN_HANDS = (
    Box(MIDDLE + 12, 464, SEAT_WIDTH - 24, 134),
    Box(LEFT, 432, SEAT_WIDTH - 16, 134),
    Box(RIGHT + 10, TOP, SEAT_WIDTH - 16, 134),
    Box(RIGHT + 16, 432, SEAT_WIDTH - 16, 134),
)
_WAYS = ((0, 1), (-1, 0), (0, -1), (1, 0))


def place_of(view: TrickView, seat: int) -> int:
    """0 below, 1 to the left, 2 across and 3 to the right. A spectator sits behind seat 0."""
    return (seat - (view.seat or 0)) % SEATS


def middle(drawing: Drawing[Any]) -> Box:
    """Where the trick lies. It has the room of the hand too, when none is shown."""
    is_bare = drawing.view.seat is None and not drawing.open_views
    return Box(MIDDLE - 14, 222, SEAT_WIDTH + 28, 340 if is_bare else 220)


def seats(
    drawing: Drawing[V],
    note: Callable[[int], str],
    tell: Callable[[Drawing[V], int, Event], str] | None = None,
    gain: str = "",
) -> None:
    """Each plate with its `note`, and a tag for its card or trick. Partners share a sign.

    `tell` words a seat's other events, such as a bid. `gain` is what the last trick scored.
    """
    view = drawing.view

    def tag(_: Drawing[V], seat: int, events: Sequence[Event]) -> str:
        if view.last_trick and (seat == view.sitting_out or (view.led and not view.trick[seat])):
            return ""  # a card from the trick before would be taken for one in this
        for event in reversed(events):
            if text := (tell and tell(drawing, seat, event)) or _play(drawing, seat, event, gain):
                return text
        return ""

    for team, side in enumerate(view.options.sides):
        for seat in side:
            place = place_of(view, seat)
            text = f"{TEAMS[team]} {note(seat)}" if len(side) > 1 else note(seat)
            drawing.plate(seat, text, _PLATES[place])
            drawing.action(seat, tag, _PLATES[place] if place else _LOWEST_TAG)
            if drawing.open_views:  # all hold as many as each other, so backs would tell nothing
                cards = drawing.open_views[seat].hand
                mark_bower(drawing, spread(drawing.canvas, _OPEN_HANDS[place], cards, drawing.look))


def _play(drawing: Drawing[Any], seat: int, event: Event, gain: str) -> str:
    view = drawing.view
    match event:
        case TrickWon(winner) if winner == seat:
            if gain:
                return drawing.say("drawn-scored-trick", points=gain)
            return drawing.say("drawn-took-trick")
        case Played(who, card) if who == seat:
            written = drawing.written(card)
            if not (view.last_trick and view.led and seat == view.leader):
                return drawing.say("drawn-played", card=written)
            if gain:
                return drawing.say("drawn-scored-and-led", points=gain, card=written)
            return drawing.say("drawn-took-and-led", card=written)
    return ""


def hand(
    drawing: Drawing[Any], picked: Collection[Card] | None = None, marked: Collection[Card] = ()
) -> None:
    """The viewer's cards. Those that are `picked` are lifted, or else the playable ones."""
    view = drawing.view
    if drawing.is_choosing:
        picked = marked = drawing.picked
    lifted = picked if picked is not None else view.playable or ()
    dims = picked is None and bool(lifted)
    spread(drawing.canvas, HAND, view.hand, drawing.look, lifted, marked=marked, dims=dims)


def trick(drawing: Drawing[Any]) -> None:
    """Each card lies toward its player. A finished trick stays until the next is led."""
    view, canvas, box = drawing.view, drawing.canvas, middle(drawing)
    finished = None if any(view.trick) else view.last_trick
    height = min(150, box.height // 2 - 3)
    width, four_colours = max(card_width(height), 94), drawing.look.four_colours
    (x, y), across, down = box.centre, width + 8, height // 2 + 3
    places: dict[Face, Box] = {}
    for seat, card in enumerate(finished.cards if finished else view.trick):
        if seat != view.sitting_out:
            mood = Mood.PLAIN if not finished else Mood.LIT if seat == finished.winner else Mood.DIM
            art = card and face(card, width, height, four_colours, mood, width - 1)
            right, below = _WAYS[place_of(view, seat)]
            place = canvas.put(art or outline(width, height), x + right * across, y + below * down)
            places |= {card: place} if card else {}
    mark_bower(drawing, places)
    if view.led:
        led = suit_tag(view.led, drawing.say("drawn-led"), four_colours)
        canvas.put(led, x + width / 2 + 6, y - height / 2 - 6, "lb")


def mark_bower(drawing: Drawing[Any], places: Mapping[Face, Box]) -> None:
    """If the left bower lies in one of these places, put the sign of trumps on it."""
    trumps = drawing.view.trumps
    for card, box in places.items():
        if isinstance(card, Card) and trumps.suit_of(card) != card.suit:
            size = 40 if box.width > 80 else 30
            badge = _badge(trumps.suit, size, drawing.look.four_colours)
            is_strip = box.height > 1.6 * box.width  # its corner is too close to the next card
            x, up = (box.centre[0], 6) if is_strip else (box.right + 3, size * 0.4)
            drawing.canvas.put(badge, x, box.bottom - up)


@sprite
def _badge(suit: Suit, size: int, four_colours: bool) -> Image.Image:
    badge = Canvas(disc(size, PAPER, GOLD, size / 10).image())
    sign = suit_sign(suit, round(size * 0.62), suit_colour(suit, four_colours))
    badge.put(sign, size / 2, size / 2)
    return badge.image


@lettered
def suit_tag(suit: Suit, text: str, four_colours: bool, widest: int = 72) -> Image.Image:
    """A suit and a word about it, on paper, where black and red are both clear."""
    word = label(text, 30, INK, widest, 0.6)
    tag = Canvas(panel(word.width + 54, 44, PAPER, 22).image())
    tag.put(suit_sign(suit, 30, suit_colour(suit, four_colours)), 24, 22)
    tag.put(word, 42, 22, "lm")
    return tag.image


def last_trick(drawing: Drawing[Any], gain: str = "", *, columns: int = SEATS) -> Box | None:
    """Its cards in the order of play, each over its player. A replay has a hand there instead.

    With more `columns` than seats, it returns the room of the last.
    """
    canvas, box, view = drawing.canvas, LAST_TRICK, drawing.view
    if drawing.open_views or not view.last_trick:
        return None
    canvas.put(panel(box.width, box.height, shaded(canvas.felt), 20), *box.centre)
    end = canvas.put(label(gain, 36, GOLD), box.right - 12, box.y + 22, "rm").x
    caption = label(drawing.say("drawn-last-trick"), 30, PAPER, end - box.x - 20, 0.6)
    canvas.put(caption, box.x + 12, box.y + 22, "lm")
    pitch = (box.width - 10) // columns
    order = _in_order(view.last_trick)
    since = sum(card is not None for card in view.trick)
    for at, seat in enumerate(order):
        x = box.x + 5 + pitch * at + pitch // 2
        _old_card(drawing, view.last_trick, seat, x, since + len(order) - 1 - at)
    return Box(box.right - 5 - pitch, box.y + 48, pitch, box.height - 48)


def final_trick(drawing: Drawing[Any], left: int = SHEET_FOOT.x) -> None:
    """At the foot of a score sheet, which comes at once, and so is the only picture that has it."""
    canvas, won, y = drawing.canvas, drawing.view.last_trick, SHEET_FOOT.centre[1]
    order = _in_order(won)
    start = SHEET_FOOT.right - 140 * len(order)
    caption = label(drawing.say("drawn-last-trick"), 30, PAPER, start - left - 24, 0.5)
    canvas.put(caption, start - 8, y, "rm")
    for at, seat in enumerate(order):
        x, card = start + 140 * at, won.cards[seat]
        if seat == won.winner:
            canvas.put(panel(132, 84, GOLD, 14), x, y, "lm")
        if drawing.was_there(seat, len(order) - 1 - at):
            canvas.put(drawing.portrait(seat, 56), x + 6, y, "lm")
        mood = Mood.PLAIN if seat == won.winner else Mood.DIM
        art = face(card, 56, 76, drawing.look.four_colours, mood)
        mark_bower(drawing, {card: canvas.put(art, x + 66, y, "lm")})


def who_took_last(drawing: Drawing[Any], otherwise: str) -> str:
    """A headline for a score sheet, unless the winner's seat has changed hands since."""
    winner = drawing.view.last_trick.winner
    if not drawing.was_there(winner):
        return otherwise
    return drawing.say("drawn-took-last-trick", name=endings.short_name(drawing, winner))


def _in_order(won: TrickWon) -> list[int]:
    seats = ((won.leader + at) % SEATS for at in range(SEATS))
    return [seat for seat in seats if won.cards[seat]]


def _old_card(drawing: Drawing[Any], won: TrickWon, seat: int, x: int, moves_ago: int) -> None:
    canvas, y, card = drawing.canvas, LAST_TRICK.y, won.cards[seat]
    assert card is not None
    if is_winner := seat == won.winner:
        canvas.put(panel(68, 132, GOLD, 12, INK, 2), x, y + 43, "mt")
    mood = Mood.PLAIN if is_winner else Mood.DIM
    place = canvas.put(face(card, 56, 76, drawing.look.four_colours, mood), x, y + 48, "mt")
    if drawing.was_there(seat, moves_ago):
        canvas.put(drawing.portrait(seat, 46), x, y + 149)
    mark_bower(drawing, {card: place})
    if is_winner:
        canvas.put(_crown(), x, LAST_TRICK.bottom + 9)


@sprite
def _crown() -> Image.Image:
    badge = Canvas(panel(60, 34, INK, 17, GOLD, 3).image())
    badge.put(emoji("👑", 26), 30, 16)
    return badge.image
