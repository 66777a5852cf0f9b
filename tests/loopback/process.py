"""The real bot as a process, pointed at a loopback Discord."""

import asyncio
import os
import re
import signal
import sys
from pathlib import Path

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from tests.databases import free_port
from tests.loopback.server import HOST, Discord
from tests.loopback.waiting import until

ROOT = Path(__file__).parents[2]


class BotProcess:
    def __init__(self, discord: Discord, shard: int, folder: Path, settings: dict[str, object]):
        self.root = ROOT  # of the code to run
        self.module = "tests.loopback.launch"
        self._discord = discord
        self._shard = shard
        self._folder = folder
        self._settings = settings
        self._log = folder / f"shard-{shard}.log"
        self._clock = folder / f"shard-{shard}.clock"
        self._process: asyncio.subprocess.Process | None = None

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def log(self) -> str:
        """All that it has written, over every start."""
        return self._log.read_text(errors="replace")

    @property
    def errors(self) -> list[str]:
        return re.findall(r"(?m)^\S+ \S+ (?:ERROR|CRITICAL) .*", self.log)

    def set_clock(self, ahead: float) -> None:
        """That of its machine. To change it while it runs, set it before it starts as well."""
        draft = self._clock.with_suffix(".draft")
        draft.write_text(str(ahead))
        draft.replace(self._clock)

    async def start(self) -> None:
        """Return as soon as it has logged in, which is when clicks begin to reach it."""
        logins = self._discord.gateway.logins
        before = logins[self._shard]
        self._port = free_port()
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", self.module, str(self._discord.port), "run"),
                cwd=self._folder,  # away from any real .env
                env=self._environment(),
                stdout=log,
                stderr=log,
            )
        await until(lambda: logins[self._shard] > before or not self.running, "the bot to log in")
        if not self.running:
            raise RuntimeError(f"The bot did not start:\n{self.log[-2000:]}")

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        """Send a signal, and return the exit status."""
        if self.running:
            self._process.send_signal(how)
        return await asyncio.wait_for(self._process.wait(), 30)

    async def kill(self) -> None:
        if self.running:
            await self.stop(signal.SIGKILL)

    async def healthy(self) -> bool:
        return await self.health() == "ok\n"

    async def health(self) -> str:
        return await self._get("healthz")

    async def metrics(self) -> dict[str, float]:
        families = text_string_to_metric_families(await self._get("metrics"))
        return {sample.name: sample.value for family in families for sample in family.samples}

    async def _get(self, page: str) -> str:
        async with aiohttp.request("GET", f"http://{HOST}:{self._port}/{page}") as response:
            return await response.text()

    def _environment(self) -> dict[str, str]:
        settings = self._settings | {"metrics_port": self._port}
        if (count := self._discord.world.shard_count) > 1:
            settings |= {"shard_count": count, "shard_ids": self._shard}
        return (
            {key: value for key, value in os.environ.items() if not key.startswith("CARDNIGHT_")}
            | {f"CARDNIGHT_{name.upper()}": str(value) for name, value in settings.items()}
            | {"DISCORD_TOKEN": self._discord.world.bot_token, "PYTHONPATH": str(self.root)}
            | {"XDG_DATA_HOME": str(self._folder)}
            | {"LOOPBACK_CLOCK": str(self._clock) if self._clock.exists() else ""}
        )
