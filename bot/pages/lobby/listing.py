"""`/tables`: a server's lobbies, and its games under way that have a seat to take."""

from collections.abc import Sequence

from bot.layout import Page, lines, page, row
from bot.pages.lobby.alerts import notify_button
from bot.pages.lobby.calls import role_button
from bot.table.model import Table
from bot.table.seats.calls import free_seats
from bot.table.seats.joining import needs_consent, seats_on_offer
from bot.table.seats.lobby import grows_to
from bot.wording import Words
from bot.wording.markup import channel, dotted, heading, mention, small
from bot.wording.names import game_title

MOST_LOBBIES = 15
MOST_GAMES = 10


def lobbies_page(
    words: Words,
    user_id: int,
    lobbies: Sequence[Table],
    under_way: Sequence[Table],
    role_id: int,
    *,
    has_role: bool,
) -> Page:
    """`role_id` is that of the role which calls for players ping, or 0."""
    games = sorted(under_way, key=lambda table: _must_ask(table, user_id))
    open_lobbies = [_lobby(words, table) for table in lobbies[:MOST_LOBBIES]]
    joinable = [_game(words, table, user_id) for table in games[:MOST_GAMES]]
    return page(
        _section(words, words.say("lobbies-heading"), open_lobbies, len(lobbies))
        or words.say("lobbies-none"),
        lines(
            _section(words, words.say("under-way-heading"), joinable, len(games)),
            small(words.say("under-way-how")) if games else None,
        ),
        small(words.say("call-about-role", role=role_id)) if role_id else None,
        row(notify_button(words), role_button(words, has_role=has_role) if role_id else None),
    )


def _section(words: Words, title: str, listed: Sequence[str], total: int) -> str:
    left_out = total - len(listed)
    more = small(words.say("lobbies-more", count=left_out)) if left_out else None
    return lines(heading(title), *(f"- {one}" for one in listed), more) if listed else ""


def _lobby(words: Words, table: Table) -> str:
    return dotted(_whose(words, table), _room(words, table))


def _room(words: Words, table: Table) -> str:
    if table.setup.invite_only:
        return words.say("lobbies-by-invitation")
    if not free_seats(table) and (most := grows_to(table)):
        return words.say("lobbies-grows", most=most)
    return words.say("lobbies-open-seats", count=free_seats(table))


def _game(words: Words, table: Table, user_id: int) -> str:
    return dotted(
        _whose(words, table),
        words.say("under-way-seats", count=len(seats_on_offer(table, user_id))),
        words.say("under-way-on-request") if _must_ask(table, user_id) else None,
    )


def _whose(words: Words, table: Table) -> str:
    game, where = game_title(words, table.game), channel(table.channel_id)
    return words.say("lobbies-one", game=game, channel=where, host=mention(table.host_id))


def _must_ask(table: Table, user_id: int) -> bool:
    return all(needs_consent(table, user_id, at) for at in seats_on_offer(table, user_id))
