"""Crazy 8's: the seats, with who is next and who is down to one card, and the score sheet."""

from render.catalogue import Words
from render.drawing import Drawing, Scene
from render.paint.canvas import Box
from render.paint.colours import GOLD, INK, PAPER, RED, pale
from render.pieces.cards import Mood
from render.scenes.crazy_eights_middle import draw_middle
from render.scenes.crazy_eights_tags import action, in_the_news
from render.sheets import endings
from render.text.lines import label, pill
from rules import Card, Rank, Suit
from rules.games.crazy_eights import EightsView, Play, value

FELT = "#1d7a52"
EMBLEMS = (
    Card(Rank.EIGHT, Suit.CLUBS),
    Card(Rank.EIGHT, Suit.DIAMONDS),
    Card(Rank.EIGHT, Suit.SPADES),
)

_LAST_CARD_WIDTH = 230
_SUBTOTAL_WIDTH = 110
_LOWEST_CARD = 60  # in a lower row of the score sheet, cards are written out


def goal(view: EightsView, words: Words) -> str:
    if view.options.winning_score == 1:
        return words.say("crazy-eights-drawn-single-hand")
    return words.say("drawn-first-to", score=view.options.winning_score)


def draw(drawing: Drawing[EightsView]) -> None:
    view = drawing.view
    # Eight tags at once would leave nothing to stand out.
    tagged = {view.seat, *in_the_news(view)} if drawing.ring.is_crowded else range(view.players)
    for seat in range(view.players):
        _plate(drawing, seat)
        room = drawing.action(seat, action) if seat in tagged else drawing.ring.holdings[seat]
        _held(drawing, seat, room)
    draw_middle(drawing)
    playable = {move.card for move in view.legal_moves if isinstance(move, Play)}
    drawing.own_hand(playable if view.suit and not view.is_swapping else None)


def up_next(view: EightsView) -> int | None:
    """Who plays next, where that does not go without saying."""
    return view.up_next if view.players > 2 else None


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
            endings.cards_left(drawing, room, hand)
            _subtotal(drawing, seat, room, sum(map(value, hand)))
        if seat == out:
            x, y = room.centre
            if room.height < _LOWEST_CARD:
                endings.cards_left(drawing, Box(x - 96, room.y, 90, room.height), [view.top])
            else:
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
    if has_gain and room.height < _LOWEST_CARD:
        return
    colour = INK if seat in view.winners else pale(FELT)
    total = label(f"= {points}", 26 if has_gain else 38, colour, _SUBTOTAL_WIDTH - 8, 0.6)
    drawing.canvas.put(total, room.right + _SUBTOTAL_WIDTH, y + 28 * has_gain, "rm")


def _plate(drawing: Drawing[EightsView], seat: int) -> None:
    """Red for a last card. At a crowded table, it has no room for a score that says nothing."""
    view, is_crowded = drawing.view, drawing.ring.is_crowded
    is_last = view.hand_sizes[seat] == 1
    note = drawing.say("drawn-points", count=view.scores[seat])
    if is_crowded and is_last:
        note = drawing.say("crazy-eights-drawn-last-card")
    elif is_crowded and not any(view.scores):
        note = ""
    flag = drawing.say("crazy-eights-drawn-next") if seat == up_next(view) else ""
    drawing.plate(seat, note, fill=RED if is_last else "", flag=flag)


def _held(drawing: Drawing[EightsView], seat: int, room: Box) -> None:
    count = drawing.view.hand_sizes[seat]
    if count == 1 and not drawing.ring.is_crowded:
        room = room._replace(width=min(room.width, 380), height=min(room.height, 76))
        size = 34 if room.height > 46 else 28
        call = pill(drawing.say("crazy-eights-drawn-last-card"), size, RED, PAPER, _LAST_CARD_WIDTH)
        x = room.x if seat == drawing.view.seat else room.x + 104
        drawing.canvas.put(call, x, room.centre[1], "lm")
        room = room._replace(width=100)
    drawing.held(seat, count, room)


SCENE = Scene(
    felt=FELT,
    is_round=True,
    emblems=EMBLEMS,
    goal=goal,
    draw=draw,
    draw_ending=draw_ending,
    recalls=80,  # the whole stock may have been drawn since the fanned cards were played
)
