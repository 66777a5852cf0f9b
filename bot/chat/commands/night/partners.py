"""Asking someone to be a fixed partner, and their answer."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.commands.night.access import NightAccess
from bot.chat.people.mentioned import mentioned_in
from bot.chat.people.servers import Servers
from bot.night import partners
from bot.night.model import Night
from bot.pages.controls import ids
from bot.pages.night.actions import (
    AcceptPartner,
    ChoosePartner,
    DeclinePartner,
    DropPartner,
    ShowPartner,
)
from bot.pages.night.partners import partner_page
from bot.runtime.night.nights import Nights
from bot.runtime.night.powers import NightPowers
from bot.table.refusal import Refusal, Why


@dataclass
class NightPartners(Feature):
    nights: Nights
    servers: Servers
    powers: NightPowers
    access: NightAccess

    @on(ShowPartner)
    async def show(self, click: Click, action: ShowPartner) -> None:
        night = await self.access.here(click, action.night)
        partners.require_choosing(night)
        await _show(click, night)

    @on(ChoosePartner)
    async def choose(self, click: Click, action: ChoosePartner) -> None:
        night, partner = await self._joinable(click, action.night), ids.number(click.picked)
        named = mentioned_in(click.interaction, partner)
        is_barred = partner in await self.servers.barred(night.guild_id)
        if named is None or named.is_bot or not named.can_see or is_barred:
            raise Refusal(Why.NIGHT_PARTNER_UNFIT)
        entrant = await self.access.entrant(click)
        await _show(click, await self.nights.change(night.id, partners.choose, entrant, partner))

    @on(AcceptPartner)
    async def accept(self, click: Click, action: AcceptPartner) -> None:
        night, entrant = await self._joinable(click, action.night), await self.access.entrant(click)
        night = await self.nights.change(night.id, partners.accept, entrant, action.asker)
        await _show(click, night)

    @on(DeclinePartner)
    async def decline(self, click: Click, action: DeclinePartner) -> None:
        night = await self.access.here(click, action.night)
        night = await self.nights.change(night.id, partners.decline, click.user_id, action.asker)
        await _show(click, night)

    @on(DropPartner)
    async def drop(self, click: Click, action: DropPartner) -> None:
        night = await self.access.here(click, action.night)
        await _show(click, await self.nights.change(night.id, partners.go_alone, click.user_id))

    async def _joinable(self, click: Click, night_id: str) -> Night:
        night = await self.access.here(click, night_id)
        return await self.powers.recognise(night.id, click.user_id)


async def _show(click: Click, night: Night) -> None:
    await click.reply.replace(partner_page(click.words, night, click.user_id))
