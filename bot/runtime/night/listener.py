"""What nights do about each event."""

from contextlib import suppress
from dataclasses import dataclass
from typing import assert_never

from bot.night import powers, rounds, sign_up
from bot.night.model import Night
from bot.runtime import events
from bot.runtime.night.nights import Nights
from bot.runtime.night.powers import NightPowers
from bot.runtime.night.venue import Venue
from bot.table.refusal import Refusal


@dataclass
class NightListener:
    nights: Nights
    powers: NightPowers
    venue: Venue

    async def hear(self, event: events.Event) -> None:
        for night in await self._concerned(event):
            with suppress(Refusal):  # it has just been erased
                await self._follow(night, event)

    async def _concerned(self, event: events.Event) -> list[Night]:
        if isinstance(event, events.Erased):
            return await self.nights.store.naming(event.user_id)
        return await self.nights.store.open_in(event.guild_id)

    async def _follow(self, night: Night, event: events.Event) -> None:
        change = self.nights.change
        match event:
            case events.Gone(_, user_id):
                await change(night.id, powers.note_gone, user_id)
            case events.Barred(_, user_id, by_id):
                await self.powers.bar(night, by_id, user_id)
            case events.Renamed():
                await self._rename(night, event)
            case events.Erased(user_id):
                await change(night.id, sign_up.forget, user_id)
            case events.ChannelDeleted(_, channel_id):
                if channel_id == night.channel_id:
                    await change(night.id, rounds.lose_channel)
            case events.Back() | events.Unbarred():
                pass  # nobody is seated unasked: they press Join
            case events.ThreadLocked():
                pass  # its table is put away, and the night hears of that
            case events.BotRemoved():
                pass  # it may be added again in time
            case _:
                assert_never(event)

    async def _rename(self, night: Night, event: events.Renamed) -> None:
        """A name of their own choosing is a way to speak in the channel."""
        user_id = event.user_id
        if not (event.is_chosen and user_id in self.venue.silenced(night)):
            await self.nights.change(night.id, sign_up.rename, user_id, event.name, event.portrait)
