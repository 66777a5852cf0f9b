"""The ways in which a request to Discord fails, sorted by what can be done about them."""

from enum import Enum, auto

import aiohttp
import discord

from bot.store.database import StoreError

# OSError covers TimeoutError.
REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class Fault(Enum):
    PASSING = auto()  # try again later
    TOKEN_DEAD = auto()
    MESSAGE_LOST = auto()  # deleted, or beyond editing: post it anew
    CHANNEL_GONE = auto()
    THREAD_LOCKED = auto()
    FORBIDDEN = auto()
    REJECTED = auto()  # our mistake: the same request would fail again


_BY_CODE = {
    10003: Fault.CHANNEL_GONE,
    10004: Fault.CHANNEL_GONE,  # its server is
    10008: Fault.MESSAGE_LOST,
    10015: Fault.TOKEN_DEAD,
    10062: Fault.TOKEN_DEAD,
    30046: Fault.MESSAGE_LOST,  # too many edits of a message over an hour old
    40003: Fault.PASSING,  # DMs opened too fast
    50001: Fault.FORBIDDEN,
    50007: Fault.FORBIDDEN,  # DMs closed
    50013: Fault.FORBIDDEN,
    50027: Fault.TOKEN_DEAD,
    50083: Fault.MESSAGE_LOST,  # an archived thread, which a new message reopens
    50278: Fault.FORBIDDEN,  # no server in common
    160005: Fault.THREAD_LOCKED,
}


def fault_of(error: Exception) -> Fault:
    if not isinstance(error, discord.HTTPException):
        is_passing = isinstance(error, (*REQUEST_ERRORS, StoreError))
        return Fault.PASSING if is_passing else Fault.REJECTED
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status == 429 or error.status >= 500:
        return Fault.PASSING
    return Fault.FORBIDDEN if error.status == 403 else Fault.REJECTED


def in_brief(error: Exception) -> str:
    """For the log. A network error's own text can hold a URL, and so an interaction's token."""
    is_safe = isinstance(error, discord.HTTPException | StoreError)
    return str(error) if is_safe else type(error).__name__
