"""A night's one message: its sign-up, then its standings, and at last its podium."""

from collections.abc import Iterable, Sequence

from bot.games.pack import Packs
from bot.layout import Button, Link, Page, Picture, Row, Style, lines, page, row
from bot.night.duplicate import last_compared
from bot.night.model import Closing, Entrant, Night, Stage
from bot.night.partners import waiting
from bot.night.points import FIRST, LAST, Rank, is_win_withheld, standings, winners
from bot.night.schedule import next_week, stage_ends_at
from bot.night.sign_up import anyone_starts_at
from bot.pages.night.actions import (
    AnotherNight,
    CallOff,
    JoinNight,
    LeaveNight,
    RemoveFromNight,
    ShowNightSetup,
    ShowPartner,
    ShowPlace,
    SkipBreak,
    StartNight,
    SwitchReminder,
)
from bot.pages.night.notices import round_title, when
from bot.pages.night.plan import name_of, night_heading, own_name, own_rules, typed_in
from bot.table.model import Person
from bot.table.preferences.house_rules import NO_HOUSE_RULES, HouseRules
from bot.table.preferences.portraits import portraits_of
from bot.wording import Words
from bot.wording.markup import bold, channel, countdown, dotted, mention, sentences, small
from bot.wording.names import escaped, name_among
from render import Look, Player
from render.sheets.standings import MOST_LINES, Line, draw_podium, draw_standings

LONGEST_LIST = 1500  # characters; a message may have 50 links to tables besides
LONGEST_ALT = 900
LONGEST_WINNERS = 300
LONGEST_REMARK = 150
LONGEST_ASIDE = 400


def night_page(
    words: Words, packs: Packs, night: Night, rules: HouseRules = NO_HOUSE_RULES, *, can_draw: bool
) -> Page:
    if night.stage is Stage.SIGN_UP:
        return _sign_up_page(words, packs, night, rules)
    ranks = standings(night)
    shows_ranks = night.is_open or any(rank.points for rank in ranks)
    is_spelled = not can_draw or any(one.person.text_only for one in night.entrants)
    scoring = words.say(
        "night-duplicate-points" if night.plan.is_duplicate else "night-points",
        first=FIRST,
        last=LAST,
    )
    return page(
        night_heading(words, packs, night, rules),
        _picture(words, night, ranks) if shows_ranks and can_draw else None,
        _in_words(words, night, ranks, LONGEST_LIST) if shows_ranks and is_spelled else None,
        _going_on(words, packs, night) if night.is_open else _ending(words, night),
        _remarks(words, night),
        small(scoring) if shows_ranks else None,
        *(_controls(words, night) if night.is_open else [_afterwards(words, night)]),
        highlighted=night.stage is Stage.FINISHED,
        names=typed_in(night),
    )


def place_page(words: Words, night: Night, user_id: int) -> Page:
    """Where one person stands and sits, over the standings in words."""
    ranks = standings(night)
    mine = next((rank for rank in ranks if rank.person.id == user_id), None)
    seated = (one for one in night.sittings if user_id in one.people and one.points is None)
    thread_id = next((one.thread_id for one in seated if night.is_open), 0)
    url = f"https://discord.com/channels/{night.guild_id}/{thread_id}"
    return page(
        bold(words.say("night-your-place", place=mine.place, of=len(ranks), points=mine.points))
        if mine
        else words.say("night-no-place"),
        _same_cards(words, night, user_id),
        _in_words(words, night, ranks, 2 * LONGEST_LIST),
        row(Link(words.say("button-to-table"), url) if thread_id else None),
        names=typed_in(night),
    )


def news_page(words: Words, night: Night, user_ids: Sequence[int], url: str) -> Page:
    """For those signed up, once it has closed or moved."""
    time = when(night.starts_at or night.clock_at)
    if night.is_open:
        told = lines(own_name(night), words.say("night-moved", time=time))
    else:
        title = dotted(bold(name_of(words, night)), time if night.starts_at else None)
        told = lines(title, _outcome(words, night))
    if night.closing is Closing.NO_CHANNEL:
        return page(told, plain=True, names=[night.plan.name])
    return page(
        lines(told, " ".join(map(mention, user_ids))),
        row(Link(words.say("night-button-open"), url)),
        pings=user_ids,
        names=[night.plan.name],
    )


