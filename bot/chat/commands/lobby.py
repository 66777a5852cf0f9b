"""The lobby's own buttons."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.delivery import Delivery
from bot.games.pack import Packs
from bot.pages import ids
from bot.pages.actions import QUICK, JustUs, PickPartner, Start, StartAnyway
from bot.pages.lobby import confirm_start_page
from bot.runtime.tables import Tables
from bot.table import lobby
from bot.table.model import Phase


@dataclass
class Lobby(Feature):
    packs: Packs
    tables: Tables
    delivery: Delivery

    @on(Start)
    async def start(self, click: Click, action: Start) -> None:
        table, is_host = click.table, click.user_id == click.table.host_id
        if table.phase is Phase.PLAYING and is_host and click.press.is_on_table:
            return  # the second half of a double tap
        table.require(Phase.LOBBY)
        table.require_host(click.user_id)
        if table.invited:
            await click.reply.send(confirm_start_page(click.words, table, action.preset))
        else:
            await self._deal(click, action.preset)

    @on(StartAnyway)
    async def start_anyway(self, click: Click, action: StartAnyway) -> None:
        await self._deal(click, action.preset)

    @on(JustUs)
    async def just_us(self, click: Click, action: JustUs) -> None:
        await self.tables.change(click.table.id, lobby.just_us, click.user_id)

    @on(PickPartner)
    async def pick_partner(self, click: Click, action: PickPartner) -> None:
        partner = ids.number(click.picked)
        await self.tables.change(click.table.id, lobby.choose_partner, click.user_id, partner)

    async def _deal(self, click: Click, preset: str) -> None:
        values = self.packs[click.table.game.id].controls.quick_game if preset == QUICK else {}
        table = await self.tables.change(click.table.id, lobby.start, click.user_id, values)
        if table.pace.has_secret_hand and not table.in_dm:
            await self.delivery.open_hand(click, table)
        elif not click.press.follows_table:
            await click.reply.replace(click.say("reply-started"))
