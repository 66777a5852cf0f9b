"""Review: how well someone chose in a finished game, for their eyes alone."""

from dataclasses import dataclass, field
from functools import partial

from bot.chat.commands.feature import Click, Feature, on
from bot.chat.people.persons import People
from bot.games.pack import Packs
from bot.layout import Page
from bot.pages.game.review import OpenReview, ReviewAt, review_page
from bot.runtime.games.reviews import Reviews
from bot.table.results.review import Review
from bot.tools.locks import Locks
from render import Look


@dataclass
class Reviewing(Feature):
    packs: Packs
    people: People
    reviews: Reviews
    _preparing: Locks[tuple[str, int]] = field(default_factory=Locks)

    @on(OpenReview)
    async def open_review(self, click: Click, action: OpenReview) -> None:
        # It takes seconds, so people tap again. The one that is on its way answers those taps.
        if (preparing := self._preparing[click.table.id, click.user_id]).locked():
            return
        async with preparing:
            tell_to_wait = partial(click.reply.promise, click.say("review-preparing"))
            review = await self.reviews.of(click.table, click.user_id, tell_to_wait)
            await click.reply.send(await self._page(click, review, 0))

    @on(ReviewAt)
    async def go_to(self, click: Click, action: ReviewAt) -> None:
        async with self._preparing[click.table.id, click.user_id]:
            review = await self.reviews.of(click.table, click.user_id)
            await click.reply.replace(await self._page(click, review, action.lesson))

    async def _page(self, click: Click, review: Review, lesson: int) -> Page:
        table, words = click.table, click.words
        viewer = await self.people.person(click.user, table.game)
        look = Look(viewer.back, viewer.four_colours, words)
        can_draw = click.reply.can_attach and not viewer.text_only
        pack = self.packs[table.game.id]
        return review_page(words, pack, table, review, lesson, look, can_draw=can_draw)
