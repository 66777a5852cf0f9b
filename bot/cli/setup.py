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

_USER_INSTALLS = """
With user installs, anyone can add Card Night to their own account, and play in group DMs and
in servers that do not have the bot. Those games run on this machine too."""


def setup() -> None:
    """Save your bot's token and get its invite link."""
    from bot.chat.installs import allows_users, personal_link, server_link
    from bot.cli.installation import installation_fault
    from bot.cli.login import PORTAL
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
    is_anywhere = allows_users(application) or _offer_user_installs(token)
    if fault := installation_fault(application):
        typer.echo(f"\n{fault}")
    typer.echo("\n4. Open this link to add the bot to your server:\n")
    typer.echo(f"   {server_link(application.id)}\n")
    if is_anywhere:
        typer.echo("   And this one to add it to your own apps, and play anywhere:\n")
        typer.echo(f"   {personal_link(application.id)}\n")
    typer.echo("5. Start the bot from this folder: cardnight run")
    typer.echo("6. In a channel of your server, type /play")


def _offer_user_installs(token: str) -> bool:
    """Returns whether they were turned on. A script that has no answer changes nothing."""
    import asyncio

    from bot.cli.installation import allow_user_installs

    typer.echo(_USER_INSTALLS)
    try:
        if not typer.confirm("Turn on user installs?", default=False):
            return False
        asyncio.run(allow_user_installs(token))
    except typer.Abort:
        typer.echo("\nNo answer, so user installs stay off.")
        return False
    except Failure as failure:
        typer.echo(f"User installs stay off. {failure}", err=True)
        return False
    return True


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
