"""Private questions, each answered with one tap."""

from bot.layout import Button, Page, Style, page, rows
from bot.pages.ids import action_id
from bot.table.model import Table
from bot.table.refusal import Refusal, Why
from bot.wording import table as wording
from bot.wording.games import words_for
from bot.wording.names import seat_names

MOST_GAMES = 10


def which_seat(table: Table, seats: list[int]) -> Page:
    names, score = seat_names(table), words_for(table.game).score
    buttons = [
        Button(
            f"{names[at]} · {score(table.dealt.scores[at])}",
            action_id(table, "take", at),
            Style.MAIN,
        )
        for at in seats
    ]
    return page(wording.WHICH_SEAT, *rows(buttons, 1))


def which_absentee(table: Table) -> Page:
    buttons = [
        Button(name, action_id(table, "replace", seat.person.id), Style.DANGER)
        for seat, name in zip(table.seats, seat_names(table), strict=True)
        if seat.person and not seat.is_present
    ]
    if not buttons:
        raise Refusal(Why.NOT_AWAY)
    return page(wording.WHICH_ABSENTEE, *rows(buttons, 1))


def which_game(tables: list[Table]) -> Page:
    buttons = [
        Button(wording.resume_label(table), action_id(table, "resume-here"), Style.MAIN)
        for table in tables[:MOST_GAMES]
    ]
    return page(wording.WHICH_GAME, *rows(buttons, 1))
