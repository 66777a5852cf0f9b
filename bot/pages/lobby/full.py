"""For someone who finds every seat taken: what they can do all the same."""

from enum import Enum, auto

from bot.layout import Button, Page, Style, page, row
from bot.pages.controls.actions import Watch
from bot.pages.night.actions import NightForAll
from bot.table.model import Table
from bot.wording import Words
from bot.wording.markup import sentences


class NightOffer(Enum):
    NONE = auto()
    HERE = auto()
    OUTSIDE_THREAD = auto()  # a night makes threads of its own, so it begins in the channel


def full_page(words: Words, table: Table, user_id: int, night: NightOffer) -> Page:
    can_watch = table.seat_of(user_id) is None
    said = [words.say("full-table", count=len(table.seats))]
    if can_watch:
        said.append(words.say("full-watch"))
    match night:
        case NightOffer.HERE:
            said.append(words.say("full-night"))
        case NightOffer.OUTSIDE_THREAD:
            said.append(words.say("full-night-outside-thread"))
        case NightOffer.NONE:
            said.append(words.say("full-another-table"))
    watch = Button(words.say("button-watch"), Watch().id(table), Style.MAIN)
    hold = Button(words.say("full-button-night"), NightForAll().id(table))
    return page(
        sentences(said),
        row(watch if can_watch else None, hold if night is NightOffer.HERE else None),
    )
