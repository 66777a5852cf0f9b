"""What Discord is asked as a season ends: who is still there, to move the role, to post."""

from contextlib import suppress
from dataclasses import dataclass
from statistics import mode

import discord

from bot.chat.api.faults import REQUEST_ERRORS, Fault, Unavailable, fault_of
from bot.chat.api.history import could_repeat, was_posted
from bot.chat.commands.season.role import ChampionRole
from bot.chat.delivery import Posts
from bot.chat.delivery.posts import Undelivered
from bot.chat.people.membership import Membership
from bot.games.pack import Packs
from bot.pages.season.actions import ShowFromPodium
from bot.pages.season.page import podium_page
from bot.runtime.games.tables import Clock
from bot.season.calendar import Season
from bot.season.standings import TOP, SeasonTable
from bot.store.people.preferences import shared_language
from bot.store.season.archive import SeasonArchive
from bot.store.season.seasons import SeasonStore
from bot.wording import Words


@dataclass
class SeasonCeremony:
    """Each step returns False if Discord is failing, so that it is worth another try."""

    client: discord.Client
    store: SeasonStore
    archive: SeasonArchive
    role: ChampionRole
    membership: Membership
    posts: Posts
    packs: Packs
    clock: Clock

    async def confirm_leaders(self, season: Season) -> bool:
        """A title is for good, so it waits until Discord says who of the top is still a member."""
        guild_id = season.guild_id
        if self.client.get_guild(guild_id) is None:
            return True
        await self.membership.review(guild_id, await self.store.contenders(season), TOP, 0)
        leaders = {one.person.id for one in (await self.store.table(season)).top}
        return (await self.membership.members(guild_id, leaders, afresh=True)).keys() == leaders

    async def crown(self, guild_id: int) -> bool:
        return await self.role.move(guild_id)

    async def post_podium(self, season: Season) -> bool:
        channel_id = (await self.store.settings(season.guild_id)).channel_id
        if not (channel_id and (guild := self.client.get_guild(season.guild_id))):
            return True
        try:
            if not await self._may_be_there(season, channel_id):
                await self._post(guild, season, channel_id)
        except Undelivered as failure:
            return not failure.is_passing
        except REQUEST_ERRORS as error:
            return fault_of(error) is not Fault.PASSING
        return True

    async def _may_be_there(self, season: Season, channel_id: int) -> bool:
        """Even if no try is known, since this database may be a backup from before the end."""
        tried = await self.archive.last_posting(season)
        if tried and could_repeat(self.client, *tried, self.clock()):
            return True
        tried_in, at = tried or (channel_id, season.ends_at)
        with suppress(discord.NotFound):
            return await was_posted(self.client, tried_in, ShowFromPodium(season.first).id(), at)
        return False

    async def _post(self, guild: discord.Guild, season: Season, channel_id: int) -> None:
        trouble = None
        with suppress(Unavailable):
            trouble = await self.role.trouble(guild)
        table = await self.store.table(season)
        words = await self._words_for(table)
        page = podium_page(words, table, is_role_refused=trouble is not None)
        await self.archive.note_posting(season, channel_id, self.clock())
        occasion = f"season:{guild.id}:{season.first}:podium"
        await self.posts.post(words, channel_id, page, occasion=occasion)

    async def _words_for(self, table: SeasonTable) -> Words:
        """Without a setting, it is what most of its best players read."""
        database, guild_id = self.store.database, table.season.guild_id
        locales = [await shared_language(database, guild_id, one.person.id) for one in table.top]
        return mode(map(self.packs.words, locales or [""]))
