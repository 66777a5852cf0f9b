"""A day's deal: when the day ends, what is played, and the table that each player gets."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, tzinfo
from random import Random
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from bot.table.arranged import dealt_table
from bot.table.clocks.downtime import Downtime, was_offline
from bot.table.model import Person, Table
from bot.table.moves.pace import Playable
from bot.table.options import DAY
from bot.table.results.lead import lead_at
from bot.table.seats.characters import CHARACTERS
from rules.options import Value

MOST_MINUTES = 5
BRIEF_DAY_SECONDS = DAY / 2
SEAT = 0
OPPONENTS = "medium"
TAG = "daily:"


@dataclass(frozen=True)
class Deal:
    guild_id: int  # 0 for the one that is played in DMs
    day: int  # the server's date, as an ordinal
    ends_at: float  # fixed when it is dealt, whatever becomes of the time zone
    game: str
    version: int
    options: Mapping[str, Value]
    seed: bytes = field(repr=False)
    hard_lead: int | None = None  # how Hard did in the player's seat, once that is known
    next_ends_at: float | None = None  # when the next would end, were the zone to stay as it is

    @property
    def date(self) -> date:
        return date.fromordinal(self.day)

    def is_next_due(self, now: float) -> bool:
        """Whether the day after this one would still last, had the zone stayed as it was."""
        return now <= (self.next_ends_at or self.ends_at + DAY)

    def follows(self, earlier: "Deal", now: float) -> bool:
        """Whether someone who finished the earlier deal, and finishes this now, has missed none.

        A move to the east cuts a day short or skips it, and that day is held against nobody.
        """
        was_brief = self.ends_at - earlier.ends_at < DAY + BRIEF_DAY_SECONDS
        return self.day == earlier.day + 1 or was_brief or earlier.is_next_due(now)

    def was_cut_off(self, earlier: "Deal", downtime: Downtime) -> bool:
        """Whether each day between the two ended with nobody able to play."""
        ends = (earlier.ends_at + days * DAY for days in range(1, self.day - earlier.day))
        return all(was_offline(downtime, at) for at in ends)

    def mark(self, user_id: int) -> str:
        """Stands for someone's try. It names nobody, and matches no mark of another deal."""
        return hmac.new(self.seed, f"try:{user_id}".encode(), "sha256").hexdigest()


def next_day(now: float, zone_name: str, last_day: int) -> tuple[int, float]:
    """The day that begins once the last is over, and its end. No date comes twice."""
    zone = zone_named(zone_name)
    day = max(datetime.fromtimestamp(now, zone).toordinal(), last_day + 1)
    return day, datetime.combine(date.fromordinal(day + 1), time(), zone).timestamp()


def table_for(
    deal: Deal, now: float, pack: Playable, person: Person, table_id: str, channel_id: int
) -> Table:
    table = _dealt(deal, now, pack, person, table_id, channel_id)
    [player] = table.people  # a beginner's tips would be hints
    table = table.with_seat(SEAT, person=replace(player, is_beginner=False))
    return replace(table, host_id=player.id, private_until=deal.ends_at)


def table_for_hard(deal: Deal, pack: Playable) -> Table:
    return _dealt(deal, 0, pack, None, TAG, 0).with_seat(SEAT, level="hard")


def day_named(tag: str | None) -> int | None:
    return int(tag.removeprefix(TAG)) if tag and tag.startswith(TAG) else None


def lead_of(table: Table) -> int:
    return lead_at(table, SEAT)


def _dealt(
    deal: Deal, now: float, pack: Playable, person: Person | None, table_id: str, channel_id: int
) -> Table:
    table = dealt_table(
        *(now, pack, [person], {**deal.options, "skill": OPPONENTS}),
        tag=f"{TAG}{deal.day}",
        table_id=table_id,
        seed=deal.seed,
        guild_id=deal.guild_id,
        channel_id=channel_id,
    )
    # Not drawn from the seed, of which their faces would then tell something.
    cast = Random(f"{deal.guild_id}:{deal.day}").sample([*CHARACTERS], len(table.seats))
    seats = (
        seat if seat.person else replace(seat, character=character)
        for seat, character in zip(table.seats, cast, strict=True)
    )
    return replace(table, seats=tuple(seats))


def zone_named(name: str) -> tzinfo:
    try:
        return ZoneInfo(name) if name else UTC
    except (ZoneInfoNotFoundError, ValueError):
        return UTC
