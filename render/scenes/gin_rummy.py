"""Gin Rummy: the stock and the top discard between two hands, each sorted into its melds."""

from collections.abc import Sequence

from render.catalogue import Words
from render.drawing import Drawing, Scene
from render.paint.canvas import Box
from render.paint.colours import BLUE, GOLD, INK, PAPER, deep, pale, shaded
from render.paint.shapes import panel
from render.paint.sprites import Sprite
from render.pieces.cards import Mood, card_width, face
from render.pieces.hands import outline, pile, spread, stock
from render.sheets import endings
from render.text.lines import label, pill
from rules import Card, Event, Rank, Suit
from rules.games.gin_rummy import BONUS, Discarded, Drew, GinView, HandEnded, Passed, Took
from rules.melds import Arranged

FELT = "#4a5f6b"
EMBLEMS = (
    Card(Rank.FIVE, Suit.HEARTS),
    Card(Rank.SIX, Suit.HEARTS),
    Card(Rank.SEVEN, Suit.HEARTS),
)

_FAR_SEAT, _FAR_CARDS = Box(20, 92, 340, 170), Box(372, 92, 706, 124)
_OWN_SEAT, _OWN_CARDS = Box(20, 306, 340, 170), Box(20, 484, 1060, 198)
_NEAR_SEAT, _NEAR_CARDS = Box(20, 524, 340, 170), Box(372, 524, 706, 124)  # as a spectator sees it
_COUNT = Box(796, 240, 284, 216)
_STOCK_X, _PILE_X, _PILES_Y, _PILE_HEIGHT = 478, 668, 344, 210

_SCORE_ROW, _SHOWN_HEIGHT, _SHOWN_STEP, _GAP = 80, 116, 89, 26  # on the score sheet


def goal(view: GinView, words: Words) -> str:
    if view.options.winning_score == 1:
        return words.say("gin-rummy-drawn-single-hand")
    return words.say("drawn-first-to", score=view.options.winning_score)


def draw(drawing: Drawing[GinView]) -> None:
    view = drawing.view
    near = view.seat or 0
    _seat(drawing, 1 - near, _FAR_SEAT, _FAR_CARDS)
    if view.seat is None:
        _seat(drawing, near, _NEAR_SEAT, _NEAR_CARDS)
        drawing.canvas.put(_limit(drawing, deep(FELT)), _COUNT.centre[0], _PILES_Y)
    else:
        _seat(drawing, near, _OWN_SEAT, _OWN_CARDS)
        _deadwood(drawing)
    stock(drawing.canvas, drawing.look, view.stock_size, _STOCK_X, _PILES_Y, _PILE_HEIGHT)
    if view.top:
        pile(drawing.canvas, drawing.card(view.top, _PILE_HEIGHT), _PILE_X, _PILES_Y)
    else:
        drawing.canvas.put(outline(card_width(_PILE_HEIGHT), _PILE_HEIGHT), _PILE_X, _PILES_Y)


def draw_ending(drawing: Drawing[GinView]) -> None:
    view, result = drawing.view, drawing.view.result
    assert result is not None
    endings.headline(drawing, _news(drawing, result))
    pitch = endings.ROWS.height // 2 + 4
    for place, seat in enumerate(sorted((0, 1), key=lambda seat: -view.scores[seat])):
        box = Box(endings.ROWS.x, endings.ROWS.y - 6 + place * pitch, endings.ROWS.width, pitch - 8)
        drawing.canvas.put(panel(box.width, box.height, shaded(FELT), 22), *box.centre)
        room = endings.score_row(drawing, seat, box._replace(height=_SCORE_ROW))
        colour = INK if seat in view.winners else PAPER
        working = label(_working(drawing, result, seat), 36, colour, room.width + 12, 0.5)
        drawing.canvas.put(working, room.right + 16, room.centre[1], "rm")
        _shown(drawing, result.hands[seat], box.inset(14, _SCORE_ROW + 6, 14))


def _seat(drawing: Drawing[GinView], seat: int, box: Box, cards: Box) -> None:
    view = drawing.view
    drawing.plate(seat, drawing.say("drawn-points", count=view.scores[seat]), box)
    drawing.action(seat, _action, box)
    if seat == view.seat:
        _hand(drawing, view, cards)
    elif drawing.open_views:
        _hand(drawing, drawing.open_views[seat], cards)
    else:
        drawing.held(seat, view.hand_sizes[seat], cards.inset(left=40, top=4))


def _hand(drawing: Drawing[GinView], own: GinView, box: Box) -> None:
    """Melds first and lifted, then the loose cards from low to high."""
    hand, marked = own.arranged, [own.drawn] if own.drawn else []
    groups = [*map(len, hand.melds)]
    spread(
        drawing.canvas,
        box,
        hand.cards,
        drawing.look,
        hand.melded,
        marked=marked,
        groups=groups,
        dims=False,
    )


