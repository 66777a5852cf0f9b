"""A night's own name on its threads and its event, which a server's filters may refuse."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.chat.api.faults import Fault, fault_of

T = TypeVar("T")

_MAY_BE_THE_NAME = (Fault.TEXT_REFUSED, Fault.REFUSED, Fault.REJECTED)


async def named_if_allowed(request: Callable[[str], Awaitable[T]], name: str) -> T:
    """If Discord refuses it with the name, the request is made again with an empty one."""
    try:
        return await request(name)
    except discord.HTTPException as error:
        if not name or fault_of(error) not in _MAY_BE_THE_NAME:
            raise
    return await request("")
