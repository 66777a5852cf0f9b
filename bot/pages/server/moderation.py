"""What moderators see: who may do what in their server, and the question before a reset."""

from collections.abc import Collection

from bot.layout import Button, Page, RolePicker, Style, lines, page, row
from bot.pages.controls.actions import (
    KeepLeaderboard,
    ResetLeaderboard,
    SetNicknames,
    SetOrganisers,
)
from bot.pages.server.settings import settings_top
from bot.table.preferences.house_rules import HouseRules
from bot.wording import Words
from bot.wording.markup import heading, mention
from bot.wording.names import game_title
from rules import Game

MOST_NAMED = 80  # of those who are barred


def people_page(
    words: Words, rules: HouseRules, barred: Collection[int], *, is_manager: bool
) -> Page:
    """A section of `/settings`. Other moderators get it alone, and cannot name the role."""
    role, is_on = rules.organiser_role, rules.nicknames_only
    nicknames = Button(
        words.say("people-nicknames", is_on=is_on),
        SetNicknames("off" if is_on else "on").id(),
        Style.GO if is_on else Style.PLAIN,
    )
    picker = RolePicker(words.say("people-pick-role"), SetOrganisers().id(), role)
    alone = [heading(words.say("settings-section-people"))]
    return page(
        *(settings_top(words, "people") if is_manager else alone),
        words.say("people-organisers" if role else "people-no-organisers", role=role),
        picker if is_manager else None,
        words.say("people-about-nicknames"),
        row(nicknames),
        lines(words.say("people-commands"), _barred_line(words, barred)),
    )


def confirm_reset_page(words: Words, game: Game | None) -> Page:
    """Of one game's leaderboard, or without a game, of them all."""
    question = (
        words.say("reset-one", game=game_title(words, game)) if game else words.say("reset-all")
    )
    reset = ResetLeaderboard(game.id if game else "")
    return page(
        lines(heading(question), words.say("reset-about")),
        row(
            Button(words.say("reset-confirm"), reset.id(), Style.DANGER),
            Button(words.say("reset-cancel"), KeepLeaderboard().id()),
        ),
    )


def _barred_line(words: Words, barred: Collection[int]) -> str:
    if not barred:
        return ""
    names = [mention(user_id) for user_id in sorted(barred)[:MOST_NAMED]]
    return words.say("people-barred", count=len(barred), names=words.listed(names))
