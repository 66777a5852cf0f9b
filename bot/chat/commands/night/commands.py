"""`/night`, and the buttons of a night."""

import asyncio
import secrets
from dataclasses import dataclass, field, replace
from functools import partial

from bot.chat.commands.feature import Click, Command, Feature, on, pack_named
from bot.chat.commands.night.access import NightAccess, require_may_hold, require_threads
from bot.chat.people.servers import Servers
from bot.chat.request import Request
from bot.games.pack import Packs
from bot.night import partners, powers, rounds, schedule, setup, sign_up
from bot.night.games import accepted
from bot.night.model import MOST_ROUNDS, USUAL_ROUNDS, Entrant, Night, Plan, Stage
from bot.pages.controls import ids
from bot.pages.night.actions import (
    FOR_GOOD,
    AnotherNight,
    CallOff,
    JoinNight,
    LeaveNight,
    NightForAll,
    RemoveFromNight,
    ShowPlace,
    SkipBreak,
    StartNight,
    StartNightEarly,
    SwitchReminder,
)
from bot.pages.night.notices import (
    call_off_page,
    link_to,
    opened_page,
    remove_page,
    start_early_page,
)
from bot.pages.night.page import place_page
from bot.pages.night.partners import partner_page
from bot.pages.slash.options import LONGEST_TEXT, Field, Typed, game_field
from bot.runtime.allowance import Limits
from bot.runtime.night.nights import Nights
from bot.runtime.night.powers import NightPowers
from bot.runtime.night.runner import NightRunner
from bot.table.preferences.house_rules import HouseRules, changes_in
from bot.table.refusal import Refusal, Why
from bot.tools.locks import Locks
from bot.wording import Words
from bot.wording.times.start import read_start


def _fields(words: Words, packs: Packs) -> list[Field]:
    return [
        game_field(words, packs.games, words.say("command-night.game")),
        Field("rounds", words.say("command-night.rounds"), int, (1, MOST_ROUNDS)),
        Field(
            "starts", words.say("command-night.starts"), str, (1, LONGEST_TEXT), typed=Typed.START
        ),
        Field("weekly", words.say("command-night.weekly"), bool),
    ]


