"""How long a move waits while the real bot makes its daily backup, and while it erases someone."""

import argparse
import asyncio
import sys
import tempfile
import time
from pathlib import Path

import psutil

from bot.store.backups.files import BackupFiles
from tests.bench import many_games
from tests.bench.reporting import figure, hardware, positive
from tests.loopback.club import open_club
from tests.loopback.games import ENDLESS
from tests.loopback.waiting import until

TARGET_SECONDS = 0.5
PATIENCE_SECONDS = 900
STRANGERS_TRIES = 10
PACE_SECONDS = 3  # any faster, and a round would wait for Discord's limits


async def longest_wait(player, work):
    """Of the player's moves, for as long as the work lasts."""
    working, longest, began = asyncio.ensure_future(work), 0, time.perf_counter()
    while not working.done():
        pressed = time.perf_counter()
        await player.play_a_round()
        longest = max(longest, time.perf_counter() - pressed)
        await asyncio.wait([working], timeout=PACE_SECONDS)
    await working
    return longest, time.perf_counter() - began


async def forget(discord, user, channel):
    asked = discord.command(user, channel, "forget-me")
    await until(lambda: asked.original and asked.original.controls, "the question")
    panel, began = asked.original, time.perf_counter()
    discord.press(user, panel, panel.button("Erase everything"))
    await until(lambda: not panel.controls, "the answer", PATIENCE_SECONDS)
    return time.perf_counter() - began


async def measure(file, games):
    await many_games.fill(str(file), games, servers=max(1, games * 2 // 25), now=time.time())
    print(f"{games:,} games, {file.stat().st_size / 1e6:.0f} MB; {hardware()}")
    files = BackupFiles(file)
    async with open_club(database=str(file), ai_pause=0) as club:
        player, discord = await club.start_with(*ENDLESS), club.discord
        await asyncio.sleep(PACE_SECONDS)
        wait, took = await longest_wait(player, until(files.dailies, "it", PATIENCE_SECONDS))
        figure("The daily backup", f"{took + PACE_SECONDS:.0f} s")
        met = wait < TARGET_SECONDS
        figure("Longest round meanwhile", f"{wait:.2f} s", f"under {TARGET_SECONDS} s", met=met)

        bot, stranger = psutil.Process(club.bots[0].pid), discord.world.add_user("Stranger")
        await asyncio.sleep(PACE_SECONDS)  # a helper's writes become the bot's as it ends
        before, times = bot.io_counters().write_bytes, []
        for _ in range(STRANGERS_TRIES):
            times.append(await forget(discord, stranger, player.channel))
            await asyncio.sleep(1)
        written = (bot.io_counters().write_bytes - before) / 1e3
        figure("/forget-me with no data: first, later", f"{times[0]:.2f} s, {max(times[1:]):.2f} s")
        figure(f"Written for {STRANGERS_TRIES} of those", f"{written:.0f} kB")

        [daily] = files.dailies().values()
        regular, taken = discord.world.add_user("Regular"), daily.stat().st_ino
        regular.id = many_games.person(0, 0).id
        discord.world.users[regular.id] = regular
        figure("/forget-me for a player", f"{await forget(discord, regular, player.channel):.2f} s")
        cleared = until(lambda: daily.stat().st_ino != taken, "it", PATIENCE_SECONDS)
        wait, took = await longest_wait(player, cleared)
        figure("Rewriting the file and its backup", f"{took:.1f} s")
        figure("Longest round meanwhile", f"{wait:.2f} s")
    return met


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.upkeep", description=__doc__)
    parser.add_argument("--games", type=positive, default=25_000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(measure(Path(folder, "bench.db"), games)))


if __name__ == "__main__":
    main()
