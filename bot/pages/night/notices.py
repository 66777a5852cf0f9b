"""A night's short messages: its pings, the organiser's questions, and its part of `/settings`."""

from collections.abc import Sequence

from bot.games.pack import Packs
from bot.layout import Button, Form, Link, MemberPicker, Page, Style, lines, page, row
from bot.night.games import accepted
from bot.night.model import Night
from bot.night.rounds import table_values
from bot.night.zones import zone_label
from bot.pages.night.actions import (
    FOR_GOOD,
    ONCE,
    CallOff,
    RemoveFromNight,
    SetWhoHoldsNights,
    SetZone,
    StartNightEarly,
    TypeZone,
)
from bot.pages.night.plan import own_name, rules_summary, title_of
from bot.pages.server.settings import settings_top
from bot.table.clocks.time_share import HURRIED_SECONDS
from bot.table.options import TableOptions, with_values
from bot.table.preferences.house_rules import HouseRules
from bot.wording import Words
from bot.wording.markup import bold, countdown, dotted, mention, small

REMINDED_AT_ONCE = 50  # as many mentions as fit in a plain message, with room to spare


def link_to(night: Night, message_id: int | None) -> str:
    channel = f"https://discord.com/channels/{night.guild_id}/{night.channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def when(moment: float) -> str:
    """Discord shows this as a day and a time, in each reader's own zone."""
    return f"<t:{round(moment)}:F>"


def round_title(words: Words, packs: Packs, night: Night) -> str:
    game = title_of(words, packs, night.rounds[-1].game)
    return words.say("night-round", number=len(night.rounds), of=night.length, game=game)


def reminder_page(words: Words, night: Night, user_ids: Sequence[int], url: str) -> Page:
    soon = countdown(night.starts_at or night.clock_at)
    return page(
        lines(
            own_name(night),
            words.say("night-reminder", soon=soon),
            " ".join(map(mention, user_ids)),
        ),
        row(Link(words.say("night-button-open"), url)),
        pings=user_ids,
        names=[night.plan.name],
    )


def call_page(words: Words, packs: Packs, night: Night, table_at: int, url: str) -> Page:
    """Its mentions also add those people to the thread."""
    people = [one for one in night.sittings[table_at].people if one in night.playing]
    played = night.rounds[-1]
    pack = packs.get(played.game)
    is_split = any(map(night.partner_of, people)) and not night.sittings[table_at].teams
    return page(
        lines(
            dotted(own_name(night), bold(round_title(words, packs, night))),
            words.say("night-your-table", people=words.listed(map(mention, people))),
            words.say("night-time-limit", soon=countdown(played.ends_at)),
            small(words.say("night-time-shared", seconds=HURRIED_SECONDS)),
            small(rules_summary(words, pack, played.rules)) if pack else None,
            small(_how_scored(words, night)) if night.plan.is_duplicate else None,
            small(words.say("night-no-partnerships")) if is_split else None,
            small(words.say("night-unrated")) if _is_unrated(packs, night, table_at) else None,
        ),
        row(Link(words.say("night-button-open"), url)),
        pings=people,
        names=[night.plan.name],
    )


def _how_scored(words: Words, night: Night) -> str:
    return words.say("night-about-duplicate" if len(night.sittings) > 1 else "night-one-table")


def _is_unrated(packs: Packs, night: Night, table_at: int) -> bool:
    """A game of pure luck has no ratings to speak of."""
    if (game_id := night.rounds[-1].game) not in packs:
        return False
    pack = packs[game_id]
    values = table_values(
        pack, night.sittings[table_at].seats, accepted(pack, night.rounds[-1].rules)
    )
    options, _ = with_values(pack.game, pack.game.options(), TableOptions(), values)
    return pack.game.has_levels and not pack.controls.is_rated(options)


def opened_page(words: Words, night: Night, url: str, *, has_zone: bool) -> Page:
    """For whoever has just asked for it."""
    return page(
        lines(
            words.say("night-opened-for", time=when(night.starts_at))
            if night.starts_at
            else words.say("night-opened"),
            words.say("night-weekly-in-utc") if night.weekly and not has_zone else None,
        ),
        row(Link(words.say("night-button-open"), url)),
    )


def start_early_page(words: Words, night: Night) -> Page:
    start = Button(words.say("night-button-start-now"), StartNightEarly(night.id).id(), Style.GO)
    return page(words.say("night-start-question", time=when(night.starts_at or 0)), row(start))


def left_table_page(words: Words, night: Night, url: str) -> Page:
    return page(
        words.say("night-left-last-table" if night.is_in_last_round else "night-left-table"),
        row(Link(words.say("night-button-standings"), url)),
    )


def remove_page(words: Words, night: Night) -> Page:
    picker = MemberPicker(words.say("night-button-remove"), RemoveFromNight(night.id).id())
    return page(words.say("night-remove-whom"), picker)


def call_off_page(words: Words, night: Night) -> Page:
    once = words.say("night-button-this-week" if night.weekly else "night-button-call-off")
    for_good = Button(
        words.say("night-button-every-week"), CallOff(night.id, FOR_GOOD).id(), Style.DANGER
    )
    return page(
        words.say("night-call-off-question"),
        row(
            Button(once, CallOff(night.id, ONCE).id(), Style.DANGER),
            for_good if night.weekly else None,
        ),
    )


def night_settings_page(words: Words, rules: HouseRules) -> Page:
    is_on = rules.nights_by_organisers
    holders = Button(
        words.say("night-settings-holders", is_on=is_on),
        SetWhoHoldsNights("anyone" if is_on else "organisers").id(),
        Style.GO if is_on else Style.PLAIN,
    )
    return page(
        *settings_top(words, "nights"),
        lines(
            words.say("night-settings-zone", zone=zone_label(rules.time_zone))
            if rules.time_zone
            else words.say("night-settings-no-zone"),
            words.say("night-settings-who", is_on=is_on),
        ),
        row(Button(words.say("night-settings-type-zone"), TypeZone().id()), holders),
    )


def zone_form(words: Words) -> Form:
    return Form(words.say("night-settings-type-zone"), SetZone().id(), words.say("night-zone-hint"))
