"""Asking to be told of the next lobby, and taking that back."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.commands.lobby.sending_alerts import home_of
from bot.chat.people.permissions import require_may_take_part
from bot.chat.people.servers import Servers
from bot.pages.lobby.alerts import NotifyMe, StopNotifying, promise_page
from bot.runtime.games.tables import Tables
from bot.store.people import lobby_alerts
from bot.table.refusal import Refusal, Why


@dataclass
class AskingForAlerts(Feature):
    tables: Tables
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
        until = now + lobby_alerts.KEPT_SECONDS
        await click.reply.send(promise_page(click.words, channel_id, until))

    @on(StopNotifying)
    async def stop(self, click: Click, action: StopNotifying) -> None:
        database, now = self.tables.store.database, self.tables.clock()
        listed = await lobby_alerts.channels_of(database, click.user_id, click.guild_id, now)
        for channel_id in [action.channel_id] if action.channel_id else listed:
            await lobby_alerts.remove(database, channel_id, click.user_id)
        await click.reply.replace(click.say("alert-stopped"))
