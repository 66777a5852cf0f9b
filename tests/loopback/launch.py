"""`python -m tests.loopback.launch PORT run` is `cardnight run` against the loopback Discord."""

import os
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def point_at_loopback(port: int, assign=setattr) -> None:
    """A test passes `monkeypatch.setattr` as `assign`, to have this undone afterwards."""
    assign(Route, "BASE", f"http://127.0.0.1:{port}/api/v10")
    assign(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{port}/gateway"))


def follow_pauses(record: Path) -> None:
    """The bot's clock is ahead by a second for each byte of this file."""
    discord.utils.utcnow = lambda: datetime.now(UTC) + timedelta(seconds=record.stat().st_size)


if __name__ == "__main__":
    from bot.cli import main

    if len(sys.argv) < 3 or not sys.argv[1].isdigit():
        sys.exit("Usage: python -m tests.loopback.launch PORT COMMAND [ARGUMENTS]")
    point_at_loopback(int(sys.argv.pop(1)))
    if record := os.environ.get("LOOPBACK_PAUSES"):
        follow_pauses(Path(record))
    main()
