"""Which night a press means, and whether this person may join it or run it."""

from dataclasses import dataclass

import discord

from bot.chat.commands.feature import Click
from bot.chat.people import permissions
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.games.pack import Packs
from bot.night import powers
from bot.night.model import Entrant, Night
from bot.runtime.night.nights import Nights
from bot.runtime.night.powers import NightPowers
from bot.table.preferences.house_rules import HouseRules
from bot.table.refusal import Refusal, Why


@dataclass
class NightAccess:
    packs: Packs
    nights: Nights
    people: People
    servers: Servers
    powers: NightPowers

    async def here(self, click: Click, night_id: str) -> Night:
        night = await self.nights.get(night_id)
        if night.channel_id != click.channel_id:
            raise Refusal(Why.UNKNOWN_CONTROL)
        return night

    async def organised(
        self, click: Click, night_id: str, *, decides_result: bool = False
    ) -> Night:
        night = await self.here(click, night_id)
        await self.require_organiser(click, night, decides_result=decides_result)
        return await self.powers.recognise(night.id, click.user_id)

    async def require_organiser(
        self, click: Click, night: Night, *, decides_result: bool = False
    ) -> None:
        night.require_open()
        if click.user_id == night.organiser_id or await self.servers.may_moderate(click):
            return
        if decides_result and await self.powers.movers(night):
            powers.require_impartial(night, night.organiser_id)  # or they are no use to ask
        raise Refusal(Why.NIGHT_ORGANISER_ONLY, organiser=night.organiser_id)

    async def entrant(self, request: Request) -> Entrant:
        permissions.require_may_take_part(request.interaction)
        if not request.interaction.permissions.send_messages_in_threads:
            raise Refusal(Why.NIGHT_CANNOT_WRITE)
        await self.servers.require_not_barred(request.guild_id, request.user_id)
        person = await self.people.person(request.user, self.packs.games[0])
        return Entrant(person, can_expel=permissions.can_expel(request.interaction))


async def require_may_hold(servers: Servers, request: Request) -> HouseRules:
    require_threads(request)
    rules = await servers.require_allowed_channel(request)
    if rules.nights_by_organisers and not await servers.may_moderate(request):
        raise Refusal(Why.NIGHTS_BY_ORGANISERS)
    return rules


def require_threads(request: Request) -> None:
    interaction = request.interaction
    if not request.guild_id:
        raise Refusal(Why.SERVERS_ONLY)
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Refusal(Why.NIGHT_NEEDS_THREADS)
    permissions.require_table_here(interaction)
    permissions.require(interaction, "create_public_threads", "send_messages_in_threads")
