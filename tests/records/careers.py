"""Ratings earned by simulated players against the AI, for a test and for `tests.bench.ratings`."""

from dataclasses import dataclass
from random import Random

from bot.games.builtin import PACKS
from bot.table.results.placing import placing
from bot.table.results.ratings import AI_RATINGS, Rating, rated
from rules import Match
from rules.arena import strategies
from rules.options import Options

RANDOM_GAMES, MEDIUM_GAMES = 200, 20
ANY = "any"  # presses any button. In Crazy 8's, the arena's "random" draws only when it must.


@dataclass(frozen=True)
class Setup:
    """All that a host chooses. The player has the first seat, and `levels` have the others."""

    game: str
    options: Options
    levels: tuple[str, ...]

    @property
    def is_rated(self):
        return PACKS[self.game].controls.is_rated(self.options)

    def __str__(self):
        usual = self.options.of({}).as_dict()
        values = self.options.as_dict().items()
        chosen = [f"{name}={value}" for name, value in values if value != usual[name]]
        return f"{' '.join(chosen) or 'as usual'}, against {' '.join(self.levels)}"


def setup_of(game, *levels, **values):
    return Setup(game, PACKS[game].game.options(players=len(levels) + 1, **values), levels)


def play(setup, player, seed):
    """One game, as the ratings of any partners, of the sides ahead, and of those beaten."""
    rng = Random(f"{setup.game} {setup} {player} {seed}")
    match = Match.start(setup.game, seed=rng.randbytes(16), **setup.options.as_dict())
    known, cast = strategies(match.game), (player, *setup.levels)
    while (seat := match.turn) is not None:
        moves = match.legal_moves()
        is_blind = len(moves) == 1 or cast[seat] == ANY
        move = rng.choice(moves) if is_blind else known[cast[seat]](match.view(seat), rng)
        match = match.play(move)

    def team(side):
        return [AI_RATINGS[cast[seat]] for seat in side if seat]

    ahead, beaten = placing(match, 0)
    return team(setup.options.sides[0]), [*map(team, ahead)], [*map(team, beaten)]


def games(setup, player, count, seed):
    return [play(setup, player, f"{seed}:{number}") for number in range(count)]


def points_after(setup, played):
    """What a newcomer would have if these games were rated."""
    rating, luck = Rating(), PACKS[setup.game].controls.luck(setup.options)
    for game in played:
        rating = rated(rating, *game, luck)
    return rating.points


def careers(setup, played, length, count):
    """The points of `count` newcomers, each of whose games is drawn from those `played`."""
    rng = Random(length)
    return [points_after(setup, rng.choices(played, k=length)) for _ in range(count)]
