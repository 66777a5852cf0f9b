"""The tour, the list of games, and each game's rules with a picture of a game under way."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from random import Random

from bot.games.pack import GamePack
from bot.layout import Button, Link, Menu, Page, Picture, Style, lines, page, row
from bot.pages.controls.actions import ShowGameHelp, ShowTour
from bot.pages.controls.ids import AnywhereAction
from bot.pages.game.viewpoint import Viewpoint
from bot.pages.which_game import at_a_glance, game_entries
from bot.table.model import Person, Phase, Seat, Table
from bot.table.options import TableOptions
from bot.table.preferences.house_rules import all_options
from bot.table.seats.characters import CHARACTERS
from bot.wording import Words
from bot.wording.markup import bold, dotted, heading, sentences, small
from bot.wording.names import game_title
from bot.wording.options import help_text, label, value_name
from render import draw_table
from rules import Game, Match
from rules.ai import choose_move
from rules.options import Option

EXAMPLE_SEED = b"help"
EXAMPLE_MOVES = 9
LONGEST_TITLE = 40  # so that the list of games fits a message, whatever is installed

TOUR = {
    "together": ("play", "invite", "tables", "night", "daily", "season"),
    "during": ("games", "hand", "table", "leave", "end", "resume"),
    "yours": ("profile", "stats", "leaderboard", "forget-me"),
    "managers": ("settings", "moderate"),
}

Offered = Mapping[str, GamePack]  # by id


class ShowGames(AnywhereAction, name="help-games"): ...


def tour_page(
    words: Words, packs: Offered, install_link: str | None = None, unusable: Collection[str] = ()
) -> Page:
    """`install_link` adds the application to someone's own account, if it allows that.

    `unusable` names the commands that do not work where it is read.
    """
    sections = (_tour_section(words, name, unusable) for name in TOUR)
    return page(
        words.say("help-tour"),
        row(Button(words.say("which-button"), ShowGames().id(), Style.MAIN)),
        games_menu(words, packs.values()),
        "\n\n".join(filter(None, sections)),
        words.say("help-more-in-servers" if unusable else "help-finding-players"),
        words.say("anywhere-about") if install_link else None,
        row(Link(words.say("anywhere-add"), install_link)) if install_link else None,
        small(words.say("help-credits")),
    )


def which_game_page(words: Words, packs: Offered) -> Page:
    listed = (
        lines(
            f"{bold(game_title(words, pack.game)[:LONGEST_TITLE].strip())} {_command(pack)}",
            small(at_a_glance(words, pack)),
        )
        for pack in packs.values()
    )
    return page(
        heading(words.say("which-button"), words.say("which-note")),
        lines(*listed),
        games_menu(words, packs.values()),
        row(Button(words.say("help-to-tour"), ShowTour().id())),
    )


def rules_page(words: Words, packs: Offered, game: Game, reader: Person) -> Page:
    pack = packs[game.id]
    options = (f"- {_option_line(words, game, option)}" for option in all_options(game))
    return page(
        lines(
            heading(game_title(words, game), words.say(f"{game.id}-blurb")),
            dotted(_command(pack), at_a_glance(words, pack)),
        ),
        None if reader.text_only else _example(words, pack, reader),
        pack.story.rules(game.options(), words),
        lines(words.say("help-options"), *options),
        games_menu(words, packs.values(), game.id),
        row(Button(words.say("help-to-tour"), ShowTour().id())),
    )


def games_menu(words: Words, packs: Iterable[GamePack], chosen: str | None = None) -> Menu:
    entries = game_entries(words, packs, chosen=chosen)
    return Menu(words.say("help-pick-game"), ShowGameHelp().id(), entries)


def _tour_section(words: Words, name: str, unusable: Collection[str]) -> str:
    told = [words.say(f"help-command.{one}") for one in TOUR[name] if one not in unusable]
    return lines(bold(words.say(f"help-section.{name}")), *told) if told else ""


def _command(pack: GamePack) -> str:
    return f"`/play {pack.id}`"


def _option_line(words: Words, game: Game, option: Option) -> str:
    name, about = label(words, game, option), help_text(words, game, option)
    values = [value_name(words, game, option, one) for one in option.limits or option.choices]
    allowed = (
        words.say("help-range", low=values[0], high=values[1])
        if option.limits
        else words.either(values)
    )
    if option.default is None:
        return words.say("help-option", label=name, allowed=allowed, help=about)
    usual = value_name(words, game, option, option.default)
    return words.say(
        "help-option-with-default", label=name, allowed=allowed, usual=usual, help=about
    )


def _example(words: Words, pack: GamePack, reader: Person) -> Picture | None:
    """The reader at a table of AI players, as a real game would show it."""
    match = _under_way(pack)
    if match is None:
        return None
    opponents = [Seat(character=one) for one in CHARACTERS][: match.options.players - 1]
    table = Table(
        id="",
        guild_id=0,
        channel_id=0,
        host_id=reader.id,
        phase=Phase.PLAYING,
        game=pack.game,
        pace=pack.controls,
        options=match.options,
        setup=TableOptions(),
        seats=(Seat(person=reader), *opponents),
        seed=EXAMPLE_SEED,
        match=match,
        clock_at=0,
    )
    seen = Viewpoint(words, pack, table, 0 if pack.controls.has_secret_hand else None)
    told = [words.say("help-example-alt"), *pack.story.describe(seen.view, seen.alt_reader)]
    return Picture(draw_table, (seen.view, seen.players, seen.look, pack.scene), sentences(told))


@cache
def _under_way(pack: GamePack) -> Match | None:
    """A few moves in, with the first seat to move; in a shorter game, that seat's last turn."""
    match, rng, shown = Match.start(pack.game, seed=EXAMPLE_SEED), Random(0), None
    while match.turn is not None:
        if match.turn == 0:
            shown = match
            if match.move_count >= EXAMPLE_MOVES:
                break
        match = match.play(choose_move(match.view(match.turn), "medium", rng, ai=pack.ai))
    return shown
