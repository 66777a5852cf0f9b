"""`cardnight setup`: from no Discord application to an invite link."""

import os
from typing import TYPE_CHECKING

import typer

from bot.cli.failure import BAD_TOKEN, Failure, plain_failures

if TYPE_CHECKING:
    from discord import AppInfo

ATTEMPTS = 3

_STEPS = """\
Card Night needs a Discord application of your own. Making one takes about two minutes.

1. Open {portal} and press New Application.
2. Give it a name, such as Card Night, and press Create.
3. Choose Bot on the left, press Reset Token, and copy the token.
   Leave the Privileged Gateway Intents off.

The token is the bot's password: show it to nobody. Nothing appears as you paste it.
"""


def setup() -> None:
    """Save your bot's token and get its invite link."""
    from bot.cli.login import PORTAL, invite_link
    from bot.settings import ENV_FILE, TOKEN
    from bot.tools import env_file

    typer.echo(_STEPS.format(portal=PORTAL))
    with plain_failures():
        token, application = _ask_for_token()
        try:
            env_file.set_value(ENV_FILE, TOKEN, token)
        except OSError as error:
            raise Failure(
                f"Cannot write {ENV_FILE.absolute()}: {error.strerror}. "
                "Run this in a folder of your own."
            ) from None
    typer.echo(f"\nDiscord accepts the token of {application.name}.")
    typer.echo(f"It is saved in {ENV_FILE.absolute()}")
    if os.environ.get(TOKEN, token) not in (token, ""):
        typer.echo(f"Your environment sets another {TOKEN}, which wins. Remove that one.")
    typer.echo("\n4. Open this link to add the bot to your server:\n")
    typer.echo(f"   {invite_link(application.id)}\n")
    typer.echo("5. Start the bot from this folder: cardnight run")
    typer.echo("6. In a channel of your server, type /play")


def _ask_for_token(attempts: int = ATTEMPTS) -> "tuple[str, AppInfo]":
    import asyncio

    from bot.cli.login import checked_token, look_up_application
    from bot.settings import TOKEN, clean_token

    pasted: str = typer.prompt("Paste the token and press Enter", hide_input=True)
    try:
        token = checked_token(clean_token(pasted.strip().removeprefix(f"{TOKEN}=")))
        return token, asyncio.run(look_up_application(token))
    except Failure as failure:
        if failure.exit_code != BAD_TOKEN or attempts == 1:
            raise
        typer.echo(f"{failure}\n", err=True)
    return _ask_for_token(attempts - 1)
