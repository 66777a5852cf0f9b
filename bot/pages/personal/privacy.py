"""The question before someone is forgotten."""

from bot.layout import Button, Page, Style, page, row
from bot.pages.controls.actions import ForgetMe, KeepMe
from bot.wording import Words


def confirm_forgetting_page(words: Words, user_id: int) -> Page:
    return page(
        words.say("forget-question"),
        row(
            Button(words.say("forget-keep"), KeepMe().id()),
            Button(words.say("forget-erase"), ForgetMe(user_id).id(), Style.DANGER),
        ),
    )
