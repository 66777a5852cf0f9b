"""A time zone as people type one: "Europe/Berlin", "new york", "Japan", "PST" or "UTC+2"."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from bot.table.refusal import Refusal, Why

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?0?(\d\d?)(?::?00)?")
# Whoever types one of these means the place, daylight saving and all.
_SHORT_NAMES = {
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Europe/London": "uk bst",
    "Europe/Paris": "cet cest",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Australia/Sydney": "aest aedt",
}


def read_zone(text: str) -> str:
    """Its name in the tz database."""
    if offset := _OFFSET.fullmatch(text.strip().lower()):
        # The database has these signs the other way round.
        zone = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
        if zone in _zones():
            return zone
    elif found := _by_name().get(_key(text)):
        return found
    close = get_close_matches(_key(text), _by_name(), n=1, cutoff=0.8)
    raise Refusal(Why.UNKNOWN_ZONE, example=_by_name()[close[0]] if close else "America/New_York")


def zone_label(zone: str) -> str:
    offset = re.fullmatch(r"Etc/GMT([+-]\d+)", zone)
    return f"UTC{-int(offset[1]):+}" if offset else zone.replace("_", " ")


@cache
def _zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


@cache
def _by_name() -> dict[str, str]:
    """Cities, countries with one zone, full names and short ones. The later ones win."""
    zones = [zone for zone in _zones() if not re.search(r"\d", zone)]
    names = {_key(zone.rpartition("/")[2]): zone for zone in reversed(zones)}
    countries = Locale("en").territories
    for country, theirs in get_global("territory_zones").items():
        if len(theirs) == 1 and theirs[0] in zones and country in countries:
            names[_key(countries[country])] = theirs[0]
    names |= {_key(zone): zone for zone in zones}
    return names | {one: zone for zone, short in _SHORT_NAMES.items() for one in short.split()}


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
