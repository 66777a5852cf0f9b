"""The exact chance of winning Concentration between two players who forget nothing.

After Zwick and Paterson, "The memory game" (1993), but for the win and not the margin. A position
is the pairs left, how many of their cards are known (no two alike), and the mover's lead in pairs.
A tie counts as half a win.
"""

from functools import cache


@cache
def to_move(pairs: int, known: int, lead: int) -> float:
    """The chance of the player who is about to begin a turn."""
    if not pairs:
        return 0.5 if lead == 0 else float(lead > 0)
    return max(new_first(pairs, known, lead), waiting(pairs, known, lead))


def waiting(pairs: int, known: int, lead: int) -> float:
    """The chance after flipping two known cards, if the opponent then flips a new one."""
    return 1 - new_first(pairs, known, -lead) if known >= 2 else 0.0


@cache
def new_first(pairs: int, known: int, lead: int) -> float:
    """The chance if the turn begins with a new card."""
    unseen = 2 * pairs - known
    chance = known * to_move(pairs - 1, known - 1, lead + 1) if known else 0.0
    if unseen > known:
        second = max(new_second(pairs, known + 1, lead), known_second(pairs, known + 1, lead))
        chance += (unseen - known) * second
    return chance / unseen


def new_second(pairs: int, known: int, lead: int) -> float:
    """The chance if the second flip is a new card. `known` counts the first."""
    unseen = 2 * pairs - known
    chance = to_move(pairs - 1, known - 1, lead + 1)
    if known > 1:  # it may match another known card, which hands the opponent that pair
        chance += (known - 1) * (1 - to_move(pairs - 1, known - 1, 1 - lead))
    if unseen > known:
        chance += (unseen - known) * (1 - to_move(pairs, known + 1, -lead))
    return chance / unseen


def known_second(pairs: int, known: int, lead: int) -> float:
    """The chance if the second flip is a known card, so that the opponent learns no more."""
    return 1 - to_move(pairs, known, -lead) if known >= 2 else 0.0
