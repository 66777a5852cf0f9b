"""Options in words. A game's own are in its catalogue, and those of every table in ours."""

from collections.abc import Iterable, Mapping

from bot.table.options import TableOptions
from bot.wording import Words
from bot.wording.markup import dotted
from rules import Game
from rules.options import Option, Value

IN_SECONDS = {"turn_time"}
SHARED = {"players", *(option.name for option in TableOptions.declared())}


def label(words: Words, game: Game, option: Option) -> str:
    return words.say(f"{_owner(game, option)}option-{option.name}")


def help_text(words: Words, game: Game, option: Option) -> str:
    return words.say(f"{_owner(game, option)}option-{option.name}.help")


def value_name(words: Words, game: Game, option: Option, value: Value) -> str:
    if option.is_switch:
        return words.say("value-on" if value else "value-off")
    if value is None:
        return words.say("value-not-set")
    if option.name in IN_SECONDS:
        return duration(words, int(value))
    return _as_typed(words, game, option, value)


def setting(words: Words, game: Game, option: Option, value: Value) -> str:
    name = value_name(words, game, option, value)
    return words.say("setting", label=label(words, game, option), value=name)


def summary(
    words: Words, game: Game, options: Iterable[Option], values: Mapping[str, Value]
) -> str:
    """The options on one line, leaving out what is off or not set."""
    told = (
        label(words, game, one) if one.is_switch else setting(words, game, one, values[one.name])
        for one in options
        if values[one.name]
    )
    return dotted(*told)


def description(words: Words, game: Game, option: Option) -> str:
    """For a slash command's option."""
    about = help_text(words, game, option)
    if option.default is None or option.is_switch:
        return about
    usual = _as_typed(words, game, option, option.default)
    return words.say("described-with-default", help=about, usual=usual)


def choice_name(words: Words, game: Game, option: Option, value: Value) -> str:
    return words.capitalised(value_name(words, game, option, value))


def allowed(words: Words, game: Game, option: Option) -> str:
    """What may be typed, within a sentence."""
    if option.limits:
        return words.say("allowed-number", low=option.limits[0], high=option.limits[1])
    if option.is_switch:
        return words.say("allowed-switch")
    return words.either(_as_typed(words, game, option, value) for value in option.choices)


def typable(words: Words, game: Game, option: Option) -> str:
    """As `allowed`, for a form, which also takes units and "not set"."""
    fits = allowed(words, game, option)
    if option.limits and option.name in IN_SECONDS:
        low, high = (duration(words, limit) for limit in option.limits)
        fits = words.say("allowed-time", low=low, high=high)
    return words.say("allowed-or-unset", allowed=fits) if option.accepts(None) else fits


def duration(words: Words, seconds: int) -> str:
    """In the largest unit that needs no rounding."""
    if seconds % 86400 == 0:
        return words.say("duration-days", count=seconds // 86400)
    if seconds % 3600 == 0:
        return words.say("duration-hours", count=seconds // 3600)
    if seconds % 60 == 0:
        return words.say("duration-minutes", count=seconds // 60)
    return words.say("duration-seconds", count=seconds)


def _as_typed(words: Words, game: Game, option: Option, value: Value) -> str:
    if isinstance(value, str):
        return words.say(f"{_owner(game, option)}option-{option.name}.{value}")
    return str(value)


def _owner(game: Game, option: Option) -> str:
    return "" if option.name in SHARED else f"{game.id}-"
