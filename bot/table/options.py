"""The options that belong to a table, whichever game it plays."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules import Game
from rules.ai import LEVELS
from rules.options import Declared, Option, Options, choice, number, switch

DAY = 24 * 60 * 60


@dataclass(frozen=True, kw_only=True)
class TableOptions(Declared):
    skill: str = choice("AI skill", "How well the AI players play", default="medium", among=LEVELS)
    turn_time: int = number(
        "Turn time", "Seconds before an AI covers an idle player", default=120, low=30, high=DAY
    )
    invite_only: bool = switch("Invitation only", "Only invited friends can join")
    music: bool = switch("Music", "Play music in the host's voice channel")
    sound: bool = switch("Sound", "Play sound effects in the host's voice channel")


def game_options(game: Game) -> list[Option]:
    """The game's own options that leave something to choose."""
    return [option for option in game.options.declared() if not option.is_fixed]


def table_options(game: Game) -> list[Option]:
    return [one for one in TableOptions.declared() if game.has_levels or one.name != "skill"]


def with_values(
    options: Options, setup: TableOptions, values: Mapping[str, object]
) -> tuple[Options, TableOptions]:
    """Both sets of options, with each of `values` checked and put where it belongs."""
    ours = {name: value for name, value in values.items() if name in setup.as_dict()}
    theirs = {name: value for name, value in values.items() if name not in ours}
    return options.changed(theirs), setup.changed(ours)
