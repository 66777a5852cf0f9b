"""Playing: moves, hands, hints, rules, and fetching the table."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Command, Feature, on
from bot.chat.commands.game.finding import table_meant, table_to_fetch
from bot.chat.delivery import Delivery
from bot.chat.people.access import Access
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.games.pack import Packs
from bot.pages.controls.actions import Hint, NextHand, OpenHand, React, Refresh, ShowRules, StopRun
from bot.pages.controls.ids import MakeMove
from bot.pages.game.page import hint_page, table_rules_page
from bot.pages.lifetimes import Topic
from bot.pages.refusals import where_table_is
from bot.runtime.allowance import Limits
from bot.runtime.games.ai_players import AiPlayers
from bot.runtime.games.tables import Tables
from bot.table.model import Phase, Table
from bot.table.moves import hints, play, reactions
from bot.table.moves.pace import STEP
from bot.table.refusal import Refusal, Why
from bot.table.seats import seating


@dataclass
class Playing(Feature):
    packs: Packs
    tables: Tables
    delivery: Delivery
    ai: AiPlayers
    servers: Servers
    limits: Limits
    access: Access

    @on(MakeMove)
    async def move(self, click: Click, action: MakeMove) -> None:
        table, user_id, revision = click.table, click.user_id, action.revision
        choice = click.picked or action.choice
        if not table.seats[table.own_seat(user_id)].is_present:
            # Whatever becomes of the move, pressing one shows that they are back.
            table = await self.tables.change(table.id, seating.come_back, user_id)
        try:
            kind, _, step = choice.partition(" ")
            if kind == STEP and not table.is_choosing:
                play.check_press(table, user_id, revision, choice)
                click.message.take_step(revision, step)
            else:
                after = await self.tables.change(table.id, play.choose, user_id, revision, choice)
                if kind != STEP or after.awaited != table.awaited:  # toggling earns nothing
                    self.limits.note_move(user_id)
        except Refusal as refusal:
            # After a double tap, the panel catching up says all there is to say.
            is_repeat = refusal.why is Why.ILLEGAL_MOVE and revision < table.revision
            if not (click.message.follows_table and (refusal.why is Why.OUTDATED or is_repeat)):
                raise

    @on(StopRun)
    async def stop_run(self, click: Click, action: StopRun) -> None:
        at = click.table.own_seat(click.user_id)
        table = await self.tables.change(click.table.id, play.stop_order, click.user_id)
        if not click.table.seats[at].order and any(seat.order for seat in table.seats):
            await click.reply.send(click.say("reply-not-running"), Topic.DONE)

    @on(React)
    async def react(self, click: Click, action: React) -> None:
        name = click.picked or action.reaction
        await self.tables.change(click.table.id, reactions.react, click.user_id, name)

    @Command("hand", anywhere=True)
    async def hand(self, request: Request) -> None:
        table = await table_meant(self.tables, request)
        await self.access.require(request, table)
        await self._open_hand(request, table)

    @on(OpenHand)
    async def my_hand(self, click: Click, action: OpenHand) -> None:
        await self._open_hand(click, click.table)

    @on(Refresh)
    async def refresh(self, click: Click, action: Refresh) -> None:
        """Any press brings its panel up to date, so there is only a stranger to turn away."""
        click.table.own_seat(click.user_id)

    @on(NextHand)
    async def next_hand(self, click: Click, action: NextHand) -> None:
        await self.tables.change(click.table.id, play.skip_sheet, click.user_id)

    @on(Hint)
    async def hint(self, click: Click, action: Hint) -> None:
        table, pack = click.table, self.packs[click.table.game.id]
        advice = await self.ai.hint(table, click.user_id)
        seat = table.own_seat(click.user_id)
        # Saved before it is shown, so that no hint is ever had for nothing.
        table = await self.tables.change(table.id, hints.note_hint, seat, table.revision)
        await click.reply.send(hint_page(click.words, pack, table, seat, *advice), Topic.HINT)

    @on(ShowRules)
    async def rules(self, click: Click, action: ShowRules) -> None:
        pack = self.packs[click.table.game.id]
        await click.reply.send(table_rules_page(click.words, pack, click.table), Topic.RULES)

    @Command("table", posts=True, anywhere=True)
    async def fetch_table(self, request: Request) -> None:
        table = await table_to_fetch(self.tables, request)
        if not await self._may_repost(request, table):
            url = await self.delivery.of(table).link_to(request, table)
            await request.reply.send(where_table_is(request.words, url), Topic.DONE)
            return
        await request.reply.send(request.say("reply-table-moved"), Topic.DONE)
        await self.delivery.of(table).repost(request, table)

    async def _may_repost(self, request: Request, table: Table) -> bool:
        if table.in_dm or await self.servers.may_moderate(request):
            return True
        if any(person.id == request.user_id for person in table.people):
            return self.limits.reposts.take(request.user_id, table.channel_id)
        return self.limits.bystanders_reposts.take(table.id)

    async def _open_hand(self, request: Request, table: Table) -> None:
        table.own_seat(request.user_id)
        table.require(Phase.PLAYING, Phase.PUT_AWAY, Phase.FINISHED)
        await self.delivery.of(table).open_hand(request, table)
