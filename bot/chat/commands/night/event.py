"""A night as one of its server's scheduled events. Until the deal, each follows the other."""

import logging
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import discord

from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of, in_brief
from bot.chat.api.timeouts import request_timeout
from bot.chat.commands.night.naming import named_if_allowed
from bot.night.model import Event, Night, Stage
from bot.night.sign_up import is_far_off
from bot.pages.night.notices import link_to
from bot.runtime.night.venue import NotNow
from bot.wording import Words

log = logging.getLogger(__name__)

MINUTES_A_ROUND = 15  # Discord wants an end; the event is taken down when the night is over

_UNKNOWN_EVENT = 10070
_BEGUN = (discord.EventStatus.active, discord.EventStatus.completed)


async def keep_event(guild: discord.Guild, words: Words, night: Night, now: float) -> Event | None:
    try:
        async with request_timeout():
            if night.event and night.event.id and _began_early(guild, night, night.event, now):
                return Event()  # an event cannot go back, so it gets a new one
            if night.event and night.event.id:
                return await _follow(guild, words, night, night.event)
            return await _make(guild, words, night) if _is_wanted(guild, night) else None
    except REQUEST_ERRORS as error:
        log.info("Night %s: its event: %s", night.id, in_brief(error))
        if fault_of(error) is Fault.PASSING:
            raise NotNow from error
        return None


async def event_time(guild: discord.Guild, night: Night, now: float) -> float | None:
    """When the night starts by its event. None only if Discord says that this was cancelled."""
    assert night.event and night.starts_at
    try:
        theirs = await _found(guild, night.event.id)
    except REQUEST_ERRORS as error:
        if fault_of(error) is Fault.PASSING:
            raise NotNow from error
        return night.starts_at
    if theirs is None:  # Discord may also have taken it down at its end
        return None if now < night.starts_at + _length(night).total_seconds() else night.starts_at
    if theirs.status is discord.EventStatus.cancelled:
        return None
    at = theirs.start_time.timestamp()
    return night.starts_at if abs(at - night.starts_at) <= 1 else at


async def _found(guild: discord.Guild, event_id: int) -> discord.ScheduledEvent | None:
    if known := guild.get_scheduled_event(event_id):
        return known
    try:
        async with request_timeout():
            return await guild.fetch_scheduled_event(event_id, with_counts=False)
    except discord.NotFound as error:
        if error.code != _UNKNOWN_EVENT:
            raise
        return None


def _length(night: Night) -> timedelta:
    return timedelta(minutes=MINUTES_A_ROUND * night.length)


def _is_wanted(guild: discord.Guild, night: Night) -> bool:
    """The whole server sees an event, so one in a private channel gets none."""
    channel = guild.get_channel(night.channel_id)
    is_public = channel is not None and channel.permissions_for(guild.default_role).view_channel
    return night.stage is Stage.SIGN_UP and is_public and guild.me.guild_permissions.create_events


def _began_early(guild: discord.Guild, night: Night, event: Event, now: float) -> bool:
    theirs = guild.get_scheduled_event(event.id)
    has_begun = theirs is not None and theirs.status in _BEGUN
    return has_begun and is_far_off(night, now)


async def _make(guild: discord.Guild, words: Words, night: Night) -> Event:
    starts = datetime.fromtimestamp(round(night.starts_at or 0), UTC)
    place = link_to(night, None)
    for one in await guild.fetch_scheduled_events(with_counts=False):
        is_ours = (one.creator_id, one.location, one.start_time) == (guild.me.id, place, starts)
        if is_ours and one.status is discord.EventStatus.scheduled:
            return Event(one.id)  # made just before a crash
        if is_ours:
            await one.delete()  # somebody began it early

    async def make(name: str) -> discord.ScheduledEvent:
        return await guild.create_scheduled_event(
            name=name or words.say("night-title"),
            description=words.say("night-event", channel=night.channel_id),
            start_time=starts,
            end_time=starts + _length(night),
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=place,
        )

    made = await named_if_allowed(make, night.plan.name)
    return Event(made.id, name=night.plan.name, length=night.length)


async def _follow(guild: discord.Guild, words: Words, night: Night, event: Event) -> Event | None:
    is_outdated = event.name != night.plan.name or event.length not in (0, night.length)
    is_in_step = event.has_begun == bool(night.rounds)
    if night.is_open and is_in_step and not is_outdated:
        return event
    theirs = await guild.fetch_scheduled_event(event.id, with_counts=False)
    if not night.is_open:
        await theirs.delete()
        return None

    async def edit(name: str) -> None:
        ends = theirs.start_time + _length(night)
        await theirs.edit(name=name or words.say("night-title"), end_time=ends)

    if is_outdated:
        await named_if_allowed(edit, night.plan.name)
    if night.rounds and theirs.status is discord.EventStatus.scheduled:
        await theirs.start()
    return replace(event, has_begun=bool(night.rounds), name=night.plan.name, length=night.length)
