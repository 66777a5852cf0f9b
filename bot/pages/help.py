"""The tour, and each game's rules with a picture of a game under way."""

from functools import cache
from random import Random

from bot.games import controls_for
from bot.layout import Button, Entry, Menu, Page, Picture, lines, page, row
from bot.pages.ids import action_id
from bot.pages.viewpoint import Viewpoint, players
from bot.table.characters import CHARACTERS
from bot.table.house_rules import all_options
from bot.table.model import Person, Phase, Seat, Table
from bot.table.options import TableOptions
from bot.wording import help as wording
from bot.wording.games import words_for
from bot.wording.table import heading
from render import draw_table
from rules import GAMES, Game, Match
from rules.ai import choose_move

EXAMPLE_SEED = b"help"
EXAMPLE_MOVES = 9


def tour_page() -> Page:
    return page(wording.TOUR, _games_menu(None), wording.CREDITS)


def rules_page(game: Game, reader: Person) -> Page:
    words = words_for(game)
    return page(
        heading(game.title, words.blurb),
        None if reader.text_only else _example(game, reader),
        words.rules(game.options()),
        lines(wording.OPTIONS_HEADING, *map(wording.option_line, all_options(game))),
        _games_menu(game),
        row(Button(wording.TO_TOUR, action_id(None, "help"))),
    )


def _games_menu(current: Game | None) -> Menu:
    entries = (
        Entry(game.title, game.id, game is current, words_for(game).blurb)
        for game in GAMES.values()
    )
    return Menu(wording.PICK_GAME, action_id(None, "help-game"), tuple(entries))


def _example(game: Game, reader: Person) -> Picture:
    """The reader at a table of AI players, as a real game would show it."""
    match = _under_way(game)
    opponents = [Seat(character=one) for one in CHARACTERS][: match.options.players - 1]
    table = Table(
        id="",
        guild_id=0,
        channel_id=0,
        host_id=reader.id,
        phase=Phase.PLAYING,
        game=game,
        options=match.options,
        setup=TableOptions(),
        seats=(Seat(person=reader), *opponents),
        seed=EXAMPLE_SEED,
        match=match,
        clock_at=0,
    )
    seen = Viewpoint(table, 0 if controls_for(game).has_secret_hand else None)
    alt = wording.example_alt(words_for(game).describe(seen.view, seen.alt_reader))
    return Picture(draw_table, (seen.view, players(table), seen.look), alt)


@cache
def _under_way(game: Game) -> Match:
    """A few moves in, with the first seat to move."""
    match, rng = Match.start(game.id, seed=EXAMPLE_SEED), Random(0)
    while match.turn is not None and (match.move_count < EXAMPLE_MOVES or match.turn != 0):
        match = match.play(choose_move(match.view(match.turn), "medium", rng))
    return match
