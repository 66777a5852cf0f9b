"""The pictures of a trial at their hardest to read: with long names and reactions."""

from collections.abc import Iterator

from bot.conformance.trials import Trial, sample
from bot.games.checks import own_words
from render import Look, Player
from render.paint.legibility import faults
from render.pictures import compose
from rules import Match, View

PLAYERS = tuple(
    Player(name, "🐸", is_ai=seat % 2 > 0, says="I had that all planned.", reaction="😂")
    for seat, name in enumerate(
        (
            "W" * 32,
            "Marguerite de la Tour",
            "محمد علي",
            "さくら" * 10,
            "Nguyễn Quỳnh",
            "🎉" * 32,
            "प्रियंका चोपड़ा",
            "สมชาย ใจดี",
        )
    )
)


def unreadable(trial: Trial, most: int) -> list[str]:
    """What is covered, cut off or too small in the first picture that has such a fault."""
    look, names = Look(words=own_words(trial.pack)), [player.name for player in PLAYERS]
    for whose, views in _moments(trial, most):
        cloth = compose(views, PLAYERS[: views[0].players], look, trial.pack.scene)
        if found := faults(cloth, names):
            return [f"{whose}, after {len(views[0].steps) - 1} moves: {one}" for one in found]
    return []


def _moments(trial: Trial, most: int) -> Iterator[tuple[str, list[View]]]:
    """The fullest hand, and some from all through the first, for every seat. Then the endings."""
    first, last = trial.positions[0], trial.positions[-1]
    hand = [one for one in trial.positions[:-1] if one.hand_number == first.hand_number]
    fullest = max(trial.turns(40), key=lambda match: len(match.view(match.turn).hand))
    for match in (fullest, *sample(hand, most + 1)[1:]):
        for seat in range(match.options.players):
            yield f"for seat {seat}", [match.view(seat)]
        yield "for a spectator", [match.view(None)]
        yield "in a replay", _all_views(match)
    yield "for a spectator", [last.view(None)]
    yield "in a replay", _all_views(last)
    if sheet := last.view(0).last_hand:
        yield "on a score sheet", [sheet]


def _all_views(match: Match) -> list[View]:
    return [match.view(seat) for seat in (None, *range(match.options.players))]
