"""What a night does by itself, and when."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.night import rounds
from bot.night.games import Games
from bot.night.model import Closing, Event, Night, Stage, Weekly, derived_id
from bot.night.rounds import BREAK_SECONDS
from bot.table.model import NOBODY
from bot.table.preferences.house_rules import NO_HOUSE_RULES, HouseRules

REMINDER_SECONDS = 15 * 60
SIGN_UP_SECONDS = 3 * 60 * 60  # of a night that waits for Start
LATEST_START_SECONDS = 60 * 60  # any later, and those who signed up have gone
LONGEST_WAIT_SECONDS = 45 * 60  # for people who are still in another night
MOST_EMPTY_WEEKS = 3


def scheduled(night: Night, now: float, starts_at: float) -> Night:
    remind_at = starts_at - min(REMINDER_SECONDS, (starts_at - now) / 2)
    return replace(night, starts_at=starts_at, remind_at=remind_at, event=Event())


def move(night: Night, now: float, starts_at: float) -> Night:
    """A weekly night moves for this week only."""
    if night.stage is not Stage.SIGN_UP or starts_at == night.starts_at:
        return night
    return replace(
        scheduled(night, now, starts_at),
        event=night.event,
        moved_from=night.moved_from or night.starts_at,
        to_tell=tuple(night.playing),
    )


def cancel(night: Night, now: float) -> Night:
    """Discord does not say who cancelled its event, so that counts only before the deal."""
    return rounds.close(night, now, Closing.CALLED_OFF) if night.stage is Stage.SIGN_UP else night


def weekly_from(starts_at: float, zone: str) -> Weekly:
    return Weekly(zone, datetime.fromtimestamp(starts_at, ZoneInfo(zone)).replace(tzinfo=None))


def stage_ends_at(night: Night) -> float:
    if night.stage is Stage.SIGN_UP:
        return night.starts_at or night.clock_at + SIGN_UP_SECONDS
    if night.stage is Stage.ROUND:
        return night.rounds[-1].ends_at
    return night.clock_at + BREAK_SECONDS


def next_deadline(night: Night) -> float | None:
    return (night.remind_at or stage_ends_at(night)) if night.is_open else None


def is_due(night: Night, now: float) -> bool:
    """Whether its sign-up or its break is over."""
    return night.stage in (Stage.SIGN_UP, Stage.BREAK) and now >= stage_ends_at(night)


def waits_for(night: Night, now: float, busy: Collection[int]) -> bool:
    """Whether to start late, since too many of its people are still `busy` in another night."""
    if night.stage is not Stage.SIGN_UP or night.starts_at is None:
        return False
    has_time = now - night.starts_at < LONGEST_WAIT_SECONDS
    return has_time and rounds.has_enough(night) and not rounds.has_enough(night, busy)


def catch_up(
    night: Night,
    now: float,
    games: Games,
    unable: Collection[int] = (),
    house: HouseRules = NO_HOUSE_RULES,
) -> Night:
    """Do what is due. A round is ended by scoring its tables, which is not done here."""
    if not is_due(night, now):
        return night
    if night.stage is Stage.SIGN_UP and (why := _why_not_start(night, now, unable)):
        return rounds.close(night, now, why)
    return rounds.next_round(night, now, games, unable, house)


def note_reminded(night: Night, now: float) -> Night:
    return replace(night, remind_at=None)


def note_told(night: Night, now: float, told: Night, user_ids: Collection[int]) -> Night:
    """If it has closed or moved again since it was as `told`, they have yet to hear of that."""
    if (night.stage, night.starts_at) != (told.stage, told.starts_at):
        return night
    return replace(night, to_tell=tuple(one for one in night.to_tell if one not in user_ids))


def note_event(night: Night, now: float, event: Event | None) -> Night:
    return night if event == night.event else replace(night, event=event)


def next_week(night: Night) -> Night | None:
    """What follows a weekly night that has ended. Everyone but its organiser signs up afresh."""
    if night.is_open or night.weekly is None or night.starts_at is None:
        return None
    # Nothing is known of a week that was called off or missed.
    was_empty = night.closing not in (Closing.CALLED_OFF, Closing.MISSED)
    empty_weeks = night.weekly.empty_weeks + was_empty if night.closing else 0
    if empty_weeks >= MOST_EMPTY_WEEKS:
        return None
    organiser = night.entrant(night.organiser_id)
    following = Night(
        id=next_weeks_id(night.id),
        guild_id=night.guild_id,
        channel_id=night.channel_id,
        organiser_id=night.organiser_id,
        game=night.game,
        length=night.length,
        plan=night.plan,
        clock_at=night.clock_at,
        weekly=replace(night.weekly, empty_weeks=empty_weeks),
        entrants=(replace(organiser, partner=NOBODY),) if organiser and organiser.is_in else (),
    )
    # A day on, since the first night may have begun in the second of two hours with one name.
    began = night.moved_from or night.starts_at
    after = max(night.clock_at, began + timedelta(days=1).total_seconds())
    return scheduled(following, night.clock_at, next_start(night.weekly, after))


def next_weeks_id(night_id: str) -> str:
    return derived_id(night_id, "next week")


def next_start(weekly: Weekly, after: float) -> float:
    """Counted from the first night, so an hour that the clocks skip one week is back the next."""
    first = weekly.local.replace(tzinfo=ZoneInfo(weekly.zone))
    starts = ((first + timedelta(weeks=weeks)).timestamp() for weeks in count(1))
    return next(at for at in starts if at > after)


def _why_not_start(night: Night, now: float, unable: Collection[int]) -> Closing | None:
    if not rounds.has_enough(night):
        return Closing.TOO_FEW
    if night.starts_at is None:
        return Closing.NOT_STARTED
    if now - night.starts_at > LATEST_START_SECONDS:
        return Closing.MISSED
    return None if rounds.has_enough(night, unable) else Closing.TOO_FEW_ABLE
