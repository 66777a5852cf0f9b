"""The options that belong to a table, whichever game it plays."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.table.refusal import Refusal, Why
from rules import BadOption, Game
from rules.ai import LEVELS
from rules.options import Declared, Option, Options, choice, number, switch

HOUR = 60 * 60
DAY = 24 * HOUR
SLOW_TURN_SECONDS = HOUR  # from this turn time up, a game is a slow one


@dataclass(frozen=True, kw_only=True)
class TableOptions(Declared):
    skill: str = choice(default="medium", among=LEVELS)
    turn_time: int = number(default=120, low=30, high=DAY)
    invite_only: bool = switch()
    music: bool = switch()
    sound: bool = switch()


def game_options(game: Game) -> list[Option]:
    """The game's own options that leave something to choose."""
    return [option for option in game.options.declared() if not option.is_fixed]


def table_options(game: Game) -> list[Option]:
    return [one for one in TableOptions.declared() if game.has_levels or one.name != "skill"]


def with_values(
    game: Game, options: Options, setup: TableOptions, values: Mapping[str, object]
) -> tuple[Options, TableOptions]:
    """Both sets of options, with each of `values` checked and put where it belongs."""
    declared = {option.name: option for option in (*options.declared(), *setup.declared())}
    for name, value in values.items():
        if name not in declared:
            raise Refusal(Why.NO_SUCH_OPTION)
        if not declared[name].accepts(value):
            raise Refusal(Why.BAD_OPTION, game=game, option=declared[name], value=value)
    ours = {name: value for name, value in values.items() if name in setup.as_dict()}
    theirs = {name: value for name, value in values.items() if name not in ours}
    try:
        return options.changed(theirs), setup.changed(ours)
    except BadOption as error:  # a game may refuse values that are each in range
        raise Refusal(Why.CLASHING_OPTIONS, game=game, problem=str(error)) from error
