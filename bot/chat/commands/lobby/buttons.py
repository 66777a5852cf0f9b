"""The lobby's own buttons."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.commands.lobby.presets import acting_host
from bot.chat.delivery import Delivery
from bot.chat.people.servers import Servers
from bot.games.pack import Packs
from bot.games.presets import presets_of
from bot.pages.controls import ids
from bot.pages.controls.actions import JustUs, PickPartner, Start, StartAnyway
from bot.pages.lifetimes import Topic
from bot.pages.lobby.page import confirm_start_page
from bot.runtime.games.tables import Tables
from bot.table.model import Phase
from bot.table.seats import lobby


@dataclass
class Lobby(Feature):
    packs: Packs
    tables: Tables
    delivery: Delivery
    servers: Servers

    @on(Start)
    async def start(self, click: Click, action: Start) -> None:
        table, by = click.table, await acting_host(self.servers, click)
        if table.phase is Phase.PLAYING and by == table.host_id and click.message.is_table:
            return  # the second half of a double tap
        lobby.require_starter(table, self.tables.clock(), by)
        if table.invited:
            await click.reply.send(
                confirm_start_page(click.words, table, action.preset), Topic.GUESTS
            )
        else:
            await self._deal(click, action.preset)

    @on(StartAnyway)
    async def start_anyway(self, click: Click, action: StartAnyway) -> None:
        if click.table.phase is Phase.PLAYING and click.user_id == click.table.host_id:
            return  # the second half of a double tap
        await self._deal(click, action.preset)

    @on(JustUs)
    async def just_us(self, click: Click, action: JustUs) -> None:
        await self.tables.change(click.table.id, lobby.just_us, click.by)

    @on(PickPartner)
    async def pick_partner(self, click: Click, action: PickPartner) -> None:
        click.message.clear_menus()  # also if nobody moves
        partner = ids.number(click.picked)
        if partner == click.user_id:
            await click.reply.send(click.say("lobby-partner-is-you"))
            return
        await self.tables.change(click.table.id, lobby.choose_partner, click.user_id, partner)

    async def _deal(self, click: Click, preset: str) -> None:
        """A lobby from the last release has buttons that name a preset, and deal with it."""
        values = presets_of(self.packs[click.table.game.id].controls).get(preset, {})
        table = await self.tables.change(
            click.table.id, lobby.start, await acting_host(self.servers, click), values
        )
        is_seated = table.seat_of(click.user_id) is not None
        if is_seated and table.pace.has_secret_hand and not table.in_dm:
            await self.delivery.of(table).open_hand(click, table)
        elif not click.message.follows_table:
            await click.reply.replace(click.say("reply-started"), Topic.DONE)
