"""Draws the manual's picture of each game: python -m tests.pictures [FOLDER]"""

import sys
from pathlib import Path

from render import Look, Player, draw_table
from rules import GAMES
from tests.games.tables import positions, sensibly
from tests.packs import PACKS, ByGame

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
PLAYERS = (
    Player("Alice", "🦊"),
    Player("Bob", "🐼"),
    Player("Bolt", "🤖", is_ai=True),
    Player("Ember", "🐲", is_ai=True),
)

# For each game, a moment in Alice's view that shows what it is about.
MOMENTS = ByGame(
    {
        "concentration": lambda view: any(view.scores) and len(view.face_up) == 2,
        "crazy-eights": lambda view: (
            len(view.steps) > 8 and len(view.hand) >= 5 and len(view.legal_moves) >= 3
        ),
        "frogs": lambda view: (
            view.last_trick and view.turn == 0 and sum(map(bool, view.trick)) == 3
        ),
        "go-fish": lambda view: view.turn == 0 and sum(view.scores) >= 3,
        "old-maid": lambda view: view.turn == 0 and len(view.steps) > 4,
        "war": lambda view: view.last_battle and view.last_battle.wars and not any(view.table),
        "hearts": lambda view: (
            view.is_broken and view.turn == 0 and sum(map(bool, view.trick)) >= 2
        ),
        "spades": lambda view: (
            sum(view.tricks_won) > 4 and view.turn == 0 and sum(map(bool, view.trick)) >= 2
        ),
        "euchre": lambda view: (
            view.last_trick and view.turn == 0 and view.led and view.left_bower in view.hand
        ),
        "gin-rummy": lambda view: view.drawn and len(view.arranged.melds) == 2,
    }
)


def picture(game):
    views = (match.view(0) for match in positions(game, seed=1, choose=sensibly))
    view = next(view for view in views if view.turn is not None and MOMENTS[game](view))
    return draw_table(view, PLAYERS[: view.players], Look(), PACKS[game].scene)


def draw_all(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for game in GAMES:
        (folder / f"{game}.png").write_bytes(picture(game))


if __name__ == "__main__":
    draw_all(Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER)
