"""Each `cardnight` command as a process, timed from its start to its end."""

import asyncio
import os
import sys
import time
from asyncio.subprocess import PIPE, STDOUT
from pathlib import Path

from typer.main import get_command

from bot.cli.app import app
from tests.loopback.club import Club
from tests.loopback.process import ROOT
from tests.records.club import played

ON_THE_DATABASE = (
    "doctor",
    "backup saved.db",
    "restore saved.db",
    "move-database cardnight.db moved.db",
)
WITHOUT_IT = (
    "setup",
    "demo --no-browser",
    "verify record.json",
    "arena crazy-eights --player medium --against easy --games 20",
    "sounds sounds",
)
DEMO_IS_READY = b"Ctrl-C"


def offered() -> set[str]:
    return {f"cardnight {name}" for name in get_command(app).commands}


async def time_commands(club: Club, lines: tuple[str, ...]) -> dict[str, float]:
    folder = Path(club.database).parent
    (folder / "record.json").write_bytes(played("frogs").write())
    return {f"cardnight {line.split()[0]}": await _time(club, folder, line) for line in lines}


async def _time(club: Club, folder: Path, line: str) -> float:
    settings = {key: value for key, value in os.environ.items() if not key.startswith("CARDNIGHT_")}
    settings |= {"CARDNIGHT_DATABASE": club.database, "DISCORD_TOKEN": club.discord.world.bot_token}
    settings |= {"PYTHONPATH": str(ROOT), "XDG_DATA_HOME": str(folder)}
    command = (sys.executable, "-m", "tests.loopback.launch", str(club.discord.port), *line.split())
    began, printed = time.monotonic(), b""
    process = await asyncio.create_subprocess_exec(
        *command,
        cwd=folder,
        env=settings,
        stdin=PIPE,
        stdout=PIPE,
        stderr=STDOUT,
        start_new_session=True,  # or setup would ask at the terminal
    )
    process.stdin.write(b"\n" * 3)  # the usual answers to setup
    process.stdin.close()
    while DEMO_IS_READY not in printed and (more := await process.stdout.readline()):
        printed += more
    took = time.monotonic() - began
    if DEMO_IS_READY in printed:
        process.terminate()
    if await process.wait():
        raise RuntimeError(f"cardnight {line} failed:\n{printed.decode()}")
    return took
