"""Crazy 8's: the stock and the last few cards of the pile, and the suit called after an eight."""

from collections.abc import Sequence
from itertools import islice

from PIL import Image

from render.catalogue import Words
from render.drawing import Drawing, Scene
from render.paint.canvas import Box, Canvas
from render.paint.colours import GOLD, INK, PAPER, RED, pale, suit_colour
from render.paint.shapes import disc, panel, svg
from render.paint.sprites import Sprite, sprite
from render.pieces import tags
from render.pieces.cards import Mood, blank, card_width, corner, face, suit_sign
from render.pieces.hands import pile, spread, stock
from render.sheets import endings
from render.text.lettering import lettered
from render.text.lines import label, pill
from rules import Card, Event, Rank, Suit
from rules.games.crazy_eights import (
    Called,
    Drew,
    EightsView,
    Passed,
    Play,
    Played,
    Reversed,
    Started,
    value,
)

FELT = "#1d7a52"
EMBLEMS = (
    Card(Rank.EIGHT, Suit.CLUBS),
    Card(Rank.EIGHT, Suit.DIAMONDS),
    Card(Rank.EIGHT, Suit.SPADES),
)

_FANNED = 3  # how many cards show under the top one
_PEEK = 0.36  # and how much of each
_LAST_CARD_WIDTH = 230
_SUBTOTAL_WIDTH = 110
_MOST_NAMED = 3  # of the viewer's own draws


def goal(view: EightsView, words: Words) -> str:
    if view.options.winning_score == 1:
        return words.say("crazy-eights-drawn-single-hand")
    return words.say("drawn-first-to", score=view.options.winning_score)


def draw(drawing: Drawing[EightsView]) -> None:
    view = drawing.view
    for seat in range(view.players):
        drawing.plate(seat, drawing.say("drawn-points", count=view.scores[seat]))
        _held(drawing, seat, drawing.action(seat, _action))
    _middle(drawing)
    playable = {move.card for move in view.legal_moves if isinstance(move, Play)}
    drawing.own_hand(playable if view.suit else None)


