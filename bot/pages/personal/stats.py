"""A player's card, and a server's leaderboard."""

from dataclasses import replace

from bot.games.pack import Packs
from bot.layout import Button, Entry, Menu, Page, Picture, Row, lines, page, row
from bot.pages.controls.actions import (
    HideMe,
    PickLeaderboard,
    ShareLeaderboard,
    ShareStats,
    ShowGameHelp,
    ShowMe,
)
from bot.pages.game.narration import whole_lines
from bot.pages.personal.help import games_menu
from bot.pages.which_game import game_entries
from bot.season.calendar import Season
from bot.table.model import Person
from bot.table.preferences.house_rules import HouseRules
from bot.table.results.ratings import Standing
from bot.table.results.standings import HeadToHead, Place, Stats, Wins
from bot.wording import Words
from bot.wording.markup import bold, dotted, heading, small
from bot.wording.names import cleaned, escaped, game_title, name_among, username
from bot.wording.seasons import season_name
from render import Look, Player, draw_stats
from rules import Game
from rules.ai import LEVELS

COLUMNS = ("game", "played", "won", "streak", "best", "rating")
NAMED_TITLES = 3

_NOTHING = "–"
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

Played = list[tuple[Game, Standing]]


def stats_page(
    words: Words,
    packs: Packs,
    rules: HouseRules,
    person: Person,
    reader: Person,
    stats: Stats,
    titles: list[Season],
    versus: HeadToHead | None,
    *,
    in_dm: bool,
    can_draw: bool,
) -> Page:
    name = name_among(words, person, [reader])
    played = [(game, stats.games[game.id]) for game in packs.games if game.id in stats.games]
    player = Player(name, person.portrait)
    untried = [pack for pack in rules.games_on(packs).values() if pack.id not in stats.games]
    another = Menu(words.say("which-untried"), ShowGameHelp().id(), game_entries(words, untried))
    record = (
        _card(words, player, stats, played) if can_draw else lines(*_in_words(words, stats, played))
    )
    return page(
        heading(
            words.say("stats-heading", name=escaped(name)),
            escaped(username(person.handle)),  # a server may have others of that name
            words.say("stats-of-dm" if in_dm else "stats-of-server"),
        ),
        record if stats.games else None,
        lines(
            _titles(words, titles) if titles else None,
            words.say("stats-nights-won", count=stats.nights_won) if stats.nights_won else None,
        ),
        lines(_lately(words, stats), _head_to_head(words, name, versus) if versus else None),
        another if untried and person.id == reader.id else None,
        () if in_dm else _share_row(words, ShareStats(person.id).id()),
        names=[name, person.handle],
    )


def shared_page(words: Words, page: Page, user_id: int) -> Page:
    """For the whole channel: without its controls, and saying who put it there."""
    kept = [block for block in page.blocks if isinstance(block, str | Picture)]
    return replace(page, blocks=(*kept, small(words.say("share-by", user=str(user_id)))))


def _share_row(words: Words, custom_id: str) -> Row:
    return row(Button(words.say("share-button"), custom_id))


def no_stats_page(
    words: Words, packs: Packs, rules: HouseRules, person: Person, reader: Person
) -> Page:
    if person.id == reader.id:
        games = games_menu(words, rules.games_on(packs).values())
        return page(words.say("stats-none-of-yours"), games)
    name = name_among(words, person, [reader])
    return page(words.say("stats-none-of-theirs", name=escaped(name)), names=[name])


