"""The lobby's presets."""

from collections.abc import Mapping

from bot.games.presets import QUICK, on_offer
from bot.layout import Block, Button, rows
from bot.pages.controls.actions import Start
from bot.pages.game import ratings
from bot.pages.game.viewpoint import Viewpoint
from bot.wording import Words
from bot.wording.markup import small
from rules import Game
from rules.options import Value


def preset_blocks(viewpoint: Viewpoint) -> list[Block]:
    """They deal at once, and a line above them says so."""
    words, table = viewpoint.words, viewpoint.table
    offered = on_offer(viewpoint.pack.controls, table)
    labels = {name: preset_label(words, table.game, name, offered[name]) for name in offered}
    buttons = [Button(label, Start(name).id(table)) for name, label in labels.items()]
    at_stake = ratings.presets_line(words, table, {labels[name]: offered[name] for name in offered})
    return [small(words.say("lobby-presets")), *rows(buttons), at_stake] if buttons else []


def preset_label(words: Words, game: Game, name: str, values: Mapping[str, Value]) -> str:
    if name == QUICK and not words.has(f"{game.id}-preset-{name}"):
        return words.say("lobby-quick-game")
    given = {option: value for option, value in values.items() if value is not None}
    return words.say(f"{game.id}-preset-{name}", **given)
