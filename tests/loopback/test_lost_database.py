"""The real process, when its database is taken away or its disk fills."""

import asyncio
import resource
import shutil
import sys
from pathlib import Path

import pytest

from bot.store.backups.files import BackupFiles
from tests.loopback.club import open_club
from tests.loopback.games import ENDLESS
from tests.loopback.waiting import until


async def wait_for_health(bot, words):
    async def says_so():
        return words in await bot.health()

    await until(says_so, f"/healthz to say {words}", every=0.1)


async def test_a_deleted_folder_stops_play_and_loses_no_move(tmp_path):
    async with open_club(database=str(tmp_path / "data" / "cardnight.db")) as club:
        ann, [bot] = await club.start_with(*ENDLESS), club.bots
        await ann.play_a_round()

        shutil.rmtree(tmp_path / "data")

        await until(lambda: bot.errors, "the bot to notice by itself")
        assert "deleted or moved" in await bot.health()
        await until((tmp_path / "data" / "cardnight.db.lock").exists, "the lock to be taken again")
        await bot.kill()
        await bot.start()
        await ann.play_a_round()
        assert await club.audit() == []
        await until(BackupFiles.of(club.database).dailies, "the helper process's backup")
        assert sum("No move is being taken" in error for error in bot.errors) == 1


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
async def test_a_disk_that_takes_no_more_is_reported():
    async with open_club() as club:
        ann, [bot] = await club.start_with(*ENDLESS), club.bots
        full = Path(f"{club.database}-wal").stat().st_size  # noqa: ASYNC240
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (full, resource.RLIM_INFINITY))

        moving = asyncio.create_task(ann.move())
        await wait_for_health(bot, "moves cannot be saved")
        moving.cancel()

        assert (await bot.metrics())["cardnight_errors_total"] == 1
        assert await club.audit() == []
