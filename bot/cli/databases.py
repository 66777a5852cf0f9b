"""`cardnight backup`, `restore` and `move-database`."""

from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from bot.cli.failure import plain_failures


class DiscreetCommand(TyperCommand):
    """Does not repeat surplus arguments: an address with a space spills its password into them."""

    allow_extra_args = True

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if super().parse_args(ctx, args):
            ctx.fail("Too many arguments. Put quotes around a path or URL that has spaces.")
        return []


def backup(file: Annotated[str, typer.Argument(metavar="FILE", help="A new file.")]) -> None:
    """Save the database to a file. Safe while the bot runs."""
    import asyncio

    from bot.settings import load_settings
    from bot.store.backups import transfer
    from bot.store.location import describe

    with plain_failures():
        location = load_settings().database
        asyncio.run(transfer.back_up(location, file))
    typer.echo(f"Saved {describe(location)} to {file}")


def restore(file: Annotated[str, typer.Argument(metavar="FILE", help="A backup.")]) -> None:
    """Put a backup in the database's place. Stop the bot first.

    An SQLite database that is there is kept under another name.
    A PostgreSQL database must be empty.
    """
    import asyncio

    from bot.settings import load_settings
    from bot.store.backups import transfer
    from bot.store.location import describe

    with plain_failures():
        location = load_settings().database
        kept, erased_again = asyncio.run(transfer.restore(file, location))
    typer.echo(f"Restored {describe(location)} from {describe(file)}")
    if erased_again:
        typer.echo(f"People who have used /forget-me since, and stay erased: {erased_again}")
    if kept:
        typer.echo(f"What was there is now {kept}")


def move_database(
    origin: Annotated[str, typer.Argument(metavar="FROM", help="A file or a postgresql:// URL.")],
    destination: Annotated[str, typer.Argument(metavar="TO", help="The same, but empty.")],
) -> None:
    """Copy everything to another database. Stop the bot first."""
    import asyncio

    from bot.store.backups import transfer
    from bot.store.location import describe

    with plain_failures():
        counts = asyncio.run(transfer.move(origin, destination))
    for table, count in sorted(counts.items()):
        typer.echo(f"{count:>12,}  {table}")
    typer.echo(f"Every count matches, and {describe(origin)} is unchanged.")
    typer.echo(f"Now point CARDNIGHT_DATABASE at {describe(destination)} and start the bot.")
