"""The same game again, or another, with the same people."""

from dataclasses import dataclass, field, replace

from bot.chat.commands.feature import Click, Feature, on, pack_named
from bot.chat.commands.lobby.threads import Threads
from bot.chat.people.inviting import Inviter
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.games.pack import GamePack, Packs
from bot.pages.controls.actions import OfferGames, Rematch, SwitchGame
from bot.pages.lifetimes import Topic
from bot.pages.lobby.next_game import AcceptNext, DeclineNext, opened_already_page, other_games_page
from bot.runtime.allowance import Limits
from bot.runtime.games.tables import Tables
from bot.table.model import Person, Phase, Table
from bot.table.refusal import Refusal, Why
from bot.table.results import series
from bot.table.seats import lobby
from bot.table.seats.giving_way import gives_way
from bot.tools.locks import Locks


@dataclass
class Rematches(Feature):
    packs: Packs
    tables: Tables
    people: People
    servers: Servers
    limits: Limits
    inviter: Inviter
    threads: Threads
    _opening: Locks[str] = field(default_factory=Locks)  # so that two presses make one lobby

    @on(Rematch)
    async def rematch(self, click: Click, action: Rematch) -> None:
        channel_id = await self._play_next(click, self.packs[click.table.game.id])
        if channel_id and channel_id != click.channel_id and click.table.can.mention_channel:
            await click.reply.send(click.say("reply-opened-in", channel=channel_id))

    @on(OfferGames)
    async def offer_games(self, click: Click, action: OfferGames) -> None:
        old, user_id = click.table, click.user_id
        series.require_player(old, user_id)
        opened = await self._next_lobby(click)
        if opened and not _is_seated(opened, user_id) and not self._gives_way(opened, user_id):
            question = opened_already_page(click.words, old, opened)
        else:
            rules = await self.servers.rules_at(old)
            question = other_games_page(click.words, rules.games_on(self.packs), old)
        await click.reply.send(question, Topic.QUESTION)

    @on(SwitchGame)
    async def switch_game(self, click: Click, action: SwitchGame) -> None:
        if channel_id := await self._play_next(click, pack_named(self.packs, click.picked)):
            await _lead_to(click, channel_id)

    @on(AcceptNext)
    async def accept_next(self, click: Click, action: AcceptNext) -> None:
        series.require_player(click.table, click.user_id)
        if (opened := await self._next_lobby(click)) is None:
            raise Refusal(Why.INVITATION_CLOSED)
        person = await self.people.person_at(click, opened, opened.game)
        await self._join(click.table, opened, person)
        await _lead_to(click, opened.channel_id)

    @on(DeclineNext)
    async def decline_next(self, click: Click, action: DeclineNext) -> None:
        opened = await self._next_lobby(click)
        if opened and (guest := opened.person(click.user_id)):
            await self.tables.change(opened.id, lobby.answer, guest, accepts=False)
        await click.reply.dismiss()

    async def _play_next(self, click: Click, pack: GamePack) -> int | None:
        """Returns the channel of the next game's lobby.

        If a friend has opened one of a different game, it offers that instead and returns None.
        """
        old, person = click.table, await self.people.person_at(click, click.table, pack.game)
        rules = await self.servers.require_allowed_return(click, old)
        rules.require_on(self.packs, pack.id)
        latest = await self._latest_in_series(old)
        async with self._opening[latest.id]:
            # Read again, or someone who has just been forgotten would be invited.
            old = await self.tables.get(old.id)
            table = series.rematch(old, self.tables.clock(), person, pack, rules, latest)
            table = replace(table, set_language=rules.language, call_role=rules.call_role)
            there = await self._moved_lobby(latest, person.id)
            there = there or await self.tables.make_way(old.channel_id, person.id)
            if there is None:
                if not old.in_dm:
                    self.limits.lobbies.spend(person.id, old.channel_id)
                await self.inviter.open(table)
                await self.threads.move_if_slow(click, table)
                return (await self.tables.get(table.id)).channel_id
            if there.rematch_of != latest.id or there.match:
                raise Refusal(Why.CHANNEL_BUSY)
            if there.game.id == pack.id:  # someone else was quicker, so this press means yes
                await self._join(latest, there, person)
                return there.channel_id
        if _is_seated(there, person.id):
            raise Refusal(Why.CHANNEL_BUSY)
        await click.reply.replace(opened_already_page(click.words, old, there))
        return None

    async def _join(self, last: Table, opened: Table, person: Person) -> None:
        if not _is_seated(opened, person.id):
            sat = last.seat_of(person.id)
            await self.tables.change(opened.id, lobby.join, person, is_expected=True, sat=sat)

    async def _next_lobby(self, click: Click) -> Table | None:
        """The lobby that goes on with this table's series, if one is open."""
        latest = await self._latest_in_series(click.table)
        there = await self._moved_lobby(latest, click.user_id)
        there = there or await self.tables.in_channel(click.table.channel_id)
        return there if there and there.rematch_of == latest.id and not there.match else None

    def _gives_way(self, table: Table, user_id: int) -> bool:
        return gives_way(self.tables.excused(table), self.tables.clock(), user_id)

    async def _moved_lobby(self, latest: Table, user_id: int) -> Table | None:
        """A slow game's next lobby may have left this channel for a thread."""
        theirs = await self.tables.naming(user_id, Phase.LOBBY)
        return next((one for one in theirs if one.is_slow and one.rematch_of == latest.id), None)

    async def _latest_in_series(self, table: Table) -> Table:
        while later := await self.tables.readable(await self.tables.store.finished_after(table)):
            table = later[0]
        return table


async def _lead_to(click: Click, channel_id: int) -> None:
    """Takes the question away, and says where the lobby is unless that can be seen."""
    if click.channel_id == channel_id or not click.table.can.mention_channel:
        await click.reply.dismiss()
    else:
        await click.reply.replace(click.say("reply-opened-in", channel=channel_id))


def _is_seated(table: Table, user_id: int) -> bool:
    return any(person.id == user_id for person in table.people)
