"""Gives a duplicate round its one deal, and compares its tables once all are over."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.games.pack import Packs
from bot.night import duplicate
from bot.night.model import Night
from bot.runtime.games.ai_players import AiPlayers
from bot.runtime.night.nights import Nights
from bot.table import arranged
from bot.table.model import Table
from bot.table.results.lead import lead_at


@dataclass
class Duplicates:
    _nights: Nights
    _packs: Packs
    _ai: AiPlayers

    async def seed_of(self, night: Night, fresh: bytes) -> bytes:
        """It is saved before any table has it, so a restart deals the others the same cards."""
        night = await self._nights.change(night.id, duplicate.with_seed, fresh)
        return bytes.fromhex(night.rounds[-1].seed)

    async def compare(self, night: Night, tables: Mapping[int, Table]) -> Night:
        """A table that is alone is compared with AI players, who play the same deal unseen."""
        if any(one.leads for one in night.sittings):
            return night
        leads = {at: await self._leads(table) for at, table in tables.items()}
        first, *others = tables.values()
        ai_leads = () if others else await self._leads(self._for_ai(first))
        return await self._nights.change(night.id, duplicate.note_leads, leads, ai_leads)

    async def _leads(self, table: Table) -> duplicate.Leads:
        """Half a game cannot be compared with a whole one, so AI players finish a copy of it."""
        if table.dealt.turn is not None:
            table = await self._ai.play_through(arranged.left_to_ai(table))
        return tuple(lead_at(table, at) for at in range(len(table.seats)))

    def _for_ai(self, table: Table) -> Table:
        return arranged.dealt_table(
            *(0, self._packs[table.game.id], [], table.values),
            tag=table.tag or "",
            table_id=table.id,
            seed=table.seed,
            guild_id=0,
            channel_id=0,
        )
