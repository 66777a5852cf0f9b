"""Options, declared once as the fields of a frozen dataclass.

Validation, slash command options, the Setup panel and the help all read these declarations.
An option's label and help text are in its game's catalogue.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, Self, TypeVar

from rules.errors import BadOption

Value = bool | int | str | None
V = TypeVar("V", bound=Value)


@dataclass(frozen=True)
class Option:
    """One option: a yes/no switch, a whole number in a range, or one of a few choices."""

    default: Value
    choices: tuple[Value, ...] = ()
    limits: tuple[int, int] | None = None
    name: str = ""

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def is_fixed(self) -> bool:
        """Whether there is nothing to choose, as with War's two players."""
        return len(self.choices) == 1

    @property
    def allowed(self) -> str:
        """The range in words, for errors."""
        if self.limits:
            return f"a whole number from {self.limits[0]} to {self.limits[1]}"
        *others, last = map(str, self.choices)
        return f"{', '.join(others)} or {last}" if others else last

    def accepts(self, value: object) -> bool:
        if value is None:
            return self.default is None
        # Types are compared because True == 1 and 2.0 == 2.
        if self.limits:
            return type(value) is int and self.limits[0] <= value <= self.limits[1]
        return any(value == one and isinstance(value, type(one)) for one in self.choices) and (
            isinstance(value, bool) == self.is_switch
        )


def _declare(option: Option) -> Any:
    return field(default=option.default, metadata={"option": option})


def switch() -> Any:
    return _declare(Option(False, choices=(True, False)))


def number(*, default: int | None, low: int, high: int) -> Any:
    """A whole number in a range. With a default of None it may be left unset."""
    return _declare(Option(default, limits=(low, high)))


def choice(*, default: V | None, among: tuple[V, ...]) -> Any:
    return _declare(Option(default, choices=among))


def player_count(default: int, low: int, high: int) -> Any:
    if low == high:
        return choice(default=default, among=(default,))
    return number(default=default, low=low, high=high)


@dataclass(frozen=True, kw_only=True)
class Declared:
    """A set of declared options. An instance never holds a value outside its range."""

    def __post_init__(self) -> None:
        for option in self.declared():
            value = getattr(self, option.name)
            if not option.accepts(value):
                raise BadOption(f"{option.name} must be {option.allowed}, not {value!r}")

    @classmethod
    @cache
    def declared(cls) -> tuple[Option, ...]:
        return tuple(replace(one.metadata["option"], name=one.name) for one in fields(cls))

    @classmethod
    def of(cls, values: Mapping[str, object]) -> Self:
        names = [one.name for one in fields(cls)]
        for name in values:
            if name not in names:
                raise BadOption(f"there is no option {name!r}; the options are {', '.join(names)}")
        return cls(**values)

    def as_dict(self) -> dict[str, Value]:
        return {one.name: getattr(self, one.name) for one in self.declared()}

    def changed(self, values: Mapping[str, object]) -> Self:
        return self.of({**self.as_dict(), **values})


@dataclass(frozen=True, kw_only=True)
class Options(Declared):
    """What every game's options have. Each game declares `players` again with its own range."""

    players: int = player_count(2, 2, 6)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The groups of seats that win or lose together."""
        return tuple((seat,) for seat in range(self.players))
