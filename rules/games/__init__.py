"""The games that come with Card Night, in every version of their rules."""

from collections.abc import Callable, Sequence
from types import MappingProxyType

from rules.errors import UnknownGame
from rules.game import Game
from rules.games import (
    concentration,
    crazy_eights,
    euchre,
    frogs,
    gin_rummy,
    go_fish,
    hearts,
    old_maid,
    spades,
    war,
)

FindGame = Callable[[str, int | None], Game]

_MODULES = (
    concentration,
    crazy_eights,
    frogs,
    go_fish,
    old_maid,
    war,
    hearts,
    spades,
    euchre,
    gin_rummy,
)

# Oldest first. A version that was ever released stays, for the games saved under it.
VERSIONS: tuple[Game, ...] = tuple(module.GAME for module in _MODULES)

GAMES = MappingProxyType({game.id: game for game in VERSIONS})  # the newest of each


def find_game(game_id: str, version: int | None = None) -> Game:
    """The game with this id. A saved game also names the version of the rules that it needs."""
    return find_among(VERSIONS, game_id, version)


def find_among(games: Sequence[Game], game_id: str, version: int | None) -> Game:
    """As `find_game`, among any games. Without a version, the newest."""
    versions = {game.version: game for game in games if game.id == game_id}
    if not versions:
        known = ", ".join(dict.fromkeys(game.id for game in games))
        raise UnknownGame(f"there is no game {game_id!r}; the games are {known}")
    newest = versions[max(versions)]
    if version is not None and version not in versions:
        raise UnknownGame(
            f"this is version {newest.version} of {newest.title}, not version {version}"
        )
    return newest if version is None else versions[version]


def versions_of(game_id: str) -> tuple[Game, ...]:
    return tuple(game for game in VERSIONS if game.id == game_id)
