"""A season's table with the reader's own points, an earlier season's, and the podium."""

from dataclasses import dataclass, replace

from bot.layout import MENU_LENGTH, Button, Entry, Menu, Page, Picture, Style, lines, page, row
from bot.pages.game.narration import whole_lines
from bot.pages.season.actions import (
    ExportSeason,
    HideMeInSeason,
    PickSeason,
    ShowFromPodium,
    ShowMeInSeason,
    ShowSeason,
)
from bot.season.calendar import Season
from bot.season.points import BEST, LEAST, MOST_FOR_A_GAME, Source
from bot.season.standings import Placed, SeasonTable
from bot.table.model import Person
from bot.table.preferences.portraits import portraits_of
from bot.wording import Words
from bot.wording.markup import bold, heading, small
from bot.wording.names import drawn_name_among, escaped, name_among
from bot.wording.seasons import season_name
from render import Look, Player
from render.sheets.season import SeasonSheet, draw_season, draw_season_podium
from render.sheets.standings import Line

NAMED_CHAMPIONS = 3
PODIUM = 3

_EMBLEMS = {Source.NIGHT: "🌙", Source.DAILY: "📅", Source.GAME: "🃏"}


@dataclass(frozen=True)
class SeasonReader:
    is_listed: bool
    is_manager: bool
    can_draw: bool


def season_page(
    words: Words,
    standings: SeasonTable,
    previous: SeasonTable | None,
    earlier: list[Season],
    days_left: int,
    viewer: SeasonReader,
) -> Page:
    """The season under way. `previous` is the last one that was archived."""
    left = words.say("season-days-left", count=days_left)
    return page(
        _heading(words, standings.season, left),
        _table(words, standings, left, viewer),
        None if standings.top or standings.own else words.say("season-empty"),
        _own(words, standings, viewer),
        _last_champion(words, previous) if previous else None,
        _rule(words),
        row(_earlier_button(words, earlier), *_buttons(words, standings, None, viewer)),
        names=_names(standings, previous),
    )


def earlier_season_page(
    words: Words, standings: SeasonTable, earlier: list[Season], viewer: SeasonReader
) -> Page:
    season = standings.season
    state = words.say("season-final" if season.is_archived else "season-counting")
    back = Button(words.say("season-button-present"), ShowSeason().id())
    return page(
        _heading(words, season, state),
        _table(words, standings, state, viewer),
        _champions(words, standings),
        _own(words, standings, viewer),
        _menu(words, season, earlier) if len(earlier) > 1 else None,
        row(back, *_buttons(words, standings, season.first, viewer)),
        names=_names(standings),
    )


def seasons_off_page(words: Words, earlier: list[Season]) -> Page:
    return page(words.say("season-off"), row(_earlier_button(words, earlier)))


def podium_page(words: Words, standings: SeasonTable, *, is_role_refused: bool) -> Page:
    """For everyone, so the first three are in words too."""
    season, state = standings.season, words.say("season-final")
    present = ShowFromPodium(season.first).id()
    best = replace(standings, top=standings.top[:PODIUM], own=None)
    told = [_line(words, best, one, is_markdown=True) for one in best.top]
    arguments = (_sheet(words, best, state), Look(words=words))
    return page(
        _heading(words, season, state),
        Picture(draw_season_podium, arguments, _alt(words, best), "podium.png"),
        lines(_champions(words, standings), *told),
        small(words.say("season-role-not-given")) if is_role_refused else None,
        row(Button(words.say("season-button-present"), present, Style.MAIN)),
        highlighted=True,
        names=_names(standings),
    )


def _heading(words: Words, season: Season, detail: str) -> str:
    return heading(words.say("season-heading", season=season_name(words, season)), detail)


def _table(words: Words, table: SeasonTable, detail: str, viewer: SeasonReader) -> Picture | str:
    if not table.top:
        return ""
    if not viewer.can_draw:
        return lines(*(_line(words, table, one, is_markdown=True) for one in _shown(table)))
    arguments = (_sheet(words, table, detail), Look(words=words))
    return Picture(draw_season, arguments, _alt(words, table), "season.png")


def _shown(table: SeasonTable) -> list[Placed]:
    """The top, and then the reader if they are further down."""
    own, top = table.own, table.top
    is_below = own and own.place and all(one.person.id != own.person.id for one in top)
    return [*top, own] if own and is_below and own.points <= top[-1].points else top


