"""`/tables`."""

from dataclasses import dataclass

import discord

from bot.chat.api.internals import holds_role
from bot.chat.commands.feature import Command, Feature
from bot.chat.people.permissions import can_play_in, can_see
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.pages.lobby.listing import lobbies_page
from bot.pages.night.listing import ListedNight, with_nights
from bot.pages.night.notices import link_to
from bot.runtime.games.tables import Tables
from bot.runtime.night.nights import Nights
from bot.table.model import Phase, Table
from bot.table.refusal import Refusal, Why
from bot.table.seats.joining import seats_on_offer


@dataclass
class ListingTables(Feature):
    tables: Tables
    nights: Nights
    servers: Servers

    @Command("tables", servers_only=True)
    async def list_tables(self, request: Request) -> None:
        guild, member, words = request.interaction.guild, request.user, request.words
        if guild is None or not isinstance(member, discord.Member):
            raise Refusal(Why.SERVERS_ONLY)
        lobbies = [
            table
            for table in await self._in_phase(guild, Phase.LOBBY)
            if await can_see(member, guild.get_channel_or_thread(table.channel_id))
        ]
        under_way = [
            table
            for table in await self._in_phase(guild, Phase.PLAYING)
            if seats_on_offer(table, member.id)
            and await can_play_in(member, guild.get_channel_or_thread(table.channel_id))
        ]
        nights = [
            ListedNight(night, link_to(night, message_id))
            for night, _, message_id in await self.nights.store.saved_in(guild.id)
            if await can_see(member, guild.get_channel(night.channel_id))
        ]
        role_id = (await self.servers.rules(request)).call_role
        has_role = holds_role(member, role_id)
        listed = lobbies_page(words, member.id, lobbies, under_way, role_id, has_role=has_role)
        await request.reply.send(with_nights(words, listed, nights))

    async def _in_phase(self, guild: discord.Guild, phase: Phase) -> list[Table]:
        return await self.tables.readable(await self.tables.store.in_guild(guild.id, phase))
