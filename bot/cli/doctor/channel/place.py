"""The channel that the host named: finding it, and what the bot may do there."""

import re
from dataclasses import dataclass
from functools import partial

import discord

from bot.chat.api.faults import REQUEST_ERRORS, Fault, fault_of
from bot.chat.api.timeouts import patiently
from bot.chat.slash.installs import server_link
from bot.cli.failure import Failure

Channel = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread

_ID = r"([0-9]{15,20})"
_FORMS = (
    rf"#?{_ID}",
    rf"{_ID}-[0-9]+",  # as a message's id is copied with Shift held
    rf"(?:https?://)?(?:\w+\.)?discord(?:app)?\.com/channels/(?:[0-9]+|@me)/{_ID}(?:[/?#].*)?",
)
_HOW_TO_NAME = "Right-click or long-press a text channel, choose Copy Link, and give that."


@dataclass(frozen=True)
class Place:
    channel: Channel
    allowed: discord.Permissions | None  # None if Discord would not say

    @property
    def to_post(self) -> list[str]:
        is_thread = isinstance(self.channel, discord.Thread)
        return ["view_channel", "send_messages_in_threads" if is_thread else "send_messages"]

    @property
    def to_start_threads(self) -> list[str]:
        is_parent = isinstance(self.channel, discord.TextChannel)
        return ["create_public_threads", "send_messages_in_threads"] if is_parent else []

    def has(self, *permissions: str) -> bool:
        """True only if it is known to."""
        return self.allowed is not None and not self.lacks(*permissions)

    def lacks(self, *permissions: str) -> str:
        """Those that it is known to lack, as Discord's settings name them."""
        missing = (one for one in permissions if not getattr(self.allowed, one, True))
        return ", ".join(one.replace("_", " ").title().replace(" In ", " in ") for one in missing)


def read_channel_id(typed: str) -> int:
    """The error does not repeat what was typed, which may be a token that was still copied."""
    text = typed.strip().strip("\"'\\<>")
    for form in _FORMS:
        if (found := re.fullmatch(form, text, re.IGNORECASE)) and int(found[1]) < 2**63:
            return int(found[1])
    raise Failure(f"That is not a channel's id, link or <#mention>. {_HOW_TO_NAME}")


async def find_place(client: discord.Client, channel_id: int) -> Place:
    try:
        channel = await patiently(partial(client.fetch_channel, channel_id))
    except discord.InvalidData:
        raise Failure(f"No table can open in that kind of channel. {_HOW_TO_NAME}") from None
    except discord.HTTPException as error:
        if error.code and fault_of(error) is Fault.CHANNEL_GONE:
            raise Failure(
                f"No channel has that id. It may be a server's or a message's. {_HOW_TO_NAME}"
            ) from None
        if error.code and fault_of(error) is Fault.FORBIDDEN:
            raise Failure(
                "The bot cannot see that channel. Allow it View Channel there, or mention it in a "
                "private thread. If it is not in that server yet, add it:\n"
                + server_link(client.application_id or 0)
            ) from None
        raise
    usable = _usable(channel)
    return Place(usable, await _permissions(client, usable))


def _usable(channel: object) -> Channel:
    match channel:
        case discord.Thread() if channel.archived or channel.locked:
            wrong = "a thread that is closed or locked, and it is left that way"
        case discord.ForumChannel():
            wrong = "a forum, where only the posts take messages"
        case discord.CategoryChannel():
            wrong = "a category, which takes no messages"
        case _ if isinstance(channel, Channel):
            return channel
        case _:
            wrong = "a DM, and the check writes only in a server"
    raise Failure(f"That is {wrong}. {_HOW_TO_NAME}")


async def _permissions(client: discord.Client, channel: Channel) -> discord.Permissions | None:
    """Off the gateway nothing is cached, so the roles and the bot's own member are fetched."""
    assert client.user is not None
    ruling_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    try:
        guild = await patiently(partial(client.fetch_guild, channel.guild.id))
        me = await patiently(partial(guild.fetch_member, client.user.id))
        ruling = await patiently(partial(guild.fetch_channel, ruling_id))
    except REQUEST_ERRORS:
        return None
    assert not isinstance(ruling, discord.Thread)
    # A text channel's own answer drops Attach Files with Send Messages, but its threads keep it.
    return discord.abc.GuildChannel.permissions_for(ruling, me)