def _sheet(words: Words, table: SeasonTable, detail: str) -> SeasonSheet:
    shown = _shown(table)
    # By id, so that a face does not change with its place.
    people = sorted((one.person for one in shown), key=lambda person: person.id)
    faces = portraits_of(people)
    players = {
        one.id: Player(drawn_name_among(words, one, people), faces[one.id]) for one in people
    }
    drawn = [Line(one.place, players[one.person.id], one.points) for one in shown]
    own = next((at for at, one in enumerate(shown) if _is_reader(table, one)), None)
    title = words.capitalised(season_name(words, table.season))
    return SeasonSheet(title, detail, drawn, own)


def _alt(words: Words, table: SeasonTable) -> str:
    return whole_lines([_line(words, table, one, is_markdown=False) for one in _shown(table)])


def _line(words: Words, table: SeasonTable, one: Placed, *, is_markdown: bool) -> str:
    name = _name(words, table, one.person)
    name = escaped(name) if is_markdown else name
    name = words.say("leaderboard-reader", name=name) if _is_reader(table, one) else name
    place = f"`{one.place}.`" if is_markdown else f"{one.place}."
    return f"{place} {words.say('season-line', name=name, count=one.points)}"


def _is_reader(table: SeasonTable, one: Placed) -> bool:
    return table.own is not None and one.person.id == table.own.person.id


def _name(words: Words, table: SeasonTable, person: Person) -> str:
    return name_among(words, person, (one.person for one in _shown(table)))


def _own(words: Words, table: SeasonTable, viewer: SeasonReader) -> str:
    hidden = None if viewer.is_listed else small(words.say("daily-unlisted"))
    if (own := table.own) is None:
        is_invited = table.top and not table.season.is_archived
        return lines(words.say("season-none-of-yours") if is_invited else None, hidden)
    yours = (
        words.say("season-yours", place=own.place, field=table.field, count=own.points)
        if own.place
        else words.say("season-yours-unplaced", count=own.points)
    )
    sums = (
        words.say("season-earned", source=_source(words, source), sum=_sum(points))
        for source, points in own.counted.items()
        if points
    )
    return lines(bold(yours), *sums, hidden)


def _source(words: Words, source: Source) -> str:
    return f"{_EMBLEMS[source]} {words.say(f'season-source.{source}')}"


def _sum(points: list[int]) -> str:
    total = bold(str(sum(points)))
    return f"{' + '.join(map(str, points))} = {total}" if len(points) > 1 else total


def _rule(words: Words) -> str:
    rules = (
        words.say(f"season-rule.{one}", least=LEAST[one], most=MOST_FOR_A_GAME, best=BEST[one])
        for one in Source
    )
    return lines(*map(small, rules))


def _champion_names(words: Words, table: SeasonTable) -> str:
    named = table.champions[:NAMED_CHAMPIONS]
    return words.listed(escaped(_name(words, table, one)) for one in named) + (
        "…" if len(table.champions) > len(named) else ""
    )


def _champions(words: Words, table: SeasonTable) -> str:
    if not table.champions:
        return ""
    names = _champion_names(words, table)
    return words.say("season-champions", names=names, count=len(table.champions))


def _last_champion(words: Words, table: SeasonTable) -> str:
    if not table.champions:
        return ""
    return words.say(
        "season-last-champions",
        names=_champion_names(words, table),
        count=len(table.champions),
        season=season_name(words, table.season),
    )


def _earlier_button(words: Words, earlier: list[Season]) -> Button | None:
    if not earlier:
        return None
    return Button(words.say("season-button-earlier"), ShowSeason(earlier[0].first).id())


def _buttons(
    words: Words, table: SeasonTable, shown: int | None, viewer: SeasonReader
) -> tuple[Button, Button | None]:
    export = Button(words.say("season-button-export"), ExportSeason(table.season.first).id())
    return (
        Button(words.say("leaderboard-hide-me"), HideMeInSeason(shown).id())
        if viewer.is_listed
        else Button(words.say("leaderboard-show-me"), ShowMeInSeason(shown).id()),
        export if viewer.is_manager and table.top else None,
    )


def _menu(words: Words, shown: Season, earlier: list[Season]) -> Menu:
    """Those around the one that is shown, so that any can be reached."""
    later = sum(one.first > shown.first for one in earlier)
    start = max(0, min(later - MENU_LENGTH // 2, len(earlier) - MENU_LENGTH))
    entries = (
        Entry(words.capitalised(season_name(words, one)), str(one.first), one.first == shown.first)
        for one in earlier[start : start + MENU_LENGTH]
    )
    return Menu(words.say("season-button-earlier"), PickSeason().id(), tuple(entries))


def _names(*tables: SeasonTable | None) -> list[str]:
    people = [one.person for table in tables if table and table.top for one in _shown(table)]
    return [*(one.name for one in people), *(one.handle for one in people)]
