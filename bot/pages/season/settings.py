"""The Seasons section of `/settings`."""

from bot.layout import Button, ChannelPicker, Page, RolePicker, Style, lines, page, row
from bot.night.zones import zone_label
from bot.pages.season.actions import SetChampionRole, SetPodiumChannel, SetSeasonLength
from bot.pages.server.settings import settings_top
from bot.season.calendar import OFF, ONE_MONTH, THREE_MONTHS, Season
from bot.season.standings import RoleTrouble, SeasonSettings
from bot.wording import Words
from bot.wording.markup import date_and_time, small


def season_settings_page(
    words: Words,
    settings: SeasonSettings,
    season: Season | None,
    zone: str,
    trouble: RoleTrouble | None,
) -> Page:
    """There is no `season` while they are off. `trouble` is why the role cannot be given."""
    lengths = (
        Button(
            words.say("season-length", months=months),
            SetSeasonLength(months).id(),
            Style.GO if months == settings.months else Style.PLAIN,
        )
        for months in (ONE_MONTH, THREE_MONTHS, OFF)
    )
    top = settings_top(words, "seasons")
    if season is None:
        return page(*top, words.say("season-settings-off"), row(*lengths))
    at, chosen = (
        date_and_time(season.ends_at),
        (settings.channel_id,) if settings.channel_id else (),
    )
    stop = Button(words.say("daily-settings-stop"), SetPodiumChannel("none").id())
    no_role = Button(words.say("season-button-no-role"), SetChampionRole("none").id())
    return page(
        *top,
        lines(
            words.say("season-settings-ends", time=at, zone=zone_label(zone or "UTC")),
            small(words.say("season-settings-zone")),
        ),
        row(*lengths),
        words.say(
            "season-settings-posted" if chosen else "season-settings-not-posted",
            channel=settings.channel_id,
        ),
        ChannelPicker(words.say("season-pick-channel"), SetPodiumChannel().id(), chosen, most=1),
        _role(words, settings.role_id, trouble),
        # With nothing chosen, so that the same role can be picked again on another's authority.
        RolePicker(
            words.say("season-pick-role"),
            SetChampionRole().id(),
            0 if trouble else settings.role_id,
        ),
        row(stop if chosen else None, no_role if settings.role_id else None),
    )


def _role(words: Words, role_id: int, trouble: RoleTrouble | None) -> str:
    if not role_id:
        return lines(words.say("season-settings-no-role"), small(words.say("season-role-how")))
    if trouble:
        return f"⚠️ {words.say('refusal-champion-role', role=role_id, trouble=trouble)}"
    return words.say("season-settings-role", role=role_id)
