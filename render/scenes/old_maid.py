"""Old Maid: the offered hand is a numbered fan in the middle. Pairs lie by their owners."""

from collections.abc import Sequence
from math import ceil

from render.catalogue import Words
from render.drawing import Drawing, Scene
from render.paint.canvas import Box
from render.paint.colours import GREEN, INK, PAPER, deep, pale
from render.paint.shapes import panel
from render.pieces import seats, tags
from render.pieces.backs import back
from render.pieces.cards import Mood, card_width, position_tag
from render.pieces.hands import tiles
from render.sheets import endings
from render.text.lines import label, pill
from rules import Event
from rules.games.old_maid import MaidView, Paired, Took, WentOut
from rules.pictures import OLD_MAID

FELT = "#6d4492"
EMBLEMS = ("🐱", "🐱", OLD_MAID.symbol)

_LOSER, _SAFE = Box(30, 188, 350, 486), Box(394, 234, 676, 446)
_CAPTION = 42
_NARROWEST_CARD = 58


def goal(view: MaidView, words: Words) -> str:
    return words.say("old-maid-drawn-goal", count=view.options.maids_to_end)


def draw(drawing: Drawing[MaidView]) -> None:
    view = drawing.view
    for seat in range(view.players):
        drawing.plate(seat, _note(drawing, seat))
        _holding(drawing, seat, drawing.action(seat, _action, last_round_only=True))
    _offer(drawing)
    drawing.own_hand()


def draw_ending(drawing: Drawing[MaidView]) -> None:
    view, canvas, loser = drawing.view, drawing.canvas, drawing.view.loser
    assert loser is not None
    news = drawing.say("old-maid-drawn-loser", name=endings.short_name(drawing, loser))
    endings.headline(drawing, of_hand=news, of_game=news, emblems=OLD_MAID.symbol * 2)
    if view.options.maids_to_end == 1:
        _loser(drawing, loser)
        canvas.put(label(drawing.say("old-maid-drawn-safe"), 40, PAPER), _SAFE.centre[0], 206)
        safe = [event.seat for event in view.events if isinstance(event, WentOut)]
        rooms = endings.score_rows(drawing, gains=False, area=_SAFE, only=safe)
    else:
        rooms = endings.score_rows(drawing, gains=False, marks=[OLD_MAID.symbol] * view.players)
        room = rooms[loser]
        maid = drawing.card(OLD_MAID.symbol, room.height, Mood.LIT)
        rooms[loser] = room.inset(left=canvas.put(maid, room.x, room.y, "lt").width + 12)
    for seat, room in rooms.items():
        tiles(canvas, room, [picture.symbol for picture in view.pairs[seat]], centred=True)


def _loser(drawing: Drawing[MaidView], seat: int) -> None:
    """The Old Maid herself, over whoever was left with her."""
    canvas, player, x = drawing.canvas, drawing.players[seat], _LOSER.centre[0]
    canvas.put(panel(_LOSER.width, _LOSER.height, deep(FELT), 22), *_LOSER.centre)
    card = canvas.put(drawing.card(OLD_MAID.symbol, 290, Mood.LIT), x, _LOSER.y + 16, "mt")
    seats.react(canvas, player, canvas.put(drawing.portrait(seat, 104), x, card.bottom + 14))
    name = seats.name(drawing.look.words, player, 40, PAPER, _LOSER.width - 20)
    canvas.put(name, x, card.bottom + 98)
    if saying := endings.saying(drawing, seat):
        canvas.put(label(saying, 28, pale(FELT), _LOSER.width - 12, 0.5), x, card.bottom + 146)


def _note(drawing: Drawing[MaidView], seat: int) -> str:
    view = drawing.view
    if view.options.maids_to_end > 1:
        return f"{OLD_MAID.symbol} × {view.scores[seat]}"
    return drawing.say("drawn-pairs", count=len(view.pairs[seat]))


def _action(drawing: Drawing[MaidView], seat: int, events: Sequence[Event]) -> str:
    """Only the two who saw a card change hands are told which it was, unless it made a pair."""
    took = events[0]
    if not (isinstance(took, Took) and took.seat == seat):
        return ""
    pair = next((event.picture for event in events if isinstance(event, Paired)), None)
    picture, name = pair or took.card, drawing.name(took.giver)
    if picture is None:
        return drawing.say("old-maid-drawn-took", name=name)
    card = tags.tile(picture.symbol, is_lost=took.giver == drawing.view.seat)
    if took.giver == drawing.view.seat:
        return drawing.say(
            "old-maid-drawn-paired-yours" if pair else "old-maid-drawn-took-yours", card=card
        )
    return drawing.say("old-maid-drawn-paired" if pair else "old-maid-drawn-took-card", card=card)


def _holding(drawing: Drawing[MaidView], seat: int, room: Box) -> None:
    view = drawing.view
    if not view.hand_sizes[seat]:
        safe = pill(drawing.say("old-maid-drawn-safe"), 34, PAPER, GREEN, 180)
        room = room.inset(left=drawing.canvas.put(safe, room.x, room.y + 2, "lt").width + 8)
    laid = [picture.symbol for picture in view.pairs[seat]]
    new = any(isinstance(one, Paired) and one.seat == seat for one in view.steps[-1].events)
    drawing.held_and_laid(seat, view.hand_sizes[seat], laid, room, new=new and len(view.steps) > 1)


def _offer(drawing: Drawing[MaidView]) -> None:
    """Drawn from the number of cards alone, so that nothing can give the Old Maid away."""
    view, room = drawing.view, drawing.ring.middle.inset(left=8, right=8)
    assert view.giver is not None
    count, (x, y) = view.hand_sizes[view.giver], room.centre
    rows = ceil(count * _NARROWEST_CARD / room.width)
    across, pitch = ceil(count / rows), min((room.height - _CAPTION) // rows, 180)
    top = y + (_CAPTION - pitch * rows) // 2
    for row in range(rows):
        positions = range(row * across + 1, min(count, (row + 1) * across) + 1)
        _arc(drawing, positions, Box(room.x, top + row * pitch, room.width, pitch), across)
    if view.giver == view.seat:
        caption = drawing.say("old-maid-drawn-you-offer")
    else:
        caption = drawing.say("old-maid-drawn-offers", name=drawing.name(view.giver, 6))
    drawing.canvas.put(label(caption, 32, PAPER, room.width, 0.6), x, top - _CAPTION / 2)


def _arc(drawing: Drawing[MaidView], positions: range, box: Box, across: int) -> None:
    """A row of numbered backs, highest in the middle, as a hand is held out."""
    sag = box.height // 9
    height = box.height - sag - 4
    step = min(box.width // across, max(card_width(height), _NARROWEST_CARD) + 6)
    card = back(drawing.look.back, step - 4, height, emblem=False)
    half = (len(positions) - 1) / 2
    for place, position in enumerate(positions):
        x = box.centre[0] + (place - half) * step
        y = box.y + sag * ((place - half) / max(half, 2)) ** 2
        at = drawing.canvas.put(card, x, y, "mt").centre
        tag = position_tag(position, min(72, step - 10, height - 6), PAPER, INK)
        drawing.canvas.put(tag, *at)


SCENE = Scene(
    felt=FELT,
    is_round=True,
    emblems=EMBLEMS,
    goal=goal,
    draw=draw,
    draw_ending=draw_ending,
    recalls=1,
)
