"""The same game again, or another, with the same people."""

from dataclasses import dataclass, field, replace

from bot.chat.commands.feature import Click, Feature, on, pack_named
from bot.chat.commands.lobby.threads import Threads
from bot.chat.people.inviting import Inviter
from bot.chat.people.persons import People
from bot.chat.people.servers import Servers
from bot.games.pack import GamePack, Packs
from bot.pages.controls.actions import OfferGames, Rematch, SwitchGame
from bot.pages.game.ending import other_games_page
from bot.pages.lifetimes import Topic
from bot.runtime.allowance import Limits
from bot.runtime.games.tables import Tables
from bot.table.model import Phase, Table
from bot.table.refusal import Refusal, Why
from bot.table.results import series
from bot.table.seats import lobby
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
        if click.channel_id != channel_id and click.table.can.mention_channel:
            await click.reply.send(click.say("reply-opened-in", channel=channel_id))

    @on(OfferGames)
    async def offer_games(self, click: Click, action: OfferGames) -> None:
        series.require_player(click.table, click.user_id)
        await click.reply.send(
            other_games_page(click.words, self.packs, click.table), Topic.QUESTION
        )

    @on(SwitchGame)
    async def switch_game(self, click: Click, action: SwitchGame) -> None:
        channel_id = await self._play_next(click, pack_named(self.packs, click.picked))
        if click.channel_id == channel_id or not click.table.can.mention_channel:
            await click.reply.dismiss()
        else:
            await click.reply.replace(click.say("reply-opened-in", channel=channel_id))

    async def _play_next(self, click: Click, pack: GamePack) -> int:
        """Returns the channel of the next game's lobby."""
        old, person = click.table, await self.people.person_at(click, click.table, pack.game)
        rules = await self.servers.require_allowed_return(click, old)
        latest = await self._latest_in_series(old)
        async with self._opening[latest.id]:
            # Read again, or someone who has just been forgotten would be invited.
            old = await self.tables.get(old.id)
            table = series.rematch(old, self.tables.clock(), person, pack, rules, latest)
            table = replace(table, set_language=rules.language)
            there = await self._moved_lobby(latest, person.id)
            there = there or await self.tables.make_way(old.channel_id, person.id)
            if there is None:
                if not old.in_dm:
                    self.limits.lobbies.spend(person.id, old.channel_id)
                await self.inviter.open(table)
                await self.threads.move_if_slow(click, table)
                there = await self.tables.get(table.id)
            elif (there.rematch_of, there.game.id) != (latest.id, pack.id) or there.match:
                raise Refusal(Why.CHANNEL_BUSY)
            elif person.id not in [one.id for one in there.people]:
                # Someone else was quicker, so this press means yes.
                await self.tables.change(
                    there.id, lobby.join, person, is_expected=True, sat=latest.seat_of(person.id)
                )
        return there.channel_id

    async def _moved_lobby(self, latest: Table, user_id: int) -> Table | None:
        """A slow game's next lobby may have left this channel for a thread."""
        theirs = await self.tables.naming(user_id, Phase.LOBBY)
        return next((one for one in theirs if one.is_slow and one.rematch_of == latest.id), None)

    async def _latest_in_series(self, table: Table) -> Table:
        while later := await self.tables.readable(await self.tables.store.finished_after(table)):
            table = later[0]
        return table
