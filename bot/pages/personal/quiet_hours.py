"""The part of `/profile` that is about quiet hours."""

from bot.layout import Button, Form, Row, lines, row
from bot.night.zones import zone_label
from bot.pages.controls.ids import AnywhereAction
from bot.table.preferences.profile import Profile
from bot.wording import Words
from bot.wording.markup import small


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
    start, end = (f"{one // 60:02}:{one % 60:02}" for one in profile.quiet_hours)
    return lines(
        words.say("quiet-hours", start=start, end=end),
        zone,
        small(words.say("quiet-about")) if zone else words.say("quiet-needs-zone"),
    )


def quiet_buttons(words: Words, profile: Profile) -> Row:
    return row(
        *(Button(words.say(f"quiet-form-{one}"), TypeQuiet(one).id()) for one in QUIET_OPTIONS),
        Button(words.say("quiet-clear"), ClearQuiet().id()) if profile.quiet_hours else None,
    )


def quiet_form(words: Words, option: str) -> Form:
    title, hint = words.say(f"quiet-form-{option}"), words.say(f"quiet-form-{option}.hint")
    return Form(title, SetQuiet(option).id(), hint)
