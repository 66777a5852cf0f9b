"""What a night does by itself, and when."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.night import rounds
from bot.night.model import FEWEST_PEOPLE, Closing, Event, Night, Stage, Weekly, derived_id
from bot.night.rounds import BREAK_SECONDS, Games

REMINDER_SECONDS = 15 * 60
SIGN_UP_SECONDS = 3 * 60 * 60  # of a night that waits for Start
LATEST_START_SECONDS = 60 * 60  # any later, and those who signed up have gone
AFTER_DOWNTIME_SECONDS = 3 * 60  # the least that a round has left when the bot is back
MOST_EMPTY_WEEKS = 3


def scheduled(night: Night, now: float, starts_at: float) -> Night:
    remind_at = starts_at - min(REMINDER_SECONDS, (starts_at - now) / 2)
    return replace(night, starts_at=starts_at, remind_at=remind_at, event=Event())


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


def catch_up(night: Night, now: float, games: Games, online_since: float) -> Night:
    """Do what is due. A round is ended by scoring its tables, which is not done here."""
    if night.stage is Stage.ROUND:
        return _excuse_downtime(night, online_since)
    if not night.is_open or now < stage_ends_at(night):
        return night
    if night.stage is Stage.BREAK:
        return rounds.next_round(night, now, games)
    if night.starts_at is None or len(night.playing) < FEWEST_PEOPLE:
        return rounds.close(night, now, Closing.TOO_FEW)
    if now - night.starts_at > LATEST_START_SECONDS:
        return rounds.close(night, now, Closing.MISSED)
    return rounds.next_round(night, now, games)


def note_reminded(night: Night, now: float) -> Night:
    return replace(night, remind_at=None)


def note_event(night: Night, now: float, event: Event | None) -> Night:
    return night if event == night.event else replace(night, event=event)


def next_week(night: Night) -> Night | None:
    """What follows a weekly night that has ended. Everyone but its organiser signs up afresh."""
    if night.is_open or night.weekly is None or night.starts_at is None:
        return None
    # Nothing is known of a week that was called off or missed.
    was_empty = night.closing in (Closing.TOO_FEW, Closing.NO_THREADS)
    empty_weeks = night.weekly.empty_weeks + was_empty if night.closing else 0
    if empty_weeks >= MOST_EMPTY_WEEKS:
        return None
    organiser = night.entrant(night.organiser_id)
    following = Night(
        id=derived_id(night.id, "next week"),
        guild_id=night.guild_id,
        channel_id=night.channel_id,
        organiser_id=night.organiser_id,
        game=night.game,
        length=night.length,
        clock_at=night.clock_at,
        weekly=replace(night.weekly, empty_weeks=empty_weeks),
        entrants=(organiser,) if organiser and organiser.is_in else (),
    )
    # A day on, since the first night may have begun in the second of two hours with one name.
    after = max(night.clock_at, night.starts_at + timedelta(days=1).total_seconds())
    return scheduled(following, night.clock_at, _next_start(night.weekly, after))


def _next_start(weekly: Weekly, after: float) -> float:
    """Counted from the first night, so an hour that the clocks skip one week is back the next."""
    first = weekly.local.replace(tzinfo=ZoneInfo(weekly.zone))
    starts = ((first + timedelta(weeks=weeks)).timestamp() for weeks in count(1))
    return next(at for at in starts if at > after)


def _excuse_downtime(night: Night, online_since: float) -> Night:
    earliest = online_since + AFTER_DOWNTIME_SECONDS
    is_cut_short = night.clock_at < online_since and night.rounds[-1].ends_at < earliest
    return night.with_round(ends_at=earliest) if is_cut_short else night
