"""Inviting a friend, and their answer."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.chat.commands.feature import Click, Command, Feature, on
from bot.chat.commands.game.finding import table_here
from bot.chat.commands.lobby.full import offers_if_full
from bot.chat.people.access import Access
from bot.chat.people.inviting import Inviter
from bot.chat.people.mentioned import mentioned_in
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.chat.request import Request, User
from bot.games.pack import Packs
from bot.pages.controls import ids
from bot.pages.controls.actions import Accept, Decline, Invite, StopInvitations
from bot.pages.lifetimes import Topic
from bot.pages.slash.options import Field, Member
from bot.runtime.games.tables import Tables
from bot.table.model import Phase, Table
from bot.table.refusal import Refusal, Why
from bot.table.seats import lobby
from bot.wording import Words


def _fields(words: Words, packs: Packs) -> list[Field]:
    return [Field("friend", words.say("command-invite.friend"), Member, is_required=True)]


@dataclass
class Invitations(Feature):
    tables: Tables
    people: People
    inviter: Inviter
    access: Access
    servers: Servers

    @Command("invite", _fields, servers_only=True, posts=True, anywhere=True)
    async def invite(self, request: Request, friend: User) -> None:
        table = await self._lobby_meant(request)
        async with offers_if_full(self.servers, request, table):
            await self.hold_seat(request, table, friend.id)
            await request.reply.send(request.say("reply-invited", user=friend.id), Topic.GUESTS)

    @on(Invite)
    async def pick_guest(self, click: Click, action: Invite) -> None:
        click.message.clear_menus()  # also after a refusal
        async with offers_if_full(self.servers, click, click.table):
            await self.hold_seat(click, click.table, ids.number(click.picked))

    @on(Accept)
    async def accept(self, click: Click, action: Accept) -> None:
        await self._answer(click, action.guest, accepts=True)

    @on(Decline)
    async def decline(self, click: Click, action: Decline) -> None:
        await self._answer(click, action.guest, accepts=False)

    @on(StopInvitations)
    async def stop(self, click: Click, action: StopInvitations) -> None:
        if action.guest != click.user_id:
            raise Refusal(Why.NOT_YOUR_INVITATION, guest=action.guest)
        with suppress(Refusal):  # it may have just expired
            await self._answer(click, action.guest, accepts=False)
        await self.people.change_profile(click.user, lambda old: replace(old, invitations=False))
        await click.reply.send(click.say("reply-invitations-off"))

    async def hold_seat(self, request: Request, table: Table, user_id: int) -> None:
        named = mentioned_in(request.interaction, user_id)
        await self.inviter.invite(table, request.user_id, user_id, named)

    async def _lobby_meant(self, request: Request) -> Table:
        """The one here, or else their own elsewhere in the server, as in a thread."""
        own = [
            table
            for table in await self.tables.naming(request.user_id, Phase.LOBBY)
            if any(person.id == request.user_id for person in table.people)
        ]
        elsewhere = [table for table in own if table.guild_id == request.home_id != 0]
        if not elsewhere or any(map(request.is_at, own)):
            return await table_here(self.tables, request)
        if len(elsewhere) > 1:
            raise Refusal(Why.SEVERAL_TABLES)
        verdict = await self.access.verdict(elsewhere[0], request.user_id, afresh=True)
        if verdict.why_not:
            raise Refusal(verdict.why_not)
        request.reply.note_table(elsewhere[0])
        return elsewhere[0]

    async def _answer(self, click: Click, guest: int, *, accepts: bool) -> None:
        if guest != click.user_id:
            raise Refusal(Why.NOT_YOUR_INVITATION, guest=guest)
        person = await self.people.person(click.user, click.table.game)
        await self.tables.change(click.table.id, lobby.answer, person, accepts=accepts)
