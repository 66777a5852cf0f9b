"""What a server has decided: its house rules, who moderates its tables, and who is barred."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import discord
from cachetools import LRUCache

from bot.chat.api import cache
from bot.chat.api.internals import holds_role
from bot.chat.people.permissions import is_moderator, moderates
from bot.chat.request import Request
from bot.store.database import Database
from bot.store.people import bars
from bot.store.people.preferences import HOUSE_RULES, shared_language
from bot.table.model import Table
from bot.table.preferences.house_rules import HouseRules
from bot.table.refusal import Refusal, Why
from bot.tools.locks import Locks
from bot.wording import Words

MOST_REMEMBERED = 5000  # servers


class Servers:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client = client
        self._database = database
        self._barred = LRUCache[int, frozenset[int]](MOST_REMEMBERED)
        self._barring = Locks[int]()

    async def rules(self, request: Request) -> HouseRules:
        """A DM has none."""
        guild = request.interaction.guild
        return await self._rules_of(guild.id, guild) if guild else HouseRules()

    async def rules_at(self, table: Table) -> HouseRules:
        """Those of its server, even for a press in a DM."""
        return await self.rules_in(table.server_id)

    async def rules_in(self, guild_id: int) -> HouseRules:
        return await self._rules_of(guild_id, None)

    async def wants_nicknames(self, guild_id: int) -> bool:
        return bool(guild_id) and (await self._rules_of(guild_id, None)).nicknames_only

    async def language(self, guild_id: int, host_id: int) -> str:
        """That of what everyone here sees."""
        return await shared_language(self._database, guild_id, host_id)

    async def public_words(self, request: Request) -> Words:
        """For something that this person shows to everyone."""
        language = (await self.rules(request)).language
        return request.words.in_language(language) if language else request.words

    async def change_rules(
        self, request: Request, edit: Callable[[HouseRules], HouseRules]
    ) -> HouseRules:
        await HOUSE_RULES.change(self._database, request.guild_id, edit)
        return await self.rules(request)

    async def may_moderate(self, request: Request) -> bool:
        """Whether this person has a moderator's powers over the tables here."""
        return is_moderator(request.interaction) or await self._is_organiser(request)

    async def _is_organiser(self, request: Request) -> bool:
        if not isinstance(member := request.user, discord.Member):
            return False
        has_role = holds_role(member, (await self.rules(request)).organiser_role)
        return has_role and member.id not in await self.barred(request.guild_id)

    async def require_moderator(self, request: Request) -> None:
        """For what reaches the whole server, where moderating one channel is not enough."""
        if not isinstance(member := request.user, discord.Member):
            raise Refusal(Why.SERVERS_ONLY)
        if not (moderates(member.guild_permissions) or await self._is_organiser(request)):
            cache.require_known(member.guild)
            raise Refusal(Why.MODERATORS_ONLY)

    async def barred(self, guild_id: int) -> frozenset[int]:
        if not guild_id:
            return frozenset()
        if (known := self._barred.get(guild_id)) is not None:
            return known
        async with self._barring[guild_id]:
            barred = await bars.barred_in(self._database, guild_id)
            # Only the process that holds a server changes its bars, so no other may keep them.
            if self._client.get_guild(guild_id):
                self._barred[guild_id] = barred
            return barred

    async def require_not_barred(self, guild_id: int, user_id: int) -> None:
        if user_id in await self.barred(guild_id):
            raise Refusal(Why.BARRED)

    async def set_barred(self, guild_id: int, user_id: int, *, is_barred: bool) -> bool:
        """Returns whether that changed anything."""
        async with self._barring[guild_id]:
            self._barred.pop(guild_id, None)
            return await bars.set_barred(self._database, guild_id, user_id, is_barred=is_barred)

    async def require_allowed_channel(self, request: Request) -> HouseRules:
        """Refuse unless a game may start here."""
        rules = await self.rules(request)
        _require_allowed(rules, request.interaction.channel)
        return rules

    async def require_allowed_return(self, request: Request, table: Table) -> HouseRules:
        """The same for a game that is played again: from a DM, it goes back to its own channel."""
        if request.guild_id or not table.guild_id:
            return await self.require_allowed_channel(request)
        # Another process may hold that server, and then neither it nor its channels are known here.
        rules = await self._rules_of(table.guild_id, self._client.get_guild(table.guild_id))
        if rules.channels and table.channel_id not in rules.channels:
            channel = self._client.get_channel(table.channel_id)
            with suppress(discord.NotFound, discord.Forbidden):
                channel = channel or await self._client.fetch_channel(table.channel_id)
            _require_allowed(rules, channel)
        return rules

    async def _rules_of(self, guild_id: int, guild: discord.Guild | None) -> HouseRules:
        """Channels and roles that are known to have been deleted are left out."""
        rules = await HOUSE_RULES.load(self._database, guild_id)
        if guild is None or not cache.is_known(guild):
            return rules
        return replace(
            rules,
            channels=tuple(filter(guild.get_channel, rules.channels)),
            daily_channel=rules.daily_channel if guild.get_channel(rules.daily_channel) else 0,
            call_role=rules.call_role if guild.get_role(rules.call_role) else 0,
            organiser_role=rules.organiser_role if guild.get_role(rules.organiser_role) else 0,
        )


def _require_allowed(rules: HouseRules, channel: discord.abc.Snowflake | None) -> None:
    """A thread follows its parent channel."""
    here = channel.parent_id if isinstance(channel, discord.Thread) else channel and channel.id
    if rules.channels and here not in rules.channels:
        raise Refusal(Why.WRONG_CHANNEL, channels=rules.channels)
