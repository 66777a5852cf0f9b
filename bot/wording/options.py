"""Options in words. Their labels and help come from where they are declared."""

from collections.abc import Iterable, Mapping

from bot.wording.grammar import duration, sentence
from rules.options import Option, Value

IN_SECONDS = {"turn_time"}


def value_name(option: Option, value: Value) -> str:
    if option.is_switch:
        return "on" if value else "off"
    if value is None:
        return "not set"
    return duration(int(value)) if option.name in IN_SECONDS else str(value)


def setting(option: Option, value: Value) -> str:
    return f"{option.label}: {value_name(option, value)}"


def summary(options: Iterable[Option], values: Mapping[str, Value]) -> str:
    """The options on one line, leaving out what is off or not set."""
    return " · ".join(
        option.label if option.is_switch else setting(option, values[option.name])
        for option in options
        if values[option.name]
    )


def description(option: Option) -> str:
    """For a slash command's option."""
    is_worth_saying = option.default is not None and not option.is_switch
    return f"{option.help} (usually {option.default})" if is_worth_saying else option.help


def choice_name(option: Option, value: Value) -> str:
    return sentence(value_name(option, value))


def type_label(option: Option) -> str:
    return f"Other {option.label.lower()}…"
