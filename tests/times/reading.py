"""Reads as the commands do, and gives what comes of it in a form that a table can hold."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.night.zones import zone_label
from bot.table.refusal import Refusal
from bot.wording import SHARED_WORDS
from bot.wording.times.start import read_start
from bot.wording.times.zones.reading import read_zone


def moment(local, zone):
    return datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone or "UTC")).timestamp()


def read(text, now="2026-12-25 15:10", zone="Europe/Berlin", locale="en-US"):
    """On the server's clocks. Unless told otherwise, it is a Friday afternoon."""
    try:
        start = read_start(SHARED_WORDS.in_language(locale), text, moment(now, zone), zone)
    except Refusal as refusal:
        return refusal.why
    local = datetime.fromtimestamp(start.at, ZoneInfo(zone or "UTC"))
    return f"{local:%m-%d %H:%M}" + " weekly" * start.is_weekly


def zone(text, locale="en-US"):
    try:
        return zone_label(read_zone(SHARED_WORDS.in_language(locale), text))
    except Refusal as refusal:
        return refusal.why


def misread(meant, reader=read, **setting):
    """The texts of a table that are read otherwise. Those of one meaning have bars between."""
    found = ((text, wanted) for wanted, texts in meant.items() for text in texts.split("|"))
    return {text: got for text, wanted in found if (got := reader(text, **setting)) != wanted}
