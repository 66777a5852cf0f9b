"""The question to a player when someone asks to join their game. It pings nobody."""

from bot.layout import Button, Page, Style, page, row
from bot.pages.controls.actions import KeepOut, LetIn
from bot.table.model import Table
from bot.table.seats.joining import decider, open_requests
from bot.wording import Words
from bot.wording.markup import mention
from bot.wording.names import escaped, game_title, person_name, seat_names


def request_page(words: Words, table: Table, user_id: int) -> Page | None:
    requests = [one for one in open_requests(table) if decider(table, one.seat) == user_id]
    if not requests:
        return None
    guest = requests[0].person
    return page(
        words.say(
            "joining-question",
            player=mention(user_id),
            name=escaped(person_name(words, guest, table)),
            seat=escaped(seat_names(words, table)[requests[0].seat]),
            game=game_title(words, table.game),
        ),
        row(
            Button(words.say("button-accept"), LetIn(guest.id).id(table), Style.GO),
            Button(words.say("button-decline"), KeepOut(guest.id).id(table)),
        ),
    )
