"""What is a press away in a game: More, the table in words, the last hand, and an end to tips."""

from dataclasses import dataclass, replace

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.delivery import Delivery
from bot.chat.delivery.clicked import is_more_panel
from bot.chat.people.persons import People
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.controls.actions import ShowDetails, ShowLastHand, ShowMore, StopTips, TurnToRules
from bot.pages.game.ending import last_hand_page
from bot.pages.game.more import more_page
from bot.pages.game.page import details_page, table_rules_page
from bot.pages.game.viewpoint import Viewpoint
from bot.pages.lifetimes import Topic
from bot.table.model import Phase


@dataclass
class Explaining(Feature):
    packs: Packs
    people: People
    delivery: Delivery

    @on(ShowMore)
    async def more(self, click: Click, action: ShowMore) -> None:
        table, url = click.table, None
        table.require(Phase.PLAYING, Phase.PUT_AWAY, Phase.FINISHED)
        if click.in_own_dm and table.guild_id:
            url, _ = await self.delivery.links_for(table, click.user_id)
        await self._answer(click, more_page(self._viewpoint(click, can_draw=True), url))

    @on(TurnToRules)
    async def rules(self, click: Click, action: TurnToRules) -> None:
        pack = self.packs[click.table.game.id]
        await self._answer(click, table_rules_page(click.words, pack, click.table), Topic.RULES)

    @on(ShowDetails)
    async def details(self, click: Click, action: ShowDetails) -> None:
        click.table.require(Phase.PLAYING)
        await self._answer(click, details_page(self._viewpoint(click, can_draw=False)))

    @on(ShowLastHand)
    async def last_hand(self, click: Click, action: ShowLastHand) -> None:
        click.table.require(Phase.PLAYING, Phase.PUT_AWAY, Phase.FINISHED)
        if not click.table.can.show_deal_at_end:
            click.table.require(Phase.PLAYING)
        profile = await self.people.profile(click.user)
        can_draw = click.reply.can_attach and not profile.text_only
        await self._answer(click, last_hand_page(self._viewpoint(click, can_draw=can_draw)))

    @on(StopTips)
    async def stop_tips(self, click: Click, action: StopTips) -> None:
        await self.people.change_profile(click.user, lambda old: replace(old, tips=False))
        await self._answer(click, click.say("reply-tips-off"))

    async def _answer(self, click: Click, answer: Page | str, topic: Topic = Topic.MORE) -> None:
        """What is chosen under More takes that panel's place."""
        is_in_place = is_more_panel(click.interaction.message)
        await (click.reply.replace if is_in_place else click.reply.send)(answer, topic)

    def _viewpoint(self, click: Click, *, can_draw: bool) -> Viewpoint:
        table = click.table
        seat = table.seat_of(click.user_id)
        return Viewpoint(click.words, self.packs[table.game.id], table, seat, can_draw)
