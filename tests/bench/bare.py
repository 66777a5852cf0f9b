"""The floor under any load run: a discord.py bot that only answers, as fast as it can.

It has no game, database or drawing. Each click gets new buttons and a ready file of a picture's
size, in one request. The run also shows how many clicks the loopback server can take.
"""

import asyncio
import time

from tests.bench.load_report import Result
from tests.bench.reporting import cpu_seconds, figure
from tests.loopback.club import Club, open_club, playing
from tests.loopback.world import Message

PEOPLE = 50
SECONDS = 5


async def run() -> Result:
    print(f"\nA bare discord.py bot, for {SECONDS} s", flush=True)
    async with open_club() as club:
        [bot] = club.bots
        bot.module = "tests.bench.bare_bot"
        people = [club.add_player("war", {}) for _ in range(PEOPLE)]
        await bot.start()
        async with playing(_keep_pressing(club, one.user, one.channel) for one in people):
            await asyncio.sleep(1)
            first = _read(club)
            await asyncio.sleep(SECONDS)
            seconds, clicks, cpu, own = (b - a for a, b in zip(first, _read(club), strict=True))
    figure("Clicks served a second", f"{clicks / seconds:.0f}")
    figure(
        "CPU a click: bot, loopback", f"{cpu / clicks * 1000:.1f} ms, {own / clicks * 1000:.1f} ms"
    )
    return Result(clicks / seconds, cpu / clicks)


def _read(club: Club) -> tuple[float, int, float, float]:
    answered = club.discord.statuses[200]
    return time.monotonic(), answered, cpu_seconds(club.bots[0].pid), time.process_time()


async def _keep_pressing(club: Club, user, channel) -> None:
    message, changed = Message(channel), asyncio.Event()
    channel.watchers[:] = [lambda _: changed.set()]
    while True:
        changed.clear()
        club.discord.press(user, message, {"type": 2, "custom_id": "0"})
        await changed.wait()
