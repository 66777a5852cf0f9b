"""A player's card, and a server's leaderboard."""

from bot.layout import Button, Entry, Menu, Page, Picture, lines, page, row
from bot.pages.ids import action_id
from bot.store.stats import HeadToHead, Place, Stats
from bot.table.model import Person
from bot.wording import stats as wording
from bot.wording.names import person_name
from bot.wording.table import heading
from render import Player, draw_stats
from rules import GAMES, Game


def stats_page(
    person: Person, stats: Stats, versus: HeadToHead | None, *, in_dm: bool, can_draw: bool
) -> Page:
    name, told = person_name(person), wording.in_words(stats)
    arguments = (Player(name, person.portrait), wording.grid(stats), wording.tiles(stats))
    return page(
        heading(wording.title(name), wording.scope(in_dm=in_dm)),
        Picture(draw_stats, arguments, " ".join(told), "stats.png") if can_draw else lines(*told),
        lines(wording.lately(stats.recent), wording.head_to_head(name, versus) if versus else None),
    )


def leaderboard_page(game: Game, places: list[Place], user_id: int, *, is_listed: bool) -> Page:
    told = (wording.place_line(game, one, is_reader=one.user_id == user_id) for one in places)
    games = tuple(Entry(one.title, one.id, chosen=one is game) for one in GAMES.values())
    label, action = (wording.HIDE_ME, "hide-me") if is_listed else (wording.SHOW_ME, "show-me")
    return page(
        heading(wording.board_title(game), wording.ranked_by(game)),
        lines(*told) or wording.NOBODY_YET,
        None if is_listed else wording.HIDDEN,
        Menu(wording.PICK_GAME, action_id(None, "leaderboard"), games),
        row(Button(label, action_id(None, action, game.id))),
    )
