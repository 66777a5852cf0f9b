"""Quiet hours, as `/profile` and Notify me show them and read them."""

from typing import Any

from bot.layout import Button, Form, Row, lines, row
from bot.night.zones import zone_label
from bot.pages.controls.ids import AnywhereAction
from bot.table.preferences.profile import Profile
from bot.wording import Words
from bot.wording.markup import sentences, small
from bot.wording.times.quiet_hours import read_quiet_hours
from bot.wording.times.zones.reading import read_zone, which_zone


class TypeQuiet(AnywhereAction, name="profile-type-quiet"):
    opens_form = True
    option: str


class SetQuiet(AnywhereAction, name="profile-quiet"):
    option: str


class ClearQuiet(AnywhereAction, name="profile-no-quiet"): ...


QUIET_OPTIONS = ("quiet_hours", "time_zone")


def quiet_summary(words: Words, profile: Profile) -> str:
    zone = profile.time_zone and words.say("quiet-zone", zone=zone_label(profile.time_zone))
    if profile.quiet_hours is None:
        return zone
    about = sentences([words.say("quiet-about"), words.say("alert-about-quiet")])
    return lines(
        hours_line(words, profile.quiet_hours),
        zone,
        small(about) if zone else words.say("quiet-needs-zone"),
    )


def hours_line(words: Words, hours: tuple[int, int]) -> str:
    start, end = (f"{one // 60:02}:{one % 60:02}" for one in hours)
    return words.say("quiet-hours", start=start, end=end)


def quiet_buttons(words: Words, profile: Profile) -> Row:
    return row(
        *(Button(words.say(f"quiet-form-{one}"), TypeQuiet(one).id()) for one in QUIET_OPTIONS),
        Button(words.say("quiet-clear"), ClearQuiet().id()) if profile.quiet_hours else None,
    )


def quiet_form(words: Words, option: str) -> Form:
    title, hint = words.say(f"quiet-form-{option}"), words.say(f"quiet-form-{option}.hint")
    return Form(title, SetQuiet(option).id(), hint)


def read_times(words: Words, values: dict[str, Any], old_zone: str) -> dict[str, Any]:
    """Quiet hours and a time zone, as a profile keeps them."""
    read: dict[str, Any] = {}
    if "time_zone" in values:
        read["time_zone"] = read_zone(words, values["time_zone"])
    if "quiet_hours" in values:
        own = read.get("time_zone", old_zone)
        read["quiet_hours"], zone = read_quiet_hours(words, values["quiet_hours"], own)
        if zone != own and "time_zone" in read:
            raise which_zone(values["quiet_hours"], [zone, own])
        if zone != own:
            read["time_zone"] = zone
    return read
