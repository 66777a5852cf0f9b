"""What an organiser can change in Setup. It closes at the deal, so it decides no result."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.night.games import Games, NightGame, accepted, options_of
from bot.night.model import ANY_GAME, MOST_ROUNDS, Night
from bot.table.preferences.house_rules import HouseRules
from bot.table.refusal import Refusal, Why
from rules.cards import with_item


def set_name(night: Night, now: float, name: str, by: int) -> Night:
    return _with_plan(night, name=name, named_by=by if name else 0)


def set_partners(night: Night, now: float, *, is_on: bool) -> Night:
    """Pairs are kept while it is off, so that a slip of the finger loses nothing."""
    return _with_plan(night, has_partners=is_on)


def set_duplicate(night: Night, now: float, *, is_on: bool) -> Night:
    return _with_plan(night, is_duplicate=is_on)


def set_length(night: Night, now: float, length: int) -> Night:
    night.require_sign_up()
    check_length(length)
    return replace(night, length=length)


def check_length(length: int) -> None:
    if not 1 <= length <= MOST_ROUNDS:
        raise Refusal(Why.NIGHT_ROUNDS, limit=MOST_ROUNDS)


def set_game(
    night: Night, now: float, at: int, game_id: str, games: Games, house: HouseRules
) -> Night:
    """Rounds that were cut off keep their games, in case they come back."""
    if at >= night.length:
        raise Refusal(Why.NIGHT_ROUNDS, limit=night.length)
    if game_id != ANY_GAME:
        house.require_on(games, game_id)
    planned = (*night.planned, *night.plan.games[night.length :])
    return _with_plan(night, games=with_item(planned, at, game_id))


def set_rules(night: Night, now: float, pack: NightGame, values: Mapping[str, Any]) -> Night:
    rules = accepted(pack, night.plan.rules.get(pack.game.id, {})) | {**values}
    if accepted(pack, rules) != rules:
        raise Refusal(Why.UNKNOWN_CONTROL)
    options_of(pack, rules)
    return _with_plan(night, rules=night.plan.rules | {pack.game.id: rules})


def reset_rules(night: Night, now: float, game_id: str) -> Night:
    others = {one: rules for one, rules in night.plan.rules.items() if one != game_id}
    return _with_plan(night, rules=others)


def _with_plan(night: Night, **changes: Any) -> Night:
    night.require_sign_up()
    return replace(night, plan=replace(night.plan, **changes))
