"""Who has played a day's deal, and in which place that leaves them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from bot.daily.deal import Deal
from bot.table.model import Person


class Stage(StrEnum):
    CLAIMED = "claimed"  # its table may not be open yet, and nothing of it has been shown
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"  # without a result


@dataclass(frozen=True)
class Try:
    person: Person
    table_id: str
    stage: Stage = Stage.CLAIMED
    lead: int = 0
    streak: int = 0  # deals finished in a row, this one included
    is_shared: bool = False
    is_listed: bool = True
    is_gone: bool = False  # from the server

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.CLAIMED, Stage.PLAYING)


@dataclass(frozen=True)
class Board:
    deal: Deal
    tries: Sequence[Try]  # in the order in which they were finished

    @cached_property
    def contenders(self) -> list[Try]:
        """Those whom others could see if nobody were gone, the best first. In DMs, nobody."""
        shown = (one for one in self.tries if one.stage is Stage.FINISHED and one.is_listed)
        return sorted(shown, key=lambda one: -one.lead) if self.deal.guild_id else []

    @cached_property
    def ranked(self) -> list[Try]:
        return [one for one in self.contenders if not one.is_gone]

    @property
    def winners(self) -> list[Try]:
        return [one for one in self.ranked if one.lead == self.ranked[0].lead]

    def try_of(self, user_id: int) -> Try | None:
        return next((one for one in self.tries if one.person.id == user_id), None)

    def result_of(self, user_id: int) -> Try | None:
        own = self.try_of(user_id)
        return own if own and own.stage is Stage.FINISHED else None

    def place_of(self, result: Try) -> int:
        """Equal leads share a place. Someone who is off the board takes nobody's."""
        return 1 + sum(one.lead > result.lead for one in self.ranked)

    def field_of(self, result: Try) -> int:
        """How many that place is among."""
        return 1 + sum(one.person.id != result.person.id for one in self.ranked)
