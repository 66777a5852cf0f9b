"""Finds every function in `bot.pages` that makes a page, and arguments to call it with.

A new page needs no entry here, unless it takes a kind of argument that no other does.
"""

import inspect
from dataclasses import replace
from importlib import import_module
from itertools import islice, product
from pkgutil import walk_packages
from random import Random
from typing import get_args, get_type_hints

import bot.pages
from bot.conformance.judging import fullest_review
from bot.layout import Link, Page, Picture, page
from bot.pages.fallbacks import NOTHING, LeftOut, NoUploads
from bot.pages.game.replay import Moment
from bot.pages.game.viewpoint import Viewpoint
from bot.pages.messages import Kind, MessageKey
from bot.pages.night.listing import ListedNight
from bot.pages.night.notices import REMINDED_AT_ONCE
from bot.pages.personal.my_games import Listing
from bot.pages.server.calls import Giving
from bot.table.model import Phase, Reminder, SeatRequest, Series, Win
from bot.table.preferences.alert import Alert
from bot.table.preferences.house_rules import HouseRules
from bot.table.preferences.profile import Profile
from bot.table.results.outcomes import Outcome
from bot.table.results.ratings import Standing
from bot.table.results.standings import HeadToHead, Place, Stats, Wins
from render import Look
from rules import Match
from rules.ai import LEVELS, choose_move
from rules.record import Record
from rules.replay import Reel
from tests.daily import boards
from tests.games.tables import seated
from tests.nights import crowds
from tests.packs import PACKS, WORDS
from tests.seasons import tables_of_seasons

URL = "https://discord.com/channels/1/1/1"


def page_makers():
    for found in walk_packages(bot.pages.__path__, "bot.pages."):
        module = import_module(found.name)
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and not name.startswith("_"):
                returns = get_type_hints(function)["return"]
                if returns is Page or Page in get_args(returns):
                    yield function


def pages_from(maker, situations):
    """Its pages in each situation that suits it."""
    parameters = inspect.signature(maker).parameters
    names = [*parameters]
    placed = sum(one.kind is not one.KEYWORD_ONLY for one in parameters.values())
    for known in situations:
        for values in product(*(_choices(maker, name, known) for name in names)):
            named = dict(zip(names[placed:], values[placed:], strict=True))
            if made := maker(*values[:placed], **named):
                yield made


def situations(pack, names):
    """The fullest lobby, game, score sheet, result and put-away table, with all else as full."""
    [players] = [one for one in pack.game.options.declared() if one.name == "players"]
    most = players.limits[1] if players.limits else max(players.choices)
    match, moves = Match.start(pack.game, seed=b"pages", **{**pack.short, "players": most}), []
    first = match
    while match.turn is not None:
        moves.append(choose_move(match.view(match.turn), "easy", Random(len(moves)), pack.ai))
        match = match.play(moves[-1])
    series = Series(99, tuple(Win(user_id=at % most + 1) for at in range(99)))
    playing, ended = (replace(seated(one, names), series=series) for one in (first, match))
    tables = {
        "lobby": replace(playing, phase=Phase.LOBBY, match=None).with_seat(1, invited_until=1),
        "playing": replace(playing, reminded=Reminder.NOTICE).with_seat(
            (first.turn + 1) % most, covered_at=1
        ),
        "calling": replace(playing, phase=Phase.LOBBY, match=None, call_role=9, call_channel=9)
        .with_seat(0, person=None)
        .with_seat(1, person=playing.people[0]),
        "asked": replace(playing, requests=(SeatRequest(playing.people[1], 1, 1),)).with_seat(
            1, person=None, character="bolt"
        ),
        "finished": ended,
        "put away": replace(playing, phase=Phase.PUT_AWAY),
    }
    known = _anywhere(pack, names) | _afterwards(pack, Record.of(match, map(str, moves)))
    known |= boards.fullest(pack, ended, names)
    known |= {"review": [fullest_review(pack, first)] if pack.ai.judge else [], "lesson": [1]}
    known |= tables_of_seasons.fullest(names)
    return [known | _at(pack, table) | {"moment in game": when} for when, table in tables.items()]


# When a page that needs a table is shown. The others are shown at any time.
_ONLY = {
    "lobby": (
        "night_page",
        "place_page",
        "lobby_page",
        "confirm_start_page",
        "options_page",
        "seats_page",
    ),
    "playing": (
        "game_page",
        "more_page",
        "details_page",
        "hint_page",
        "which_seat",
        "which_absentee",
    ),
    "asked": ("request_page",),
    "finished": ("result_page", "replay_page", "review_page", "sheet_page", "last_hand_page"),
    "put away": ("stopped_page", "which_game"),
}


