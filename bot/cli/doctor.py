"""`cardnight doctor`: check all that the bot needs, changing nothing."""

import typer


def doctor() -> None:
    """Check settings, token, installation, database, games, drawing and voice."""
    from bot.cli.checks import FAILED, findings

    failures = 0
    for subject, verdict, detail in findings():
        label = typer.style(f"{verdict:<8}", fg={"ok": "green", FAILED: "red"}.get(verdict))
        typer.echo(f"{label}{subject:<10}{detail}".replace("\n", "\n" + " " * 18))
        failures += verdict == FAILED
    if failures:
        typer.echo("\nMend what failed, then run this again.")
        raise typer.Exit(1)
    typer.echo("\nAll is well. Start the bot with: cardnight run")
