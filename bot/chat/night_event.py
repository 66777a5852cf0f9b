"""A night as one of its server's scheduled events. The night never depends on it."""

import logging
from datetime import UTC, datetime, timedelta

import discord

from bot.chat.faults import REQUEST_ERRORS, Fault, fault_of, in_brief
from bot.chat.timeouts import request_timeout
from bot.night.model import Event, Night, Stage
from bot.pages.night_notices import link_to
from bot.runtime.venue import NotNow
from bot.wording import Words

log = logging.getLogger(__name__)

MINUTES_A_ROUND = 15  # Discord wants an end; the event is taken down when the night is over


async def keep_event(guild: discord.Guild, words: Words, night: Night) -> Event | None:
    try:
        async with request_timeout():
            if night.event and night.event.id:
                return await _follow(guild, night, night.event)
            return await _make(guild, words, night) if _is_wanted(guild, night) else None
    except REQUEST_ERRORS as error:
        log.info("Night %s: its event: %s", night.id, in_brief(error))
        if fault_of(error) is Fault.PASSING:
            raise NotNow from error
        return None


def _is_wanted(guild: discord.Guild, night: Night) -> bool:
    """The whole server sees an event, so one in a private channel gets none."""
    channel = guild.get_channel(night.channel_id)
    is_public = channel is not None and channel.permissions_for(guild.default_role).view_channel
    return night.stage is Stage.SIGN_UP and is_public and guild.me.guild_permissions.create_events


async def _make(guild: discord.Guild, words: Words, night: Night) -> Event:
    starts = datetime.fromtimestamp(round(night.starts_at or 0), UTC)
    place = link_to(night, None)
    for one in await guild.fetch_scheduled_events(with_counts=False):
        if (one.creator_id, one.location, one.start_time) == (guild.me.id, place, starts):
            return Event(one.id)  # made just before a crash
    made = await guild.create_scheduled_event(
        name=words.say("night-title"),
        description=words.say("night-event", channel=night.channel_id),
        start_time=starts,
        end_time=starts + timedelta(minutes=MINUTES_A_ROUND * night.length),
        entity_type=discord.EntityType.external,
        privacy_level=discord.PrivacyLevel.guild_only,
        location=place,
    )
    return Event(made.id)


async def _follow(guild: discord.Guild, night: Night, event: Event) -> Event | None:
    if night.is_open and event.has_begun == bool(night.rounds):
        return event
    theirs = await guild.fetch_scheduled_event(event.id, with_counts=False)
    if not night.is_open:
        await theirs.delete()
        return None
    if theirs.status is discord.EventStatus.scheduled:
        await theirs.start()
    return Event(event.id, has_begun=True)
