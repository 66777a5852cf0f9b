"""Which game each round of a night plays, and by which rules."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Protocol

from bot.night.draw import has_pairs, seat_counts, table_sizes
from bot.night.model import ANY_GAME, Night
from bot.table.moves.pace import Playable
from bot.table.options import TableOptions, game_options, table_options, with_values
from bot.table.preferences.house_rules import HouseRules
from bot.table.refusal import Refusal
from rules import BadOption
from rules.options import Option, Options, Value

Values = Mapping[str, Value]


@dataclass(frozen=True)
class NightRound:
    """How a game is played in a night."""

    options: Values | None = None  # None for its pack's `short`
    minutes: int = 10  # after which AI players finish a table's game
    large_with: tuple[str, ...] = ()  # switches, any of which is best at the largest table


class NightGame(Playable, Protocol):
    """The part of a `GamePack` that a night needs."""

    @property
    def night(self) -> NightRound: ...

    @property
    def short(self) -> Values: ...


Games = Mapping[str, NightGame]


def options_of(pack: NightGame, rules: Values | None = None) -> Options:
    """Refuses rules that clash."""
    usual = pack.game.options.of(_length_of(pack))
    return with_values(pack.game, usual, TableOptions(), rules or {})[0]


def seated_by(pack: NightGame, rules: Values) -> Options:
    """As `options_of`, with the number of seats that suits these rules best."""
    options = options_of(pack, rules)
    if not any(rules.get(switch) for switch in pack.night.large_with):
        return options
    return options.changed({"players": seat_counts(options)[-1]})


def open_options(pack: NightGame) -> list[Option]:
    """What house rules may set. The night itself sets the seats and the length, as numbers do."""
    fixed = {"players", *_length_of(pack)}
    own = (one for one in game_options(pack.game) if one.name not in fixed and not one.limits)
    return [*own, *(one for one in table_options(pack.game) if one.name == "skill")]


def accepted(pack: NightGame, saved: Mapping[str, Value]) -> dict[str, Value]:
    """Saved values may be from another version of the rules."""
    given = (one for one in open_options(pack) if one.name in saved)
    return {one.name: saved[one.name] for one in given if one.accepts(saved[one.name])}


def rules_for(night: Night, pack: NightGame, house: HouseRules) -> dict[str, Value]:
    """The organiser's over the server's. Where they clash, the server's give way first."""
    servers = accepted(pack, house.changes_to(pack.game))
    own = accepted(pack, night.plan.rules.get(pack.game.id, {}))
    teams = _teams_switch(pack) if night.plan.has_partners else {}
    for rules in (servers | teams | own, teams | own):
        with suppress(Refusal):
            options_of(pack, rules)
            return rules
    return {}


def lineup(night: Night, games: Games, house: HouseRules) -> list[str]:
    """The game that is planned for each round. One that cannot be had gives way to any other."""
    on, played = house.games_on(games), [one.game for one in night.rounds]

    def game_of(at: int, planned: str) -> str:
        can_be_had = planned == played[at] if at < len(played) else planned in on
        return planned if can_be_had else ANY_GAME

    return [game_of(at, planned) for at, planned in enumerate(night.planned)]


def next_game(night: Night, games: Games, house: HouseRules, rng: Random) -> NightGame:
    """Unless one is planned: a game that suits the night, and has been played or planned least.

    Of those, first the ones that need no AI players, and then games of skill.
    """
    planned, *later = lineup(night, games, house)[len(night.rounds) :]
    if planned != ANY_GAME:
        return games[planned]
    played = [one.game for one in night.rounds]
    times, plan = Counter(played + later), night.plan

    def order(pack: NightGame) -> tuple[float, ...]:
        game, options = pack.game, seated_by(pack, rules_for(night, pack, house))
        sizes = table_sizes(options, len(night.playing), are_alike=plan.is_duplicate)
        return (
            plan.has_partners and not has_pairs(options),
            plan.is_duplicate and not game.has_levels,
            times[game.id],
            game.id in played[-1:],
            any(people < seats for people, seats in sizes),
            not game.has_levels,
            rng.random(),
        )

    return min(house.games_on(games).values(), key=order)


def _length_of(pack: NightGame) -> Values:
    return pack.short if pack.night.options is None else pack.night.options


def _teams_switch(pack: NightGame) -> dict[str, Value]:
    """What turns a game for individuals into one for pairs, if anything does."""
    usual = options_of(pack)
    for option in [] if has_pairs(usual) else open_options(pack):
        with suppress(BadOption):
            if option.is_switch and has_pairs(usual.changed({option.name: True})):
                return {option.name: True}
    return {}
