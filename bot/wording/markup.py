"""Discord's markup, which is the same in every language."""

from collections.abc import Iterable

from bot.wording import Words

_WIDE_STOPS = tuple("\u3002\uff01\uff1f\uff09\u300d\u300f\uff1a\uff1b")


def mention(user_id: object) -> str:
    return f"<@{user_id}>"


def channel(channel_id: int) -> str:
    return f"<#{channel_id}>"


def channels(words: Words, channel_ids: Iterable[int]) -> str:
    """Any one of these."""
    return words.either(map(channel, channel_ids))


def countdown(moment: float) -> str:
    """Discord shows this as "in 2 minutes", and keeps it current."""
    return f"<t:{round(moment)}:R>"


def date_and_time(moment: float) -> str:
    """Each reader sees it in their own time zone."""
    return f"<t:{round(moment)}:f>"


def link_to(guild_id: int, *ids: int) -> str:
    """To a channel, or a message in it. A DM's server is 0."""
    return "/".join(map(str, ("https://discord.com/channels", guild_id or "@me", *ids)))


def bold(text: str) -> str:
    return f"**{text}**"


def sentences(parts: Iterable[str | None]) -> str:
    """One after another. Japanese and Chinese stops are wide, and take no space after them."""
    text = ""
    for part in filter(None, parts):
        is_spaced = text and not text.rstrip("*").endswith(_WIDE_STOPS)
        text += f" {part}" if is_spaced else part
    return text


def dotted(*parts: str | None) -> str:
    """The parts that are not empty, on one line."""
    return " · ".join(filter(None, parts))


def small(*details: str | None) -> str:
    """One quiet line, or nothing."""
    return f"-# {dotted(*details)}" if any(details) else ""


def heading(title: str, *details: str | None) -> str:
    return f"### {title}\n{small(*details)}" if any(details) else f"### {title}"
