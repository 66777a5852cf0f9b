"""What is a press away in a game: the whole table in words, the last hand, and an end to tips."""

from dataclasses import dataclass, replace

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.people.persons import People
from bot.games.pack import Packs
from bot.pages.controls.actions import ShowDetails, ShowLastHand, StopTips
from bot.pages.game.ending import last_hand_page
from bot.pages.game.page import details_page
from bot.pages.game.viewpoint import Viewpoint
from bot.table.model import Phase


@dataclass
class Explaining(Feature):
    packs: Packs
    people: People

    @on(ShowDetails)
    async def details(self, click: Click, action: ShowDetails) -> None:
        click.table.require(Phase.PLAYING)
        await click.reply.send(details_page(self._viewpoint(click, can_draw=False)))

    @on(ShowLastHand)
    async def last_hand(self, click: Click, action: ShowLastHand) -> None:
        click.table.require(Phase.PLAYING, Phase.PUT_AWAY, Phase.FINISHED)
        if not click.table.can.show_deal_at_end:
            click.table.require(Phase.PLAYING)
        profile = await self.people.profile(click.user)
        can_draw = click.reply.can_attach and not profile.text_only
        await click.reply.send(last_hand_page(self._viewpoint(click, can_draw=can_draw)))

    @on(StopTips)
    async def stop_tips(self, click: Click, action: StopTips) -> None:
        await self.people.change_profile(click.user, lambda old: replace(old, tips=False))
        await click.reply.send(click.say("reply-tips-off"))

    def _viewpoint(self, click: Click, *, can_draw: bool) -> Viewpoint:
        table = click.table
        seat = table.seat_of(click.user_id)
        return Viewpoint(click.words, self.packs[table.game.id], table, seat, can_draw)
