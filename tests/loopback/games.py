"""The games that simulated players ask for."""

from tests import packs

# Each game's short options, with a second deal where the game has one.
SHORT = packs.SHORT | {
    "crazy-eights": {"players": 3, "winning_score": 30},
    "frogs": {"winning_score": 40},
    "go-fish": {"players": 3, "match_pairs": True, "books_to_win": 5},
}

# Every click is a whole turn, and no test lasts until the end.
ENDLESS = ("frogs", {"winning_score": 9999})
