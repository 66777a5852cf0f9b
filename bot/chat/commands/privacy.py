"""`/forget-me`."""

from contextlib import suppress
from dataclasses import dataclass, field

from bot.chat.commands.feature import Click, Command, Feature, on
from bot.chat.people.languages import Languages
from bot.chat.request import Request
from bot.pages.controls.actions import ForgetMe, KeepMe
from bot.pages.questions import confirm_forgetting_page
from bot.runtime.events import Erased, Events
from bot.runtime.games.tables import Tables
from bot.runtime.health.upkeep import Upkeep
from bot.store.erasing import erasures
from bot.store.erasing.forgetting import Forgetting
from bot.table.model import FORGOTTEN
from bot.table.refusal import Refusal, Why
from bot.table.seats.withdrawing import withdraw
from bot.tools.locks import Locks

MARGIN_SECONDS = 60 * 60  # for the clocks of other processes


@dataclass
class Privacy(Feature):
    tables: Tables
    events: Events
    languages: Languages
    upkeep: Upkeep
    _forgetting: Locks[int] = field(default_factory=Locks)

    @Command("forget-me", is_a_right=True, anywhere=True)
    async def ask(self, request: Request) -> None:
        await request.reply.send(confirm_forgetting_page(request.words, request.user_id))

    @on(KeepMe)
    async def keep(self, click: Click, action: KeepMe) -> None:
        await click.reply.replace(click.say("reply-kept"))

    @on(ForgetMe)
    async def forget(self, click: Click, action: ForgetMe) -> None:
        if action.user_id != click.user_id:
            raise Refusal(Why.UNKNOWN_CONTROL)
        user_id = click.user_id
        database = self.tables.store.database
        async with self._forgetting[user_id]:
            forgetting, began = Forgetting(database, user_id), self.tables.clock()
            # The second time is for whatever was on its way during the first.
            for since in (await erasures.last_of(database, user_id), began):
                await self.events.announce(Erased(user_id))
                await self._erase(forgetting, since and min(since, began) - MARGIN_SECONDS)
            await self.upkeep.note_erased(user_id, had_data=forgetting.had_data)
        self.languages.forget(user_id)
        await click.reply.replace(click.say("reply-erased"))

    async def _erase(self, forgetting: Forgetting, since: float | None) -> None:
        for table_id in await forgetting.games(since):
            is_live = await forgetting.clear_game(table_id)
            self.tables.forget(table_id)
            if is_live:
                with suppress(Refusal):
                    # They may have sat down, or resumed it, after leaving everything.
                    await self.tables.change(table_id, withdraw, FORGOTTEN)
                    await self.tables.wake(table_id)
        await forgetting.clear_the_rest()
