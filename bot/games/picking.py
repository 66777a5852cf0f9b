"""The buttons for picking several cards."""

from bot.layout import Button, Row, Style, rows
from bot.table.moves.pace import CONFIRM, PICK, STEP, UNPICK, Picks
from bot.wording.reader import Reader

_BOXES = {True: "✅", False: "⬜"}  # as wide as each other, for those who have no picture


def pick_buttons(picks: Picks, step: str, reader: Reader, confirm: str) -> list[Row]:
    """A toggle for each card, and below them a button with the label `confirm`.

    Every button is always there and keeps its label, so none moves under a finger.
    """
    picked = picks.picked(step)
    is_full = len(picked) == picks.count
    toggles = [
        Button(
            reader.card_label(card),
            f"{STEP} {UNPICK if card in picked else PICK} {card}",
            Style.GO if card in picked else Style.MAIN,
            _BOXES[card in picked] if reader.spelled else None,
            disabled=is_full and card not in picked,
        )
        for card in picks.among
    ]
    confirming = " ".join([STEP, CONFIRM, *map(str, picked)])
    return [*rows(toggles), (Button(confirm, confirming, Style.GO, disabled=not is_full),)]
