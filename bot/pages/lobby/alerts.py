"""Notify me: the button, the panel that it opens, and the notices that it leads to."""

from collections.abc import Sequence

from bot.layout import Button, Entry, Link, Menu, Page, Row, lines, page, row
from bot.pages.controls.ids import Action, AnywhereAction
from bot.pages.personal.quiet_hours import QUIET_OPTIONS, hours_line
from bot.table.model import Table
from bot.table.preferences.alert import DAILY_CAPS, Alert
from bot.table.preferences.profile import Profile
from bot.wording import Words
from bot.wording.markup import bold, channel, link_to, mention, small
from bot.wording.names import game_title
from rules import Game


class NotifyMe(Action, name="notify-me"): ...


class StopNotifying(AnywhereAction, name="stop-notifying"):
    is_a_right = True
    channel_id: int | None = None  # None for every one that `/games` lists


class AlertAction(Action):
    """It names a channel, so that it works from a notice in a DM too."""

    channel_id: int


class ShowAlert(AlertAction, name="alert"): ...


class PickAlertGames(AlertAction, name="alert-games"):
    control: str = ""  # keeps the button's id apart from the menu's


class PickAlertCap(AlertAction, name="alert-cap"): ...


class TypeAlertQuiet(AlertAction, name="alert-type-quiet"):
    opens_form = True
    option: str


class SetAlertQuiet(AlertAction, name="alert-quiet"):
    option: str


def notify_button(words: Words, table: Table | None = None) -> Button | None:
    if table and (table.tag or not table.guild_id):
        return None
    return Button(words.say("alert-button"), NotifyMe().id())


def stop_button(words: Words, channel_id: int | None = None) -> Button:
    return Button(words.say("alert-stop"), StopNotifying(channel_id).id())


def alert_panel(words: Words, alert: Alert, profile: Profile, games: Sequence[Game]) -> Page:
    """`games` are those that can be played in its server."""
    at, titles = alert.channel_id, {game.id: game_title(words, game) for game in games}
    entries = tuple(Entry(title, one, one in alert.games) for one, title in titles.items())
    caps = tuple(
        Entry(words.say("alert-cap", count=one), str(one), one == profile.alerts_a_day)
        for one in DAILY_CAPS
    )
    any_game = Button(words.say("alert-any-game"), PickAlertGames(at, "any").id())
    return page(
        _promise(words, alert, [bold(one.label) for one in entries if one.chosen]),
        Menu(words.say("alert-pick-games"), PickAlertGames(at).id(), entries, takes_several=True),
        Menu(words.say("alert-pick-cap"), PickAlertCap(at).id(), caps),
        _quiet_lines(words, profile),
        _quiet_buttons(words, profile, at),
        row(stop_button(words, at), any_game if alert.games else None),
    )


def stopped_alert_page(words: Words, alerts: Sequence[int]) -> Page:
    """`alerts` are the channels on which they are still waiting."""
    if not alerts:
        return page(words.say("alert-stopped"))
    others = words.say("games-alerts", channels=words.listed(map(channel, alerts)))
    stop_all = Button(words.say("alert-stop-all"), StopNotifying().id())
    return page(lines(words.say("alert-stopped-here"), others), row(stop_all))


def alert_page(
    words: Words, table: Table, user_ids: Sequence[int], channel_id: int, *, is_standing: bool
) -> Page:
    """`channel_id` is the one that they are waiting on."""
    text = words.say(
        "alert",
        people=words.listed(map(mention, user_ids)),
        game=game_title(words, table.game),
        channel=channel(table.channel_id),
    )
    way_in = Link(words.say("button-to-table"), link_to(table.guild_id, table.channel_id))
    change = Button(words.say("alert-change"), ShowAlert(channel_id).id())
    controls = (change, stop_button(words, channel_id)) if is_standing else ()
    return page(text, row(way_in, *controls), pings=user_ids)


def _promise(words: Words, alert: Alert, titles: Sequence[str]) -> str:
    where = channel(alert.channel_id)
    if not alert.games:
        return words.say("alert-promised", channel=where)
    if not titles:
        return words.say("alert-games-gone")
    return words.say("alert-promised-games", channel=where, games=words.either(titles))


def _quiet_lines(words: Words, profile: Profile) -> str:
    if profile.quiet_hours is None:
        return small(words.say("alert-about-quiet"))
    return lines(
        hours_line(words, profile.quiet_hours),
        None if profile.time_zone else words.say("quiet-needs-zone"),
    )


def _quiet_buttons(words: Words, profile: Profile, channel_id: int) -> Row:
    hours, zone = (
        Button(words.say(f"quiet-form-{one}"), TypeAlertQuiet(channel_id, one).id())
        for one in QUIET_OPTIONS
    )
    clear = Button(words.say("quiet-clear"), SetAlertQuiet(channel_id, "quiet_hours").id())
    return row(hours, zone, clear) if profile.quiet_hours else row(hours)
