"""A moderator's commands, and the People section of `/settings`."""

from dataclasses import dataclass, replace

import discord

from bot.chat.commands.feature import Click, Command, Feature, on, pack_named
from bot.chat.commands.game.finding import table_here
from bot.chat.people.nicknames import Nicknames
from bot.chat.people.permissions import is_manager, managed_server, moderates
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.chat.request import Request, User
from bot.games.pack import Packs
from bot.night.model import night_named
from bot.pages.controls import ids
from bot.pages.controls.actions import (
    KeepLeaderboard,
    ResetLeaderboard,
    SetNicknames,
    SetOrganisers,
    ShowPeople,
)
from bot.pages.server.moderation import confirm_reset_page, people_page
from bot.pages.slash.options import Field, Member, game_field
from bot.runtime.events import Barred, Events, Unbarred
from bot.runtime.games.tables import Tables
from bot.runtime.night.powers import NightPowers
from bot.store.games.stats import StatsStore
from bot.table.refusal import Refusal, Why
from bot.table.seats.withdrawing import remove
from bot.wording import Words


def _member(words: Words, packs: Packs) -> list[Field]:
    return [Field("member", words.say("moderation-whom"), Member, is_required=True)]


def _game(words: Words, packs: Packs) -> list[Field]:
    return [game_field(words, packs.games, words.say("command-reset-leaderboard.game"))]


@dataclass
class Moderation(Feature):
    packs: Packs
    tables: Tables
    night_powers: NightPowers
    people: People
    nicknames: Nicknames
    servers: Servers
    stats: StatsStore
    events: Events

    @Command("moderate", servers_only=True, moderators_only=True)
    async def moderate(self, request: Request) -> None:
        await self._show(request)

    @Command("remove", _member, servers_only=True)
    async def remove_player(self, request: Request, member: User) -> None:
        if not await self.servers.may_moderate(request):
            raise Refusal(Why.MODERATORS_ONLY)
        table = await table_here(self.tables, request)
        if night_id := night_named(table.tag):
            await self.night_powers.remove(night_id, request.user_id, member.id)
            await request.reply.send(request.say("night-removed", user=member.id))
            return
        await self.tables.change(table.id, remove, member.id, request.user_id)
        await request.reply.send(
            request.say(
                "moderation-removed-from-game" if table.match else "moderation-removed",
                user=member.id,
            )
        )

    @Command("bar", _member, servers_only=True, moderators_only=True)
    async def bar(self, request: Request, member: User) -> None:
        is_moderator = isinstance(member, discord.Member) and moderates(member.guild_permissions)
        if member.bot or is_moderator or member.id == request.user_id:
            raise Refusal(Why.CANNOT_BAR)
        await self.servers.set_barred(request.guild_id, member.id, is_barred=True)
        await self.events.announce(Barred(request.guild_id, member.id, request.user_id))
        await request.reply.send(request.say("moderation-barred", user=member.id))

    @Command("unbar", _member, servers_only=True, moderators_only=True)
    async def unbar(self, request: Request, member: User) -> None:
        was = await self.servers.set_barred(request.guild_id, member.id, is_barred=False)
        if was:
            await self.events.announce(Unbarred(request.guild_id, member.id))
        await request.reply.send(
            request.say("moderation-unbarred" if was else "moderation-not-barred", user=member.id)
        )

    @Command("reset-leaderboard", _game, servers_only=True, moderators_only=True)
    async def ask_to_reset(self, request: Request, game: str | None = None) -> None:
        chosen = pack_named(self.packs, game).game if game else None
        await request.reply.send(confirm_reset_page(request.words, chosen))

    @on(ResetLeaderboard)
    async def reset(self, click: Click, action: ResetLeaderboard) -> None:
        game = pack_named(self.packs, action.game).game.id if action.game else None
        await self.stats.reset_leaderboard(click.guild_id, game)
        await click.reply.replace(click.say("reset-done"))

    @on(KeepLeaderboard)
    async def keep(self, click: Click, action: KeepLeaderboard) -> None:
        await click.reply.replace(click.say("reset-kept"))

    @on(ShowPeople)
    async def show(self, click: Click, action: ShowPeople) -> None:
        await self._show(click)

    @on(SetOrganisers)
    async def set_organisers(self, click: Click, action: SetOrganisers) -> None:
        guild = managed_server(click.interaction)
        role = ids.number(click.picked) if click.picked else 0
        is_open_to_all = role == guild.id or role == (await self.servers.rules(click)).call_role
        if role and is_open_to_all:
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
        await self.people.rename_all(click.guild_id)
        await self.nicknames.apply(click.guild_id)

    async def _show(self, request: Request) -> None:
        rules = await self.servers.rules(request)
        barred = await self.servers.barred(request.guild_id)
        manages = is_manager(request.interaction)
        await request.reply.replace(people_page(request.words, rules, barred, is_manager=manages))
