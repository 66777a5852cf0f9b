"""The ways in which a request to Discord fails, sorted by what can be done about them."""

import logging
from enum import Enum, auto
from textwrap import shorten

import aiohttp
import discord

from bot.chat.api.outage import Blocked
from bot.store.database import StoreError

LONGEST_TEXT = 300  # of an error, in the log


class Unavailable(Exception):
    """Discord has lost touch with a server for now, so nothing in it can be judged."""


_FROM_DISCORD = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, Unavailable)
# OSError covers TimeoutError.
REQUEST_ERRORS = (*_FROM_DISCORD, OSError)
# Those that can only have come from the network, for code that does other things too.
DISCORD_ERRORS = (*_FROM_DISCORD, TimeoutError, ConnectionError)


class Fault(Enum):
    PASSING = auto()  # try again later
    TOKEN_DEAD = auto()
    MESSAGE_LOST = auto()  # deleted, or beyond editing: post it anew
    CHANNEL_GONE = auto()
    THREAD_LOCKED = auto()
    FORBIDDEN = auto()
    UPLOAD_REFUSED = auto()
    TEXT_REFUSED = auto()
    REFUSED = auto()  # for a reason that we do not know
    REJECTED = auto()  # our mistake: the same request would fail again


# From "JSON Error Codes" in Discord's documentation.
_BY_CODE = {
    10003: Fault.CHANNEL_GONE,
    10004: Fault.CHANNEL_GONE,  # its server is
    10008: Fault.MESSAGE_LOST,
    10013: Fault.FORBIDDEN,  # no such user
    10015: Fault.TOKEN_DEAD,
    10062: Fault.TOKEN_DEAD,
    20009: Fault.UPLOAD_REFUSED,  # explicit content
    20016: Fault.PASSING,  # slow mode
    20022: Fault.MESSAGE_LOST,  # too many edits of a published announcement
    20028: Fault.PASSING,  # too many writes in the channel
    20029: Fault.PASSING,  # or in the server
    20031: Fault.TEXT_REFUSED,  # words not allowed in a channel's name
    30015: Fault.UPLOAD_REFUSED,  # too many files
    30046: Fault.MESSAGE_LOST,  # too many edits of a message over an hour old
    40003: Fault.PASSING,  # DMs opened too fast
    40004: Fault.PASSING,  # sending is turned off for now
    40005: Fault.UPLOAD_REFUSED,  # too large
    40006: Fault.PASSING,  # the feature is turned off for now
    40043: Fault.PASSING,  # the interaction failed to send
    40058: Fault.FORBIDDEN,  # a forum takes no messages
    40062: Fault.PASSING,  # a service is rate limited
    40094: Fault.TOKEN_DEAD,  # its follow-ups are used up
    40333: Fault.PASSING,  # blocked by Cloudflare
    50001: Fault.FORBIDDEN,
    50005: Fault.MESSAGE_LOST,  # written by another account
    50007: Fault.FORBIDDEN,  # DMs closed
    50008: Fault.FORBIDDEN,  # not a text channel
    50009: Fault.FORBIDDEN,  # the channel's verification level
    50013: Fault.FORBIDDEN,
    50027: Fault.TOKEN_DEAD,
    50033: Fault.FORBIDDEN,  # no such recipient
    50035: Fault.REJECTED,
    50045: Fault.UPLOAD_REFUSED,  # too large
    50046: Fault.UPLOAD_REFUSED,  # invalid
    50083: Fault.MESSAGE_LOST,  # an archived thread, which a new message reopens
    50109: Fault.REJECTED,
    50110: Fault.UPLOAD_REFUSED,  # invalid
    50123: Fault.UPLOAD_REFUSED,  # its type
    50146: Fault.UPLOAD_REFUSED,  # lost on the way
    50278: Fault.FORBIDDEN,  # no server in common
    110001: Fault.PASSING,  # the application is not yet available
    130000: Fault.PASSING,  # overloaded
    160005: Fault.THREAD_LOCKED,
    160006: Fault.PASSING,  # too many active threads for an archived one to reopen
    160007: Fault.PASSING,  # the same, of announcement threads
    200000: Fault.TEXT_REFUSED,  # AutoMod
    200001: Fault.TEXT_REFUSED,  # AutoMod, of a title
    240000: Fault.TEXT_REFUSED,  # a harmful link
    400001: Fault.UPLOAD_REFUSED,  # the server's uploads are limited
}
_BY_STATUS = {
    401: Fault.TOKEN_DEAD,
    403: Fault.FORBIDDEN,
    407: Fault.PASSING,  # the host's proxy wants a password
    408: Fault.PASSING,
    413: Fault.UPLOAD_REFUSED,
    429: Fault.PASSING,
}
_MISSING_PERMISSION = 50013

CONTENTS_REFUSED = (Fault.UPLOAD_REFUSED, Fault.TEXT_REFUSED, Fault.REFUSED)


def fault_of(error: Exception) -> Fault:
    if not isinstance(error, discord.HTTPException):
        is_passing = isinstance(error, (*REQUEST_ERRORS, StoreError))
        return Fault.PASSING if is_passing else Fault.REJECTED
    if error.status >= 500:
        return Fault.PASSING
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, Fault.REFUSED)


def is_about_contents(error: discord.HTTPException) -> bool:
    """Whether a plainer message might be taken. A 403 can mean the upload, or the whole place."""
    fault = fault_of(error)
    if fault is Fault.FORBIDDEN:
        return error.code == _MISSING_PERMISSION or error.code not in _BY_CODE
    return fault in (*CONTENTS_REFUSED, Fault.REJECTED)


def counts_against_us(error: Exception) -> bool:
    """Whether it brings nearer the block that Discord puts on a host with many failed requests."""
    return isinstance(error, discord.HTTPException) and error.status in (401, 403)


def in_brief(error: Exception) -> str:
    """For the log. A network error's own text can hold a URL, and so an interaction's token."""
    is_safe = isinstance(error, discord.HTTPException | StoreError | Blocked)
    return shorten(str(error), LONGEST_TEXT) if is_safe else type(error).__name__


def never_arrived(error: Exception) -> bool:
    """Whether Discord has certainly not done what was asked."""
    if isinstance(error, Blocked):
        return not error.may_have_arrived
    return isinstance(error, discord.HTTPException) and error.status < 500


def log_level(error: Exception) -> int:
    """A block is logged once, and not for each request that meets it."""
    if isinstance(error, Blocked):
        return logging.DEBUG
    return logging.ERROR if fault_of(error) is Fault.REJECTED else logging.WARNING
