"""A moderator's say over people: organisers and nicknames."""

from dataclasses import dataclass, replace

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.permissions import is_manager, managed_server
from bot.chat.request import Request
from bot.chat.servers import Servers
from bot.pages import ids
from bot.pages.actions import SetNicknames, SetOrganisers, ShowPeople
from bot.pages.moderation import people_page
from bot.table.refusal import Refusal, Why


@dataclass
class Moderation(Feature):
    servers: Servers

    @on(ShowPeople)
    async def show(self, click: Click, action: ShowPeople) -> None:
        await self._show(click)

    @on(SetOrganisers)
    async def set_organisers(self, click: Click, action: SetOrganisers) -> None:
        guild = managed_server(click.interaction)
        role = ids.number(click.picked) if click.picked else 0
        if role == guild.id:
            raise Refusal(Why.BAD_ROLE)
        if role and not guild.get_role(role):
            raise Refusal(Why.UNKNOWN_CONTROL)
        await self.servers.change_rules(click, lambda old: replace(old, organiser_role=role))
        await self._show(click)

    @on(SetNicknames)
    async def set_nicknames(self, click: Click, action: SetNicknames) -> None:
        is_on = action.state == "on"
        await self.servers.change_rules(click, lambda old: replace(old, nicknames_only=is_on))
        await self._show(click)

    async def _show(self, request: Request) -> None:
        rules, barred = (
            await self.servers.rules(request),
            await self.servers.barred(request.guild_id),
        )
        manages = is_manager(request.interaction)
        await request.reply.replace(people_page(request.words, rules, barred, is_manager=manages))
