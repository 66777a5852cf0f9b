"""The picture: each player's card under their name and last action, with the highest lit."""

from collections.abc import Sequence

from bot.games.kit import WIDTH, Box, Card, Drawing, Event, Mood, Scene, Words, endings

from high_card.rules import HighCardView, Kept, Swapped, highest

TOP, HEIGHT, SEAT_WIDTH, PITCH = 96, 588, 340, 356


def goal(view: HighCardView, words: Words) -> str:
    return words.say("high-card-goal", count=view.options.winning_score)


def draw(drawing: Drawing[HighCardView]) -> None:
    view = drawing.view
    across = 2 if view.players in (2, 4) else 3
    height = HEIGHT if view.players <= across else HEIGHT // 2
    for seat in range(view.players):
        row, column = divmod(seat, across)
        x = WIDTH // 2 + (2 * column + 1 - across) * PITCH // 2
        box = Box(x - SEAT_WIDTH // 2, TOP + row * height, SEAT_WIDTH, height - 14)
        drawing.plate(seat, drawing.say("high-card-score", count=view.scores[seat]), box)
        _card(drawing, seat, drawing.action(seat, _action, box))


def draw_ending(drawing: Drawing[HighCardView]) -> None:
    endings.headline(drawing, of_hand=drawing.say("high-card-drawn-scored"))
    for seat, room in endings.score_rows(drawing).items():
        _card(drawing, seat, room)


def _action(drawing: Drawing[HighCardView], seat: int, events: Sequence[Event]) -> str:
    for event in events:
        if isinstance(event, Kept | Swapped) and event.seat == seat:
            return drawing.say("high-card-drawn-action", swapped=isinstance(event, Swapped))
    return ""


def _card(drawing: Drawing[HighCardView], seat: int, room: Box) -> None:
    cards = drawing.view.cards
    mood = Mood.LIT if seat in highest(cards) else Mood.PLAIN
    drawing.canvas.put(drawing.card(cards[seat], room.height, mood), *room.centre)


SCENE = Scene(
    felt="#34508f",
    is_round=False,
    emblems=(Card.parse("2C"), Card.parse("9H"), Card.parse("AS")),
    goal=goal,
    draw=draw,
    draw_ending=draw_ending,
)
