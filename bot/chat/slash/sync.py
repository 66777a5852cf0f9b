"""Registers the slash commands with Discord, but only when they have changed."""

import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import sha256
from typing import Any

from discord import app_commands

from bot.chat.api.faults import REQUEST_ERRORS
from bot.chat.api.mentions import remember_commands
from bot.chat.api.timeouts import once_unblocked, patiently, request_timeout
from bot.chat.slash.translator import Translator
from bot.store.games.messages import MessageStore

log = logging.getLogger(__name__)

RETRIES = 7  # half a minute, after which games go on without the new commands


async def sync_commands(
    tree: app_commands.CommandTree[Any], translator: Translator, store: MessageStore
) -> None:
    application_id = tree.client.application_id
    ours = [command.to_dict(tree) for command in tree.get_commands()]
    digest = sha256(json.dumps([ours, translator.digest()], sort_keys=True).encode()).hexdigest()
    if digest == await store.synced_digest(application_id):
        # Another program with this token may have replaced them since.
        theirs = await _ask(tree.fetch_commands)
        remember_commands(theirs)
        if {command.name for command in theirs} == {command["name"] for command in ours}:
            return
    await tree.set_translator(translator)
    remember_commands(await _ask(tree.sync))
    await store.remember_digest(application_id, digest)
    log.info("Registered %d slash commands", len(ours))


async def learn_commands(tree: app_commands.CommandTree[Any]) -> None:
    """For a process that leaves registering to another. It can do without, so it asks once."""
    with suppress(*REQUEST_ERRORS):
        async with request_timeout():
            remember_commands(await tree.fetch_commands())


async def _ask(
    call: Callable[[], Awaitable[list[app_commands.AppCommand]]],
) -> list[app_commands.AppCommand]:
    return await once_unblocked(lambda: patiently(call), retries=RETRIES)
