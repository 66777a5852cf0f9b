"""The question before someone is forgotten."""

from bot.layout import Button, Page, Style, page, row
from bot.pages.ids import action_id
from bot.wording import privacy as wording


def confirm_forgetting_page(user_id: int) -> Page:
    return page(
        wording.QUESTION,
        row(
            Button(wording.KEEP, action_id(None, "keep-me")),
            Button(wording.ERASE, action_id(None, "forget-me", user_id), Style.DANGER),
        ),
    )