def _choices(maker, name, known):
    when = known["moment in game"]
    if any(maker.__name__ in pages for moment, pages in _ONLY.items() if moment != when):
        return []
    if get_type_hints(maker)[name] is bool:
        return [False, True]
    assert name in known, f"{maker.__name__} takes {name}: give it some values in {__name__}"
    if maker.__name__ == "lobbies_page" and name == "user_id":
        return [10**18]
    if maker.__name__ == "games_page" and name == "user_id":
        return [1]
    if maker.__name__ == "call_page" and name == "night":
        return [night for night in known[name] if night.rounds]
    if maker.__name__ in ("sheet_page", "last_hand_page") and name == "viewpoint":
        return [_between_hands(one) for one in known[name]]
    return known[name]


def _between_hands(viewpoint):
    """A game's last hand, as if another were to follow."""
    match = viewpoint.table.match
    table = replace(viewpoint.table, phase=Phase.PLAYING, sheet=True)
    return replace(viewpoint, table=replace(table, match=replace(match, _last_hand=match)))


def _at(pack, table):
    seats, advise = range(len(table.seats)), pack.ai.advise
    can_advise = advise and table.turn is not None
    kinds = [kind for kind in Kind if table.match or kind is not Kind.WATCH]
    keys = [MessageKey(kind, at + 1) for kind in kinds for at in islice(seats, 2)]
    return {
        "table": [table],
        "draft": [None, table],
        "opened": [table],
        "tables": [[replace(table, id=f"{at:012}") for at in range(30)]],
        "lobbies": [[], [table] * 30],
        "under_way": [[table.with_seat(1, person=None)] * 30 if table.turn is not None else []],
        "spectator": [None],
        "listings": [
            [Listing(replace(table, id=f"{at:012}"), URL, URL, bool(at % 2)) for at in range(30)]
        ],
        "viewpoint": [Viewpoint(WORDS, pack, table, at) for at in (None, 0)],
        "key": keys if table.phase is Phase.LOBBY else keys[::2],
        "user_id": [at + 1 for at in seats],
        "seat": [table.turn],
        "seats": [[*seats]],
        "at": [None, *seats],
        "advice": [advise(table.match.view(table.turn), Random(0))] if can_advise else [],
        "person": table.people[:2],
        "people": [table.people],
        "reader": table.people[:1],
    }


def _afterwards(pack, record):
    reel = Reel.of(record, pack.game)
    hand = reel.hand(0)
    moments = [Moment(reel, 0, hand, made) for made in (0, len(hand.moves))]
    return {"record": [record], "moment": moments, "film": [b"GIF"]}


def _anywhere(pack, names):
    standings = dict.fromkeys(PACKS, Standing(9999, 9999, 999, 999))
    changed = {
        game.id: {one.name: (one.limits or one.choices)[0] for one in game.options.declared()}
        for game in PACKS.games
    }
    return {
        "words": [WORDS],
        "packs": [PACKS],
        "pack": [pack],
        "game": [pack.game],
        "look": [Look(words=WORDS)],
        "url": [URL],
        "table_url": [None, URL],
        "install_link": [URL],
        "unusable": [(), ("night",)],
        "way_back": [Link("Back", URL)],
        "step": [""],
        "press": [None],
        "note": ["A note"],
        "left_out": [NOTHING, LeftOut(NoUploads.FILTER, names=True)],
        "page": [page("Text", Picture(bytes, (), names[0]), names=names)],
        "how": ["quick"],
        "name": ["game", "table"],
        "tab": ["game", "table"],
        "rules": [
            HouseRules(),
            HouseRules(defaults=changed, channels=(*range(10**18, 10**18 + 25),)),
        ],
        "profile": [Profile(), Profile(name=names[0], names_used=names, text_only=True)],
        "barred": [(), range(10**18, 10**18 + 500)],
        "alerts": [range(10**18, 10**18 + 10)],
        "first": [10],
        "channel_id": [10**18],
        "role_id": [10**18],
        "giving": [*Giving],
        "alert": [Alert(1, 1, 10**18, games) for games in ((*PACKS,), (), ("retired",))],
        "games": [PACKS.games],
        "chosen": ["🦊"],
        "night": crowds.fullest(names) if pack.id == "war" else [],
        "nights": [
            [],
            [ListedNight(one, URL + "0" * 54) for one in crowds.fullest(names)[:2]] * 13,
        ],
        "table_at": [0],
        "user_ids": [range(10**18, 10**18 + REMINDED_AT_ONCE)],
        "handle": ["w" * 32],
        "display_name": names[:2],
        "stats": [Stats(standings, dict.fromkeys(LEVELS, Wins(99, 9)), [Outcome.WON] * 5)],
        "versus": [None, HeadToHead(99, 9, 9)],
        "places": [[Place(at + 1, at, names[0], 1000, 999, 99) for at in range(11)]],
    }
