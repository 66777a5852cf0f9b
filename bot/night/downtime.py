"""What a night does about time in which nobody could play, and about a clock that ran ahead."""

from dataclasses import replace

from bot.night import rounds, schedule
from bot.night.model import Closing, Night, Stage
from bot.table.clocks.downtime import Downtime, lost_since, online_since
from bot.table.clocks.future_times import SLACK_SECONDS

AFTER_DOWNTIME_SECONDS = 3 * 60  # the least that a round has left when the bot is back


def excused(night: Night, now: float, downtime: Downtime) -> Night:
    """A round keeps the time that it had left. A break or sign-up that ran out starts again."""
    back_at, ends_at = online_since(downtime), schedule.stage_ends_at(night)
    if not night.is_open or night.clock_at >= back_at:
        return night
    lost = lost_since(downtime, night.clock_at)
    if night.stage is Stage.ROUND:
        later = max(ends_at + lost, back_at + AFTER_DOWNTIME_SECONDS)
        return replace(night.with_round(ends_at=later), clock_at=back_at)
    if night.stage is Stage.BREAK or night.starts_at is None:
        return replace(night, clock_at=back_at) if ends_at <= now < ends_at + lost else night
    if ends_at <= back_at and not rounds.has_enough(night):
        return rounds.close(night, now, Closing.MISSED)  # and so is not counted as an empty week
    return night


def brought_back(night: Night, now: float) -> Night:
    """A stage that has yet to begin is taken to begin now."""
    ahead = night.clock_at - now
    if not night.is_open or ahead <= SLACK_SECONDS:
        return night
    night = replace(night, clock_at=now)
    if night.stage is Stage.ROUND:
        return night.with_round(ends_at=night.rounds[-1].ends_at - ahead)
    if night.stage is Stage.BREAK or night.starts_at is None:
        return night
    starts_at = schedule.next_start(night.weekly, now) if night.weekly else night.starts_at - ahead
    return schedule.scheduled(night, now, starts_at)  # with a new event, as it follows its own
