"""The pictures of a trial that are the hardest to read: long names, full hands and reactions."""

from collections.abc import Iterator

from bot.conformance.trials import Trial
from bot.games.checks import own_words
from render import Look, Player
from render.paint.legibility import faults
from render.pictures import compose
from rules import Match, View

PLAYERS = tuple(
    Player(name, "🐸", is_ai=seat % 2 > 0, says="I had that all planned.", reaction="😂")
    for seat, name in enumerate(
        ("W" * 32, "Marguerite de la Tour", "محمد علي", "さくら" * 10, "Nguyễn Quỳnh", "🎉" * 32)
    )
)


def unreadable(trial: Trial) -> list[str]:
    """What is covered, cut off or too small in the first picture that has such a fault."""
    look, names = Look(words=own_words(trial.pack)), [player.name for player in PLAYERS]
    for whose, views in _moments(trial):
        cloth = compose(views, PLAYERS[: views[0].players], look, trial.pack.scene)
        if found := faults(cloth, names):
            return [f"{whose}, after {len(views[0].steps) - 1} moves: {one}" for one in found]
    return []


def _moments(trial: Trial) -> Iterator[tuple[str, list[View]]]:
    fullest = max(trial.turns(40), key=lambda match: len(match.view(match.turn).hand))
    for seat in range(fullest.options.players):
        yield f"for seat {seat}", [fullest.view(seat)]
    for match in (fullest, *trial.positions[-2:]):
        yield "for a spectator", [match.view(None)]
    for match in (fullest, trial.positions[-1]):
        yield "in a replay", _all_views(match)
    if sheet := trial.positions[-1].view(0).last_hand:
        yield "on a score sheet", [sheet]


def _all_views(match: Match) -> list[View]:
    return [match.view(seat) for seat in (None, *range(match.options.players))]
