"""Registers the slash commands with Discord, but only when they have changed."""

import json
import logging
from hashlib import sha256
from typing import Any

from discord import app_commands

from bot.chat.timeouts import patiently
from bot.chat.translator import Translator
from bot.store.messages import MessageStore

log = logging.getLogger(__name__)


async def sync_commands(
    tree: app_commands.CommandTree[Any], translator: Translator, store: MessageStore
) -> None:
    application_id = tree.client.application_id
    ours = [command.to_dict(tree) for command in tree.get_commands()]
    digest = sha256(json.dumps([ours, translator.digest()], sort_keys=True).encode()).hexdigest()
    if digest == await store.synced_digest(application_id):
        # Another program with this token may have replaced them since.
        theirs = {command.name for command in await patiently(tree.fetch_commands)}
        if theirs == {command["name"] for command in ours}:
            return
    await tree.set_translator(translator)
    await patiently(tree.sync)
    await store.remember_digest(application_id, digest)
    log.info("Registered %d slash commands", len(ours))
