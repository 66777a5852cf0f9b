"""Finding a post again. Discord knows a repeated one only for minutes, and an outage is longer."""

from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.chat.api.components import custom_ids
from bot.chat.api.timeouts import request_timeout

CLOCK_SLACK_SECONDS = 60  # between ours and Discord's


async def was_posted(client: discord.Client, channel_id: int, mark: str, tried_at: float) -> bool:
    """Whether a message of ours has a control with this custom id, from about that time."""
    since = datetime.fromtimestamp(tried_at - CLOCK_SLACK_SECONDS, UTC)
    with suppress(discord.Forbidden):
        async with request_timeout():
            async for message in client.get_partial_messageable(channel_id).history(after=since):
                if message.author == client.user and mark in custom_ids(message):
                    return True
    return False
