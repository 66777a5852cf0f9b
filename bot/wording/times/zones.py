"""A time zone as people type one: "Europe/Berlin", "München", "Japan", "PST" or "UTC+5:30"."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache
from itertools import chain
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.night.zones import zone_label
from bot.table.refusal import Refusal, Why
from bot.wording import Words
from bot.wording.times import places
from bot.wording.times.places import Place, clocks
from bot.wording.times.spelling import SHORTEST_MISSPELT, folded, is_one_slip, key, tidied
from bot.wording.times.vocabulary import vocabulary
from render.catalogue import ENGLISH

MOST_LISTED = 6
LONGEST_NAME = 10  # words
SHORTEST_BEGINNING = 4  # letters
FAR_LIKELIER = 5  # times the weight of any other place of that name

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.h]?(00|30|45)|[.,](5|75))?h?")
_MINUTES = {"5": 30, "75": 45}
# Whoever types one of these means the place, daylight saving and all.
_LETTERS = {
    "UTC": "utc gmt z zulu",
    "America/St_Johns": "nst ndt",
    "America/Halifax": "at ast adt atlantic",
    "America/New_York": "et est edt eastern eastcoast",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific westcoast",
    "America/Anchorage": "akt akst akdt",
    "Pacific/Honolulu": "hst",
    "America/Sao_Paulo": "brt",
    "America/Argentina/Buenos_Aires": "art",
    "Europe/London": "bst british",
    "Europe/Lisbon": "wet west",
    "Europe/Paris": "cet cest",
    "Europe/Athens": "eet eest",
    "Europe/Istanbul": "trt",
    "Europe/Moscow": "msk",
    "Africa/Lagos": "wat",
    "Africa/Maputo": "cat",
    "Africa/Nairobi": "eat",
    "Africa/Johannesburg": "sast",
    "Asia/Dubai": "gst",
    "Asia/Karachi": "pkt",
    "Asia/Kolkata": "ist",
    "Asia/Jerusalem": "ist idt",
    "Europe/Dublin": "ist",
    "Asia/Kathmandu": "npt",
    "Asia/Bangkok": "ict",
    "Asia/Jakarta": "wib",
    "Asia/Makassar": "wita",
    "Asia/Singapore": "sgt",
    "Asia/Kuala_Lumpur": "myt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Manila": "pht",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Sydney": "aet aest aedt",
    "Pacific/Auckland": "nzt nzst nzdt",
}
_AMERICAN = ("America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles")
_ALSO_IN_ASIA = {"ast": "Asia/Riyadh", "bst": "Asia/Dhaka", "cst": "Asia/Shanghai"}


class Match(NamedTuple):
    zone: str  # as the tz database names it
    place: Place | None = None


def read_zone(words: Words, typed: str, near: str = "") -> str:
    """Its name in the tz database. `near` is a zone that is known to be the reader's."""
    typed = typed.partition(" · ")[0]  # Discord can send a choice's label in place of its value
    found = zones_named(words, typed, near)
    if len(found) == 1:
        return found[0].zone
    if found:
        raise which_zone(typed, [one.zone for one in found])
    if close := _misspelt(words, typed):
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
    if vocabulary(words).kinds(text, ["home-zone"]):
        return [Match(_home_zone(words))]
    if vocabulary(words).kinds(text, ["american-zones"]):
        return [Match(_AMERICAN[vocabulary(words).value("american-zones", text)])]
    near = near if near in _all_zones() else ""
    return _named(words, text, near, well_known) or _named(words, _bare(words, text), near, False)


def zones_like(words: Words, typed: str) -> list[Match]:
    """For someone who is still typing. A whole name gives only what it means."""
    if (found := zones_named(words, typed)) and not _is_small(found):
        return found
    if not (start := key(typed)) or re.search(r"\d", start):
        return found
    found = [*dict.fromkeys([*found, *_begun(words, start)])]
    return found or _begun_in_any_language(start) or _misspelt(words, typed)


