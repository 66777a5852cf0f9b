"""A failed request in words that can be published: what Discord said, and what to do about it."""

import discord

from bot.chat.api.faults import Fault, fault_of
from bot.chat.api.outage import Blocked
from bot.chat.api.proxy import ProxyError

LONGEST_QUOTE = 400

_REPORT = "Please report this, with all these lines."
_BY_FAULT = {
    Fault.PASSING: "That may pass. Try again in a few minutes.",
    Fault.TOKEN_DEAD: "The token was reset. Run: cardnight setup",
    Fault.MESSAGE_LOST: "Someone removed the message, perhaps another bot. Tell it to spare ours.",
    Fault.CHANNEL_GONE: "The channel was deleted. Try another.",
    Fault.THREAD_LOCKED: "Unlock the thread, or try another channel.",
    Fault.FORBIDDEN: (
        "In the channel's permissions, allow the bot View Channel, Send Messages, Attach Files, "
        "Create Public Threads and Send Messages in Threads."
    ),
    Fault.UPLOAD_REFUSED: (
        "Games go on in text when a picture is refused. Look at the server's Safety Setup, "
        "which can filter or limit uploads."
    ),
    Fault.TEXT_REFUSED: "Exempt the bot's role from that rule in the server's AutoMod settings.",
    Fault.REJECTED: f"That is a mistake of Card Night's. {_REPORT}",
}
_TOO_MANY_THREADS = (160006, 160007)


def explain(error: Exception) -> str:
    if isinstance(error, ProxyError):
        return "The proxy failed. For the reason, run: cardnight doctor"  # that names its address
    return f"{_what_came(error)}\n{_cure(error)}"


def _what_came(error: Exception) -> str:
    if isinstance(error, discord.RateLimited):
        return f"Discord asks for a wait of {error.retry_after:.0f} seconds."
    if isinstance(error, Blocked):
        return f"Discord is out of reach: {error}."
    if not isinstance(error, discord.HTTPException):
        return f"No answer came ({type(error).__name__})."
    if not error.code:  # the text may then be a proxy's page, with this machine's address in it
        return f"Discord answered {error.status}."
    return f"Discord answered {error.status}, code {error.code}: {error.text[:LONGEST_QUOTE]}"


def _cure(error: Exception) -> str:
    if isinstance(error, discord.HTTPException) and error.code in _TOO_MANY_THREADS:
        return "The server has too many open threads. Close some."
    return _BY_FAULT.get(fault_of(error), _REPORT)
