"""`cardnight pictures`: a game's pictures as a phone shows them, for whoever is drawing one."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.arena import GameOptions, parse_options
from bot.cli.failure import Failure, plain_failures
from rules import Match, RulesError


def pictures(
    game: Annotated[str, typer.Argument(help="The id of any installed game.")],
    to: Annotated[
        Path | None, typer.Option(help="The PNG file to write.", show_default="GAME.png")
    ] = None,
    option: GameOptions = None,
    language: Annotated[str, typer.Option(help="A language's code, such as ja.")] = "en",
    seed: Annotated[int, typer.Option(help="The same seed plays the same game.")] = 1,
) -> None:
    """Write a sheet of pictures from one game, each 320 pixels wide, as on a phone."""
    from bot.games.samples import moments
    from bot.runtime.installed import load_packs
    from render.sheets.contact import contact_sheet

    packs, _ = load_packs()
    with plain_failures():
        known = {one.lower(): one for one in packs.words(language).languages}
        if (locale := known.get(language.lower().replace("_", "-"))) is None:
            raise Failure(f"The languages are {', '.join(known.values())}, and not {language!r}.")
        try:
            pack = packs[packs.find(game.lower()).id]
            values = {**pack.short, **parse_options(option or [])}
            start = Match.start(pack.game, seed=str(seed).encode(), **values)
        except RulesError as error:
            raise Failure(f"Cannot play that: {error}.") from error
        file = to or Path(f"{pack.id}.png")
        try:
            file.write_bytes(contact_sheet(moments(pack, start, packs.words(locale))))
        except OSError as error:
            raise Failure(f"Cannot write to {file}: {error.strerror}.") from error
    typer.echo(file)
