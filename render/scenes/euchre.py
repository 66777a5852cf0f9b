"""Euchre: the upcard in the middle while it is bid for, and then in the corner beside trumps."""

from PIL import Image

from render import compass
from render.catalogue import Words
from render.drawing import Drawing, Scene
from render.paint.canvas import Box, Canvas
from render.paint.colours import GOLD, INK, PAPER, deep, shaded, suit_colour
from render.paint.shapes import disc, emoji, panel
from render.paint.sprites import sprite
from render.pieces.cards import Face, Mood, face, suit_sign
from render.pieces.hands import pile, spread
from render.pieces.seats import TEAMS
from render.sheets import endings
from render.text.lines import label, pill
from rules import Card, Event, Rank, Suit
from rules.games.euchre import (
    EUCHRED,
    LONE_MARCH,
    MADE,
    Called,
    Discard,
    Discarded,
    EuchreView,
    Passed,
    Stage,
    TookUp,
    left_bower,
    makers_points,
)

FELT = "#8a5526"
EMBLEMS = (left_bower(Suit.HEARTS), Card(Rank.JACK, Suit.HEARTS), Card(Rank.ACE, Suit.HEARTS))

_CORNER = compass.CORNER
_PITCH, _MAT_RIM = 112, 10  # which leave room between two cards for the left bower's sign


def goal(view: EuchreView, words: Words) -> str:
    if view.options.winning_score == 1:
        return words.say("euchre-drawn-single-hand")
    return words.say("drawn-first-to", score=view.options.winning_score)


def draw(drawing: Drawing[EuchreView]) -> None:
    view, canvas = drawing.view, drawing.canvas
    compass.seats(drawing, lambda seat: _note(drawing, seat), _action)
    canvas.put(panel(_CORNER.width, _CORNER.height, shaded(canvas.felt), 20), *_CORNER.centre)
    if view.trumps.suit:
        _upcard_and_trumps(drawing, view.trumps.suit)
        compass.trick(drawing)
        compass.last_trick(drawing)
    else:
        _what_may_be_called(drawing)
        _upcard(drawing)
    _sides(drawing)
    _hand(drawing)


def draw_ending(drawing: Drawing[EuchreView]) -> None:
    view = drawing.view
    if view.maker is None:
        endings.headline(drawing, drawing.say("euchre-drawn-all-passed"))
        endings.side_rows(drawing, [[], []])
        return
    points = makers_points(view.side_tricks(view.maker), view.is_alone)
    result = _result(drawing, points)
    endings.headline(drawing, result)
    workings = []
    for team in (0, 1):
        tricks = drawing.say("euchre-drawn-tricks", count=view.side_tricks(team))
        gain = view.scores[team] - view.scores_at_deal[team]
        before = (drawing.say("euchre-drawn-before"), str(view.scores_at_deal[team]))
        workings.append([before, (f"{tricks} · {result}" if gain else tricks, f"{gain:+}")])
    endings.side_rows(drawing, workings, area=compass.SHEET_ROWS)
    _call_and_last_trick(drawing)


def _result(drawing: Drawing[EuchreView], points: int) -> str:
    if points in (EUCHRED, MADE):
        return drawing.say("euchre-drawn-made" if points == MADE else "euchre-drawn-euchred")
    return drawing.say("euchre-drawn-lone-march" if points == LONE_MARCH else "euchre-drawn-march")


def _call_and_last_trick(drawing: Drawing[EuchreView]) -> None:
    view, canvas, box = drawing.view, drawing.canvas, compass.SHEET_FOOT
    assert view.trumps.suit and view.maker is not None
    seated = canvas.put(drawing.portrait(view.maker, 56), box.x + 6, box.centre[1], "lm")
    role = drawing.say("euchre-drawn-alone" if view.is_alone else "euchre-drawn-maker")
    tag = compass.suit_tag(view.trumps.suit, role, drawing.look.four_colours, 130)
    compass.final_trick(drawing, canvas.put(tag, seated.right + 8, box.centre[1], "lm").right)


def _note(drawing: Drawing[EuchreView], seat: int) -> str:
    view = drawing.view
    roles = [drawing.say("euchre-drawn-dealer")] if seat == view.dealer else []
    if seat == view.maker:
        roles.append(drawing.say("euchre-drawn-alone" if view.is_alone else "euchre-drawn-maker"))
    elif seat == view.sitting_out:
        roles.append(drawing.say("euchre-drawn-out"))
    return " · ".join(roles) or drawing.say("drawn-points", count=view.scores[seat])


def _action(drawing: Drawing[EuchreView], seat: int, event: Event) -> str:
    match event:
        case Passed(who) if who == seat != drawing.view.turn:
            return drawing.say("euchre-drawn-passed")
        case Called(who, suit) if who == seat:
            return drawing.say("euchre-drawn-called", suit=suit.name.lower())
        case TookUp(who) | Discarded(who) if who == seat:
            return drawing.say("euchre-drawn-took-up", card=drawing.written(drawing.view.upcard))
    return ""


