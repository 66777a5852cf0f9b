"""Watching a finished game again, and its record."""

from collections.abc import Sequence

from bot.wording.grammar import listed
from bot.wording.reader import Reader
from rules import Card, View

REPLAY = "Replay"
RECORD = "Record"
BACK = "Back"
NEXT = "Next"
END_OF_HAND = "End of hand"
END_OF_GAME = "End of game"
PREVIOUS_HAND = "Previous hand"
FILM_OF_HAND = "GIF of the last hand"
FILM_OF_GAME = "GIF of the game"
PICK_MOVE = "Jump to a move"
PICK_HAND = "Jump to a hand"
NO_FILES = "I need the Attach Files permission to send that here. A moderator can give it to me."


def title(game: str) -> str:
    return f"Replay of {game}"


def hand_label(number: int, last: int) -> str:
    return f"Hand {number} of {last}" if last > 1 else ""


def move_label(made: int, last: int) -> str:
    return f"Move {made} of {last}" if made else "The deal"


def open_hands(views: Sequence[View], reader: Reader) -> list[str]:
    """Each seat's cards, given each seat's view."""
    return [
        f"{reader.does(seat, 'hold', 'holds')} {_cards(view, reader)}."
        for seat, view in enumerate(views)
        if view.hand
    ]


def _cards(view: View, reader: Reader) -> str:
    is_standard_deck = isinstance(view.hand[0], Card)
    return reader.cards(view.hand) if is_standard_deck else listed(map(str, view.hand))


def film_alt(game: str) -> str:
    return f"An animation of {game}, played to the end with the cards face up."


def about_record(fingerprint: str, filename: str) -> str:
    return (
        f"This file has the game's seed and every move, and nobody's name. Its fingerprint,"
        f" `{fingerprint}`, is the one that the table showed from the first deal.\n"
        f"-# Anyone with Card Night installed can check it: `cardnight verify {filename}`"
    )
