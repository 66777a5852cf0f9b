"""`cardnight arena`: measure the AI players against one another."""

import json
import os
import signal
import time
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from rules import BadOption, RulesError
from rules.options import Value

if TYPE_CHECKING:  # The AI players bring NumPy, which the other commands start without.
    from rules.arena import Pairing, Standing

Results = list[tuple["Pairing", "Standing"]]
GameOptions = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="A game option, such as players=3. Repeatable."),
]

_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def arena(
    game: Annotated[
        str | None, typer.Argument(help="A game's id. Without one, every game that has levels.")
    ] = None,
    player: Annotated[
        str | None, typer.Option(help="Who to measure: easy, medium, hard or random.")
    ] = None,
    against: Annotated[str | None, typer.Option(help="Who sits in the other seats.")] = None,
    games: Annotated[int, typer.Option(help="Games for each pairing.")] = 400,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 1,
    option: GameOptions = None,
    jobs: Annotated[int | None, typer.Option(help="Cores to use.", show_default="all")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Play AI players against one another and print how often they win.

    Without --player or --against, play the standard pairings.
    With only one of them, --player is hard or --against is medium.
    """
    from rules.arena import EndlessGame

    try:
        for flag, count in (("--games", games), ("--jobs", jobs)):
            if count is not None and count < 1:
                raise BadOption(f"{flag} must be 1 or more, not {count}")
        pairings = _pairings(game, player, against, parse_options(option or []))
        results = _play(pairings, games, seed, jobs)
    except RulesError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1 if isinstance(error, EndlessGame) else 2) from None
    (_print_json if as_json else _print_table)(results, seed)


def parse_options(settings: list[str]) -> dict[str, Value]:
    options: dict[str, Value] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise BadOption(f"write an option as name=value, such as players=3, not {setting!r}")
        try:
            options[name] = int(text)
        except ValueError:
            options[name] = _WORDS.get(text.lower(), text)
    return options


def _pairings(
    game_id: str | None, player: str | None, against: str | None, options: dict[str, Value]
) -> list["Pairing"]:
    from bot.runtime.installed import load_packs
    from rules.arena import Pairing, standard_pairings

    packs, _ = load_packs()
    if game_id is not None:
        games = [packs.find(game_id)]
    elif options:
        raise BadOption("--option needs a game, since each game has its own options")
    else:
        games = [game for game in packs.games if game.has_levels]
    asked = [(player or "hard", against or "medium")] if player or against else None
    return [
        Pairing.of(game, ours, theirs, options, packs[game.id].ai)
        for game in games
        for ours, theirs in asked or standard_pairings(game, packs[game.id].ai)
    ]


def _play(pairings: list["Pairing"], games: int, seed: int, jobs: int | None) -> Results:
    # Imported here so that the other commands start without them.
    from multiprocessing import get_context

    from rich.console import Console
    from rich.progress import Progress

    from rules.arena import Standing, play_game

    console = Console(stderr=True)
    cores = os.cpu_count() or 1
    results = []
    with (
        # Workers ignore Ctrl-C: it reaches this process, which then stops them.
        get_context("spawn").Pool(
            min(jobs or cores, cores, games), signal.signal, (signal.SIGINT, signal.SIG_IGN)
        ) as pool,
        Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
    ):
        bar = progress.add_task("", total=games * len(pairings))
        for pairing in pairings:
            progress.update(bar, description=f"{pairing.game.id}: {_versus(pairing)}")
            play = partial(play_game, pairing, seed, clock=time.process_time)
            outcomes = []
            for outcome in pool.imap(play, range(games)):
                outcomes.append(outcome)
                progress.advance(bar)
            results.append((pairing, Standing.of(outcomes)))
    return results


def _versus(pairing: "Pairing") -> str:
    return f"{pairing.player} v {pairing.against}"


def _print_json(results: Results, seed: int) -> None:
    rows = [
        {
            "game": pairing.game.id,
            "options": pairing.options.as_dict(),
            "player": pairing.player,
            "against": pairing.against,
            "seed": seed,
            "chance": pairing.chance,
            **asdict(standing),
        }
        for pairing, standing in results
    ]
    typer.echo(json.dumps(rows, indent=2))


def _print_table(results: Results, seed: int) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    figures = ("Wins", "95% range", "Chance", "Mean ms", "p99 ms")
    table = Table(
        "Game",
        Column("Pairing", no_wrap=True),
        *(Column(heading, justify="right", no_wrap=True) for heading in figures),
        box=None,
        pad_edge=False,
        padding=(0, 1, 0, 0),
    )
    for pairing, standing in results:
        low, high = standing.interval
        table.add_row(
            pairing.game.title,
            _versus(pairing),
            f"{standing.win_share:.1%}",
            f"{100 * low:.1f}-{high:.1%}",
            f"{pairing.chance:.0%}",
            f"{standing.mean_ms:.2f}",
            f"{standing.p99_ms:.2f}",
        )
    Console().print(table)
    typer.echo(f"\nGames for each pairing: {results[0][1].games}. Seed: {seed}.")
    typer.echo("Times are the first player's CPU time for a move that offers a choice.")
