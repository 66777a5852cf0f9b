"""`cardnight doctor`: check all that the bot needs, changing nothing."""

from dataclasses import dataclass
from typing import Annotated

import typer

from bot.cli.failure import plain_failures

_CHANNEL_HELP = (
    "Instead, post, edit and remove each kind of message in this channel, "
    "and report what Discord accepts. Give its id or link."
)


def doctor(
    channel: Annotated[str | None, typer.Option(metavar="ID", help=_CHANNEL_HELP)] = None,
) -> None:
    """Check settings, token, installation, database, games, drawing and voice."""
    if channel is None:
        _check_everything()
    else:
        _check_channel(channel)


def _check_everything() -> None:
    from bot.cli.doctor.checks import findings

    report = _Report(width=10)
    for finding in findings():
        report.add(finding)
    report.end("All is well. Start the bot with: cardnight run")


def _check_channel(typed: str) -> None:
    import asyncio

    from bot.cli.doctor.channel.check import check_channel
    from bot.cli.doctor.channel.place import read_channel_id
    from bot.settings import load_settings

    report = _Report(width=16)
    with plain_failures():
        channel_id = read_channel_id(typed)
        asyncio.run(check_channel(load_settings(), channel_id, report.add))
    report.end("Discord accepted all that was tried, and nothing is left in the channel.")


@dataclass
class _Report:
    width: int  # of the subjects
    has_failure: bool = False

    def add(self, finding: tuple[str, str, str]) -> None:
        from bot.cli.doctor.checks import FAILED, OK

        subject, verdict, detail = finding
        label = typer.style(f"{verdict:<8}", fg={OK: "green", FAILED: "red"}.get(verdict))
        detail = detail.replace("\n", "\n" + " " * (8 + self.width))
        typer.echo(f"{label}{subject:<{self.width - 1}} {detail}")
        self.has_failure |= verdict == FAILED

    def end(self, if_well: str) -> None:
        if self.has_failure:
            typer.echo("\nMend what failed, then run this again.")
            raise typer.Exit(1)
        typer.echo(f"\n{if_well}")