@dataclass
class HoldingNights(Feature):
    packs: Packs
    nights: Nights
    runner: NightRunner
    access: NightAccess
    servers: Servers
    limits: Limits
    powers: NightPowers
    _opening: Locks[int] = field(default_factory=Locks)  # by server, so that its limits hold

    @Command("night", _fields, servers_only=True, posts=True)
    async def night(
        self,
        request: Request,
        game: str | None = None,
        rounds: int = USUAL_ROUNDS,
        starts: str | None = None,
        weekly: bool | None = None,
    ) -> None:
        rules = await require_may_hold(self.servers, request)
        night = await self._new(request, game, rounds)
        if night.game:
            rules.require_on(self.packs, night.game)
        if starts is not None:
            now, zone = night.clock_at, rules.time_zone
            start = await asyncio.to_thread(read_start, request.words, starts, now, zone, weekly)
            night = schedule.scheduled(night, now, start.at)
            if start.is_weekly:
                night = replace(night, weekly=schedule.weekly_from(start.at, start.zone or "UTC"))
        elif weekly:
            raise Refusal(Why.WEEKLY_NEEDS_TIME)
        if clash := await self._open(night):
            raise Refusal(Why.NIGHT_HERE, url=await self._link(clash))
        await self._confirm(request, night, rules)

    @on(AnotherNight)
    async def another(self, click: Click, action: AnotherNight) -> None:
        """Whoever presses it second joins the night of whoever pressed it first."""
        game = action.game if action.game in self.packs else None
        night = await self._new(click, game, action.rounds)
        last = await self.nights.store.load(action.night)
        if last and last.night.channel_id == night.channel_id:
            night = replace(night, plan=last.night.plan)
            if night.plan.named_by in await self.servers.barred(night.guild_id):
                night = sign_up.unnamed_by(night, night.plan.named_by)
        await self._open_or_join(click, night)

    @on(NightForAll)
    async def for_all(self, click: Click, action: NightForAll) -> None:
        table, pack = click.table, self.packs[click.table.game.id]
        (await self.servers.rules(click)).require_on(self.packs, pack.id)
        rules = accepted(pack, changes_in(pack.game, table.values))
        night = await self._new(click, pack.id, USUAL_ROUNDS)
        plan = Plan(rules={pack.id: rules} if rules else {})
        await self._open_or_join(click, replace(night, plan=plan))

    @on(JoinNight)
    async def join(self, click: Click, action: JoinNight) -> None:
        night = await self.access.here(click, action.night)
        night = await self._join(night, await self.access.entrant(click))
        if night.stage is not Stage.SIGN_UP:
            await click.reply.send(click.say("night-joined-late"))
        elif partners.askers_of(night, click.user_id):
            await click.reply.send(partner_page(click.words, night, click.user_id))
        elif night.remind_at:
            await click.reply.send(click.say("night-will-remind", is_on=True))

    @on(LeaveNight)
    async def leave(self, click: Click, action: LeaveNight) -> None:
        night = await self.access.here(click, action.night)
        night = await self.nights.change(night.id, sign_up.leave, click.user_id)
        if night.entrant(click.user_id):
            await click.reply.send(
                click.say("night-left-for-good" if night.is_in_last_round else "night-left")
            )

    @on(SwitchReminder)
    async def switch_reminder(self, click: Click, action: SwitchReminder) -> None:
        night = await self.access.here(click, action.night)
        night = await self.nights.change(night.id, sign_up.switch_reminder, click.user_id)
        entrant = night.entrant(click.user_id)
        is_on = entrant is not None and entrant.wants_reminder
        await click.reply.send(click.say("night-will-remind", is_on=is_on))

    @on(ShowPlace)
    async def show_place(self, click: Click, action: ShowPlace) -> None:
        night = await self.access.here(click, action.night)
        await click.reply.send(place_page(click.words, night, click.user_id))

    @on(StartNight)
    async def start(self, click: Click, action: StartNight) -> None:
        night = await self.access.here(click, action.night)
        if not sign_up.may_start(night, self.nights.clock(), click.user_id):
            await self.access.require_organiser(click, night)
        if sign_up.is_far_off(night, self.nights.clock()) and rounds.has_enough(night):
            await click.reply.send(start_early_page(click.words, night))
        else:
            await self._start(click, night)

    @on(StartNightEarly)
    async def start_early(self, click: Click, action: StartNightEarly) -> None:
        await self._start(click, await self.access.organised(click, action.night))
        await click.reply.replace(click.say("reply-started"))

    @on(SkipBreak)
    async def skip_break(self, click: Click, action: SkipBreak) -> None:
        night = await self.access.organised(click, action.night)
        if night.stage is Stage.BREAK:
            powers.require_may_skip(night, click.user_id)
            skip = partial(rounds.skip_break, games=self.packs, after=action.after)
            await self.runner.players.deal(night.id, skip)

    @on(RemoveFromNight)
    async def remove(self, click: Click, action: RemoveFromNight) -> None:
        night = await self.access.organised(click, action.night, decides_result=True)
        if click.picked is None:
            await click.reply.send(remove_page(click.words, night))
            return
        user_id = ids.number(click.picked)
        await self.powers.remove(night.id, click.user_id, user_id)
        await click.reply.replace(click.say("night-removed", user=user_id))

    @on(CallOff)
    async def call_off(self, click: Click, action: CallOff) -> None:
        night = await self.access.organised(click, action.night, decides_result=True)
        if not action.how:
            if await self.powers.movers(night):
                powers.require_impartial(night, click.user_id)
            await click.reply.send(call_off_page(click.words, night))
            return
        await self.powers.call_off(night, click.user_id, for_good=action.how == FOR_GOOD)
        await click.reply.replace(click.say("night-called-off"))

    async def _open_or_join(self, click: Click, night: Night) -> None:
        clash = await self._clash(night)
        if clash is None:
            rules = await require_may_hold(self.servers, click)
            if (clash := await self._open(night)) is None:
                return await self._confirm(click, night, rules)
        if click.user_id not in clash.playing:
            await self._join(clash, night.entrants[0])
        await click.reply.send(click.say("night-joined-other", url=await self._link(clash)))
        return None

    async def _start(self, click: Click, night: Night) -> None:
        require_threads(click)
        await self.runner.players.deal(night.id, partial(rounds.start, games=self.packs))

    async def _join(self, night: Night, entrant: Entrant) -> Night:
        user_id = entrant.person.id
        night = await self.powers.recognise(night.id, user_id)
        busy = await self.runner.players.busy(night) if night.is_under_way else {}
        if user_id in busy and not sign_up.why_not_join(night, user_id):
            raise Refusal(Why.NIGHT_ELSEWHERE, url=await self._link(busy[user_id]))
        return await self.nights.change(night.id, sign_up.join, entrant)

    async def _new(self, request: Request, game: str | None, length: int) -> Night:
        setup.check_length(length)
        return Night(
            id=secrets.token_hex(6),
            guild_id=request.guild_id,
            channel_id=request.channel_id,
            organiser_id=request.user_id,
            game=pack_named(self.packs, game).id if game else None,
            length=length,
            clock_at=self.nights.clock(),
            entrants=(await self.access.entrant(request),),
        )

    async def _open(self, night: Night) -> Night | None:
        """Returns the night that is in its way, if there is one."""
        async with self._opening[night.guild_id]:
            if clash := await self._clash(night):
                return clash
            sign_up.check_room(night, await self.nights.store.open_in(night.guild_id))
            self.limits.lobbies.spend(night.organiser_id, night.channel_id)
            await self.nights.open(night)
        return None

    async def _clash(self, night: Night) -> Night | None:
        others = await self.nights.store.open_in(night.guild_id)
        return next((one for one in others if sign_up.clashes(night, one)), None)

    async def _confirm(self, request: Request, night: Night, rules: HouseRules) -> None:
        url = await self._link(night)
        has_zone = bool(rules.time_zone or (night.weekly and night.weekly.zone != "UTC"))
        await request.reply.send(opened_page(request.words, night, url, has_zone=has_zone))

    async def _link(self, night: Night) -> str:
        await self.runner.flush(night.id)
        return link_to(night, (await self.nights.saved(night.id)).message_id)
