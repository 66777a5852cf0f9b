"""The messages that fetch a player. Each is there only while it is true."""

from bot.games import controls_for
from bot.layout import Link, Page, Row, page, row
from bot.pages.game import come_back_button, hand_button
from bot.table.model import Phase, Reminder, Table
from bot.wording import labels
from bot.wording import table as wording


def notice_page(table: Table, user_id: int, url: str, *, by_dm: bool) -> Page | None:
    at = table.seat_of(user_id)
    if at is None or at != table.turn or table.reminded is not Reminder.NOTICE:
        return None
    text = wording.notice(table, user_id)
    return page(text, _way_in(table, url, by_dm=by_dm), pings=[user_id])


def warning_page(table: Table, user_id: int, url: str, *, by_dm: bool) -> Page | None:
    """The one warning, which turns into the way back once an AI covers the seat."""
    at = table.seat_of(user_id)
    if at is None or table.phase is not Phase.PLAYING:
        return None
    if not table.seats[at].is_present:
        return page(wording.covered(table, user_id), row(come_back_button(table)))
    if at != table.turn or table.reminded is not Reminder.WARNING:
        return None
    text = wording.warning(table, user_id)
    return page(text, _way_in(table, url, by_dm=by_dm), pings=[user_id])


def _way_in(table: Table, url: str, *, by_dm: bool) -> Row:
    if not controls_for(table.game).has_secret_hand:
        return row(Link(labels.TO_TABLE, url))
    return () if by_dm else row(hand_button(table))
