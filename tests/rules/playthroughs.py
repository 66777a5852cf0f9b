"""One whole game of each, written out so that a change of rules shows in a diff.

To write them afresh: python -m tests.rules.playthroughs
"""

from dataclasses import fields, is_dataclass
from pathlib import Path

from rules import GAMES, Match
from rules.chance import Chance
from tests.packs import ByGame
from tests.rules.setups import PARTY, name_of, play_out

FOLDER = Path(__file__).with_name("played")

# The seed and the options of each.
SHOWN = ByGame(
    {
        "concentration": ("1", {"pairs": 6}),
        "crazy-eights": (
            "1",
            {"winning_score": 100, "twos_draw": True, "jacks_skip": True, "kings_reverse": True},
        ),
        "frogs": ("1", {"winning_score": 70, "teams": True, "spade_jack_penalty": True}),
        "go-fish": ("1", {"players": 3}),
        "old-maid": ("1", {}),
        "war": ("24", {}),
        "hearts": ("1", {"losing_score": 20, "jack_bonus": True}),
        "spades": ("1", {"hands": 2}),
        "euchre": ("1", {"winning_score": 5}),
        "gin-rummy": ("1", {"winning_score": 1}),
    }
)

# The game, the seed and the options, by the name of the file.
PLAYTHROUGHS = {game: (game, *SHOWN[game]) for game in GAMES} | {
    "crazy-eights-party": ("crazy-eights", "8", {"players": 8, "winning_score": 1, **PARTY})
}


def playthrough(name):
    game, seed, options = PLAYTHROUGHS[name]
    positions, moves = play_out(Match.start(game, seed=seed.encode(), **options), _any_move)
    lines = [f"{name_of((game, options))} seed={seed}", *_deal(positions[0])]
    for before, move, after in zip(positions, moves, positions[1:], strict=False):
        view, was_dealt = after.view(before.turn), after.hand_number != before.hand_number
        lines.append(f"seat {before.turn}: {move}")
        lines += _events((view.last_hand if was_dealt else view).steps[-1])
        lines += _deal(after) if was_dealt else []
    lines += ["", f"scores {_words(after.scores)}, winners {_words(after.winners)}", ""]
    return "\n".join(lines)


def _any_move(match):
    """Not an AI's move, since a better AI is no change of rules. Drawing comes last."""
    moves = [move for move in match.legal_moves() if str(move) != "draw"] or match.legal_moves()
    if match.game.id == "gin-rummy":
        moves = _gin_moves(match.view(match.turn))
    return moves[Chance(match.seed, 0).below(len(moves), "move", match.move_count)]


def _gin_moves(view):
    """It takes some purpose to reach a knock."""
    if not view.drawn:
        return view.legal_moves
    best = min(view.deadwood_after, key=lambda card: view.deadwood_after[card])
    return [f"{'knock' if view.knocks else 'discard'} {best}"]


def _deal(match):
    views = [match.view(seat) for seat in range(match.options.players)]
    return [
        "",
        f"hand {match.hand_number}: dealer {views[0].dealer}, scores {_words(match.scores)}",
        *_events(match.view(None).steps[0]),
        *(f"    seat {view.seat} holds {_words(view.hand)}" for view in views if view.hand),
    ]


def _events(step):
    return [f"    {_words(event)}" for event in step.events]


def _words(value):
    if is_dataclass(value):
        parts = (f"{one.name}={_words(getattr(value, one.name))}" for one in fields(value))
        return " ".join([type(value).__name__, *parts])
    if type(value) is tuple:
        return f"[{', '.join(map(_words, value))}]"
    return str(value)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in PLAYTHROUGHS:
        (FOLDER / f"{name}.txt").write_text(playthrough(name), encoding="utf-8", newline="\n")
