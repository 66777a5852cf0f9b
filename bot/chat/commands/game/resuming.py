"""Going on with a game that was put away."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.chat.commands.feature import Click, Command, Feature, on
from bot.chat.commands.lobby.threads import Threads
from bot.chat.delivery import Delivery
from bot.chat.people import permissions
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.pages.controls.actions import Resume, ResumeHere
from bot.pages.lifetimes import Topic
from bot.pages.questions import which_game
from bot.runtime.games.tables import Tables
from bot.table.model import LOST_ITS_CHANNEL, Phase, Table
from bot.table.refusal import Refusal, Why
from bot.table.seats import seating


@dataclass
class Resuming(Feature):
    tables: Tables
    delivery: Delivery
    servers: Servers
    threads: Threads

    @Command("resume", posts=True, anywhere=True)
    async def resume(self, request: Request) -> None:
        mine = [
            table
            for table in await self.tables.naming(request.user_id, Phase.PUT_AWAY)
            if _can_go_on_here(request, table) and table.seat_of(request.user_id) is not None
        ]
        if not mine:
            raise Refusal(Why.NOTHING_TO_RESUME)
        if len(mine) > 1:
            await request.reply.send(which_game(request.words, mine))
            return
        await request.reply.send(await self._resume(request, mine[0]), Topic.DONE)

    @on(Resume)
    async def resume_pressed(self, click: Click, action: Resume) -> None:
        told = await self._resume(click, click.table)
        if click.table.is_slow or not click.message.follows_table:
            await click.reply.replace(told, Topic.DONE)

    @on(ResumeHere)
    async def resume_picked(self, click: Click, action: ResumeHere) -> None:
        await click.reply.replace(await self._resume(click, click.table), Topic.DONE)

    async def _resume(self, request: Request, table: Table) -> str:
        """Go on where it was asked, or from a DM, in the table's channel. Returns the answer."""
        if table.can.use_bot:
            permissions.require_table_here(request.interaction)
        await self.servers.require_allowed_return(request, table)
        await _require_place_for_all(request, table)
        channel_id = (
            table.channel_id if request.is_at(table) or not request.guild_id else request.channel_id
        )
        if table.phase is Phase.PUT_AWAY and table.seat_of(request.user_id) is not None:
            await self.tables.make_way(channel_id, request.user_id)
        table = await self.tables.change(table.id, seating.resume, request.user_id, channel_id)
        request.reply.note_table(table)
        pressed = request.interaction.message
        if pressed is None or pressed.flags.ephemeral or request.in_own_dm:
            await self.delivery.of(table).repost(request, table)
        return await self.threads.move_if_slow(request, table) or request.say("reply-resumed")


def _can_go_on_here(request: Request, table: Table) -> bool:
    """Without the bot, there is no asking whether its players could follow it elsewhere."""
    if not table.can.change_channel:
        return request.is_at(table)
    return not request.is_bot_absent and table.guild_id == request.guild_id


async def _require_place_for_all(request: Request, table: Table) -> None:
    if (guild := request.interaction.guild) is None:
        if table.guild_id and table.news and table.news.what in LOST_ITS_CHANNEL:
            raise Refusal(Why.RESUME_IN_SERVER)
    elif not request.is_at(table):
        for person in table.people:
            with suppress(discord.NotFound):  # someone who left the server holds nobody back
                member = await guild.fetch_member(person.id)
                if not await permissions.can_see(member, request.interaction.channel):
                    raise Refusal(Why.INVITE_CANNOT_SEE, guest=person.id)
