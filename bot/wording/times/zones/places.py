"""Cities, regions and countries, with their time zones.

`places.tsv` is an extract of GeoNames, written by `tests/times/make_places.py`. It is searched as
bytes, since a dictionary of its names would take ten times the memory.
"""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

FILE = Path(__file__).with_name("places.tsv")
LARGE = 500  # thousands of people

_FAR_AHEAD = datetime(2037, 1, 1, tzinfo=UTC)  # where only the latest rules apply


class Place(NamedTuple):
    """A region or a country with several zones is a place for each."""

    name: str  # empty for a country
    country: str
    region: str  # the code of a city's, or in brackets a region's own
    zone: str
    people: int  # thousands
    weight: int  # how likely it is to be the one meant, among those of one name

    @property
    def is_region(self) -> bool:
        return self.region.startswith("(")

    @property
    def is_well_known(self) -> bool:
        return self.people >= LARGE or self.is_region or not self.name


class _Index(NamedTuple):
    countries: dict[str, list[Place]]
    largest: dict[str, Place]  # city, by zone
    well_known: list[tuple[str, Place]]


@lru_cache(maxsize=256)  # each key press asks again
def named(key: str) -> tuple[Place, ...]:
    return (*_with(f"|{key}|"),) if key else ()


def starting(key: str) -> Iterator[Place]:
    """The most likely first."""
    return _with(f"|{key}")


def of_country(code: str) -> list[Place]:
    return countries().get(code, [])


def largest_in(zone: str) -> Place | None:
    return _index().largest.get(zone)


def countries() -> dict[str, list[Place]]:
    return _index().countries


def well_known() -> list[tuple[str, Place]]:
    """By the first of their names."""
    return _index().well_known


@cache
def clocks(zone: str) -> tuple[timedelta | None, ...]:
    """Equal for two zones that show the same time all year."""
    days = (_FAR_AHEAD + timedelta(days=day) for day in range(0, 365, 7))
    return tuple(day.astimezone(ZoneInfo(zone)).utcoffset() for day in days)


def _with(text: str) -> Iterator[Place]:
    lines = _lines()
    for found in re.finditer(re.escape(text.encode()), lines):
        start, end = lines.rfind(b"\n", 0, found.end()) + 1, lines.find(b"\n", found.end())
        yield _place(lines[start:end].decode())


def _place(line: str) -> Place:
    name, country, region, zone, people, weight, _ = line.split("\t")
    return Place(name, country, region, zone, int(people), int(weight))


@cache
def _index() -> _Index:
    index = _Index({}, {}, [])
    for line in (one.decode() for one in _lines().splitlines() if not one.startswith(b"#")):
        place = _place(line)
        if not place.name:
            index.countries.setdefault(place.country, []).append(place)
        elif not place.is_region:
            index.largest.setdefault(place.zone, place)
        if place.is_well_known:
            index.well_known.append((line.split("|")[1], place))
    return index


@cache
def _lines() -> bytes:
    return FILE.read_bytes()
