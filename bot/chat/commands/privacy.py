"""`/forget-me`."""

from contextlib import suppress
from dataclasses import dataclass, field

from bot.chat.commands.feature import Click, Command, Feature, on
from bot.chat.languages import Languages
from bot.chat.request import Request
from bot.night import sign_up
from bot.pages.actions import ForgetMe, KeepMe
from bot.pages.privacy import confirm_forgetting_page
from bot.runtime.events import Erased, Events
from bot.runtime.nights import Nights
from bot.runtime.tables import Tables
from bot.store.forgetting import Forgetting
from bot.store.traces import erase_traces
from bot.table.model import FORGOTTEN
from bot.table.refusal import Refusal, Why
from bot.table.withdrawing import withdraw
from bot.tools.locks import Locks
from render.catalogue import ENGLISH


@dataclass
class Privacy(Feature):
    tables: Tables
    nights: Nights
    events: Events
    languages: Languages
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
        # Not in their language, which would tell of them. Each reader is shown their own word.
        stand_in = click.words.in_language(ENGLISH).say("reply-former-player")
        async with self._forgetting[user_id]:
            for _ in range(2):  # the second time for whatever was on its way during the first
                await self._leave_everything(user_id)
                await self._erase(user_id, stand_in)
            await erase_traces(self.tables.store.database, user_id, stand_in)
        self.languages.forget(user_id)
        await click.reply.replace(click.say("reply-erased"))

    async def _leave_everything(self, user_id: int) -> None:
        for night in await self.nights.store.naming(user_id):
            with suppress(Refusal):
                await self.nights.change(night.id, sign_up.forget, user_id)
        await self.events.announce(Erased(user_id))

    async def _erase(self, user_id: int, stand_in: str) -> None:
        forgetting = Forgetting(self.tables.store.database, user_id, stand_in)
        for table_id in await forgetting.games():
            is_live = await forgetting.clear_game(table_id)
            self.tables.forget(table_id)
            if is_live:
                with suppress(Refusal):
                    # They may have sat down, or resumed it, after leaving everything.
                    await self.tables.change(table_id, withdraw, FORGOTTEN)
                    await self.tables.wake(table_id)
        await forgetting.clear_the_rest()
