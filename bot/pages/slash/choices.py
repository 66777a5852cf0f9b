"""What is offered while someone types a time or a zone: how it will be read, or why it cannot be.

A choice's value says it in a form that can be read in only one way.
"""

import re
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel.core import get_global
from babel.dates import format_date, format_time

from bot.night.zones import zone_label
from bot.pages.refusals import explain
from bot.pages.slash.options import LONGEST_TEXT, Typed
from bot.table.refusal import Refusal
from bot.wording import Words
from bot.wording.markup import dotted
from bot.wording.times.quiet_hours import read_quiet_hours
from bot.wording.times.start import Start, possible_starts
from bot.wording.times.zones import places
from bot.wording.times.zones.names import Match, place_name
from bot.wording.times.zones.reading import read_zone, zones_like
from render.catalogue import ENGLISH

MOST_CHOICES = 25


class Choice(NamedTuple):
    label: str
    value: str


def choices(words: Words, kind: Typed, typed: str, now: float, zone: str) -> list[Choice]:
    """`zone` is the one that applies unless another is typed."""
    if not typed.strip():
        return []
    try:
        found = _READERS[kind](words, typed, now, zone)
    except Refusal as refusal:  # picking it gets the whole reason
        found = [Choice(re.sub(r"`|\*\*|\\(?=\W)", "", explain(words, refusal)), typed)]
    labelled = {_shortened(label): value for label, value in found if len(value) <= LONGEST_TEXT}
    return [Choice(*one) for one in labelled.items()][:MOST_CHOICES]


def _starts(words: Words, typed: str, now: float, zone: str) -> list[Choice]:
    starts, doubt = possible_starts(words, typed, now, zone)
    if doubt and not starts:
        raise doubt
    return [_start(words, one) for one in sorted(starts)]


def _start(words: Words, start: Start) -> Choice:
    local = datetime.fromtimestamp(start.at, ZoneInfo(start.zone or "UTC"))
    is_twice = local.utcoffset() != local.replace(fold=1 - local.fold).utcoffset()
    zone = f"UTC{local.isoformat()[-6:]}" if is_twice else zone_label(start.zone or "UTC")
    label = dotted(format_date(local, "full", words.cldr), _clock(words, local), zone)
    value = f"<t:{int(start.at)}> {zone_label(start.zone)}".strip()
    if start.is_weekly:
        return Choice(words.say("choice-weekly", time=label), f"{value} weekly")
    return Choice(label, value)


def _zones(words: Words, typed: str, now: float, zone: str) -> list[Choice]:
    found = zones_like(words, typed) or [Match(read_zone(words, typed))]
    return [_zone(words, one, now) for one in found[:MOST_CHOICES]]


def _zone(words: Words, match: Match, now: float) -> Choice:
    name, local = zone_label(match.zone), datetime.fromtimestamp(now, ZoneInfo(match.zone))
    country = get_global("zone_territories").get(match.zone, "")
    place = match.place or places.largest_in(match.zone)
    parts = [place, place._replace(name="")] if place else places.of_country(country)[:1]
    where = ", ".join(dict.fromkeys(place_name(words, one) for one in parts))
    return Choice(dotted(name, where, _clock(words, local)), name)


def _quiet_hours(words: Words, typed: str, now: float, zone: str) -> list[Choice]:
    hours, meant = read_quiet_hours(words, typed, zone)
    if hours is None:
        return [Choice(words.say("quiet-clear"), "off")]
    span = "–".join(f"{one // 60:02}:{one % 60:02}" for one in hours)
    # The zone that they have already stays out of the value, in case another is typed beside it.
    value = span if meant == zone else f"{span} {zone_label(meant)}"
    return [Choice(dotted(span, zone_label(meant)), value)]


def _clock(words: Words, local: datetime) -> str:
    """Never "12:00 am", which leaves people wondering which night it is."""
    has_halves = words.locale == ENGLISH and local.hour > 0
    return format_time(local.time(), "h:mm a" if has_halves else "HH:mm", locale=words.cldr)


def _shortened(label: str) -> str:
    return label if len(label) <= LONGEST_TEXT else label[: LONGEST_TEXT - 1] + "…"


_READERS = {Typed.START: _starts, Typed.ZONE: _zones, Typed.QUIET_HOURS: _quiet_hours}
