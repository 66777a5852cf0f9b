"""A night, its people and its rounds. These fields are saved as JSON: add only with a default."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from hashlib import sha256
from typing import Any, Self

from bot.table.model import NOBODY, Person
from bot.table.refusal import Refusal, Why
from rules.cards import with_item
from rules.options import Value

FEWEST_PEOPLE, MOST_PEOPLE = 2, 100
USUAL_ROUNDS, MOST_ROUNDS = 3, 10
ANY_GAME = ""  # in place of an id, for a round whose game the night chooses

_TAG = "night:"


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    ROUND = "round"
    BREAK = "break"
    FINISHED = "finished"
    CLOSED = "closed"  # ended without a winner


class Closing(StrEnum):
    CALLED_OFF = "called-off"
    TOO_FEW = "too-few"
    MISSED = "missed"  # the bot was away when it should have begun
    NO_THREADS = "no-threads"
    NO_CHANNEL = "no-channel"
    NOT_STARTED = "not-started"  # nobody pressed Start
    TOO_FEW_ABLE = "too-few-able"  # the others were in another night, or could not write


@dataclass(frozen=True)
class Entrant:
    person: Person
    is_in: bool = True  # if not, they keep their points and get no seat
    wants_reminder: bool = True
    sits_out: bool = False  # they are not in, though they did not ask to leave
    walkover: int = 0  # their points for the rounds that nobody stayed to play against them
    can_expel: bool = False  # whether Discord lets them kick, ban or silence the others
    partner: int = NOBODY  # whom they have chosen, who may have yet to answer


@dataclass(frozen=True)
class Sitting:
    """One table of a round. AI players have the seats that its people do not."""

    people: tuple[int, ...]  # of the first seats; NOBODY for an AI's between them
    seats: int
    thread_id: int = 0  # 0 until the table is open
    points: tuple[int, ...] | None = None  # of each person, once the table is scored
    teams: tuple[tuple[int, ...], ...] = ()  # the seats of each side that has more than one
    leads: tuple[int, ...] = ()  # of each seat, once a duplicate round is over

    @property
    def partnerships(self) -> list[frozenset[int]]:
        """The people of each team. One whose partner is an AI is in a set alone."""
        seated = {at: user_id for at, user_id in enumerate(self.people) if user_id}
        return [frozenset(seated[at] for at in team if at in seated) for team in self.teams]


@dataclass(frozen=True)
class Round:
    game: str
    sittings: tuple[Sitting, ...]
    ends_at: float
    rules: dict[str, Value] = field(default_factory=dict)  # its house rules, for every table
    seed: str = field(default="", repr=False)  # of a duplicate round, once its first table opens
    ai_leads: tuple[int, ...] = ()  # what AI players made of that deal, if one table played it


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What was chosen in Setup. The next night of a series keeps it."""

    name: str = ""
    named_by: int = NOBODY
    games: tuple[str, ...] = ()  # of the first rounds
    rules: dict[str, dict[str, Value]] = field(default_factory=dict)  # by game id, then option
    has_partners: bool = False
    is_duplicate: bool = False


@dataclass(frozen=True)
class Weekly:
    zone: str
    local: datetime  # the first night's time on that zone's clocks
    empty_weeks: int = 0  # in a row, before this one


@dataclass(frozen=True)
class Event:
    """The night as one of the server's scheduled events."""

    id: int = 0  # 0 until it is made
    has_begun: bool = False
    name: str = ""  # the night's own, as it last had it
    length: int = 0  # and its rounds; 0 if that is not known


