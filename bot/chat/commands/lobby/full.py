"""A full table turns nobody away with nothing: they may watch, or hold a night for everyone."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.chat.commands.night.access import require_may_hold
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.pages.lifetimes import Topic
from bot.pages.lobby.full import NightOffer, full_page
from bot.table.model import Table
from bot.table.refusal import Refusal, Why


@asynccontextmanager
async def offers_if_full(servers: Servers, request: Request, table: Table) -> AsyncIterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.why is not Why.FULL or not request.is_at(table):
            raise
        night = await _night_offer(servers, request, table)
        page = full_page(request.words, table, request.user_id, night)
        await request.reply.send(page, Topic.QUESTION)


async def _night_offer(servers: Servers, request: Request, table: Table) -> NightOffer:
    """Only one that would work."""
    if not table.can.use_bot:
        return NightOffer.NONE
    try:
        await require_may_hold(servers, request)
    except Refusal as refusal:
        channel = request.interaction.channel
        is_below = isinstance(channel, discord.Thread) and isinstance(
            channel.parent, discord.TextChannel
        )
        if refusal.why is Why.NIGHT_NEEDS_THREADS and is_below:
            is_open = not (await servers.rules(request)).nights_by_organisers
            return NightOffer.OUTSIDE_THREAD if is_open else NightOffer.NONE
        return NightOffer.NONE
    return NightOffer.HERE
