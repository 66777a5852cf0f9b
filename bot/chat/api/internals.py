"""Work that discord.py and aiohttp would do for every frame, and that nothing here needs."""

from typing import Any

import discord


def unread(webhook: discord.Webhook) -> discord.Webhook:
    """The same, but its edits return None. discord.py would build every component of the reply."""
    data: Any = {"id": webhook.id, "type": webhook.type.value, "token": webhook.token}
    return _Unread.from_state(data, webhook._state)  # type: ignore[arg-type]


class _Unread(discord.Webhook):
    __slots__ = ()

    def _create_message(self, *_: object, **__: object) -> None:
        return None
