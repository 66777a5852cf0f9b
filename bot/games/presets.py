"""Presets: changes of option that the host can start a game with in one tap."""

from collections.abc import Mapping
from typing import Any

from bot.games.controls import Controls
from bot.table.model import Table
from bot.table.options import with_values
from bot.table.refusal import Refusal
from rules.options import Value

QUICK = "quick"  # the name of a game's `quick_game`

Presets = dict[str, Mapping[str, Value]]  # values of a game's options or a table's, by name


def presets_of(controls: Controls[Any]) -> Presets:
    quick = {QUICK: controls.quick_game} if controls.quick_game else {}
    return {**quick, **controls.presets}


def on_offer(controls: Controls[Any], table: Table) -> Presets:
    """Those that would change this lobby. A quick game must also be quicker than what is set."""
    offered = {}
    for name, values in presets_of(controls).items():
        try:
            options, setup = with_values(table.game, table.options, table.setup, values)
        except Refusal:  # it clashes with another option
            continue
        is_true = name != QUICK or controls.minutes(options) < controls.minutes(table.options)
        if is_true and (options, setup) != (table.options, table.setup):
            offered[name] = values
    return offered
