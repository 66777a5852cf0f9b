"""Acknowledging an interaction, replying in private, and the one place errors become replies."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from enum import Enum, auto
from functools import wraps
from typing import Any, Concatenate, ParamSpec

import discord

from bot import metrics
from bot.chat.components import to_edit, to_send
from bot.chat.faults import REQUEST_ERRORS, in_brief
from bot.chat.house import House
from bot.chat.patience import patience
from bot.layout import Page, page
from bot.store.database import StoreError
from bot.table.refusal import Refusal
from bot.wording import refusals

log = logging.getLogger(__name__)

P = ParamSpec("P")
Command = Callable[Concatenate[discord.Interaction, P], Coroutine[Any, Any, None]]

ACKNOWLEDGE_SECONDS = 3


class Owed(Enum):
    """What a deferred command is still "thinking" about."""

    PRIVATE = auto()
    PUBLIC = auto()


def house_of(interaction: discord.Interaction) -> House:
    house: House = interaction.client.house  # type: ignore[attr-defined]
    return house


def privately(command: Command[P]) -> Command[P]:
    """Make a slash command acknowledge at once, and answer only the one who asked."""

    @wraps(command)
    async def run(interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        async with answering(interaction):
            house_of(interaction).throttle.spend(interaction.user.id)
            await acknowledge(interaction, Owed.PRIVATE)
            await command(interaction, *args, **kwargs)

    return run


@asynccontextmanager
async def answering(interaction: discord.Interaction) -> AsyncIterator[None]:
    interaction.extras["received"] = time.perf_counter()
    try:
        yield
    except Refusal as refusal:
        await reply(interaction, refusals.explain(refusal))
    except StoreError as error:
        log.warning("A request was refused, as the database failed: %s", error)
        await reply(interaction, refusals.NOT_SAVED)
    except Exception:
        table_id = interaction.extras.get("table", "unknown")
        log.exception("Table %s, channel %s: a request failed", table_id, interaction.channel_id)
        await reply(interaction, refusals.WENT_WRONG)


async def acknowledge(interaction: discord.Interaction, owed: Owed | None = None) -> None:
    """If this fails the request still goes ahead, since doing it twice would be harmless."""
    async with _trying(asyncio.timeout(ACKNOWLEDGE_SECONDS)):
        await interaction.response.defer(thinking=owed is not None, ephemeral=owed is Owed.PRIVATE)
        interaction.extras["owed"] = owed
        metrics.ACKNOWLEDGEMENT.observe(time.perf_counter() - interaction.extras["received"])


def hand_over(interaction: discord.Interaction) -> None:
    """A screen has taken on the deferred answer, so any further reply is a follow-up."""
    interaction.extras["owed"] = None


async def reply(interaction: discord.Interaction, answer: Page | str) -> None:
    """A new message that only this person sees."""
    answer, image = await _drawn(interaction, answer)
    owed = interaction.extras.pop("owed", None)
    async with _trying(patience()):
        if not interaction.response.is_done():
            await interaction.response.send_message(**to_send(answer, image), ephemeral=True)
        elif owed is Owed.PRIVATE:
            await interaction.edit_original_response(**to_edit(answer, image))
        elif owed is Owed.PUBLIC:
            # Until the public answer is complete, a follow-up would take its place.
            await interaction.edit_original_response(content="…")
            await interaction.followup.send(**to_send(answer, image), ephemeral=True)
            await interaction.delete_original_response()
        else:
            await interaction.followup.send(**to_send(answer, image), ephemeral=True)


async def turn_page(interaction: discord.Interaction, answer: Page | str) -> None:
    """Replace the private message that was pressed. A public one gets a private reply."""
    if not (interaction.message and interaction.message.flags.ephemeral):
        await reply(interaction, answer)
        return
    answer, image = await _drawn(interaction, answer)
    async with _trying(patience()):
        await interaction.edit_original_response(**to_edit(answer, image))


def can_attach(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files


async def _drawn(interaction: discord.Interaction, answer: Page | str) -> tuple[Page, bytes | None]:
    answer = page(answer) if isinstance(answer, str) else answer
    if answer.picture and can_attach(interaction):
        try:
            return answer, await house_of(interaction).easel.draw(answer.picture)
        except Exception:
            log.exception("A picture failed, so the reply is text")
    return answer.without_picture(), None


@asynccontextmanager
async def _trying(limit: AbstractAsyncContextManager[object]) -> AsyncIterator[None]:
    try:
        async with limit:
            yield
    except REQUEST_ERRORS as error:
        is_our_mistake = isinstance(error, discord.HTTPException) and error.code == 50035
        level = logging.ERROR if is_our_mistake else logging.WARNING
        log.log(level, "Could not answer an interaction: %s", in_brief(error))
