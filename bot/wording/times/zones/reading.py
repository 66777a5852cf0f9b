"""A time zone as people type one: "Europe/Berlin", "München", "Japan", "PST" or "UTC+5:30"."""

import re
from collections.abc import Iterable
from datetime import timedelta

from babel.core import get_global

from bot.night.zones import zone_label
from bot.table.refusal import Refusal, Why
from bot.wording import Words
from bot.wording.times.spelling import folded, key, tidied
from bot.wording.times.vocabulary import vocabulary
from bot.wording.times.zones import places
from bot.wording.times.zones.names import (
    ALSO_IN_ASIA,
    ALSO_WORDS,
    AMERICAN,
    LETTERS,
    SAID_OF_TIME,
    Match,
    all_zones,
    chief_place,
    common_names,
    database_names,
    home_zone,
    place_names,
    seasons,
    without_zone_word,
    zones_of_places,
)
from bot.wording.times.zones.places import Place, clocks
from bot.wording.times.zones.suggestions import (
    begun_in_any_language,
    begun_with,
    misspelt,
)

MOST_LISTED = 6
SMALLEST_RIVAL = 150  # thousands of people, beside a large city of the same name
STRAY_WORD_LENGTHS = (4, 5)  # shorter names, such as "NYC", were chosen for being plain
LONGEST_NAME = 10  # words
FAR_LIKELIER = 5  # times the weight of any other place of that name

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.h]?(00|30|45)|[.,](5|75))?h?")
_MINUTES = {"5": 30, "75": 45}


def read_zone(words: Words, typed: str, near: str = "") -> str:
    """Its name in the tz database. `near` is a zone that is known to be the reader's."""
    typed = typed.partition(" · ")[0]  # Discord can send a choice's label in place of its value
    found = zones_named(words, typed, near)
    if len(found) == 1:
        return found[0].zone
    if found:
        raise which_zone(typed, [one.zone for one in found])
    if close := misspelt(words, typed):
        raise Refusal(Why.UNKNOWN_ZONE, example=close[0].zone)
    raise Refusal(Why.UNKNOWN_ZONE_NAME, typed=typed)


def which_zone(typed: str, zones: Iterable[str]) -> Refusal:
    labels = [*map(zone_label, dict.fromkeys(zones))]
    return Refusal(Why.WHICH_ZONE, typed=typed, zones=labels[:MOST_LISTED])


def zones_named(
    words: Words, typed: str, near: str = "", *, well_known: bool = False
) -> list[Match]:
    """All that it could mean. Only a `well_known` place can be told from a stray word."""
    text = folded(tidied(typed))
    if (offset := read_offset(text)) is not None:
        return [Match(zone) for zone in _at_offset(offset)[:1]]
    if re.search(r"\d", text) or len(text.split()) > LONGEST_NAME:
        return []
    if well_known and text in ALSO_WORDS and not typed.isupper():
        return []
    if vocabulary(words).kinds(text, ["home-zone"]):
        return [Match(home_zone(words))]
    near = near if near in all_zones() else ""
    if vocabulary(words).kinds(text, ["american-zones"]):
        zone = AMERICAN[vocabulary(words).value("american-zones", text)]
        return [*map(Match, _with_own(zone, near))]
    if found := _named(words, text, near, well_known):
        return found
    place = without_zone_word(words, text)
    is_plain_word = place in SAID_OF_TIME and place not in place_names(words)
    return [] if is_plain_word else _named(words, place, near, False)


def zones_like(words: Words, typed: str) -> list[Match]:
    """For someone who is still typing. A whole name gives only what it means."""
    if found := zones_named(words, typed, well_known=True):
        return found
    found = zones_named(words, typed)
    if not (start := key(typed)) or re.search(r"\d", start):
        return found
    found = [*dict.fromkeys([*found, *begun_with(words, start)])]
    return found or begun_in_any_language(start) or misspelt(words, typed)


def read_offset(text: str) -> timedelta | None:
    if (found := _OFFSET.fullmatch(text)) is None:
        return None
    offset = timedelta(hours=int(found[2]), minutes=int(found[3] or _MINUTES.get(found[4], 0)))
    return -offset if found[1] == "-" else offset


