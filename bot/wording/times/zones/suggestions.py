"""Zones for a name that is unfinished or misspelt."""

from collections import defaultdict
from difflib import get_close_matches
from itertools import chain

from bot.wording import Words
from bot.wording.times.spelling import SHORTEST_MISSPELT, is_one_slip, key
from bot.wording.times.zones import places
from bot.wording.times.zones.names import (
    Match,
    common_names,
    database_names,
    place_names,
    zones_of_places,
)
from bot.wording.times.zones.places import clocks

SHORTEST_BEGINNING = 4  # letters


def begun_with(words: Words, start: str) -> list[Match]:
    ours = (some for name, some in place_names(words).items() if name.startswith(start))
    english = (place for name, place in places.well_known() if name.startswith(start))
    begun = sorted(chain(english, *ours), key=lambda one: -one.weight)
    common = [zone for name, zone in common_names(words).items() if name.startswith(start)]
    listed = [zone for zone in zones_of_places() if key(zone).startswith(start)]
    return [*(Match(one.zone, one) for one in begun), *map(Match, common or listed)]


def begun_in_any_language(start: str) -> list[Match]:
    """Only if that leaves no doubt: some language spells almost any city in almost any way."""
    begun = [*dict.fromkeys(one for one in places.starting(start) if one.is_well_known)]
    is_plain = len(start) >= SHORTEST_BEGINNING or not start.isascii()
    return [Match(begun[0].zone, begun[0])] if is_plain and len(begun) == 1 else []


def misspelt(words: Words, typed: str) -> list[Match]:
    """A slip of one letter in a well-known name. Anything looser finds Chita for China."""
    if len(name := key(typed)) < SHORTEST_MISSPELT or not name.isalpha():
        return []
    known: dict[str, list[Match]] = defaultdict(list)
    ours = ((one, place) for one, some in place_names(words).items() for place in some)
    for one, place in chain(places.well_known(), ours):
        if one[:1] == name[0] and place.is_well_known:
            known[one].append(Match(place.zone, place))
    for one, zone in database_names().items():
        known[one].append(Match(zone))
    close = get_close_matches(name, known, cutoff=0.79)
    found = [known[one][0] for one in close if is_one_slip(name, one)]
    return found[:1] if len({clocks(one.zone) for one in found}) == 1 else []
