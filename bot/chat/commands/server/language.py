"""The language of what everyone in a server sees, in `/settings`."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.people.servers import Servers
from bot.games.pack import Packs
from bot.night.model import night_named
from bot.pages.personal.languages import SetTablesLanguage, read_language
from bot.pages.server.settings import house_rules_page
from bot.runtime.games.tables import Tables
from bot.runtime.night.nights import Nights
from bot.runtime.night.runner import NightRunner
from bot.table.model import UNFINISHED, Table
from bot.table.refusal import Refusal
from bot.tools.locks import Locks


@dataclass
class TablesLanguage(Feature):
    packs: Packs
    tables: Tables
    nights: Nights
    runner: NightRunner
    servers: Servers
    _changing: Locks[int] = field(default_factory=Locks)  # so that the later of two choices wins

    @on(SetTablesLanguage)
    async def choose(self, click: Click, action: SetTablesLanguage) -> None:
        language = read_language(click.words, click.picked)
        async with self._changing[click.guild_id]:
            rules = await self.servers.change_rules(
                click, lambda old: replace(old, language=language)
            )
            await self._carry(click.guild_id, language)
        await click.reply.replace(house_rules_page(click.words, self.packs, rules))

    async def _carry(self, guild_id: int, language: str) -> None:
        for phase in UNFINISHED:
            table_ids = await self.tables.store.in_guild(guild_id, phase)
            for table in await self.tables.readable(table_ids):
                with suppress(Refusal):
                    theirs = language or await self._language_of_night(table)
                    await self.tables.change(table.id, _set_language, theirs)
        for night in await self.nights.store.open_in(guild_id):
            self.runner.show_again(night.id)

    async def _language_of_night(self, table: Table) -> str:
        """A night's tables have no host, and follow its organiser."""
        if (night_id := night_named(table.tag)) is None:
            return ""
        night = await self.nights.get(night_id)
        return await self.servers.language(night.guild_id, night.organiser_id)


def _set_language(table: Table, now: float, language: str) -> Table:
    """Empty for the host's."""
    is_change = table.phase in UNFINISHED and table.set_language != language
    return replace(table, set_language=language) if is_change else table
