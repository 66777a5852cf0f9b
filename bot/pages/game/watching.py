"""A spectator's ephemeral view: the table that everyone sees, with nothing to play on."""

from dataclasses import replace

from bot.layout import Button, Page, Picture, row
from bot.pages.controls.actions import ShowDetails, Watch
from bot.pages.game.viewpoint import Viewpoint
from bot.table.model import Phase
from bot.wording.markup import small


def watched(viewpoint: Viewpoint, page: Page) -> Page:
    words, table = viewpoint.words, viewpoint.table
    shown = tuple(block for block in page.blocks if isinstance(block, str | Picture))
    if table.phase not in (Phase.PLAYING, Phase.PUT_AWAY):
        return replace(page, blocks=shown)
    refresh = Button(words.say("button-refresh"), Watch().id(table))
    details = Button(words.say("button-details"), ShowDetails().id(table))
    return replace(
        page,
        blocks=(
            *shown,
            small(words.say("watching-note")),
            row(refresh, details if viewpoint.is_spelled else None),
        ),
    )
