"""Opening a table in a thread of its own."""

from contextlib import suppress

import discord

from bot.chat import permissions
from bot.chat.answering import house_of, turn_page
from bot.chat.clicks import Action, Click, Commands
from bot.chat.faults import REQUEST_ERRORS
from bot.chat.house_rules import require_allowed_channel
from bot.table import lobby
from bot.table.model import Phase, Table
from bot.table.refusal import Refusal, Why
from bot.wording import lobby as wording
from bot.wording.names import person_name


def thread_parent(interaction: discord.Interaction) -> discord.TextChannel | None:
    channel = interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) else None


async def open_in_thread(interaction: discord.Interaction, draft: Table) -> Table:
    house, parent = house_of(interaction), thread_parent(interaction)
    permissions.require(interaction, "create_public_threads", "send_messages_in_threads")
    await house.tables.check_room(draft.host_id)
    if parent is None or draft.host is None:
        raise Refusal(Why.NO_THREAD)
    name = wording.thread_name(draft, person_name(draft.host, draft))
    try:
        thread = await parent.create_thread(name=name, type=discord.ChannelType.public_thread)
    except REQUEST_ERRORS as error:
        raise Refusal(Why.NO_THREAD) from error
    table = await house.tables.change(draft.id, lobby.place, thread.id)
    with suppress(*REQUEST_ERRORS):
        await thread.add_user(interaction.user)
    return table


async def thread(click: Click) -> None:
    # Under a lock, so that a double tap makes one thread.
    async with click.house.errands[click.table.id]:
        table = await click.house.tables.get(click.table.id)
        if table.phase is Phase.DRAFT:
            table.require_host(click.user_id)
            await require_allowed_channel(click.interaction)
            table = await open_in_thread(click.interaction, table)
    table.require(Phase.LOBBY, Phase.PLAYING)
    await turn_page(click.interaction, wording.opened_in(table.channel_id))


COMMANDS: Commands = []
ACTIONS = {"thread": Action(thread, reaches_server=True)}
