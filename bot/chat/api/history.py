"""Finding a post again. Discord knows a repeated one only for minutes, and an outage is longer."""

from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.chat.api import cache
from bot.chat.api.components import custom_ids
from bot.chat.api.timeouts import request_timeout

CLOCK_SLACK_SECONDS = 60  # between ours and Discord's
NONCE_SECONDS = 3 * 60  # for which Discord is taken to know a repeated post


async def was_posted(client: discord.Client, channel_id: int, mark: str, tried_at: float) -> bool:
    """Whether a message of ours has a control with this custom id, from about that time."""
    since = datetime.fromtimestamp(tried_at - CLOCK_SLACK_SECONDS, UTC)
    with suppress(discord.Forbidden):
        async with request_timeout():
            async for message in client.get_partial_messageable(channel_id).history(after=since):
                if message.author == client.user and mark in custom_ids(message):
                    return True
    return False


def could_repeat(client: discord.Client, channel_id: int, tried_at: float, now: float) -> bool:
    """Whether neither the history nor Discord can tell any more if that try arrived."""
    channel = client.get_channel(channel_id)
    if now - tried_at < NONCE_SECONDS or not isinstance(channel, discord.abc.GuildChannel):
        return False
    return cache.may(channel.guild.me, channel, "read_message_history") is cache.Answer.NO
