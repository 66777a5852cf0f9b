"""The games that simulated players ask for."""

# Options that make each game short, with a second deal where the game has one.
SHORT = {
    "crazy-eights": {"players": 3, "winning_score": 30},
    "concentration": {"pairs": 6},
    "frogs": {"winning_score": 40},
    "go-fish": {"players": 3, "match_pairs": True, "books_to_win": 5},
    "old-maid": {},
    "war": {},
}

# Every click is a whole turn, and no test lasts until the end.
ENDLESS = ("frogs", {"winning_score": 9999})
