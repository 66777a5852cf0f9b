"""Two buttons, on the table itself."""

from bot.games.kit import Button, Controls, Effect, Reader, Row, Style, row

from high_card.rules import HighCardOptions, HighCardView, Keep, Swap, Swapped


class HighCardControls(Controls[HighCardView]):
    has_secret_hand = False
    sounds = {Swapped: Effect.DRAW}

    def minutes(self, options: HighCardOptions) -> float:
        return options.players * options.winning_score / 4

    def offer(self, view: HighCardView, reader: Reader, step: str) -> list[Row]:
        # Greyed out while an AI is to move, so that the message keeps its shape.
        waiting = not view.legal_moves
        keep = Button(reader.say("high-card-keep"), str(Keep()), Style.GO, disabled=waiting)
        swap = Button(reader.say("high-card-swap"), str(Swap()), Style.MAIN, disabled=waiting)
        return [row(keep, swap)]