def _at_offset(offset: timedelta) -> list[str]:
    """The database has no bare offsets of half an hour, so those are where they are kept."""
    hours, rest = divmod(offset, timedelta(hours=1))
    if not rest:
        zone = f"Etc/GMT{-hours:+}" if hours else "UTC"  # it has the signs the other way round
        return [zone] if zone in all_zones() else []
    zones = [zone for zone in zones_of_places() if offset in seasons(zone)]
    return sorted(zones, key=lambda zone: (len(seasons(zone)), -chief_place(zone).weight))


def _named(words: Words, text: str, near: str, well_known: bool) -> list[Match]:
    if not (name := key(text)):
        return []
    if zones := [zone for zone, letters in LETTERS.items() if name in letters.split()]:
        return [*map(Match, _by_letters(words, name, zones, near))]
    if zone := database_names().get(name):
        return [Match(zone)]
    likeliest = _likeliest(_places(words, name) or _qualified(words, text), near)
    found = [Match(one.zone, one) for one in likeliest]
    if found and not (well_known and _is_obscure(words, name, likeliest)):
        return found
    if zone := common_names(words).get(name):
        return [*map(Match, _with_own(zone, near))]
    return []


def _by_letters(words: Words, letters: str, zones: list[str], near: str) -> list[str]:
    is_asian = near.startswith("Asia/") or (letters == "cst" and words.locale.startswith("zh"))
    if is_asian and letters in ALSO_IN_ASIA:
        zones = [*zones, ALSO_IN_ASIA[letters]]
    is_own = near and letters.upper() in seasons(near).values()
    if zones == ["UTC"]:  # in a London summer, "GMT" is said for either
        return [near, *zones] if is_own and any(clocks(near)) else zones
    if is_own or near in zones:
        return [near]
    return _with_own(zones[0], near) if len(zones) == 1 else zones


def _with_own(zone: str, near: str) -> list[str]:
    """Phoenix has Mountain Time as well, but its clocks are not always Denver's."""
    common = get_global("meta_zones")
    if near not in common or common[near] != common.get(zone):
        return [zone]
    return [near] if clocks(near) == clocks(zone) else [near, zone]


def _places(words: Words, name: str) -> list[Place]:
    return [*place_names(words).get(name, ()), *places.named(name)]


def _qualified(words: Words, text: str) -> list[Place]:
    """As in "Portland, OR" and "Valencia Spain"."""
    for gap in re.finditer("[ ,/(]+", text):
        city, area = key(text[: gap.start()]), key(text[gap.end() :])
        if not (cities := _places(words, city)):
            continue
        areas = {(one.country, one.region.strip("()")) for one in _places(words, area)}
        if found := [
            one
            for one in cities
            if area.upper() in (one.country, one.region)
            or areas & {(one.country, ""), (one.country, one.region)}
        ]:
            return found
    return []


def _likeliest(found: list[Place], near: str) -> list[Place]:
    """One for each time that is kept, without the small namesakes of a great city."""
    ranked = sorted(found, key=lambda one: -one.weight)
    likely: dict[object, Place] = {}
    for one in ranked:
        first = ranked[0]
        is_part = one[:3] == first[:3] or not one.name  # of one region, or of a country
        is_home = (
            near and clocks(one.zone) == clocks(near) and one.country == chief_place(near).country
        )
        if is_part or is_home or _is_rival(one, first):
            likely.setdefault(clocks(one.zone), one)
    return [*likely.values()]


def _is_rival(place: Place, first: Place) -> bool:
    is_small = place.people < SMALLEST_RIVAL and first.people >= places.LARGE
    return place.weight * FAR_LIKELIER > first.weight and not is_small


def _is_obscure(words: Words, name: str, found: list[Place]) -> bool:
    """A small city, or a short word that some language calls a city, such as "solo" or "rest"."""
    if not any(one.is_well_known or one == places.largest_in(one.zone) for one in found):
        return True
    is_own = name in place_names(words) or any(name == key(one.name) for one in found)
    return not is_own and name.isascii() and len(name) in STRAY_WORD_LENGTHS
