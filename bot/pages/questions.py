"""Ephemeral questions, each answered with one tap."""

from bot.layout import Button, Page, Style, page, row, rows
from bot.pages.controls.actions import ForgetMe, GiveSeatToAi, KeepMe, ResumeHere, TakeSeat
from bot.table.model import Table
from bot.table.refusal import Refusal, Why
from bot.wording import Words
from bot.wording.markup import dotted
from bot.wording.names import game_title, seat_names

MOST_GAMES = 10


def which_seat(words: Words, table: Table, seats: list[int]) -> Page:
    names, buttons = seat_names(words, table), []
    for at in seats:
        score = words.say(f"{table.game.id}-score", count=table.dealt.scores[at])
        buttons.append(Button(dotted(names[at], score), TakeSeat(at).id(table), Style.MAIN))
    return page(words.say("question-which-seat"), *rows(buttons, 1))


def which_absentee(words: Words, table: Table) -> Page:
    buttons = [
        Button(name, GiveSeatToAi(seat.person.id).id(table), Style.DANGER)
        for seat, name in zip(table.seats, seat_names(words, table), strict=True)
        if seat.person and not seat.is_present
    ]
    if not buttons:
        raise Refusal(Why.NOT_AWAY)
    return page(words.say("question-which-absentee"), *rows(buttons, 1))


def which_game(words: Words, tables: list[Table]) -> Page:
    buttons = []
    for table in tables[:MOST_GAMES]:
        title, hand = game_title(words, table.game), table.dealt.hand_number
        label = words.say("question-which-game.answer", game=title, number=hand)
        buttons.append(Button(label, ResumeHere().id(table), Style.MAIN))
    return page(words.say("question-which-game"), *rows(buttons, 1))


def confirm_forgetting_page(words: Words, user_id: int) -> Page:
    return page(
        words.say("forget-question"),
        row(
            Button(words.say("forget-keep"), KeepMe().id()),
            Button(words.say("forget-erase"), ForgetMe(user_id).id(), Style.DANGER),
        ),
    )
