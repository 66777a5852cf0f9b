"""Spades: the bids and then the trick in the middle, and each side's standing in the corner."""

from collections.abc import Callable

from PIL import Image

from render import compass
from render.catalogue import Words
from render.drawing import Drawing, Scene
from render.paint.canvas import Canvas
from render.paint.colours import GOLD, GREEN, INK, PAPER, RED, WATER, deep, pale, shaded
from render.paint.shapes import disc, emoji, panel
from render.pieces.seats import TEAMS
from render.sheets import endings
from render.text.lettering import lettered
from render.text.lines import label, pill
from rules import Card, Event, Rank, Suit
from rules.games.spades import (
    BAG_LIMIT,
    NIL,
    TRICKS,
    BidMade,
    SpadesView,
    Tally,
)
from rules.tricks import side_of

FELT = "#34467e"
EMBLEMS = (Card(Rank.QUEEN, Suit.SPADES), Card(Rank.KING, Suit.SPADES), Card(Rank.ACE, Suit.SPADES))

MANY_BAGS = BAG_LIMIT - 3

_BOARD = compass.CORNER.inset(bottom=14)
_COLUMNS = (90, 198, 294)  # the middles of score, tricks and bags
_CHIP = 100
_CHIP_PLACES = ((0, 64), (-124, 0), (0, -64), (124, 0))


def goal(view: SpadesView, words: Words) -> str:
    if hands := view.options.hands:
        return words.say("spades-drawn-hand-of", number=view.hand_number, count=hands)
    return words.say("drawn-first-to", score=view.options.winning_score)


def draw(drawing: Drawing[SpadesView]) -> None:
    view = drawing.view
    compass.seats(drawing, lambda seat: _note(drawing, seat), _action)
    if view.led or view.last_trick:
        compass.trick(drawing)
        compass.last_trick(drawing)
    else:
        _bids(drawing)
    _standings(drawing)
    _trumps(drawing)
    compass.hand(drawing)


def draw_ending(drawing: Drawing[SpadesView]) -> None:
    view = drawing.view
    endings.headline(drawing, _who_made_it(drawing))
    sums = [workings(view, side, drawing.look.words, drawing.name) for side in (0, 1)]
    endings.side_rows(drawing, sums, area=compass.SHEET_ROWS)
    compass.final_trick(drawing)


def workings(
    view: SpadesView, side: int, words: Words, name: Callable[[int], str]
) -> list[tuple[str, str]]:
    """The terms that add up to a side's score after a hand, each in words and as a number."""
    tally, terms = view.tallies[side], []
    if tally.contract:
        told = words.say("spades-sum-contract", bid=tally.contract, taken=tally.taken)
        terms.append((told, tally.contract_points))
    for seat, tricks in tally.nils.items():
        told = words.say("spades-sum-nil-failed" if tricks else "spades-sum-nil", name=name(seat))
        terms.append((told, tally.nil_points(seat)))
    if tally.bags:
        told = words.say("spades-sum-bags", new=tally.new_bags, total=tally.bags)
        terms.append((told, tally.new_bags))
    elif tally.new_bags:
        terms.append((words.say("spades-sum-extra"), tally.new_bags))
    if tally.penalty:
        paid = tally.bags - tally.bags_left
        terms.append(
            (words.say("spades-sum-penalty", paid=paid, left=tally.bags_left), -tally.penalty)
        )
    before = [(words.say("spades-sum-before"), str(view.scores_at_deal[side]))]
    return before * (view.hand_number > 1) + [(told, f"{points:+}") for told, points in terms]


def _note(drawing: Drawing[SpadesView], seat: int) -> str:
    view = drawing.view
    bid, taken = view.bids[seat], view.tricks_won[seat]
    if bid is None:
        return drawing.say("spades-drawn-no-bid")
    if bid == NIL:
        return drawing.say("spades-drawn-on-nil", taken=taken)
    return drawing.say("spades-drawn-taken", taken=taken, bid=bid)


def _action(drawing: Drawing[SpadesView], seat: int, event: Event) -> str:
    if isinstance(event, BidMade) and event.seat == seat:
        return drawing.say("spades-drawn-bid", bid=event.tricks)
    return ""