def _begun(words: Words, start: str) -> list[Match]:
    ours = (some for name, some in _place_names(words).items() if name.startswith(start))
    english = (place for name, place in places.well_known() if name.startswith(start))
    begun = sorted(chain(english, *ours), key=lambda one: -one.weight)
    common = [zone for name, zone in _common_names(words).items() if name.startswith(start)]
    listed = [zone for zone in _zones_of_places() if key(zone).startswith(start)]
    return [*(Match(one.zone, one) for one in begun), *map(Match, common or listed)]


def _begun_in_any_language(start: str) -> list[Match]:
    """Only if that leaves no doubt: some language spells almost any city in almost any way."""
    begun = [*dict.fromkeys(one for one in places.starting(start) if one.is_well_known)]
    is_plain = len(start) >= SHORTEST_BEGINNING or not start.isascii()
    return [Match(begun[0].zone, begun[0])] if is_plain and len(begun) == 1 else []


def place_name(words: Words, place: Place) -> str:
    """In this language, if Babel has it."""
    locale = vocabulary(words).locale
    if not place.name:
        return str(locale.territories.get(place.country, place.country))
    is_namesake = key(place.name) == key(place.zone.rpartition("/")[2])
    return _city_of(locale, place.zone) if is_namesake else place.name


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
        return [zone] if zone in _all_zones() else []
    zones = [zone for zone in _zones_of_places() if offset in _seasons(zone)]
    return sorted(zones, key=lambda zone: (len(_seasons(zone)), -_size(zone).weight))


def _named(words: Words, text: str, near: str, well_known: bool) -> list[Match]:
    if not (name := key(text)):
        return []
    if zones := [zone for zone, letters in _LETTERS.items() if name in letters.split()]:
        return [*map(Match, _by_letters(words, name, zones, near))]
    if zone := _database_names().get(name):
        return [Match(zone)]
    likeliest = _likeliest(_places(words, name) or _qualified(words, text), near)
    found = [Match(one.zone, one) for one in likeliest]
    if found and not (well_known and _is_small(found)):
        return found
    if zone := _common_names(words).get(name):
        return [*map(Match, _with_own(zone, near))]
    return []


def _by_letters(words: Words, letters: str, zones: list[str], near: str) -> list[str]:
    is_asian = near.startswith("Asia/") or (letters == "cst" and words.locale.startswith("zh"))
    if is_asian and letters in _ALSO_IN_ASIA:
        zones = [*zones, _ALSO_IN_ASIA[letters]]
    is_own = near and letters.upper() in _seasons(near).values()
    if zones == ["UTC"]:  # in a London summer, "GMT" is said for either
        return [near, *zones] if is_own and any(clocks(near)) else zones
    if is_own or near in zones:
        return [near]
    return _with_own(zones[0], near) if len(zones) == 1 else zones


def _with_own(zone: str, near: str) -> list[str]:
    """Phoenix has Mountain Time as well, but its clocks are not always Denver's."""
    common = get_global("meta_zones")
    is_alike = near and common.get(near) == common.get(zone)
    return (
        [near, zone] if is_alike and clocks(near) != clocks(zone) else [near if is_alike else zone]
    )


def _places(words: Words, name: str) -> list[Place]:
    return [*_place_names(words).get(name, ()), *places.named(name)]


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
        is_home = near and clocks(one.zone) == clocks(near) and one.country == _size(near).country
        if is_part or is_home or one.weight * FAR_LIKELIER > first.weight:
            likely.setdefault(clocks(one.zone), one)
    return [*likely.values()]


def _is_small(found: list[Match]) -> bool:
    return all(
        place and not place.is_well_known and place != places.largest_in(zone)
        for zone, place in found
    )


