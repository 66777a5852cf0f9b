"""The page of `/settings` where a manager names the role that Call for players pings."""

from enum import StrEnum

from bot.layout import Button, Page, RolePicker, lines, page, row
from bot.pages.controls.actions import ShowSettings
from bot.pages.controls.ids import Action, Who
from bot.table.seats.calls import GAP_MINUTES, MOST_A_DAY
from bot.wording import Words
from bot.wording.markup import heading, small


class ShowCallSettings(Action, name="house-calls", who=Who.MANAGER): ...


class SetCallRole(Action, name="house-call-role", who=Who.MANAGER):
    control: str = ""  # keeps the button's id apart from the menu's


class Giving(StrEnum):
    """Whether the bot gives the role to those who ask, or else what keeps it from that."""

    WORKS = "works"
    DOES_MORE = "does-more"  # than get its holders pinged
    BOT_CANNOT = "bot-cannot"
    MANAGER_COULD_NOT = "manager-could-not"


def call_settings_button(words: Words) -> Button:
    return Button(words.say("button-call"), ShowCallSettings().id())


def call_settings_page(words: Words, role_id: int, giving: Giving, *, can_ping: bool) -> Page:
    state = lines(
        words.say("call-settings-on", role=role_id),
        None if can_ping else words.say("refusal-call-cannot-ping", role=role_id),
    )
    turn_off = Button(words.say("call-settings-turn-off"), SetCallRole("none").id())
    return page(
        heading(words.say("button-call")),
        state if role_id else words.say("call-settings-off"),
        words.say(f"call-giving.{giving}") if role_id else None,
        RolePicker(words.say("call-settings-pick"), SetCallRole().id(), role_id),
        small(words.say("call-settings-limits", minutes=GAP_MINUTES, most=MOST_A_DAY)),
        row(Button(words.say("settings-done"), ShowSettings().id()), turn_off if role_id else None),
    )
