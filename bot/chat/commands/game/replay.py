"""What a finished game offers: its replay, a film of its last hand, and its record."""

from dataclasses import dataclass, field

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.people.persons import People
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.controls.actions import OpenReplay, ReplayAt, SendFilm, SendRecord
from bot.pages.game.replay import (
    Moment,
    film_page,
    film_seatings,
    read_place,
    record_page,
    replay_page,
)
from bot.runtime.games.replays import Replays
from bot.table.model import Person
from bot.table.refusal import Refusal, Why
from bot.tools.locks import Locks
from render import Look


@dataclass
class Replaying(Feature):
    packs: Packs
    people: People
    replays: Replays
    _filming: Locks[int] = field(default_factory=Locks)

    @on(OpenReplay)
    async def open_replay(self, click: Click, action: OpenReplay) -> None:
        await click.reply.send(await self._page_at(click, 0, 0))

    @on(ReplayAt)
    async def go_to(self, click: Click, action: ReplayAt) -> None:
        place = read_place(click.picked or action.place)
        await click.reply.replace(await self._page_at(click, *place))

    @on(SendFilm)
    async def send_film(self, click: Click, action: SendFilm) -> None:
        if not click.reply.can_attach:
            await click.reply.send(click.say("reply-no-files"))
            return
        # A film takes seconds, so people tap again. The one that is on its way answers those taps.
        table, filming = click.table, self._filming[click.user_id]
        if filming.locked():
            return
        async with filming:
            look = _look(click, await self.people.person(click.user, table.game))
            reel = await self.replays.reel(table)
            hand = await self.replays.hand(table, len(reel.deals) - 1)
            seated = film_seatings(click.words, table, reel, hand)
            film = await self.replays.film(table, seated, look, self.packs[table.game.id].scene)
            await click.reply.send(film_page(click.words, table, film))

    @on(SendRecord)
    async def send_record(self, click: Click, action: SendRecord) -> None:
        record = await self.replays.record(click.table)
        if click.reply.can_attach:
            await click.reply.send(record_page(click.words, record))
        else:
            await click.reply.send(click.say("reply-no-files"))

    async def _page_at(self, click: Click, index: int, made: int) -> Page:
        table, pack = click.table, self.packs[click.table.game.id]
        reel = await self.replays.reel(table)
        if index >= len(reel.deals):
            raise Refusal(Why.UNKNOWN_CONTROL)
        hand = await self.replays.hand(table, index)
        if made > len(hand.moves):
            raise Refusal(Why.UNKNOWN_CONTROL)
        viewer = await self.people.person(click.user, table.game)
        can_draw = click.reply.can_attach and not viewer.text_only
        moment, look = Moment(reel, index, hand, made), _look(click, viewer)
        return replay_page(click.words, pack, table, moment, look, can_draw=can_draw)


def _look(click: Click, viewer: Person) -> Look:
    return Look(viewer.back, viewer.four_colours, click.words)
