"""AI players. They keep no state, and decide from one seat's view alone.

Each game has a module here, named after its id, with `choose(view, level, rng)`.
A game with levels also has `advise(view, rng)`.
"""

from random import Random

from rules.ai.advice import Advice
from rules.errors import BadOption, IllegalMove
from rules.games import find_game
from rules.view import Move, View

LEVELS = ("easy", "medium", "hard")


def choose_move(view: View, level: str, rng: Random) -> Move:
    """A legal move for the seat whose view this is. Games without levels play the same at each."""
    if level not in LEVELS:
        raise BadOption(f"skill must be easy, medium or hard, not {level!r}")
    _require_turn(view)
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    move: Move = find_game(view.game).module_in(__name__).choose(view, level, rng)
    return move


def advise(view: View, rng: Random) -> Advice:
    """Hard's move, with the reason for it."""
    game = find_game(view.game)
    if not game.has_levels:
        raise BadOption(f"{game.title} holds no decision to advise on")
    _require_turn(view)
    advice: Advice = game.module_in(__name__).advise(view, rng)
    return advice


def _require_turn(view: View) -> None:
    if not view.legal_moves:
        raise IllegalMove("there is no move to choose: it is not this seat's turn")
