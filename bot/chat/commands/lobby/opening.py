"""Opening a table: `/play`, by the house rules."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from bot.chat.commands.feature import Command, Feature
from bot.chat.commands.lobby.invitations import Invitations
from bot.chat.commands.lobby.threads import Threads, is_shared_channel, no_thread, thread_parent
from bot.chat.delivery import Delivery
from bot.chat.people.languages import Languages
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.games.pack import GamePack, Packs
from bot.games.presets import PARTY
from bot.pages.lifetimes import Topic
from bot.pages.lobby.page import busy_page, where_it_opened
from bot.pages.slash.play import party_help
from bot.runtime.allowance import Limits
from bot.runtime.games.tables import Tables
from bot.table.model import Phase, Table
from bot.table.options import SLOW_TURN_SECONDS
from bot.table.preferences.house_rules import HouseRules
from bot.table.refusal import Refusal, Why
from bot.table.seats import lobby
from bot.table.seats.giving_way import gives_way

LOOK_SECONDS = 1.5


@dataclass
class Opening(Feature):
    tables: Tables
    delivery: Delivery
    people: People
    servers: Servers
    threads: Threads
    invitations: Invitations
    limits: Limits
    languages: Languages
    packs: Packs

    @Command("play", is_per_game=True, posts=True, anywhere=True)
    async def play(self, request: Request, pack: GamePack, /, **values: Any) -> None:
        self.delivery.require_showable(request)
        if not request.in_own_dm:
            self.limits.lobbies.spend(request.user_id, request.channel_id)
        if party_help(request.words, pack.game) and values.pop(PARTY, False):
            values = {**pack.controls.presets.get(PARTY, {}), **values}
        is_public = await self._can_answer_with_table(request, pack, values)
        await request.reply.think(in_public=is_public)
        if not self.languages.is_known(request):
            await self.languages.learn(request)
        rules = await self._rules_for(request, pack)
        guest = values.pop("invite", None)
        table = await self._new_table(request, pack, rules.changes_to(pack.game) | values)
        table = replace(table, is_size_chosen="players" in values, set_language=rules.language)
        table = replace(table, call_role=rules.call_role)
        if _gets_thread(request, rules, table.values):
            table = await self._open_apart(request, table)
        elif there := await self.tables.make_way(table.channel_id, request.user_id):
            table = await self._offer_both(request, there, table)
        elif is_public or table.is_ephemeral:
            await self.delivery.of(table).open_as_answer(request, table)
        else:
            await self.tables.open(table)
            request.reply.note_table(table)
            await request.reply.send(
                where_it_opened(request.words, table, table.channel_id), Topic.DONE
            )
        if guest:
            await self.invitations.hold_seat(request, table, guest.id)

    async def _rules_for(self, request: Request, pack: GamePack) -> HouseRules:
        """Refuses unless this game may start here."""
        rules = await self.servers.require_allowed_channel(request)
        rules.require_on(self.packs, pack.id)
        return rules

    async def _can_answer_with_table(
        self, request: Request, pack: GamePack, values: dict[str, Any]
    ) -> bool:
        """Whether the answer will be public must be settled before acknowledging, and in time."""
        if request.reply.is_forced_ephemeral:
            return False
        with suppress(TimeoutError):
            async with asyncio.timeout(LOOK_SECONDS):
                rules = await self._rules_for(request, pack)
                there = await self.tables.in_channel(request.channel_id)
                is_free = not there or gives_way(
                    self.tables.excused(there), self.tables.clock(), request.user_id
                )
                values = rules.values_for(pack.game) | values
                return is_free and not _gets_thread(request, rules, values)
        return False

    async def _new_table(self, request: Request, pack: GamePack, values: dict[str, Any]) -> Table:
        opponent = values.pop("opponent", None)
        now, host = self.tables.clock(), await self.people.person(request.user, pack.game)
        table = lobby.new_table(now, pack, host, request.guild_id, request.channel_id, values)
        table = self.delivery.placed(request, table)
        return lobby.set_ai(table, now, host.id, len(table.seats) - 1, character=opponent)

    async def _open_apart(self, request: Request, wished: Table) -> Table:
        """Open it in a thread, or if none can be made, here after all."""
        draft = replace(wished, phase=Phase.DRAFT)
        await self.tables.open(draft)
        try:
            table = await self.threads.open_in_thread(request, draft)
        except Refusal as refusal:
            if refusal.why not in (Why.NO_THREAD, Why.MISSING_PERMISSIONS, Why.THREADS_NOT_YOURS):
                raise
            if refusal.why is Why.THREADS_NOT_YOURS and not draft.is_slow:
                raise
            if there := await self.tables.make_way(draft.channel_id, request.user_id):
                url = await self.delivery.of(there).link_to(request, there)
                await request.reply.send(busy_page(request.words, there, url, None))
                return draft
            await self.delivery.of(draft).note_request(request, draft)
            table = await self.tables.change(draft.id, lobby.place, draft.channel_id)
            await request.reply.send(no_thread(request, refusal))
        else:
            await request.reply.send(request.say("reply-opened-in", channel=table.channel_id))
        return table

    async def _offer_both(self, request: Request, there: Table, wished: Table) -> Table:
        """Offer the table that is there, or the one wished for in a thread."""
        draft = replace(wished, phase=Phase.DRAFT)
        await self.tables.open(draft)
        url = await self.delivery.of(there).link_to(request, there)
        offered = draft if thread_parent(request) else None
        await request.reply.send(busy_page(request.words, there, url, offered))
        return draft


def _gets_thread(request: Request, rules: HouseRules, values: dict[str, Any]) -> bool:
    if values["turn_time"] >= SLOW_TURN_SECONDS:
        return is_shared_channel(request)
    return rules.threads and thread_parent(request) is request.interaction.channel
