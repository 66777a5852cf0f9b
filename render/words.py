"""Every word that is drawn in a picture."""

from collections.abc import Sequence

from rules import Suit

AI = "AI"
NAMELESS = "Player"
OPEN_SEAT = "Open"
CARD_BACKS = "Card backs"
PORTRAITS = "Characters"
YOUR_TURN = "Your turn!"
TO_PLAY = "to play"
GAME_OVER = "Game over"
YOU_WIN = "You win!"
A_DRAW = "It's a draw!"

_LONGEST_NAME = 16


def count(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "s")


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def quoted(saying: str) -> str:
    return f"“{saying}”"


def points(number: int) -> str:
    return count(number, "pt")


def first_to(goal: int) -> str:
    return f"First to {goal}"


def hand_over(number: int) -> str:
    return f"End of hand {number}"


def wins(names: Sequence[str]) -> str:
    if len(names) > 2:
        return f"{len(names)} players share the win!"
    return " and ".join(names) + (" wins!" if len(names) == 1 else " win!")


# Crazy 8's

BLOCKED = "Blocked: nobody can play"
WENT_OUT = "Out!"


def went_out(name: str) -> str:
    return f"{name} went out"


def suit_name(suit: Suit) -> str:
    return suit.name.title()
