"""Asking to be told of lobbies: for which games, how often and when, and taking that back."""

import asyncio
from dataclasses import dataclass, replace

from bot.chat.commands.feature import Click, Feature, on, one_of, pack_named
from bot.chat.commands.lobby.sending_alerts import home_of
from bot.chat.people.permissions import require_may_take_part
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.lobby.alerts import (
    NotifyMe,
    PickAlertCap,
    PickAlertGames,
    SetAlertQuiet,
    ShowAlert,
    StopNotifying,
    TypeAlertQuiet,
    alert_panel,
    stopped_alert_page,
)
from bot.pages.personal.quiet_hours import QUIET_OPTIONS, quiet_form, read_times
from bot.runtime.games.tables import Tables
from bot.store.people import lobby_alerts
from bot.store.people.preferences import HOUSE_RULES
from bot.table.preferences.alert import DAILY_CAPS, Alert
from bot.table.refusal import Refusal, Why


@dataclass
class AskingForAlerts(Feature):
    packs: Packs
    tables: Tables
    people: People
    servers: Servers

    @on(NotifyMe)
    async def notify_me(self, click: Click, action: NotifyMe) -> None:
        if not click.guild_id:
            raise Refusal(Why.SERVERS_ONLY)
        require_may_take_part(click.interaction)
        await self.servers.require_allowed_channel(click)
        database, now = self.tables.store.database, self.tables.clock()
        channel_id = home_of(click.interaction.channel) or click.channel_id
        await lobby_alerts.add(database, click.guild_id, channel_id, click.user_id, now)
        await click.reply.send(await self._panel(click, channel_id))

    @on(ShowAlert)
    async def show(self, click: Click, action: ShowAlert) -> None:
        await click.reply.replace(await self._panel(click, action.channel_id))

    @on(PickAlertGames)
    async def pick_games(self, click: Click, action: PickAlertGames) -> None:
        alert = await self._alert(click, action.channel_id)
        game_ids = {pack_named(self.packs, one).id for one in click.values}
        await lobby_alerts.set_games(self.tables.store.database, alert, sorted(game_ids))
        await click.reply.replace(await self._panel(click, action.channel_id))

    @on(PickAlertCap)
    async def pick_cap(self, click: Click, action: PickAlertCap) -> None:
        await self._alert(click, action.channel_id)
        cap = int(one_of([*map(str, DAILY_CAPS)], click.picked))
        await self.people.change_profile(click.user, lambda old: replace(old, alerts_a_day=cap))
        await click.reply.replace(await self._panel(click, action.channel_id))

    @on(TypeAlertQuiet)
    async def type_quiet(self, click: Click, action: TypeAlertQuiet) -> None:
        form = quiet_form(click.words, one_of(QUIET_OPTIONS, action.option))
        answer = SetAlertQuiet(action.channel_id, action.option)
        await click.reply.ask(replace(form, id=answer.id()))

    @on(SetAlertQuiet)
    async def set_quiet(self, click: Click, action: SetAlertQuiet) -> None:
        typed = {one_of(QUIET_OPTIONS, action.option): click.picked or ""}
        zone = (await self.people.profile(click.user)).time_zone
        read = await asyncio.to_thread(read_times, click.words, typed, zone)
        await self.people.change_profile(click.user, lambda old: replace(old, **read))
        await click.reply.replace(await self._panel(click, action.channel_id))

    @on(StopNotifying)
    async def stop(self, click: Click, action: StopNotifying) -> None:
        database, now = self.tables.store.database, self.tables.clock()
        listed = await lobby_alerts.channels_of(database, click.user_id, click.guild_id, now)
        stopped = [action.channel_id] if action.channel_id else listed
        for channel_id in stopped:
            await lobby_alerts.remove(database, channel_id, click.user_id)
        others = [one for one in listed if one not in stopped]
        await click.reply.replace(stopped_alert_page(click.words, others))

    async def _alert(self, click: Click, channel_id: int) -> Alert:
        database, now = self.tables.store.database, self.tables.clock()
        if (alert := await lobby_alerts.find(database, channel_id, click.user_id, now)) is None:
            raise Refusal(Why.NO_ALERT)
        return alert

    async def _panel(self, click: Click, channel_id: int) -> Page:
        alert, profile = await self._alert(click, channel_id), await self.people.profile(click.user)
        rules = await HOUSE_RULES.load(self.tables.store.database, alert.guild_id)
        games = [pack.game for pack in rules.games_on(self.packs).values()]
        return alert_panel(click.words, alert, profile, games)
