"""The last page of a private table, which comes from whatever arranged it."""

from collections.abc import Awaitable, Callable

from bot.layout import Page
from bot.pages.fallbacks import LeftOut, only_controls
from bot.table.model import Table
from bot.wording import Words

# Its text must say all that its picture does. It takes the place of the game's own ending,
# which would lay the deal open.
Epilogue = Callable[[Words, Table], Awaitable[Page]]


def as_allowed(words: Words, page: Page, left_out: LeftOut, *, can_draw: bool) -> Page:
    if left_out.text:
        return only_controls(words, page)
    return page if can_draw and not left_out.uploads else page.without_picture()
