"""How a feature says which commands and actions are its own, and what its handlers are given."""

from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.chat.delivery import ClickedMessage
from bot.chat.request import Request
from bot.games.pack import GamePack, Packs
from bot.pages.controls.ids import Action
from bot.pages.slash.options import Field
from bot.table.model import Table
from bot.table.refusal import Refusal, Why
from bot.wording import Words

A = TypeVar("A", bound=Action)
F = TypeVar("F", bound="Feature")
H = TypeVar("H", bound=Callable[..., Awaitable[None]])


@dataclass(frozen=True)
class Click(Request):
    found: Table | None
    message: ClickedMessage
    by: int  # who pressed, or the lobby's host if a moderator is acting for them

    @property
    def table(self) -> Table:
        """The table of a `TableAction`, as it was when the click arrived."""
        assert self.found is not None
        return self.found

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu or typed into a form."""
        return [*_values(self.interaction.data)]

    @property
    def picked(self) -> str | None:
        return next(iter(self.values), None)


@dataclass(frozen=True)
class Command:
    """Decorates a handler, which gets the request, and the options that were given by name."""

    name: str
    fields: Callable[[Words, Packs], Sequence[Field]] = lambda words, packs: ()
    anywhere: bool = False  # it works with interaction tokens alone, so needs no bot in the place
    servers_only: bool = False  # or with `anywhere`, wherever there are other people
    managers_only: bool = False
    moderators_only: bool = False  # organisers too, so Discord shows it to everyone
    posts: bool = False  # it can put a new message in the channel
    is_a_right: bool = False  # it works for someone who is barred
    is_per_game: bool = False  # a group, whose handler chooses how to acknowledge

    def works_for(self, request: Request) -> bool:
        """Whether it could be used where this request was made."""
        if request.is_bot_absent:
            return self.anywhere
        return not (self.servers_only and request.in_own_dm)

    def __call__(self, handler: H) -> H:
        _ROUTES[handler] = self
        return handler


ActionHandler = Callable[[F, Click, A], Awaitable[None]]
Route = Command | type[Action]

_ROUTES: dict[object, Route] = {}


def on(kind: type[A]) -> Callable[[ActionHandler[F, A]], ActionHandler[F, A]]:
    """Decorates the handler of one kind of action."""

    def register(handler: ActionHandler[F, A]) -> ActionHandler[F, A]:
        _ROUTES[handler] = kind
        return handler

    return register


class Feature:
    """A dataclass of the parts that it needs, with a method for each command and action."""

    @classmethod
    def routes(cls) -> dict[Route, str]:
        """The name of the method that handles each."""
        methods = ((name, one) for name, one in vars(cls).items() if callable(one))
        return {_ROUTES[one]: name for name, one in methods if one in _ROUTES}


def all_commands() -> list[Command]:
    routes = (route for feature in Feature.__subclasses__() for route in feature.routes())
    return [route for route in routes if isinstance(route, Command)]


def pack_named(packs: Packs, game_id: str | None) -> GamePack:
    """The game that a custom id or a menu names."""
    if game_id is None or game_id not in packs:
        raise Refusal(Why.UNKNOWN_CONTROL)
    return packs[game_id]


def one_of(known: Collection[str], choice: str | None) -> str:
    if choice is None or choice not in known:
        raise Refusal(Why.UNKNOWN_CONTROL)
    return choice


def _values(data: Any) -> Iterator[str]:
    """A menu's values, or the texts of a form, however deep its fields are nested."""
    if isinstance(data, dict):
        for value in [*data.get("values", ()), data.get("value")]:
            if isinstance(value, str):
                yield value
        for child in [*data.get("components", ()), data.get("component")]:
            yield from _values(child)
