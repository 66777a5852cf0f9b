"""What someone gets instead, when they have reached a limit."""

from bot.layout import Link, Page, page, row
from bot.wording import Words


def where_table_is(words: Words, url: str) -> Page:
    return page(words.say("limit-table-stays"), row(Link(words.say("button-to-table"), url)))
