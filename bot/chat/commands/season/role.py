"""The champion's role: whether it may be given, giving it, and taking it back."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.chat.api import cache
from bot.chat.api.faults import REQUEST_ERRORS, Fault, Unavailable, fault_of, in_brief
from bot.chat.api.internals import holds_role
from bot.chat.api.timeouts import patiently
from bot.chat.people import roles
from bot.chat.people.membership import Membership
from bot.season.standings import RoleTrouble
from bot.store.people.preferences import HOUSE_RULES
from bot.store.season import roles_given
from bot.store.season.roles_given import Given
from bot.store.season.seasons import SeasonStore
from bot.tools.locks import Locks

log = logging.getLogger(__name__)

REASON = "Card Night: season champion"  # for the server's audit log


@dataclass
class ChampionRole:
    client: discord.Client
    store: SeasonStore
    membership: Membership
    _moving: Locks[int] = field(default_factory=Locks)

    async def trouble_with(
        self, role: discord.Role, manager: discord.Member | None
    ) -> RoleTrouble | None:
        """Why it cannot be given on this manager's authority."""
        me, rules = role.guild.me, await HOUSE_RULES.load(self.store.database, role.guild.id)
        checks = {
            RoleTrouble.AUTOMATIC: roles.is_automatic(role),
            RoleTrouble.POWERS: roles.has_powers(role) or role.id == rules.organiser_role,
            RoleTrouble.SELF_GIVEN: role.id == rules.call_role,
            RoleTrouble.MANAGER: not (manager and roles.can_give(manager, role)),
            RoleTrouble.BOT: not roles.can_give(me, role),
        }
        return next((trouble for trouble, is_so in checks.items() if is_so), None)

    async def trouble(self, guild: discord.Guild) -> RoleTrouble | None:
        """With the role that the server has named, as things are now."""
        settings = await self.store.settings(guild.id)
        if (role := cache.require_known(guild).get_role(settings.role_id)) is None:
            return None
        manager = await self._member(guild.id, settings.named_by) if settings.named_by else None
        trouble = await self.trouble_with(role, manager)
        return RoleTrouble.NAMER if trouble is RoleTrouble.MANAGER else trouble

    async def move(self, guild_id: int) -> bool:
        """To the last champions, from whoever else has it from us. False to be asked again."""
        if (guild := self.client.get_guild(guild_id)) is None:
            return True
        async with self._moving[guild_id]:
            try:
                wanted = await self._wanted(guild)
                held = await roles_given.given_in(self.store.database, guild_id)
                for given in {*held} - {*wanted}:
                    await self._take(given)
                if wanted and not await self.trouble(guild):
                    for given in wanted:
                        await self._give(given)
            except REQUEST_ERRORS as error:
                log.warning("Server %s: the champion's role waits: %s", guild_id, in_brief(error))
                return False
        return True

    async def take_from(self, user_id: int, guild_id: int | None) -> None:
        """In one server, or in all. What Discord does not let go of is taken at a season's end."""
        for given in await roles_given.given_to(self.store.database, user_id):
            if guild_id in (None, given.guild_id):
                with suppress(*REQUEST_ERRORS):
                    async with self._moving[given.guild_id]:
                        await self._take(given)

    async def _wanted(self, guild: discord.Guild) -> list[Given]:
        settings = await self.store.settings(guild.id)
        if not (settings.is_on and settings.role_id):
            return []
        table = await self.store.last_archived(guild.id)
        role = cache.require_known(guild).get_role(settings.role_id)
        return (
            [Given(guild.id, one.id, role.id) for one in table.champions] if table and role else []
        )

    async def _give(self, given: Given) -> None:
        member = await self._member(given.guild_id, given.user_id)
        if member is None or holds_role(member, given.role_id):  # if by hand, it is theirs to keep
            return
        # Noted first, or after a crash it would pass for one that was given by hand.
        await roles_given.note(self.store.database, given)
        try:
            await patiently(partial(self.client.http.add_role, *given, reason=REASON))
        except discord.HTTPException as error:
            _raise_if_passing(given, error)
            await roles_given.drop(self.store.database, given)

    async def _take(self, given: Given) -> None:
        try:
            with suppress(discord.NotFound):  # the member or the role is gone
                await patiently(partial(self.client.http.remove_role, *given, reason=REASON))
        except discord.HTTPException as error:
            _raise_if_passing(given, error)
        else:
            await roles_given.drop(self.store.database, given)

    async def _member(self, guild_id: int, user_id: int) -> discord.Member | None:
        """With their roles as they are now. None if they are gone."""
        found = await self.membership.members(guild_id, [user_id], afresh=True)
        if not (found or self.membership.is_gone(guild_id, user_id)):
            raise Unavailable
        return found.get(user_id)


def _raise_if_passing(given: Given, error: discord.HTTPException) -> None:
    if fault_of(error) is Fault.PASSING:
        raise error
    log.warning("Server %s: the champion's role cannot move: %s", given.guild_id, in_brief(error))