def leaderboard_page(
    words: Words,
    packs: Packs,
    game: Game,
    places: list[Place],
    people: list[Person],
    reader: Person | None,
    *,
    is_listed: bool,
    people_only: bool,
) -> Page:
    """`people` are those of the places whose present names are known. A channel is no `reader`."""
    everyone, you = [*people, *filter(None, [reader])], reader and reader.id
    names = {one.id: name_among(words, one, everyone) for one in people}
    told = (
        _place_line(words, game, one, names.get(one.user_id), is_reader=one.user_id == you)
        for one in places
    )
    games = tuple(Entry(game_title(words, one), one.id, one.id == game.id) for one in packs.games)
    kind, other_kind = (1, None) if people_only else (None, 1)
    switch = words.say("leaderboard-button-all" if people_only else "leaderboard-button-people")
    empty = words.say("leaderboard-empty-of-people" if people_only else "leaderboard-empty")
    return page(
        heading(
            words.say("leaderboard-heading", game=game_title(words, game)),
            words.say("leaderboard-between-people") if people_only else None,
            words.say("leaderboard-by-rating" if game.has_levels else "leaderboard-by-wins"),
        ),
        lines(*told) or empty,
        None if is_listed else small(words.say("leaderboard-hidden")),
        Menu(words.say("leaderboard-pick-game"), PickLeaderboard(kind).id(), games),
        row(
            Button(switch, PickLeaderboard(other_kind, game.id).id()),
            Button(words.say("leaderboard-hide-me"), HideMe(game.id, kind).id())
            if is_listed
            else Button(words.say("leaderboard-show-me"), ShowMe(game.id, kind).id()),
            *(_share_row(words, ShareLeaderboard(game.id, kind).id()) if places else ()),
        ),
        names=[names.get(one.user_id) or one.name for one in places],
    )


def _card(words: Words, player: Player, stats: Stats, played: Played) -> Picture:
    arguments = (player, _grid(words, played), _tiles(words, stats), Look(words=words))
    return Picture(draw_stats, arguments, whole_lines(_in_words(words, stats, played)), "stats.png")


def _grid(words: Words, played: Played) -> list[tuple[str, ...]]:
    rows = [tuple(words.say(f"stats-column.{column}") for column in COLUMNS)]
    for game, one in played:
        rating = one.rating.points if game.has_levels else _NOTHING
        figures = (one.played, one.won, one.streak, one.best_streak, rating)
        rows.append((game_title(words, game), *map(str, figures)))
    return rows


def _tiles(words: Words, stats: Stats) -> list[tuple[str, str]]:
    levels = [
        (words.say("stats-tile-level", level=one), stats.against_ai.get(one)) for one in LEVELS
    ]
    return [
        (label, words.say("stats-tile-wins", won=one.won, played=one.played) if one else _NOTHING)
        for label, one in [(words.say("stats-tile-all"), _total(stats)), *levels]
    ]


def _in_words(words: Words, stats: Stats, played: Played) -> list[str]:
    """All that the picture shows. The totals come first, since alt text is cut short."""
    games = [
        words.say(
            "stats-game-rated" if game.has_levels else "stats-game",
            game=game_title(words, game),
            won=one.won,
            played=one.played,
            streak=one.streak,
            best=one.best_streak,
            rating=one.rating.points,
        )
        for game, one in played
    ]
    levels = [
        words.say("stats-against", level=level, won=wins.won, played=wins.played)
        for level in LEVELS
        if (wins := stats.against_ai.get(level))
    ]
    total = _total(stats)
    return [words.say("stats-in-all", won=total.won, played=total.played), *levels, *games]


def _total(stats: Stats) -> Wins:
    games = stats.games.values()
    return Wins(sum(one.played for one in games), sum(one.won for one in games))


def _titles(words: Words, titles: list[Season]) -> str:
    names = [season_name(words, one) for one in titles[:NAMED_TITLES]]
    more = ["…"] if len(titles) > NAMED_TITLES else []
    seasons = words.say("list-comma").join(names + more)
    return words.say("stats-titles", count=len(titles), seasons=seasons)


def _lately(words: Words, stats: Stats) -> str:
    outcomes = words.say("list-comma").join(
        words.say(f"stats-outcome-{one}") for one in stats.recent
    )
    return words.say("stats-lately", outcomes=outcomes) if outcomes else ""


def _head_to_head(words: Words, name: str, tally: HeadToHead) -> str:
    if not tally.played:
        return words.say("stats-never-met", name=escaped(name))
    return words.say(
        "stats-head-to-head",
        name=escaped(name),
        played=tally.played,
        won=tally.won,
        lost=tally.lost,
        neither=tally.played - tally.won - tally.lost,
    )


def _place_line(
    words: Words, game: Game, place: Place, name: str | None, *, is_reader: bool
) -> str:
    name = escaped(name or cleaned(place.name) or words.say("someone"))
    rank = _MEDALS[place.number] if place.won and place.number in _MEDALS else f"`{place.number}.`"
    return dotted(
        f"{rank} {words.say('leaderboard-reader', name=name) if is_reader else name}",
        bold(str(place.merit or _NOTHING)) if game.has_levels else None,
        words.say("stats-record", won=place.won, played=place.played),
    )