def draw_ending(drawing: Drawing[EightsView]) -> None:
    view, result = drawing.view, drawing.view.result
    assert result is not None
    out = result.out
    if out is None:
        news = drawing.say("crazy-eights-drawn-blocked")
    elif drawing.was_there(out):
        news = drawing.say("crazy-eights-drawn-went-out", name=endings.short_name(drawing, out))
    else:
        news = drawing.say("drawn-hand-over", number=view.hand_number)
    endings.headline(drawing, news)
    for seat, room in endings.score_rows(drawing).items():
        if hand := result.hands[seat]:
            spread(drawing.canvas, room, hand, drawing.look)
            _subtotal(drawing, seat, room, sum(map(value, hand)))
        if seat == out:
            x, y = room.centre
            drawing.canvas.put(drawing.card(view.top, room.height, Mood.LIT), x - 6, y, "rm")
            colour = INK if seat in view.winners else GOLD
            drawing.canvas.put(
                label(drawing.say("crazy-eights-drawn-out"), 36, colour, room.width // 2),
                x + 6,
                y,
                "lm",
            )


def _subtotal(drawing: Drawing[EightsView], seat: int, room: Box, points: int) -> None:
    """What a hand's cards come to. It stands where a gain would, or below one."""
    view, y = drawing.view, room.centre[1]
    has_gain = view.scores[seat] != view.scores_at_deal[seat]
    colour = INK if seat in view.winners else pale(FELT)
    total = label(f"= {points}", 26 if has_gain else 38, colour, _SUBTOTAL_WIDTH - 8, 0.6)
    drawing.canvas.put(total, room.right + _SUBTOTAL_WIDTH, y + 28 * has_gain, "rm")


def _action(drawing: Drawing[EightsView], seat: int, events: Sequence[Event]) -> tags.Told:
    """With the cards that a two dealt them just before."""
    own = [one for one in events if getattr(one, "seat", None) == seat]
    if not own:
        return ""
    if own[0] is events[0]:
        before = tags.lead_in(drawing.view, drawing.players[seat], events)
        own = [one for one in before if isinstance(one, Drew) and one.seat == seat] + own
    drawn = [one.card for one in own if isinstance(one, Drew)]
    cards = "".join(drawing.written(one.card) for one in own if isinstance(one, Played))
    if isinstance(own[-1], Passed) and not cards:
        return drawing.say("drawn-passed", drawn=len(drawn))
    if not cards:
        return _draws(drawing, drawn) if drawn else drawing.say("crazy-eights-drawn-skipped")
    played = drawing.say("crazy-eights-drawn-played", card=cards, drawn=len(drawn))
    if isinstance(last := own[-1], Called):
        called = drawing.say("crazy-eights-drawn-called", suit=last.suit.name.lower())
        return tags.clauses(played, called), played
    if any(isinstance(one, Reversed) for one in events):
        drew = drawing.say("drawn-drew", count=len(drawn)) if drawn else ""
        return tags.clauses(drew, drawing.say("crazy-eights-drawn-reversed", card=cards)), played
    return played


def _draws(drawing: Drawing[EightsView], cards: Sequence[Card | None]) -> tags.Told:
    counted = drawing.say("drawn-drew", count=len(cards))
    seen = [drawing.written(card) for card in cards if card]
    if not 0 < len(seen) <= _MOST_NAMED:
        return counted
    return drawing.say("drawn-drew-cards", cards="".join(seen)), counted


def _held(drawing: Drawing[EightsView], seat: int, room: Box) -> None:
    count = drawing.view.hand_sizes[seat]
    if count == 1:
        room = room._replace(width=min(room.width, 380), height=min(room.height, 76))
        size = 34 if room.height > 46 else 28
        call = pill(drawing.say("crazy-eights-drawn-last-card"), size, RED, PAPER, _LAST_CARD_WIDTH)
        x = room.x if seat == drawing.view.seat else room.x + 104
        drawing.canvas.put(call, x, room.centre[1], "lm")
        room = room._replace(width=100)
    drawing.held(seat, count, room)


def _middle(drawing: Drawing[EightsView]) -> None:
    """The stock goes above the pile where the room is tall, and otherwise beside it."""
    view, room = drawing.view, drawing.ring.middle
    x, y = room.centre
    fan_widths = 1 + _FANNED * _PEEK
    if room.height > room.width:
        small = min(190, room.height // 3)
        height = min(room.height - small - 40, round((room.width - 24) / fan_widths / 0.72))
        top = y - (small + height + 28) // 2
        at = (x, top + small // 2)
        arrow = (x + small * 0.36 + 60, at[1])
        right, y = (
            x + card_width(height) * (1 + len(_under_the_top(view)) * _PEEK) / 2,
            top + small + 22 + height // 2,
        )
    else:
        is_wide = room.width > 600
        height = min(room.height - 16, 300) if is_wide else 160
        small, gap = (height, 50) if is_wide else (110, 16)
        left = x - (card_width(small) + gap + card_width(height) * fan_widths) / 2
        right, y = 2 * x - left, y - 5
        at = (round(left + card_width(small) / 2), y + (height - small) // 2)
        arrow = (left - 70, y) if is_wide else (at[0], room.y + 27)
    stock(drawing.canvas, drawing.look, view.stock_size, *at, small)
    _pile(
        drawing, Box(round(right) - card_width(height), y - height // 2, card_width(height), height)
    )
    if view.options.kings_reverse and view.players > 2:
        drawing.canvas.put(_arrow(view.direction, 52 if small < 120 else 84), *arrow)


def _pile(drawing: Drawing[EightsView], top: Box) -> None:
    """The top card, with those played before it fanned out to its left."""
    canvas, step = drawing.canvas, round(top.width * _PEEK)
    height = top.height * 5 // 6
    for age, card in reversed([*enumerate(_under_the_top(drawing.view), 1)]):
        older = face(card, top.width, height, drawing.look.four_colours, Mood.DIM, step)
        canvas.put(older, top.x - age * step, top.y + age * (top.height - height) // _FANNED, "lt")
    pile(canvas, _top(drawing, top.height), *top.centre)


def _under_the_top(view: EightsView) -> list[Card]:
    events = (event for step in reversed(view.steps) for event in step.events)
    cards = (event.card for event in events if isinstance(event, Played | Started))
    return [*islice(cards, 1, 1 + _FANNED)]


def _top(drawing: Drawing[EightsView], height: int) -> Sprite:
    top, called = drawing.view.top, drawing.view.suit
    if top.rank != Rank.EIGHT:
        return drawing.card(top, height)
    name = drawing.say("crazy-eights-drawn-suit", suit=called.name.lower()) if called else ""
    return _wild(top, called, name if height >= 200 else "", height, drawing.look.four_colours)


@sprite
def _arrow(direction: int, size: int) -> Image.Image:
    """Which way the turn goes round."""
    image = svg(
        size,
        size,
        f'<g transform="scale({size / 100})" fill="none" stroke="{pale(FELT)}" stroke-width="13" '
        'stroke-linecap="round" stroke-linejoin="round">'
        '<path d="M86 64A38 38 0 1 1 84 32M88 8V36H60"/></g>',
    )
    return image if direction > 0 else image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


@lettered
def _wild(
    eight: Card, called: Suit | None, name: str, height: int, four_colours: bool
) -> Image.Image:
    """An eight with the suit that was called laid over it, large, and named if there is room."""
    width = card_width(height)
    card = Canvas(blank(width, height).image())
    own = suit_colour(eight.suit, four_colours)
    rank = card.put(label(str(eight.rank), height // 5, own), width * 0.09, height * 0.13, "lm")
    card.put(suit_sign(eight.suit, height // 7, own), rank.right + 2, height * 0.13, "lm")
    card.put(panel(width, round(height * 0.75), GOLD, corner(width, height)), 0, height, "lb")
    x, y = width / 2, height * (0.54 if name else 0.625)
    card.put(disc(round(height * (0.52 if name else 0.62)), PAPER), x, y)
    if called is None:
        card.put(label("?", height // 3, INK), x, y)
    else:
        card.put(suit_sign(called, round(height * 0.4), suit_colour(called, four_colours)), x, y)
        card.put(label(name, height // 6, INK, width - 10, 0.4), x, height * 0.89)
    return card.image


SCENE = Scene(
    felt=FELT,
    is_round=True,
    emblems=EMBLEMS,
    goal=goal,
    draw=draw,
    draw_ending=draw_ending,
    recalls=80,  # the whole stock may have been drawn since the fanned cards were played
)
