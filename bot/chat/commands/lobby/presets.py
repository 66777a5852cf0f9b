"""A pick from the lobby's menu of ways to play. None of them deals."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.commands.lobby.threads import Threads
from bot.chat.people.servers import Servers
from bot.games.pack import Packs
from bot.games.presets import Values, presets_of, usual_values
from bot.pages.game.page import table_rules_page
from bot.pages.lobby.presets import JUST_US, RULES, SET, SLOW, UNSET, UNSLOW, PickPreset
from bot.runtime.games.tables import Tables
from bot.table.model import Phase
from bot.table.options import SLOW_TURN_SECONDS
from bot.table.refusal import Refusal, Why
from bot.table.seats import lobby


@dataclass
class Presets(Feature):
    packs: Packs
    tables: Tables
    servers: Servers
    threads: Threads

    @on(PickPreset)
    async def pick(self, click: Click, action: PickPreset) -> None:
        click.message.clear_menus()  # also after a refusal
        table, pack = click.table, self.packs[click.table.game.id]
        way, _, name = (click.picked or "").partition(" ")
        if way == RULES:
            await click.reply.send(table_rules_page(click.words, pack, table))
            return
        table.require(Phase.LOBBY)
        by, preset = await acting_host(self.servers, click), presets_of(pack.controls).get(name)
        if way in (SET, UNSET) and preset is not None:
            values = preset if way == SET else await self._without(click, preset)
            await self.tables.change(table.id, lobby.use_preset, by, values)
        elif way == JUST_US:
            await self.tables.change(table.id, lobby.just_us, by)
        elif way == SLOW and table.guild_id:
            await self.threads.slow_down(click, by)
        elif way == UNSLOW:
            values = await self._without(click, {"turn_time": table.setup.turn_time})
            if int(values["turn_time"] or 0) >= SLOW_TURN_SECONDS:
                values = usual_values(table, values)
            await self.tables.change(table.id, lobby.set_options, by, values)
        else:
            raise Refusal(Why.UNKNOWN_CONTROL)

    async def _without(self, click: Click, preset: Values) -> Values:
        """Back to the server's defaults, or if they are the preset, to the game's."""
        house = (await self.servers.rules(click)).values_for(click.table.game)
        usual = usual_values(click.table, preset)
        values = {name: house.get(name, usual[name]) for name in preset}
        return usual if values == preset else values


async def acting_host(servers: Servers, click: Click) -> int:
    """Who pressed. A moderator acts in the host's name."""
    host = click.table.host_id
    is_as_host = click.user_id == host or await servers.may_moderate(click)
    return host if is_as_host else click.user_id
