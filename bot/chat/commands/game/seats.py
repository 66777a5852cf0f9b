"""Coming and going: joining, watching, leaving, coming back, and ending a table."""

from dataclasses import dataclass

from bot.chat.commands.feature import Click, Command, Feature, on
from bot.chat.commands.game.finding import table_meant
from bot.chat.commands.lobby.full import offers_if_full
from bot.chat.delivery import Delivery
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.night.model import night_named
from bot.pages.controls.actions import (
    ComeBack,
    GiveSeatToAi,
    Join,
    KeepOut,
    Leave,
    LetIn,
    TakeSeat,
    Watch,
)
from bot.pages.lifetimes import Topic
from bot.pages.night.notices import left_table_page, link_to
from bot.pages.questions import which_absentee, which_seat
from bot.runtime.games.tables import Tables
from bot.runtime.night.nights import Nights
from bot.runtime.night.powers import NightPowers
from bot.table.model import Phase
from bot.table.refusal import Refusal, Why
from bot.table.seats import joining, lobby, seating


@dataclass
class Seats(Feature):
    tables: Tables
    delivery: Delivery
    people: People
    servers: Servers
    nights: Nights
    night_powers: NightPowers

    @on(Join)
    async def join(self, click: Click, action: Join) -> None:
        async with offers_if_full(self.servers, click, click.table):
            await self._join(click)

    async def _join(self, click: Click) -> None:
        table = click.table
        if table.phase is Phase.LOBBY:
            person = await self.people.person(click.user, table.game)
            last = await self.tables.readable([table.rematch_of] if table.rematch_of else [])
            sat = last[0].seat_of(person.id) if last else None
            await self.tables.change(table.id, lobby.join, person, sat=sat)
            if not click.message.is_table:
                await click.reply.replace(click.say("reply-seat-taken"), Topic.DONE)
        else:
            # Asked even with one seat free: the press may have been meant for the lobby.
            seats = seating.open_seats(table, click.user_id)
            await click.reply.replace(which_seat(click.words, table, seats), Topic.QUESTION)

    @on(TakeSeat)
    async def take_seat(self, click: Click, action: TakeSeat) -> None:
        person = await self.people.person(click.user, click.table.game)
        table = await self.tables.change(click.table.id, joining.take_or_ask, person, action.seat)
        if table.seat_of(person.id) is None:
            asked = joining.decider(table, action.seat)
            await click.reply.replace(click.say("joining-asked", user=asked), Topic.SEAT_REQUEST)
        elif table.pace.has_secret_hand:
            await self.delivery.of(table).open_hand(click, table)
        else:
            await click.reply.replace(click.say("reply-seat-taken"), Topic.DONE)

    @on(LetIn)
    async def let_in(self, click: Click, action: LetIn) -> None:
        table_id, by = click.table.id, click.user_id
        await self.tables.change(table_id, joining.answer, by, action.user_id, accepts=True)

    @on(KeepOut)
    async def keep_out(self, click: Click, action: KeepOut) -> None:
        table_id, by = click.table.id, click.user_id
        await self.tables.change(table_id, joining.answer, by, action.user_id, accepts=False)

    @on(ComeBack)
    async def come_back(self, click: Click, action: ComeBack) -> None:
        await self.tables.change(click.table.id, seating.come_back, click.user_id)

    @on(GiveSeatToAi)
    async def give_seat_to_ai(self, click: Click, action: GiveSeatToAi) -> None:
        if action.user_id is None:
            await click.reply.replace(which_absentee(click.words, click.table), Topic.QUESTION)
            return
        await self.tables.change(click.table.id, seating.hand_to_ai, click.user_id, action.user_id)
        await click.reply.replace(click.say("reply-seat-given"), Topic.DONE)

    @on(Watch)
    async def watch(self, click: Click, action: Watch) -> None:
        table = click.table
        table.require(Phase.LOBBY, Phase.PLAYING, Phase.PUT_AWAY, Phase.FINISHED)
        if click.in_own_dm:
            raise Refusal(Why.SERVERS_ONLY)
        if table.seat_of(click.user_id) is not None:
            await click.reply.replace(click.say("watching-seated"), Topic.DONE)
            return
        table.require_watchable()
        spectator = await self.people.person(click.user, table.game)
        if not await self.delivery.of(table).open_watch(click, table, spectator):
            await click.reply.send(click.say("watching-full"))

    @on(Leave)
    async def leave_lobby(self, click: Click, action: Leave) -> None:
        # A late tap on the lobby's button must not give up a game that has just begun.
        click.table.require(Phase.LOBBY)
        await self.tables.change(click.table.id, seating.leave, click.user_id)

    @Command("leave", is_a_right=True, anywhere=True)
    async def leave(self, request: Request) -> None:
        table = await table_meant(self.tables, request)
        # Read first, since their leaving may end the round.
        saved = await self.nights.saved(night_id) if (night_id := night_named(table.tag)) else None
        table = await self.tables.change(table.id, seating.leave, request.user_id)
        if saved:
            url = link_to(saved.night, saved.message_id)
            await request.reply.send(left_table_page(request.words, saved.night, url))
            return
        goes_on = table.phase is Phase.PLAYING
        await request.reply.send(request.say("reply-left-game" if goes_on else "reply-left-table"))

    @Command("end", anywhere=True)
    async def end(self, request: Request) -> None:
        is_moderator = await self.servers.may_moderate(request)
        table = await table_meant(self.tables, request, prefers_live=is_moderator)
        person = await self.people.person_at(request, table, table.game, afresh=True)
        if is_moderator:
            await self.night_powers.allow_ending(table, request.user_id)
        await self.tables.change(table.id, seating.end, person, is_moderator=is_moderator)
        await request.reply.send(request.say("reply-ended"))
