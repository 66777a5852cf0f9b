"""`/games`: someone's lobbies, invitations, games and nights, with what waits for them first."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.daily.deal import day_named
from bot.layout import Block, Button, Link, Page, lines, page, row
from bot.pages.controls.ids import AnywhereAction
from bot.pages.daily.actions import PlayDaily
from bot.pages.game.footer import hand_button
from bot.pages.lobby.alerts import stop_button
from bot.pages.night.listing import ListedNight, about_night, soonest_first
from bot.pages.night.plan import name_of
from bot.table.clocks.deadlines import wait_ends_at
from bot.table.model import Phase, Table
from bot.wording import Words
from bot.wording.markup import bold, channel, countdown, dotted, heading, small
from bot.wording.names import game_title

PER_PAGE = 10  # each takes three of a message's components

STATES = ("yours", "invited", "covered", "lobby", "theirs", "put-away")  # most urgent first


class ShowGames(AnywhereAction, name="games"):
    is_a_right = True
    first: int


@dataclass(frozen=True)
class Listing:
    table: Table
    url: str  # of the table's message
    hand_url: str | None  # of their hand in their DMs
    is_here: bool  # in the channel where they asked; for a daily deal, in the server


def games_page(
    words: Words,
    user_id: int,
    listings: Sequence[Listing],
    nights: Sequence[ListedNight],
    alerts: Sequence[int],
    first: int,
) -> Page:
    """`alerts` are the channels where they have pressed Notify me."""
    tables = sorted(listings, key=lambda one: _urgency(one.table, user_id))
    live = [one for one in tables if one.table.is_live]
    ordered: list[Listing | ListedNight] = [
        *live,
        *sorted(nights, key=soonest_first),
        *tables[len(live) :],
    ]
    first = min(first, max(0, len(ordered) - 1)) // PER_PAGE * PER_PAGE
    blocks: list[Block] = []
    for one in ordered[first : first + PER_PAGE]:
        if isinstance(one, Listing):
            blocks += [_about(words, one.table, user_id), row(_way_in(words, one))]
        else:
            blocks += _night_entry(words, one)
    back, more = first - PER_PAGE, first + PER_PAGE
    channels = words.listed(map(channel, alerts))
    return page(
        heading(words.say("games-heading")) if ordered else words.say("games-none"),
        *blocks,
        small(words.say("games-alerts", channels=channels)) if alerts else None,
        row(
            Button(words.say("games-back"), ShowGames(back).id()) if first else None,
            Button(words.say("games-more"), ShowGames(more).id()) if ordered[more:] else None,
            stop_button(words) if alerts else None,
        ),
    )


def _night_entry(words: Words, listed: ListedNight) -> list[Block]:
    title = dotted(bold(name_of(words, listed.night)), channel(listed.night.channel_id))
    way_in = Link(words.say("night-button-open"), listed.url)
    return [lines(title, about_night(words, listed.night)), row(way_in)]


def _standing(table: Table, user_id: int) -> tuple[str, float | None]:
    """One of `STATES`, and its deadline."""
    at = table.seat_of(user_id)
    assert at is not None
    if table.is_daily:
        return "yours", table.private_until
    if table.phase is Phase.PUT_AWAY:
        return "put-away", wait_ends_at(table)
    if until := table.seats[at].invited_until:
        return "invited", until
    if table.phase is Phase.LOBBY:
        return "lobby", wait_ends_at(table)
    if not table.seats[at].is_present:
        return "covered", None
    state = "yours" if table.may_move(at) else "theirs"
    return state, wait_ends_at(table, at) if table.awaited else None


def _urgency(table: Table, user_id: int) -> tuple[int, float]:
    state, until = _standing(table, user_id)
    return STATES.index(state), until or math.inf


def _about(words: Words, table: Table, user_id: int) -> str:
    state, until = _standing(table, user_id)
    where = channel(table.channel_id) if table.server_id else None
    ends = words.say("games-ends", when=countdown(until)) if until else None
    game = game_title(words, table.game)
    title = bold(words.say("daily-heading", game=game) if table.is_daily else game)
    return lines(dotted(title, where), dotted(words.say(f"games-state.{state}"), ends))


def _way_in(words: Words, listing: Listing) -> Button | Link:
    """A table's buttons work only in its own channel, and a link works from anywhere."""
    table = listing.table
    if day := day_named(table.tag):
        play = words.say("daily-button-play")
        return Button(play, PlayDaily(day).id()) if listing.is_here else Link(play, listing.url)
    if table.phase is Phase.PLAYING and table.has_private_hands:
        if listing.is_here:
            return hand_button(words, table)
        if listing.hand_url:
            return Link(words.say("button-my-hand"), listing.hand_url)
    return Link(words.say("button-to-table"), listing.url)
