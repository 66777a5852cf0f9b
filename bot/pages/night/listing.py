"""Nights as `/tables` and `/games` list them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.layout import Page, lines
from bot.night.model import Night
from bot.pages.night.plan import own_name
from bot.wording import Words
from bot.wording.markup import channel, date_and_time, dotted, heading, small

LONGEST_TEXT = 3900  # of a message, with room for the line that counts the rest


@dataclass(frozen=True)
class ListedNight:
    night: Night
    url: str  # of its message


def soonest_first(listed: ListedNight) -> float:
    return 0 if listed.night.is_under_way else listed.night.starts_at or 1


def about_night(words: Words, night: Night) -> str:
    if night.is_under_way:
        return words.say("night-under-way")
    return dotted(
        date_and_time(night.starts_at) if night.starts_at else None,
        words.say("night-weekly") if night.weekly else None,
        words.say("night-signed-up", count=len(night.playing)),
    )


def with_nights(words: Words, page: Page, nights: Sequence[ListedNight]) -> Page:
    """Below the first text of a list of lobbies, as many as there is room for."""
    if not nights:
        return page
    room = LONGEST_TEXT - sum(len(block) for block in page.blocks if isinstance(block, str))
    listed = [heading(words.say("nights-heading"))]
    for at, one in enumerate(sorted(nights, key=soonest_first)):
        where = f"[{words.say('night-title')}]({one.url}) {channel(one.night.channel_id)}"
        line = f"- {dotted(own_name(one.night), where, about_night(words, one.night))}"
        if len(lines(*listed, line)) > room:
            listed.append(small(words.say("lobbies-more", count=len(nights) - at)))
            break
        listed.append(line)
    names = (*page.names, *(one.night.plan.name for one in nights))
    return replace(page, blocks=(page.blocks[0], lines(*listed), *page.blocks[1:]), names=names)
