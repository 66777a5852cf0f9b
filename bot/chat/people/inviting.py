"""The one way to invite anyone, since an invitation pings."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from bot.chat.api.faults import REQUEST_ERRORS
from bot.chat.api.timeouts import patiently
from bot.chat.people.access import Access
from bot.chat.people.mentioned import Mentioned
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.runtime.games.tables import Tables
from bot.store.people import invitations
from bot.table.model import Person, Table
from bot.table.refusal import Refusal, Why
from bot.table.seats import lobby


class Inviter:
    def __init__(self, tables: Tables, people: People, servers: Servers, access: Access) -> None:
        self._tables = tables
        self._database = tables.store.database
        self._people = people
        self._servers = servers
        self._access = access

    async def invite(self, table: Table, by: int, user_id: int, named: Mentioned | None) -> None:
        guest, is_willing = await self._find(table, user_id, named)
        # The table's own objections come first, so that only its players learn anything more.
        lobby.invite(await self._tables.get(table.id), self._tables.clock(), by, guest)
        async with self._charged(table, by, user_id, is_willing=is_willing):
            await self._tables.change(table.id, lobby.invite, by, guest)

    async def open(self, table: Table) -> None:
        """Open a lobby that comes with invitations. Whoever may not have one gets an open seat."""
        invited = [person.id for person in table.invited]
        finding = (
            self._find(table, one.id, Mentioned(one.handle, one.name)) for one in table.invited
        )
        found = await asyncio.gather(*finding, return_exceptions=True)
        async with AsyncExitStack() as charges:
            for user_id, outcome in zip(invited, found, strict=True):
                at = table.seat_of(user_id)
                assert at is not None
                try:
                    if isinstance(outcome, BaseException):
                        raise outcome
                    guest, is_willing = outcome
                    charge = self._charged(table, table.host_id, user_id, is_willing=is_willing)
                    await charges.enter_async_context(charge)
                    table = table.with_seat(at, person=guest)
                except Refusal:
                    table = table.with_seat(at, person=None, invited_until=None)
            await self._tables.open(table)

    async def _find(
        self, table: Table, user_id: int, named: Mentioned | None
    ) -> tuple[Person, bool]:
        """Someone who can see the table, and whether both they and the server allow inviting."""
        if table.in_dm:
            raise Refusal(Why.SERVERS_ONLY)
        if not table.can.look_up_members:
            return await self._as_named(table, user_id, named)
        try:
            member, why_not = await patiently(lambda: self._access.look_up(table, user_id))
        except REQUEST_ERRORS as error:
            raise Refusal(Why.CANNOT_CHECK) from error
        if member and member.bot:
            raise Refusal(Why.INVITE_BOT)
        if member is None or why_not is Why.SHUT_OUT:
            raise Refusal(Why.INVITE_CANNOT_SEE, guest=user_id)
        is_allowed = not why_not and user_id not in await self._servers.barred(table.guild_id)
        is_willing = is_allowed and (await self._people.profile(member)).invitations
        return await self._people.person(member, table.game), is_willing

    async def _as_named(
        self, table: Table, user_id: int, named: Mentioned | None
    ) -> tuple[Person, bool]:
        """Where Discord cannot be asked about anyone."""
        if named is None or not named.can_see:
            raise Refusal(Why.INVITE_CANNOT_SEE, guest=user_id)
        if named.is_bot:
            raise Refusal(Why.INVITE_BOT)
        guest, is_willing = await self._people.guest(table, user_id, named.handle, named.name)
        is_barred = user_id in await self._servers.barred(table.server_id)
        return guest, is_willing and named.may_take_part and not is_barred

    @asynccontextmanager
    async def _charged(
        self, table: Table, by: int, user_id: int, *, is_willing: bool
    ) -> AsyncIterator[None]:
        """Switched off, barred, timed out or asked too often: the refusal does not say which."""
        entry = await invitations.charge(
            self._database, by, user_id, table.id, self._tables.clock()
        )
        try:
            if not is_willing:
                raise Refusal(Why.INVITE_UNWANTED, guest=user_id)
            yield
        except Exception:
            await invitations.refund(self._database, entry)
            raise