@dataclass(frozen=True, kw_only=True)
class Night:
    id: str
    version: int = 0
    guild_id: int
    channel_id: int
    organiser_id: int
    game: str | None = None  # of the rounds that its plan leaves out; None for any
    length: int = USUAL_ROUNDS
    plan: Plan = field(default_factory=Plan)
    stage: Stage = Stage.SIGN_UP
    clock_at: float  # when this stage began
    starts_at: float | None = None  # None if it waits for Start
    moved_from: float | None = None  # the time that it first had
    remind_at: float | None = None  # None once there is no reminder left to send
    weekly: Weekly | None = None
    event: Event | None = None  # None once there is no event left to look after
    entrants: tuple[Entrant, ...] = ()
    removed: tuple[int, ...] = ()
    judges: tuple[int, ...] = ()  # who have had a say in its result, and so cannot win it
    to_beat: int = 0  # the most points of anyone whom a rival barred; a winner needs more
    within_reach: int = 0  # the most that anyone could have earned whom the server kept out
    erased_at: float | None = None  # when the first who played, judged or was removed was erased
    rounds: tuple[Round, ...] = ()
    closing: Closing | None = None
    to_tell: tuple[int, ...] = ()  # who have yet to hear that it has closed or moved

    @property
    def is_open(self) -> bool:
        return self.stage not in (Stage.FINISHED, Stage.CLOSED)

    @property
    def is_under_way(self) -> bool:
        return self.stage in (Stage.ROUND, Stage.BREAK)

    @property
    def is_in_last_round(self) -> bool:
        return self.stage is Stage.ROUND and len(self.rounds) >= self.length

    @property
    def tag(self) -> str:
        """What its tables know it by."""
        return _TAG + self.id

    @property
    def playing(self) -> list[int]:
        """Who would be seated in a round that began now."""
        return [one.person.id for one in self.entrants if one.is_in]

    @property
    def planned(self) -> tuple[str, ...]:
        """The game of each round."""
        return (*self.plan.games, *[self.game or ANY_GAME] * self.length)[: self.length]

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """The fixed partners: those who have chosen each other."""
        chosen = {one.person.id: one.partner for one in self.entrants if self.plan.has_partners}
        return [
            (one, other)
            for one, other in chosen.items()
            if one < other and chosen.get(other) == one
        ]

    def partner_of(self, user_id: int) -> int:
        own = self.entrant(user_id) if self.plan.has_partners else None
        theirs = self.entrant(own.partner) if own else None
        return theirs.person.id if theirs and theirs.partner == user_id else NOBODY

    @property
    def sittings(self) -> tuple[Sitting, ...]:
        """Those of the latest round."""
        return self.rounds[-1].sittings if self.rounds else ()

    def entrant(self, user_id: int) -> Entrant | None:
        return next((one for one in self.entrants if one.person.id == user_id), None)

    def expects(self, user_id: int) -> bool:
        """Whether they organise it, or have signed up and not left."""
        entrant = self.entrant(user_id)
        return user_id == self.organiser_id or bool(entrant and (entrant.is_in or entrant.sits_out))

    def has_seated(self, user_id: int) -> bool:
        return any(user_id in one.people for played in self.rounds for one in played.sittings)

    def with_entrant(self, user_id: int, **changes: Any) -> Self:
        entrants = (replace(e, **changes) if e.person.id == user_id else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def table_id(self, at: int) -> str:
        """The same after a crash, so that no table of the latest round can be opened twice."""
        return derived_id(self.id, len(self.rounds), at)

    def with_round(self, **changes: Any) -> Self:
        return replace(self, rounds=(*self.rounds[:-1], replace(self.rounds[-1], **changes)))

    def with_sitting(self, at: int, **changes: Any) -> Self:
        sitting = replace(self.sittings[at], **changes)
        return self.with_round(sittings=with_item(self.sittings, at, sitting))

    def require_open(self) -> None:
        if not self.is_open:
            raise Refusal(Why.NIGHT_OVER)

    def require_sign_up(self) -> None:
        self.require_open()
        if self.stage is not Stage.SIGN_UP:
            raise Refusal(Why.NIGHT_BEGUN)


def derived_id(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:12]


def night_named(tag: str | None) -> str | None:
    """The id of the night that opened a table with this tag."""
    return tag.removeprefix(_TAG) if tag and tag.startswith(_TAG) else None