def _upcard(drawing: Drawing[EuchreView]) -> None:
    view, canvas = drawing.view, drawing.canvas
    is_up, (x, y) = view.stage is Stage.FIRST_ROUND, compass.middle(drawing).centre
    card = pile(
        canvas, drawing.card(view.upcard, 190, Mood.PLAIN if is_up else Mood.DIM), x, y - 14, 3
    )
    caption = drawing.say("euchre-drawn-upcard" if is_up else "euchre-drawn-left")
    canvas.put(pill(caption, 30, INK, PAPER, 300), x, card.bottom + 14)


def _what_may_be_called(drawing: Drawing[EuchreView]) -> None:
    view, canvas, suit = drawing.view, drawing.canvas, drawing.view.upcard.suit
    is_first, four_colours = view.stage is Stage.FIRST_ROUND, drawing.look.four_colours
    caption = drawing.say("euchre-drawn-best" if is_first else "euchre-drawn-choices")
    x = _CORNER.centre[0]
    canvas.put(label(caption, 30, PAPER, _CORNER.width - 20, 0.5), x, _CORNER.y + 28)
    if is_first:
        best = (Card(Rank.JACK, suit), left_bower(suit), Card(Rank.ACE, suit))
        arts = [face(card, 70, 96, four_colours) for card in best]
    else:
        arts = [_suit_disc(other, 92, four_colours) for other in Suit if other != suit]
    for at, art in enumerate(arts):
        canvas.put(art, x + (at - 1) * (art.width + 12), _CORNER.y + 118)


def _upcard_and_trumps(drawing: Drawing[EuchreView], suit: Suit) -> None:
    view, canvas, four_colours = drawing.view, drawing.canvas, drawing.look.four_colours
    taken = view.is_taken_up
    upcard = face(
        view.upcard, 84, 120, four_colours, Mood.PLAIN if taken else Mood.DIM, None, taken
    )
    fate = drawing.say("euchre-drawn-taken" if taken else "euchre-drawn-left")
    columns = (
        (
            80,
            label(drawing.say("euchre-drawn-trumps"), 30, GOLD, 140, 0.5),
            _suit_disc(suit, 120, four_colours),
        ),
        (246, label(fate, 30, PAPER, 176, 0.5), upcard),
    )
    for x, caption, art in columns:
        canvas.put(caption, _CORNER.x + x, _CORNER.y + 28)
        canvas.put(art, _CORNER.x + x, _CORNER.y + 118)


@sprite
def _suit_disc(suit: Suit, size: int, four_colours: bool) -> Image.Image:
    canvas = Canvas(disc(size, PAPER, GOLD, size / 16).image())
    sign = suit_sign(suit, round(size * 0.6), suit_colour(suit, four_colours))
    canvas.put(sign, size / 2, size / 2)
    return canvas.image


def _sides(drawing: Drawing[EuchreView]) -> None:
    """Each side's score, and once trumps are called its tricks. The viewer's side is first."""
    view, canvas, box = drawing.view, drawing.canvas, compass.FOOT
    canvas.put(panel(box.width, box.height + 4, deep(canvas.felt), 20), *box.centre)
    for place in (0, 1):
        team, y = ((view.seat or 0) + place) % 2, box.y + 20 + 40 * place
        canvas.put(emoji(TEAMS[team], 28), box.x + 28, y)
        score = drawing.say("drawn-points", count=view.scores[team])
        canvas.put(label(score, 30, PAPER, 112, 0.5), box.x + 52, y, "lm")
        if view.maker is not None:
            tricks = drawing.say("euchre-drawn-tricks", count=view.side_tricks(team))
            canvas.put(label(tricks, 34, GOLD, 146, 0.5), box.right - 14, y, "rm")


def _hand(drawing: Drawing[EuchreView]) -> None:
    """The trumps lie on a mat, the left bower among them, and the card taken up is marked."""
    view, canvas, box = drawing.view, drawing.canvas, compass.HAND
    discards = [move.card for move in view.legal_moves if isinstance(move, Discard)]
    is_out = view.seat is not None and view.seat == view.sitting_out
    if is_out:
        box = box._replace(width=_PITCH * len(view.hand) + 2 * _MAT_RIM)
        told = pill(drawing.say("euchre-drawn-you-sit-out"), 42, PAPER, INK, 450)
        canvas.put(told, (box.right + compass.HAND.right) / 2, box.centre[1] + 6)
    trumps = [card for card in view.hand if view.trumps.suit_of(card) == view.trumps.suit]
    left = box.centre[0] - _PITCH * len(view.hand) // 2
    if trumps:
        mat = panel(_PITCH * len(trumps) + _MAT_RIM, box.height + 6, deep(canvas.felt), 16, GOLD, 2)
        canvas.put(mat, left + _PITCH * len(view.hand) + 2 * _MAT_RIM, box.centre[1], "rm")
    places: dict[Face, Box] = {}
    for at, card in enumerate(view.hand):
        x = left + _PITCH * at + _MAT_RIM * (card in trumps)
        places |= spread(
            canvas,
            Box(x, box.y + 2, _PITCH, box.height - 6),
            [card],
            drawing.look,
            view.playable or discards,
            marked=[view.upcard],
            dims=is_out or bool(view.playable),
        )
    compass.mark_bower(drawing, places)


SCENE = Scene(
    felt=FELT,
    is_round=True,
    emblems=EMBLEMS,
    goal=goal,
    draw=draw,
    draw_ending=draw_ending,
    recalls=1,
)
