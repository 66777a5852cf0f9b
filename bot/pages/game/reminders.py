"""The messages that fetch a player. Each is there only while it is true."""

from bot.layout import Button, Link, Page, Row, Style, lines, page, row
from bot.pages.controls.actions import KeepOut, LetIn
from bot.pages.game.footer import come_back_button, hand_button
from bot.table.clocks.deadlines import turn_ends_at
from bot.table.model import Phase, Reminder, Table
from bot.table.seats.joining import decider, open_requests
from bot.table.seats.seating import cover
from bot.wording import Words
from bot.wording.markup import channel, countdown, date_and_time, mention
from bot.wording.names import escaped, game_title, person_name, seat_names


def notice_page(words: Words, table: Table, user_id: int, url: str, *, by_dm: bool) -> Page | None:
    at = table.seat_of(user_id)
    if not table.may_move(at) or table.clock_of(at).reminded is not Reminder.NOTICE:
        return None
    text = words.say("reminder-notice", player=mention(user_id), game=game_title(words, table.game))
    return _fetching(words, table, user_id, text, url, by_dm=by_dm)


def warning_page(words: Words, table: Table, user_id: int, url: str, *, by_dm: bool) -> Page | None:
    """The one warning, which turns into the way back once an AI covers the seat."""
    at, player = table.seat_of(user_id), mention(user_id)
    if at is None or table.phase is not Phase.PLAYING:
        return None
    if not table.seats[at].is_present:
        text = words.say("reminder-covered", player=player, game=game_title(words, table.game))
        return page(text, row(come_back_button(words, table)), plain=True)
    if not table.may_move(at) or table.clock_of(at).reminded is not Reminder.WARNING:
        return None
    if table.is_slow:
        return _slow_notice(words, table, user_id, url, by_dm=by_dm)
    text = words.say(
        "reminder-ai-steps-in" if cover(table, 0, at).is_live else "reminder-put-away",
        player=player,
        game=game_title(words, table.game),
        when=countdown(turn_ends_at(table, at)),
    )
    return _fetching(words, table, user_id, text, url, by_dm=by_dm)


def _slow_notice(words: Words, table: Table, user_id: int, url: str, *, by_dm: bool) -> Page:
    """It may be read hours later, far from the table, so it always has the link."""
    ends_at = turn_ends_at(table, table.seat_of(user_id))
    text = words.say(
        "slow-notice",
        player=mention(user_id),
        game=game_title(words, table.game),
        date=date_and_time(ends_at),
        when=countdown(ends_at),
    )
    hand = hand_button(words, table) if table.pace.has_secret_hand and not by_dm else None
    link = Link(words.say("button-to-table"), url)
    return page(lines(text, _where(words, table)), row(hand, link), pings=[user_id])


def _fetching(
    words: Words, table: Table, user_id: int, text: str, url: str, *, by_dm: bool
) -> Page:
    way_in = _way_in(words, table, url, by_dm=by_dm)
    return page(lines(text, _where(words, table)), way_in, pings=[user_id])


def _where(words: Words, table: Table) -> str | None:
    if not table.guild_id:
        return None
    return words.say("reminder-where", channel=channel(table.channel_id))


def _way_in(words: Words, table: Table, url: str, *, by_dm: bool) -> Row:
    if not table.has_private_hands:
        return row(Link(words.say("button-to-table"), url))
    return () if by_dm else row(hand_button(words, table))


def request_page(words: Words, table: Table, user_id: int) -> Page | None:
    """The question to a player when someone asks to join their game. It pings nobody."""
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
