"""A season as it is read: its table, its champions, and what a server has chosen for it."""

from dataclasses import dataclass
from enum import StrEnum

from bot.season.calendar import OFF, ONE_MONTH, Season
from bot.season.points import Counted, total_of
from bot.table.model import Person

TOP = 10


@dataclass(frozen=True)
class SeasonSettings:
    months: int = ONE_MONTH
    channel_id: int = 0  # where the podium is posted; 0 for nowhere
    role_id: int = 0  # the champion's; 0 for none
    named_by: int = 0  # the manager on whose authority that role is given

    @property
    def is_on(self) -> bool:
        return self.months != OFF


class RoleTrouble(StrEnum):
    """Why a role cannot be the champion's."""

    AUTOMATIC = "automatic"
    POWERS = "powers"
    SELF_GIVEN = "call"
    MANAGER = "manager"  # who is naming it could not give it by hand
    NAMER = "namer"  # who named it no longer could
    BOT = "bot"


@dataclass(frozen=True)
class Placed:
    place: int  # equal points share one; 0 for someone who was off the boards as the season ended
    person: Person
    counted: Counted

    @property
    def points(self) -> int:
        return total_of(self.counted)


@dataclass(frozen=True)
class SeasonTable:
    season: Season
    top: list[Placed]
    field: int  # how many have a place
    own: Placed | None = None  # the reader's

    @property
    def champions(self) -> list[Person]:
        return [one.person for one in self.top if one.place == 1 and self.season.is_archived]