def _misspelt(words: Words, typed: str) -> list[Match]:
    """A slip of one letter in a well-known name. Anything looser finds Chita for China."""
    if len(name := key(typed)) < SHORTEST_MISSPELT or not name.isalpha():
        return []
    known: dict[str, list[Match]] = defaultdict(list)
    ours = ((one, place) for one, some in _place_names(words).items() for place in some)
    for one, place in chain(places.well_known(), ours):
        if one[:1] == name[0] and place.is_well_known:
            known[one].append(Match(place.zone, place))
    for one, zone in _database_names().items():
        known[one].append(Match(zone))
    close = get_close_matches(name, known, cutoff=0.79)
    found = [known[one][0] for one in close if is_one_slip(name, one)]
    return found[:1] if len({clocks(one.zone) for one in found}) == 1 else []


def _bare(words: Words, text: str) -> str:
    """The "Berlin" of "Berlin time", or nothing if there is no such word in it."""
    bare = _zone_words(words).sub("", text).strip()
    return bare if bare != text else ""


@cache
def _zone_words(words: Words) -> re.Pattern[str]:
    word = vocabulary(words).any_of("zone")
    return re.compile(f"^{word}|{word}$")


def _home_zone(words: Words) -> str:
    likely = get_global("likely_subtags")[vocabulary(words).locale.language]
    return places.of_country(likely.rpartition("_")[2])[0].zone


def _locales(words: Words) -> list[Locale]:
    return [Locale.parse(one) for one in dict.fromkeys((ENGLISH, words.cldr))]


@cache
def _place_names(words: Words) -> dict[str, list[Place]]:
    """Babel's, for countries and for the cities that zones are called after."""
    names: dict[str, list[Place]] = defaultdict(list)
    for locale in _locales(words):
        for country in places.countries().keys() & locale.territories.keys():
            names[key(locale.territories[country])] += places.of_country(country)
        for zone in _zones_of_places():
            names[key(_city_of(locale, zone))].append(_size(zone))
    return {name: [*dict.fromkeys(found)] for name, found in names.items()}


@cache
def _common_names(words: Words) -> dict[str, str]:
    """Such as "Pacific Time", each for the chief zone that keeps it."""
    chief: dict[str, str] = {}
    for zone in chain(_LETTERS, sorted(_zones_of_places(), key=lambda one: -_size(one).weight)):
        chief.setdefault(get_global("meta_zones").get(zone, ""), zone)
    chief["GMT"] = "UTC"
    names = {key(zone): zone for zone in _all_zones() if zone.isalpha()}
    for name, zone in _long_names(words, chief):
        names |= {key(name): zone, key(_bare(words, folded(name))): zone}
    return names


def _long_names(words: Words, chief: dict[str, str]) -> Iterator[tuple[str, str]]:
    for locale in _locales(words):
        called = [(chief.get(common), names) for common, names in locale.meta_zones.items()]
        called += [(zone, names) for zone, names in locale.time_zones.items()]
        for zone, names in called:
            if zone in _all_zones():
                yield from ((name, zone) for name in names.get("long", {}).values())


@cache
def _database_names() -> dict[str, str]:
    zones = (zone for zone in sorted(_all_zones()) if "/" in zone and not re.search(r"\d", zone))
    return {key(zone): zone for zone in zones}


@cache
def _all_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


@cache
def _zones_of_places() -> list[str]:
    return sorted(_all_zones() & {*get_global("zone_territories")} - {"Etc/UTC"})


def _city_of(locale: Locale, zone: str) -> str:
    city = zone.rpartition("/")[2].replace("_", " ")
    return str(locale.time_zones.get(zone, {}).get("city", city))


def _size(zone: str) -> Place:
    """Its largest city, or a stand-in where it has none."""
    country = get_global("zone_territories").get(zone, "")
    return places.largest_in(zone) or Place(zone.rpartition("/")[2], country, "", zone, 0, 1)


@cache
def _seasons(zone: str) -> dict[timedelta | None, str | None]:
    """Its letters, by its offset in January and in July."""
    days = (datetime(2037, month, 1, tzinfo=UTC).astimezone(ZoneInfo(zone)) for month in (1, 7))
    return {day.utcoffset(): day.tzname() for day in days}
