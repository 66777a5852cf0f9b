"""The one place where a game is registered. Other layers find their part of it by its id."""

from types import MappingProxyType

from rules.errors import UnknownGame
from rules.game import Game
from rules.games import concentration, crazy_eights, frogs, go_fish, old_maid, war

_MODULES = (concentration, crazy_eights, frogs, go_fish, old_maid, war)

GAMES = MappingProxyType({module.GAME.id: module.GAME for module in _MODULES})


def find_game(game_id: str, version: int | None = None) -> Game:
    """The game with this id. A saved game also names the version of the rules that it needs."""
    if game_id not in GAMES:
        raise UnknownGame(f"there is no game {game_id!r}; the games are {', '.join(GAMES)}")
    game: Game = GAMES[game_id]
    if version not in (None, game.version):
        raise UnknownGame(f"this is version {game.version} of {game.title}, not version {version}")
    return game
