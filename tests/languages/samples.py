"""Pages and pictures in any language: moments of real games, and one of every kind of page."""

import inspect
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice
from random import Random
from unittest.mock import patch

from bot.pages.game.page import details_page, hint_page
from bot.pages.game.viewpoint import Viewpoint
from bot.pages.messages import TABLE, Kind, MessageKey, page_for
from bot.table.model import Seat
from render import Look
from render.paint.cloth import Cloth
from tests.games.every_page import URL, page_makers, pages_from, situations
from tests.games.tables import positions, seated, sensibly
from tests.packs import PACKS, ByGame

NAMES = ("Alexandria", "Bartholomew", "Kim", "Marguerite", "Maximilian", "xX_CardShark_Xx")
NAMES += ("Konstantina", "Lee")
OPTIONS = ByGame(
    {
        "concentration": {"pairs": 6, "players": 3},
        "crazy-eights": {"players": 4, "winning_score": 90}
        | dict.fromkeys(("twos_draw", "jacks_skip", "kings_reverse", "draw_one"), True)
        | dict.fromkeys(("twos_stack", "sevens_swap", "last_card", "reshuffle"), True),
        "frogs": {"teams": True, "spade_jack_penalty": True, "winning_score": 80},
        "go-fish": {"players": 4},
        "old-maid": {"players": 4},
        "war": {"seed": 2},
        "hearts": {"jack_bonus": True, "queen_breaks": True, "losing_score": 20},
        "spades": {"hands": 2},
        "euchre": {"winning_score": 6},
        "gin-rummy": {"winning_score": 40, "oklahoma": True},
    }
)


@cache
def moments(game):
    """The deal, the first time that each kind of thing happens, and the end.

    The last seat is an AI's, and the first a beginner's.
    """
    *matches, last = positions(game, choose=sensibly, **OPTIONS[game])
    kinds = {}
    for match in matches:
        step = match.view(None).steps[-1]
        kind = (*dict.fromkeys(map(type, step.events)), match.hand_number > 1 and step.seat is None)
        kinds.setdefault((*kind, match.turn == 0), match)
    return [_table(one) for one in (*kinds.values(), last)]


def _table(match):
    table = seated(match, NAMES)
    is_new_hand = match.hand_number > 1 and len(match.view(None).steps) == 1
    people = [replace(one, is_beginner=at == 0) for at, one in enumerate(table.people)]
    seats = (*(Seat(person=one) for one in people[:-1]), Seat(character="stardust"))
    return replace(table, seats=seats, sheet=is_new_hand and match.turn is not None)


def screen(words, table, seat=None, *, text_only=False, step=""):
    """The table's message, or a seat's own."""
    key = TABLE if seat is None else MessageKey(Kind.PANEL, seat + 1)
    people = (one.person and replace(one.person, text_only=text_only) for one in table.seats)
    seats = tuple(replace(one, person=who) for one, who in zip(table.seats, people, strict=True))
    how = {"url": URL, "can_draw": True, "can_attach": True, "step": step, "by_dm": False}
    return page_for(words, PACKS[table.game.id], key, replace(table, seats=seats), **how)


def asides(words, table):
    """What the first seat gets from Details and Hint."""
    pack = PACKS[table.game.id]
    if table.turn == 0 and not table.sheet:
        yield details_page(Viewpoint(words, pack, table, 0, can_draw=False))
        if pack.ai.advise:
            advice = pack.ai.advise(table.match.view(0), Random(0))
            yield hint_page(words, pack, table, 0, advice)


@lru_cache(maxsize=1)
def every_kind(words, most=2):
    """For each function that makes pages, its name and a few of them for each game."""
    spoken = [_in(words, known) for known in _situations()]
    return [
        (maker.__name__, page)
        for maker in _makers()
        for known in _that_differ(maker, spoken)
        for page in islice(pages_from(maker, [known]), most)
    ]


def cloth_of(picture):
    """A picture as it is before it is packed, with all that lies on it. None for a film."""
    with patch.object(Cloth, "png", lambda cloth: cloth):
        drawn = picture.draw(*picture.args)
    return drawn if isinstance(drawn, Cloth) else None


@cache
def _makers():
    return [*page_makers()]


@cache
def _situations():
    return [one for pack in PACKS.values() for one in situations(pack, NAMES)]


def _in(words, known):
    viewpoints = [replace(one, words=words) for one in known["viewpoint"]]
    return known | {"words": [words], "look": [Look(words=words)], "viewpoint": viewpoints}


def _that_differ(maker, spoken):
    """Each game in turn gives a table's pages their moment. A page with no table needs but one."""
    takes = inspect.signature(maker).parameters.keys()
    if takes & {"viewpoint", "key"} or maker.__name__ in _OF_EACH_GAME:
        return spoken
    moments_each = len(spoken) // len(PACKS)
    if takes & {"table", "night", "tables", "lobbies", "listings"}:
        return spoken[-moments_each:]
    return spoken[::moments_each] if takes & {"game", "pack"} else spoken[:1]


_OF_EACH_GAME = ("options_page", "replay_page", "review_page", "hint_page")
