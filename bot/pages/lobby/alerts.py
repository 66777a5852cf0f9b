"""Notify me: the button, its answer, and the one message that it leads to."""

from collections.abc import Sequence

from bot.layout import Button, Link, Page, page, row
from bot.pages.controls.ids import Action, AnywhereAction
from bot.table.model import Table
from bot.wording import Words
from bot.wording.markup import channel, link_to, mention
from bot.wording.names import game_title


class NotifyMe(Action, name="notify-me"): ...


class StopNotifying(AnywhereAction, name="stop-notifying"):
    is_a_right = True
    channel_id: int | None = None  # None for every one that `/games` lists


def notify_button(words: Words, table: Table | None = None) -> Button | None:
    if table and (table.tag or not table.guild_id):
        return None
    return Button(words.say("alert-button"), NotifyMe().id())


def stop_button(words: Words, channel_id: int | None = None) -> Button:
    return Button(words.say("alert-stop"), StopNotifying(channel_id).id())


def promise_page(words: Words, channel_id: int, until: float) -> Page:
    text = words.say("alert-promised", channel=channel(channel_id), until=f"<t:{round(until)}:D>")
    return page(text, row(stop_button(words, channel_id)))


def alert_page(words: Words, table: Table, user_ids: Sequence[int]) -> Page:
    text = words.say(
        "alert",
        people=words.listed(map(mention, user_ids)),
        game=game_title(words, table.game),
        channel=channel(table.channel_id),
    )
    way_in = Link(words.say("button-to-table"), link_to(table.guild_id, table.channel_id))
    return page(text, row(way_in), pings=user_ids)