def _deadwood(drawing: Drawing[GinView]) -> None:
    """It turns gold when the viewer can knock."""
    view, canvas, (x, _), top = drawing.view, drawing.canvas, _COUNT.centre, _COUNT.y
    quiet, bright = (INK, INK) if view.knocks else (pale(FELT), PAPER)
    room = _COUNT.width - 20
    fill = GOLD if view.knocks else deep(FELT)
    canvas.put(panel(_COUNT.width, _COUNT.height, fill, 24), *_COUNT.centre)
    canvas.put(label(drawing.say("gin-rummy-drawn-deadwood"), 34, quiet, room, 0.6), x, top + 28)
    total = label(str(view.arranged.deadwood), 68, bright)
    canvas.put(total, x, top + (80 if view.deadwood_after else 96))
    if view.deadwood_after:
        after = drawing.say("gin-rummy-drawn-after", deadwood=min(view.deadwood_after.values()))
        canvas.put(label(after, 30, quiet, room, 0.6), x, top + 133)
    canvas.put(_limit(drawing, shaded(FELT)), x, _COUNT.bottom - 34)


def _limit(drawing: Drawing[GinView], fill: str) -> Sprite:
    limit = drawing.say("gin-rummy-drawn-limit", limit=drawing.view.limit)
    return pill(limit, 32, fill, PAPER, _COUNT.width - 4)


def _action(drawing: Drawing[GinView], seat: int, events: Sequence[Event]) -> str:
    clauses = []
    for event in events:
        match event:
            case Passed(who) if who == seat:
                clauses.append(drawing.say("drawn-passed", drawn=0))
            case Drew(who) if who == seat:
                clauses.append(drawing.say("gin-rummy-drawn-drew"))
            case Took(who, card) if who == seat:
                clauses.append(drawing.say("gin-rummy-drawn-took", card=drawing.written(card)))
            case Discarded(who, card) if who == seat:
                clauses.append(drawing.say("gin-rummy-drawn-discarded", card=drawing.written(card)))
    return "\n".join(clauses)


def _news(drawing: Drawing[GinView], result: HandEnded) -> str:
    if result.knocker is None:
        return drawing.say("gin-rummy-drawn-no-score")
    scorer = result.points.index(max(result.points))
    if not drawing.was_there(scorer):
        return drawing.say("drawn-hand-over", number=drawing.view.hand_number)
    name = endings.short_name(drawing, scorer)
    if result.is_gin:
        return drawing.say("gin-rummy-drawn-went-gin", name=name)
    if result.is_undercut:
        return drawing.say("gin-rummy-drawn-was-undercut", name=name)
    return drawing.say("gin-rummy-drawn-knocked", name=name)


def _working(drawing: Drawing[GinView], result: HandEnded, seat: int) -> str:
    """How this seat's points were reached."""
    if not result.points[seat]:
        return drawing.say("gin-rummy-drawn-knock") if seat == result.knocker else ""
    low, high = result.hands[seat].deadwood, result.hands[1 - seat].deadwood
    if result.is_gin:
        return f"{drawing.say('gin-rummy-drawn-gin')} {BONUS} + {high}"
    if result.is_undercut:
        return f"{drawing.say('gin-rummy-drawn-undercut')} {BONUS} + {high} − {low}"
    return f"{drawing.say('gin-rummy-drawn-knock')} {high} − {low}"


def _shown(drawing: Drawing[GinView], hand: Arranged, box: Box) -> None:
    """Melds on the left, lay-offs in blue after them, and the deadwood on the right."""
    canvas, x, y = drawing.canvas, box.x, box.y + _SHOWN_HEIGHT + 20
    for meld in hand.melds:
        x = _group(drawing, meld, x, box.y) + _GAP
    _group(drawing, hand.loose, box.right - _SHOWN_STEP * len(hand.loose), box.y, Mood.DIM)
    count = f"{drawing.say('gin-rummy-drawn-deadwood')} {hand.deadwood}"
    counted = canvas.put(label(count, 32, GOLD, 320), box.right - 4, y, "rm")
    if hand.laid_off:
        end = _group(drawing, hand.laid_off, x, box.y, marked=True)
        words = pill(drawing.say("gin-rummy-drawn-laid-off"), 28, BLUE, PAPER, 300)
        left = min((x + end - words.width) // 2, counted.x - 16 - words.width)
        canvas.put(words, max(left, box.x), y - 3, "lm")


def _group(
    drawing: Drawing[GinView],
    cards: Sequence[Card],
    x: int,
    y: int,
    mood: Mood = Mood.PLAIN,
    *,
    marked: bool = False,
) -> int:
    """Cards side by side. Returns where they end."""
    width, colours = _SHOWN_STEP - 3, drawing.look.four_colours
    for place, card in enumerate(cards):
        art = face(card, width, _SHOWN_HEIGHT, colours, mood, None, marked)
        drawing.canvas.put(art, x + place * _SHOWN_STEP, y, "lt")
    return x + len(cards) * _SHOWN_STEP


SCENE = Scene(
    felt=FELT,
    is_round=False,
    emblems=EMBLEMS,
    goal=goal,
    draw=draw,
    draw_ending=draw_ending,
    recalls=1,
)