def _bids(drawing: Drawing[SpadesView]) -> None:
    """A chip toward each player, and how many of the tricks are spoken for."""
    view, canvas, (x, y) = drawing.view, drawing.canvas, compass.middle(drawing).centre
    for seat, bid in enumerate(view.bids):
        right, below = _CHIP_PLACES[compass.place_of(view, seat)]
        text = drawing.say("spades-drawn-nil") if bid == NIL else str(bid or "")
        canvas.put(_chip(text, side_of(seat), seat == view.turn), x + right, y + below)
    if not drawing.open_views:
        box, total = compass.LAST_TRICK, sum(filter(None, view.bids))
        x = canvas.put(panel(box.width, box.height, shaded(FELT), 20), *box.centre).centre[0]
        canvas.put(
            label(drawing.say("spades-drawn-total"), 32, PAPER, box.width - 24), x, box.y + 40
        )
        canvas.put(label(f"{total} / {TRICKS}", 68, GOLD), x, box.y + 112)


@lettered
def _chip(bid: str, side: int, is_to_move: bool) -> Image.Image:
    if not bid:
        chip = Canvas(disc(_CHIP, shaded(FELT), GOLD if is_to_move else deep(FELT), 5).image())
        chip.put(label("?", 52, GOLD if is_to_move else pale(FELT)), _CHIP / 2, _CHIP / 2)
        return chip.image
    chip = Canvas(disc(_CHIP, PAPER, (WATER, RED)[side], 9).image())
    chip.put(label(bid, 58 if bid.isdigit() else 40, INK, _CHIP - 22, 0.6), _CHIP / 2, _CHIP / 2)
    return chip.image


def _standings(drawing: Drawing[SpadesView]) -> None:
    """A row for each side, the viewer's first: score, tricks of the contract, and bags."""
    view, canvas = drawing.view, drawing.canvas
    headings = [drawing.say("spades-drawn-score"), drawing.say("spades-drawn-tricks")]
    headings += [] if view.options.no_bags else [drawing.say("spades-drawn-bags")]
    canvas.put(_board(*headings), *_BOARD.centre)
    score, tricks, bags = (_BOARD.x + x for x in _COLUMNS)
    for side, tally in enumerate(view.tallies):
        y = _BOARD.y + (76 if side == side_of(view.seat or 0) else 138)
        canvas.put(emoji(TEAMS[side], 30), _BOARD.x + 24, y)
        canvas.put(label(str(view.scores[side]), 40, PAPER, 94, 0.6), score, y)
        _contract(drawing, tally, tricks, y)
        if tally.bags >= MANY_BAGS:
            canvas.put(pill(str(tally.bags), 36, RED, PAPER), bags, y)
        elif tally.counts_bags:
            canvas.put(label(str(tally.bags), 40, PAPER), bags, y)


def _contract(drawing: Drawing[SpadesView], tally: Tally, x: int, y: int) -> None:
    is_made = tally.contract and tally.is_made
    if is_made:
        drawing.canvas.put(panel(112, 52, GREEN, 16), x, y)
    text = f"{tally.taken}/{tally.contract}" if tally.contract else "-"
    drawing.canvas.put(label(text, 40, PAPER if is_made else GOLD, 104, 0.6), x, y)


@lettered
def _board(*headings: str) -> Image.Image:
    board = Canvas(panel(_BOARD.width, _BOARD.height, deep(FELT), 20).image())
    for heading, x, width in zip(headings, _COLUMNS, (108, 104, 84), strict=False):
        board.put(label(heading, 28, pale(FELT), width, 0.6), x, 26)
    return board.image


def _trumps(drawing: Drawing[SpadesView]) -> None:
    canvas, box, four_colours = drawing.canvas, compass.FOOT, drawing.look.four_colours
    trumps = compass.suit_tag(Suit.SPADES, drawing.say("spades-drawn-trumps"), four_colours, 200)
    canvas.put(trumps, box.x + 10, box.y, "lt")
    state = drawing.say(
        "spades-drawn-broken" if drawing.view.is_broken else "spades-drawn-unbroken"
    )
    canvas.put(label(state, 28, PAPER, box.width - 20), box.x + 12, box.bottom - 16, "lm")


def _who_made_it(drawing: Drawing[SpadesView]) -> str:
    missed = [not side.is_made or any(side.nils.values()) for side in drawing.view.tallies]
    if all(missed):
        return drawing.say("spades-drawn-both-missed")
    return drawing.say("spades-drawn-one-missed" if any(missed) else "spades-drawn-all-made")


SCENE = Scene(
    felt=FELT,
    is_round=True,
    emblems=EMBLEMS,
    goal=goal,
    draw=draw,
    draw_ending=draw_ending,
    recalls=1,
)
