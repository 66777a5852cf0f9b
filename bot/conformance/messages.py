"""The messages that a game's code names, even where no trial happens to go."""

import ast
import inspect
from collections.abc import Iterator
from pathlib import Path

from bot.games.pack import GamePack


def named_messages(pack: GamePack) -> set[str]:
    """Each id written out in a call of `say`, in the files of the story, controls and scene."""
    scene = pack.scene
    parts = (type(pack.story), type(pack.controls), scene.goal, scene.draw, scene.draw_ending)
    files = {getattr(inspect.getmodule(part), "__file__", None) for part in parts}
    return {message for file in files if file for message in _said_in(Path(file))}


def _said_in(file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_bytes())):
        match node:
            case ast.Call(func=ast.Attribute(attr="say"), args=[message]):
                yield from _written_out(message)


def _written_out(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(value=str(message)):
            return [message]
        case ast.IfExp(body=one, orelse=other):
            return _written_out(one) + _written_out(other)
    return []
