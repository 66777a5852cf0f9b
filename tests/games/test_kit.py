"""Our games need nothing that a game from another package cannot have."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

from bot.games import kit
from tests.packs import PACKS

ROOT = Path(__file__).resolve().parents[2]
KIT = {name: getattr(kit, name) for name in kit.__all__}


def imports(source):
    """Each imported name, after its module. A module that is imported whole has no name."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            yield from ((node.module, one.name) for one in node.names)
        elif isinstance(node, ast.Import):
            yield from ((one.name, "") for one in node.names)


def is_in_kit(module, name):
    found = import_module(module)
    return found in KIT.values() or (name in KIT and KIT[name] is getattr(found, name))


def lacking(source, game):
    """What a game's file imports that is neither the game's own nor in the kit."""
    own = [f"{part}.{game}" for part in ("rules.games", "rules.ai", "bot.games", "render.scenes")]
    return [
        f"{module}.{name}"
        for module, name in imports(source)
        if module.partition(".")[0] in ("bot", "render", "rules")
        and not f"{module}.{name}".startswith(tuple(own))
        and not is_in_kit(module, name)
    ]


@pytest.mark.parametrize("game", [game.id.replace("-", "_") for game in PACKS.games])
def test_our_scenes_controls_and_stories_use_only_the_kit(game):
    # A game's __init__.py only fetches its own rules and AI from their lists.
    files = [*ROOT.glob(f"render/scenes/{game}*.py"), *ROOT.glob(f"bot/games/{game}/[!_]*.py")]
    assert {f"{game}.py", "controls.py", "story.py"} <= {file.name for file in files}

    assert [name for file in files for name in lacking(file.read_text("utf-8"), game)] == []


@pytest.mark.parametrize(
    "source",
    [
        "from render.pieces.hands import fan",
        "from rules.games.hearts import Pass",
        "from rules.games.crazy_eights import Play",
        "import bot.store",
    ],
)
def test_a_name_from_elsewhere_is_noticed(source):
    assert lacking(source, "euchre")