def _sign_up_page(words: Words, packs: Packs, night: Night, rules: HouseRules) -> Page:
    anyone_at, plan = anyone_starts_at(night), night.plan
    return page(
        lines(night_heading(words, packs, night, rules), own_rules(words, packs, night, rules)),
        words.say("night-starts-at", time=when(night.starts_at), soon=countdown(night.starts_at))
        if night.starts_at
        else words.say("night-starts-by-hand", organiser=night.organiser_id),
        lines(
            words.say("night-partner-how") if plan.has_partners else None,
            words.say("night-about-duplicate") if plan.is_duplicate else None,
        ),
        _signed_up(words, night),
        small(
            words.say("night-anyone-starts", soon=countdown(anyone_at))
            if anyone_at
            else words.say("night-organiser", organiser=night.organiser_id)
        ),
        *_controls(words, night),
        names=typed_in(night),
    )


def _signed_up(words: Words, night: Night) -> str:
    """Pairs come first, and last who is waiting for an answer."""
    names = {one.person.id: escaped(_name(words, night, one.person)) for one in night.entrants}
    pairs = (words.say("night-pair", one=names[a], other=names[b]) for a, b in night.pairs)
    singles = (name for user_id, name in names.items() if not night.partner_of(user_id))
    asked = [
        words.say("night-partner-waiting", name=names[one.person.id], partner=one.partner)
        for one in waiting(night)
    ]
    return lines(
        bold(words.say("night-signed-up", count=len(names))),
        dotted(*_fitting(words, [*pairs, *singles], LONGEST_LIST)),
        *map(small, _fitting(words, asked, LONGEST_ASIDE)),
    )


def _same_cards(words: Words, night: Night, user_id: int) -> str:
    """What their last duplicate round's points came from."""
    if (compared := last_compared(night, user_id)) is None:
        return ""
    number, holders = compared

    def name(holder: int) -> str:
        if entrant := night.entrant(holder):
            return escaped(_name(words, night, entrant.person))
        return words.say("someone" if holder else "night-an-ai")

    # Their own is always among those that fit.
    holders.sort(key=lambda one: one.user_id != user_id)
    leads = [f"{name(one.user_id)}\N{NO-BREAK SPACE}{one.lead:+}" for one in holders]
    told = dotted(*_fitting(words, leads, LONGEST_ASIDE))
    return words.say("night-same-cards", number=number, leads=told)


def _going_on(words: Words, packs: Packs, night: Night) -> str:
    soon = countdown(stage_ends_at(night))
    if night.stage is Stage.BREAK:
        return words.say("night-break", number=len(night.rounds) + 1, of=night.length, soon=soon)
    links = [
        channel(one.thread_id) + (" ✅" if one.points is not None else "")
        for one in night.sittings
        if one.thread_id
    ]
    return lines(
        bold(round_title(words, packs, night)),
        words.say("night-time-limit", soon=soon),
        dotted(*links) or words.say("night-setting-up"),
    )


def _remarks(words: Words, night: Night) -> str:
    """Whatever the points alone do not explain."""

    def names(entrants: Iterable[Entrant]) -> str:
        found = [escaped(_name(words, night, one.person)) for one in entrants]
        return words.listed(_fitting(words, found, LONGEST_REMARK))

    can_join = night.is_open and not night.is_in_last_round
    out = [one for one in night.entrants if one.sits_out and can_join]
    judges = [one for one in night.entrants if one.person.id in night.judges]
    stayed = [one for one in night.entrants if one.walkover]
    return lines(
        words.say("night-sitting-out", names=names(out)) if out else None,
        words.say("night-judges", names=names(judges)) if judges else None,
        words.say("night-win-withheld") if is_win_withheld(night) else None,
        words.say("night-walkover", name=names(stayed)) if stayed else None,
    )


def _ending(words: Words, night: Night) -> str:
    following = next_week(night)
    if following and following.starts_at:
        afterwards = words.say("night-next-week", time=when(following.starts_at))
    else:
        afterwards = words.say("night-weekly-stopped") if night.weekly else ""
    return lines(_outcome(words, night), afterwards)


