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

_MENDING = "Setup can add what Card Night needs there, and keep all else that you have set."


def setup() -> None:
    """Save your bot's token and get its invite link."""
    from bot.chat.slash.installs import allows_users, personal_link, server_link
    from bot.cli.installation import application_fault, installation_fault
    from bot.cli.login import PORTAL

    typer.echo(_STEPS.format(portal=PORTAL))
    with plain_failures():
        present = _present_token()
        token, application = _ask_for_token(present)
        typer.echo(f"\nDiscord accepts the token of {application.name}.")
        if token:
            _save(token)
    application = _offer_changes(token or present, application)
    if fault := installation_fault(application):
        typer.echo("\n{} To mend that by hand:\n{}".format(*fault))
    if obstacle := application_fault(application):
        typer.echo(f"\n{obstacle}")
    typer.echo("\n4. Open this link to add the bot to your server:\n")
    typer.echo(f"   {server_link(application.id)}\n")
    if allows_users(application):
        typer.echo("   And this one to add it to your own apps, and play anywhere:\n")
        typer.echo(f"   {personal_link(application.id)}\n")
    typer.echo("5. Start the bot from this folder, or restart it if it runs: cardnight run")
    typer.echo("6. In a channel of your server, type /play")


def _present_token() -> str:
    """Discord shows a token only once, so a second setup must do without pasting it."""
    from bot.settings import SettingsError, load_settings

    try:
        token = load_settings().token
    except SettingsError:
        return ""
    return token.get_secret_value() if token else ""


def _ask_for_token(present: str, attempts: int = ATTEMPTS) -> "tuple[str, AppInfo]":
    """The token that was pasted, or "" to keep the present one, and its application."""
    import asyncio

    from bot.cli.login import checked_token, look_up_application
    from bot.settings import TOKEN, clean_token

    pasted: str = typer.prompt(
        "Paste a new token, or press Enter to keep the one you have"
        if present
        else "Paste the token and press Enter",
        default="" if present else None,
        show_default=False,
        hide_input=True,
    )
    token = clean_token(pasted.strip().removeprefix(f"{TOKEN}="))
    try:
        return token, asyncio.run(look_up_application(checked_token(token or present)))
    except Failure as failure:
        if failure.exit_code != BAD_TOKEN or attempts == 1:
            raise
        typer.echo(f"{failure}\n", err=True)
    return _ask_for_token(present, attempts - 1)


def _save(token: str) -> None:
    from bot.settings import ENV_FILE, HOW_TO_SAVE, TOKEN
    from bot.tools import env_file

    try:
        env_file.set_value(ENV_FILE, TOKEN, token)
    except OSError as error:
        raise Failure(
            f"Cannot write {ENV_FILE.absolute()}: {error.strerror}. "
            "Run this in a folder of your own."
        ) from None
    except UnicodeError:
        raise Failure(
            f"Cannot add the token to {ENV_FILE.absolute()}. First {HOW_TO_SAVE}"
        ) from None
    typer.echo(f"It is saved in {ENV_FILE.absolute()}")
    if os.environ.get(TOKEN, token) not in (token, ""):
        typer.echo(f"Your environment sets another {TOKEN}, which wins. Remove that one.")


def _offer_changes(token: str, application: "AppInfo") -> "AppInfo":
    """Returns the application as it then is. What a script leaves unanswered stays as it was."""
    import asyncio

    from bot.chat.slash.installs import allows_users
    from bot.cli.installation import change_installation, installation_fault

    for_users = was_for_users = allows_users(application)
    mend = False
    try:
        # Scripts pipe in their answers, so a new question goes last.
        typer.echo(_USER_INSTALLS)
        question = "Keep user installs on?" if was_for_users else "Turn on user installs?"
        for_users = typer.confirm(question, default=was_for_users)
        if fault := installation_fault(application):
            typer.echo(f"\n{fault[0]}\n{_MENDING}")
            mend = typer.confirm("Mend that?", default=True)
    except typer.Abort:
        typer.echo("\nNo answer, so that stays as it is.")
    if for_users == was_for_users and not mend:
        return application
    try:
        application = asyncio.run(change_installation(token, for_users=for_users, mend=mend))
    except Failure as failure:
        typer.echo(f"\nThe change failed. {failure}", err=True)
    else:
        typer.echo("\nDiscord has saved the change.")
    return application
