"""What a finished game offers: its replay, a film of its last hand, and its record."""

from io import BytesIO

import discord
from discord import ui

from bot.chat.answering import can_attach, reply, turn_page
from bot.chat.clicks import Action, Click, Commands
from bot.chat.components import FELT
from bot.chat.people import person_of
from bot.layout import Page
from bot.pages.replay import Moment, film_page, read_place, replay_page
from bot.pages.viewpoint import players
from bot.table.model import Person
from bot.table.refusal import Refusal, Why
from bot.wording import replay as wording
from render import Look


async def open_replay(click: Click) -> None:
    await reply(click.interaction, await _page_at(click, 0, 0))


async def go_to(click: Click) -> None:
    place = read_place(click.picked or click.argument)
    await turn_page(click.interaction, await _page_at(click, *place))


async def send_film(click: Click) -> None:
    if not can_attach(click.interaction):
        await reply(click.interaction, wording.NO_FILES)
        return
    # A film takes seconds, so people tap again. The one that is on its way answers those taps.
    errand = click.house.errands[f"film {click.user_id}"]
    if errand.locked():
        return
    async with errand:
        look = _look(await _viewer(click))
        seated = [player for player in players(click.table) if player]
        film = await click.house.projector.film(click.table, seated, look)
        await reply(click.interaction, film_page(click.table, film))


async def send_record(click: Click) -> None:
    record = await click.house.projector.record(click.table)
    if not can_attach(click.interaction):
        await reply(click.interaction, wording.NO_FILES)
        return
    name = f"{record.game}-{record.fingerprint[:8]}.json"
    file = discord.File(BytesIO(record.write()), name)
    view = ui.LayoutView(timeout=None)
    about = wording.about_record(record.fingerprint, name)
    view.add_item(ui.Container(ui.TextDisplay(about), ui.File(file), accent_colour=FELT))
    view.stop()
    await click.interaction.followup.send(view=view, file=file, ephemeral=True)


async def _page_at(click: Click, index: int, made: int) -> Page:
    projector, table = click.house.projector, click.table
    reel = await projector.reel(table)
    if index >= len(reel.deals):
        raise Refusal(Why.UNKNOWN_CONTROL)
    hand = await projector.hand(table, index)
    if made > len(hand.moves):
        raise Refusal(Why.UNKNOWN_CONTROL)
    viewer = await _viewer(click)
    can_draw = can_attach(click.interaction) and not viewer.text_only
    return replay_page(table, Moment(reel, index, hand, made), _look(viewer), can_draw=can_draw)


async def _viewer(click: Click) -> Person:
    return await person_of(click.house, click.interaction.user, click.table.game)


def _look(viewer: Person) -> Look:
    return Look(viewer.back, viewer.four_colours)


COMMANDS: Commands = []
ACTIONS = {
    "replay": Action(open_replay),
    "replay-at": Action(go_to),
    "film": Action(send_film),
    "record": Action(send_record),
}
