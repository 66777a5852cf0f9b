"""Presets: changes of option that a lobby offers by name, and that can be combined."""

from collections.abc import Mapping
from typing import Any

from bot.games.controls import Controls
from bot.table.model import Table
from bot.table.options import TableOptions, with_values
from bot.table.refusal import Refusal
from rules.options import Options, Value

QUICK = "quick"  # the name of a game's `quick_game`
SINGLE_HAND = "single-hand"  # the lobby calls it by its name, whatever options bring it about
PARTY = "party"  # with the message `GAME-preset-party.help`, `/play` has a switch for it

Values = Mapping[str, Value]  # of a game's options or a table's
Presets = dict[str, Values]


def presets_of(controls: Controls[Any]) -> Presets:
    quick = {QUICK: controls.quick_game} if controls.quick_game else {}
    return {**quick, **controls.presets}


def options_with(table: Table, values: Values) -> Options | None:
    """The game's options as these values would leave them. None if they clash with another."""
    try:
        return with_values(table.game, table.options, table.setup, values)[0]
    except Refusal:
        return None


def usual_values(table: Table, values: Values) -> Values:
    """What takes a preset back."""
    usual = table.game.options().as_dict() | TableOptions().as_dict()
    return {name: usual[name] for name in values}


def in_force(controls: Controls[Any], table: Table) -> Presets:
    """Those that this lobby is set to, leaving out any that is only the usual game."""
    return {
        name: values
        for name, values in presets_of(controls).items()
        if values.items() <= table.values.items() and values != usual_values(table, values)
    }


def outermost(chosen: Presets) -> Presets:
    """Leaving out any that is only a part of another."""
    return {
        name: values
        for name, values in chosen.items()
        if not any(values.items() < other.items() for other in chosen.values())
    }


def on_offer(controls: Controls[Any], table: Table) -> Presets:
    """Those that would change this lobby.

    A quick game must also be quicker than what is set, unless another preset set that.
    """
    chosen = {name: None for values in in_force(controls, table).values() for name in values}
    plain = options_with(table, usual_values(table, chosen)) or table.options
    offered = {}
    for name, values in presets_of(controls).items():
        options = options_with(table, values)
        if options is None or values.items() <= table.values.items():
            continue
        if name != QUICK or controls.minutes(options) < controls.minutes(plain):
            offered[name] = values
    return offered
