"""What time zones are called, in Babel, in the tz database and by their letters."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import chain
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.wording import Words
from bot.wording.times.spelling import folded, key
from bot.wording.times.vocabulary import vocabulary
from bot.wording.times.zones import places
from bot.wording.times.zones.places import Place
from render.catalogue import ENGLISH

# Whoever types one of these means the place, daylight saving and all.
LETTERS = {
    "UTC": "utc gmt z zulu",
    "America/St_Johns": "nst ndt",
    "America/Halifax": "at ast adt atlantic",
    "America/New_York": "et est edt eastern eastcoast",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific westcoast",
    "America/Anchorage": "akt akst akdt",
    "Pacific/Honolulu": "hst",
    "America/Mexico_City": "cdmx",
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
ALSO_WORDS = {"art", "at", "cat", "eat", "la", "met", "west", "wet"}
# Each names some place too, which nobody means by "normal time" or "horário do centro".
SAID_OF_TIME = {"centro", "island", "normal", "sur", "union", "west"}
AMERICAN = ("America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles")
ALSO_IN_ASIA = {"ast": "Asia/Riyadh", "bst": "Asia/Dhaka", "cst": "Asia/Shanghai"}


class Match(NamedTuple):
    zone: str  # as the tz database names it
    place: Place | None = None


def place_name(words: Words, place: Place) -> str:
    """In this language, if Babel has it."""
    locale = vocabulary(words).locale
    if not place.name:
        return str(locale.territories.get(place.country, place.country))
    is_namesake = key(place.name) == key(place.zone.rpartition("/")[2])
    return _city_of(locale, place.zone) if is_namesake else place.name


def without_zone_word(words: Words, text: str) -> str:
    """The "Berlin" of "Berlin time", or nothing if there is no such word in it."""
    bare = _zone_words(words).sub("", text).strip()
    return bare if bare != text else ""


@cache
def _zone_words(words: Words) -> re.Pattern[str]:
    word = vocabulary(words).any_of("zone")
    return re.compile(f"^{word}|{word}$")


def home_zone(words: Words) -> str:
    likely = get_global("likely_subtags")[vocabulary(words).locale.language]
    return places.of_country(likely.rpartition("_")[2])[0].zone


def _locales(words: Words) -> list[Locale]:
    return [Locale.parse(one) for one in dict.fromkeys((ENGLISH, words.cldr))]


@cache
def place_names(words: Words) -> dict[str, list[Place]]:
    """Babel's, for countries and for the cities that zones are called after."""
    names: dict[str, list[Place]] = defaultdict(list)
    for locale in _locales(words):
        for country in places.countries().keys() & locale.territories.keys():
            names[key(locale.territories[country])] += places.of_country(country)
        for zone in zones_of_places():
            names[key(_city_of(locale, zone))].append(chief_place(zone))
    return {name: [*dict.fromkeys(found)] for name, found in names.items()}


@cache
def common_names(words: Words) -> dict[str, str]:
    """Such as "Pacific Time", each for the chief zone that keeps it."""
    chief: dict[str, str] = {}
    for zone in chain(LETTERS, sorted(zones_of_places(), key=lambda one: -chief_place(one).weight)):
        chief.setdefault(get_global("meta_zones").get(zone, ""), zone)
    chief["GMT"] = "UTC"
    names = {key(zone): zone for zone in all_zones() if zone.isalpha()}
    for name, zone in _long_names(words, chief):
        names |= {key(name): zone, key(without_zone_word(words, folded(name))): zone}
    return names


def _long_names(words: Words, chief: dict[str, str]) -> Iterator[tuple[str, str]]:
    for locale in _locales(words):
        called = [(chief.get(common), names) for common, names in locale.meta_zones.items()]
        called += [(zone, names) for zone, names in locale.time_zones.items()]
        for zone, names in called:
            if zone in all_zones():
                yield from ((name, zone) for name in names.get("long", {}).values())


@cache
def database_names() -> dict[str, str]:
    zones = (zone for zone in sorted(all_zones()) if "/" in zone and not re.search(r"\d", zone))
    return {key(zone): zone for zone in zones}


@cache
def all_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


@cache
def zones_of_places() -> list[str]:
    zones = all_zones() & {*get_global("zone_territories")}
    return sorted(zone for zone in zones if "/" in zone and not zone.startswith("Etc/"))


def _city_of(locale: Locale, zone: str) -> str:
    city = zone.rpartition("/")[2].replace("_", " ")
    return str(locale.time_zones.get(zone, {}).get("city", city))


def chief_place(zone: str) -> Place:
    """Its largest city, or a stand-in where it has none."""
    country = get_global("zone_territories").get(zone, "")
    return places.largest_in(zone) or Place(zone.rpartition("/")[2], country, "", zone, 0, 1)


@cache
def seasons(zone: str) -> dict[timedelta | None, str | None]:
    """Its letters, by its offset in January and in July."""
    days = (datetime(2037, month, 1, tzinfo=UTC).astimezone(ZoneInfo(zone)) for month in (1, 7))
    return {day.utcoffset(): day.tzname() for day in days}
