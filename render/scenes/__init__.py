"""The scenes of our own games. A game from outside brings its own."""

from render.drawing import Scene
from render.scenes import concentration, crazy_eights, frogs, go_fish, old_maid, war
from rules import find_game

SCENES = {
    "concentration": concentration.SCENE,
    "crazy-eights": crazy_eights.SCENE,
    "frogs": frogs.SCENE,
    "go-fish": go_fish.SCENE,
    "old-maid": old_maid.SCENE,
    "war": war.SCENE,
}


def find_scene(game_id: str) -> Scene:
    """Any other id is refused as `rules.find_game` refuses it."""
    return SCENES[find_game(game_id).id]
