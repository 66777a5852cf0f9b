"""The picture: each player's card under their name, with the highest lit."""

from bot.games.kit import WIDTH, Box, Card, Drawing, Mood, Scene, Words, endings

from high_card.rules import HighCardView, highest

TOP, PLATE_WIDTH, PLATE_HEIGHT, PITCH = 100, 324, 88, 356


def goal(view: HighCardView, words: Words) -> str:
    return words.say("high-card-goal", count=view.options.winning_score)


def draw(drawing: Drawing[HighCardView]) -> None:
    view = drawing.view
    across = 2 if view.players in (2, 4) else 3
    height = 420 if view.players <= across else 184
    for seat in range(view.players):
        row, column = divmod(seat, across)
        x = WIDTH // 2 + (2 * column + 1 - across) * PITCH // 2
        y = TOP + row * (PLATE_HEIGHT + height + 22)
        plate = Box(x - PLATE_WIDTH // 2, y, PLATE_WIDTH, PLATE_HEIGHT)
        drawing.plate(seat, drawing.say("high-card-score", count=view.scores[seat]), plate)
        _card(drawing, seat, Box(plate.x, plate.bottom + 8, plate.width, height))


def draw_ending(drawing: Drawing[HighCardView]) -> None:
    endings.headline(drawing, of_hand=drawing.say("high-card-drawn-scored"))
    for seat, room in endings.score_rows(drawing).items():
        _card(drawing, seat, room)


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
