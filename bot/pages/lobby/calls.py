"""Call for players: the button, the message that pings, and taking the role or giving it up."""

from bot.layout import Button, Link, Page, Style, page, row
from bot.pages.controls.actions import Join
from bot.pages.controls.ids import Action, TableAction
from bot.table.model import Table
from bot.table.seats.calls import can_call, free_seats, is_calling
from bot.wording import Words
from bot.wording.markup import channel, mention
from bot.wording.names import game_title


class CallForPlayers(TableAction, name="call-players"):
    posts = True


class TakeCallRole(Action, name="ping-me"): ...


class DropCallRole(Action, name="stop-pinging"):
    is_a_right = True


def call_button(words: Words, table: Table) -> Button | None:
    if not can_call(table):
        return None
    return Button(words.say("button-call"), CallForPlayers().id(table))


def role_button(words: Words, *, has_role: bool) -> Button:
    if has_role:
        return Button(words.say("button-stop-pinging"), DropCallRole().id())
    return Button(words.say("button-ping-me"), TakeCallRole().id())


def players_wanted_page(words: Words, table: Table, url: str) -> Page | None:
    """Join works only in the table's own channel, so from anywhere else a link leads there."""
    if not is_calling(table):
        return None
    text = words.say(
        "call",
        role=table.call_role,
        game=game_title(words, table.game),
        host=mention(table.host_id),
        channel=channel(table.channel_id),
        seats=words.say("lobbies-open-seats", count=free_seats(table)),
    )
    way_in = (
        Button(words.say("button-join"), Join().id(table), Style.MAIN)
        if table.call_channel == table.channel_id
        else Link(words.say("button-to-table"), url)
    )
    switches = (role_button(words, has_role=one) for one in (False, True))
    return page(text, row(way_in, *switches), pinged_role=table.call_role)


def own_role_page(words: Words, role_id: int, *, has_role: bool) -> Page:
    text = words.say("call-role-taken" if has_role else "call-role-dropped", role=role_id)
    return page(text, row(role_button(words, has_role=has_role)))
