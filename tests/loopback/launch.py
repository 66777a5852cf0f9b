"""`python -m tests.loopback.launch PORT run` is `cardnight run` against the loopback Discord."""

import os
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def point_at_loopback(port: int, assign=setattr) -> None:
    """A test passes `monkeypatch.setattr` as `assign`, to have this undone afterwards."""
    assign(Route, "BASE", f"http://127.0.0.1:{port}/api/v10")
    assign(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{port}/gateway"))


def shift_clock(record: Path) -> None:
    """The machine's clock is ahead by as many seconds as this file says."""
    true_time = time.time
    time.time = lambda: true_time() + float(record.read_text())
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)


if __name__ == "__main__":
    from bot.cli import main

    if len(sys.argv) < 3 or not sys.argv[1].isdigit():
        sys.exit("Usage: python -m tests.loopback.launch PORT COMMAND [ARGUMENTS]")
    point_at_loopback(int(sys.argv.pop(1)))
    if record := os.environ.get("LOOPBACK_CLOCK"):
        shift_clock(Path(record))
    main()
