"""Every command, in the order that the help lists them."""

import io
import sys
from typing import Annotated

import typer

from bot.cli.arena import arena
from bot.cli.databases import DiscreetCommand, backup, move_database, restore
from bot.cli.demo import demo
from bot.cli.doctor.command import doctor
from bot.cli.pictures import pictures
from bot.cli.running.command import run
from bot.cli.setup import setup
from bot.cli.sounds import sounds
from bot.cli.verify import verify

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A plain traceback can be pasted into a bug report, and shows no variable's value.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for command in (
    *(demo, setup, run, doctor, backup, restore, move_database),
    *(verify, arena, pictures, sounds),
):
    takes_address = command in (backup, restore, move_database)
    app.command(cls=DiscreetCommand if takes_address else None)(command)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"cardnight {version('cardnight')}")
        raise typer.Exit


@app.callback()
def cardnight(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Card Night, a Discord bot that hosts classic card games. New here? Try: cardnight demo"""
    # A path or a name that the terminal cannot show must not fail a command that has worked.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
