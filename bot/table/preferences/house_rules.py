"""How a server likes to play. These fields are saved as JSON: add to them only with a default."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar

from bot.table.moves.pace import Playable
from bot.table.options import TableOptions, game_options, table_options, with_values
from bot.table.refusal import Refusal, Why
from rules import Game
from rules.options import Option, Value

P = TypeVar("P", bound=Playable)


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    defaults: dict[str, dict[str, Any]] = field(default_factory=dict)  # by game id, then option
    games_off: tuple[str, ...] = ()  # the ids of those that cannot be started here
    channels: tuple[int, ...] = ()  # where games may start; empty for anywhere
    threads: bool = False  # whether each game gets its own
    organiser_role: int = 0  # its holders have a moderator's powers over tables
    nicknames_only: bool = False  # whether names chosen in /profile are set aside here
    time_zone: str = ""  # as the tz database names it; empty until it is set
    language: str = ""  # of what everyone sees; empty for each host's
    nights_by_organisers: bool = False
    call_role: int = 0  # the one that Call for players pings
    gives_call_role: bool = False  # whether the manager who chose it could have given it by hand
    daily_channel: int = 0  # where the daily deal's winners are posted; 0 for nowhere

    def games_on(self, packs: Mapping[str, P]) -> dict[str, P]:
        """All of them, if the only ones that were on are no longer installed."""
        return {one: packs[one] for one in packs if one not in self.games_off} or {**packs}

    def require_on(self, packs: Mapping[str, Playable], game_id: str) -> None:
        if game_id not in (on := self.games_on(packs)):
            others = [pack.game for pack in on.values()]
            raise Refusal(Why.GAME_OFF, game=packs[game_id].game, others=others)

    def with_game(self, packs: Mapping[str, Playable], game_id: str, *, is_on: bool) -> Self:
        on = {*self.games_on(packs)}
        on = on | {game_id} if is_on else on - {game_id}
        if not on:
            raise Refusal(Why.LAST_GAME)
        return replace(self, games_off=tuple(sorted({*packs, *self.games_off} - on)))

    def changes_to(self, game: Game) -> dict[str, Value]:
        """The defaults that differ from the game's own, less any that it no longer accepts."""
        return changes_in(game, self.defaults.get(game.id, {}))

    def values_for(self, game: Game) -> dict[str, Value]:
        """What every option is set to when a table opens."""
        return {one.name: one.default for one in all_options(game)} | self.changes_to(game)

    def with_defaults(self, game: Game, values: Mapping[str, object]) -> Self:
        changes = {**self.changes_to(game), **values}
        with_values(game, game.options(), TableOptions(), changes)
        return replace(self, defaults=self.defaults | {game.id: changes})

    def without_defaults(self, game: Game) -> Self:
        return replace(self, defaults=self.defaults | {game.id: {}})


NO_HOUSE_RULES = HouseRules()


def changes_in(game: Game, saved: Mapping[str, Any]) -> dict[str, Value]:
    """Saved values may be from another version of the rules."""
    return {
        option.name: value
        for option in all_options(game)
        if option.accepts(value := saved.get(option.name, option.default))
        and value != option.default
    }


def all_options(game: Game) -> list[Option]:
    return [*game_options(game), *table_options(game)]
