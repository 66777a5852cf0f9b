"""How a command ends when something that the host can mend is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

# Starting again cures neither of these, so the files in deploy/ do not. Both are from sysexits.h.
BAD_TOKEN = 77
BAD_SETTING = 78


class Failure(Exception):
    """The message says what is wrong and what to do."""

    def __init__(self, message: str, exit_code: int = 1) -> None:
        super().__init__(message)
        self.exit_code = exit_code


@contextmanager
def plain_failures() -> Iterator[None]:
    """End the command with one message and an exit code, in place of a traceback."""
    from bot.settings import SettingsError
    from bot.store.database import StoreError

    try:
        yield
    except (Failure, SettingsError, StoreError) as error:
        typer.echo(f"Error: {error}", err=True)
        if isinstance(error, Failure):
            raise typer.Exit(error.exit_code) from None
        raise typer.Exit(BAD_SETTING if isinstance(error, SettingsError) else 1) from None