def _outcome(words: Words, night: Night) -> str:
    match night.closing:
        case Closing.CALLED_OFF:
            return words.say("night-called-off")
        case Closing.TOO_FEW:
            return words.say("night-too-few")
        case Closing.MISSED:
            return words.say("night-missed")
        case Closing.NO_THREADS:
            return words.say("night-no-threads")
        case Closing.NO_CHANNEL:
            return words.say("night-no-channel")
        case Closing.NOT_STARTED:
            return words.say("night-not-started")
        case Closing.TOO_FEW_ABLE:
            return words.say("night-too-few-able")
    names = [escaped(_name(words, night, one)) for one in winners(night)]
    if not names:
        was_played = any(any(at.points or ()) for one in night.rounds for at in one.sittings)
        return words.say("night-nobody-wins" if was_played else "night-no-winner")
    listed = words.listed(_fitting(words, names, LONGEST_WINNERS))
    return "## " + words.say("night-won", names=listed, count=len(names))


def _in_words(words: Words, night: Night, ranks: Sequence[Rank], room: int) -> str:
    return lines(*_fitting(words, _told(words, night, ranks), room))


def _picture(words: Words, night: Night, ranks: Sequence[Rank]) -> Picture:
    shown = {rank.person.id for rank in ranks[:MOST_LINES]}
    # In the order of signing up, so that a face does not change with its place.
    faces = portraits_of([one.person for one in night.entrants if one.person.id in shown])
    drawn = tuple(
        Line(
            rank.place, Player(_name(words, night, rank.person), faces[rank.person.id]), rank.points
        )
        for rank in ranks[:MOST_LINES]
    )
    alt = sentences(_fitting(words, _told(words, night, ranks, as_markdown=False), LONGEST_ALT))
    draw = draw_podium if winners(night) else draw_standings
    arguments = (drawn, len(ranks), Look(words=words), night.plan.name)
    return Picture(draw, arguments, alt or words.say("night-title"), f"night-{night.version}.png")


def _told(
    words: Words, night: Night, ranks: Sequence[Rank], *, as_markdown: bool = True
) -> list[str]:
    names = (_name(words, night, rank.person) for rank in ranks)
    return [
        words.say("night-rank", place=rank.place, name=name, points=rank.points)
        for rank, name in zip(ranks, map(escaped, names) if as_markdown else names, strict=True)
    ]


def _fitting(words: Words, items: Sequence[str], room: int) -> list[str]:
    """As many as there is room for, and then how many more there are."""
    for at, item in enumerate(items):
        room -= len(item) + len(" · ")
        if room < 0:
            return [*items[:at], words.say("night-more", count=len(items) - at)]
    return [*items]


def _name(words: Words, night: Night, person: Person) -> str:
    return name_among(words, person, [one.person for one in night.entrants])


def _controls(words: Words, night: Night) -> list[Row]:
    at = night.id
    start = Button(words.say("button-start"), StartNight(at).id(), Style.GO)
    place = Button(words.say("night-button-place"), ShowPlace(at).id())
    reminder = Button(words.say("night-button-reminder"), SwitchReminder(at).id())
    skip = Button(words.say("night-button-skip"), SkipBreak(at, len(night.rounds)).id(), Style.GO)
    partner = Button(words.say("night-button-partner"), ShowPartner(at).id())
    setup = Button(words.say("button-setup"), ShowNightSetup(at).id())
    is_sign_up = night.stage is Stage.SIGN_UP
    return [
        row(
            Button(words.say("button-join"), JoinNight(at).id(), Style.MAIN),
            Button(words.say("button-leave"), LeaveNight(at).id()),
            start if is_sign_up else place,
            reminder if night.remind_at else None,
            partner if is_sign_up and night.plan.has_partners else None,
        ),
        row(
            Button(words.say("night-button-remove"), RemoveFromNight(at).id()),
            Button(words.say("night-button-call-off"), CallOff(at).id()),
            skip if night.stage is Stage.BREAK else None,
            setup if is_sign_up else None,
        ),
    ]


def _afterwards(words: Words, night: Night) -> Row:
    again = AnotherNight(night.game or "", night.length, night.id)
    return row(
        Button(words.say("night-button-again"), again.id(), Style.GO),
        Button(words.say("night-button-place"), ShowPlace(night.id).id()) if night.rounds else None,
    )
