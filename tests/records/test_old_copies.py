"""No file of the bot's outlasts the privacy policy, wherever the database has been."""

import asyncio
import os
import shutil
import sqlite3
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest

from bot.store.backups import transfer
from bot.store.backups.drafts import draft_for
from bot.store.backups.files import BackupFiles
from bot.store.backups.keeping import examine_backups, keep_backups
from bot.store.claim import claim
from bot.store.database import StoreError, closing
from bot.store.erasing import erasures
from bot.store.erasing.forgetting import Forgetting
from bot.store.opening import open_database
from bot.store.sqlite.errors import explained
from bot.table.options import DAY
from tests.records.club import ANN, BEN, open_club
from tests.records.test_people import files_with
from tests.records.test_privacy import forget

DAYS = [date(2027, 1, 1) + timedelta(number) for number in range(8)]
SERVICE = 54321
KILLED_BACKUP = """
import asyncio, os, sys
from bot.store.backups import transfer
os.fsync = lambda handle: os._exit(9)
asyncio.run(transfer.back_up(*sys.argv[1:]))
"""


@pytest.fixture
async def played(tmp_path):
    location = str(tmp_path / "played.db")
    async with open_club(location) as club:
        await club.game(ANN, BEN)
    await keep_backups(location, DAYS[0])
    return location


async def erase(location, person):
    async with closing(await open_database(location)) as database:
        await Forgetting(database, person.id).clear_copy(
            {one for one, _ in await database.columns()}
        )
        await erasures.record(database, person.id, 1000, had_data=True)


def naming(location, person):
    return files_with(location, str(person.id).encode(), person.id.to_bytes(8, "big"))


@pytest.mark.spread(1)
@pytest.mark.parametrize("way", ["move", "restore"])
async def test_an_erasure_reaches_where_the_database_was(played, database_location, tmp_path, way):
    between = str(tmp_path / "between" / "db")
    if way == "move":
        await transfer.move(played, between)
    else:
        await transfer.restore(str(BackupFiles.of(played).daily(DAYS[0])), between)
    await transfer.move(between, database_location)
    await erase(database_location, BEN)

    assert await keep_backups(database_location, DAYS[1]) == []

    assert naming(played, BEN) == naming(between, BEN) == set()
    assert len(naming(played, ANN)) == 2
    await (await open_database(played)).close()


async def test_a_trial_of_a_backup_deletes_nothing_where_it_came_from(played, tmp_path):
    daily = BackupFiles.of(played).daily(DAYS[0])
    await transfer.restore(str(daily), trial := str(tmp_path / "trial.db"))
    for day in DAYS[1:]:
        await keep_backups(trial, day)
    assert naming(played, ANN) == {"played.db", daily.name}


async def test_a_database_that_is_in_use_again_is_left_alone(played, tmp_path):
    await transfer.move(played, moved := str(tmp_path / "moved.db"))
    await erase(moved, BEN)
    async with claim(played):
        assert await keep_backups(moved, DAYS[1]) == []
    assert "played.db" in naming(played, BEN)


async def test_so_is_another_bot_s_at_the_path_that_a_backup_names(played, tmp_path):
    brought = BackupFiles.of(played).daily(DAYS[0]).rename(tmp_path / "brought")
    Path(played).unlink()  # noqa: ASYNC240
    async with open_club(played) as club:
        await club.game(ANN, BEN)

    await transfer.restore(str(brought), restored := str(tmp_path / "restored.db"))
    await erase(restored, BEN)
    await keep_backups(restored, DAYS[1])

    assert naming(played, BEN) == {"played.db"}


@pytest.mark.spread(1)
@pytest.mark.parametrize("dated", [0, 2**32])
async def test_every_other_copy_goes_after_a_week_whatever_its_date(played, dated):
    """They hold erased servers, old games, and people whom an earlier release erased."""
    files = BackupFiles.of(played)
    kept = files.replaced()
    copies = [files.before_upgrade(3), kept, Path(f"{kept}-wal"), Path(f"{files.replaced()}-wal")]
    for copy in copies:
        shutil.copy(played, copy)
        os.utime(copy, (dated, dated))

    for day in DAYS[1:]:
        assert all(copy.exists() for copy in copies)
        await keep_backups(played, day)

    assert not any(copy.exists() for copy in copies)


async def test_a_database_that_has_emptied_renews_its_backups_too(room):
    await room.bob.slash("profile", name="Bobbin")
    await room.wait(DAY)
    files = BackupFiles.of(room.settings.database)
    before = max(files.dailies())

    await forget(room.bob)
    await room.wait(DAY)

    assert max(files.dailies()) > before


async def test_a_full_disk_costs_no_backup(played, monkeypatch):
    def no_space(*args, **kwargs):
        raise OSError(28, "No space left on device")

    await erase(played, BEN)
    daily = BackupFiles.of(played).daily(DAYS[0])
    os.utime(daily, (0, 0))
    monkeypatch.setattr(os, "mkdir", no_space)

    failures = await keep_backups(played, DAYS[7])

    assert daily.exists()
    assert "may hold erased people" in failures[0]


async def test_doctor_tells_of_a_disk_with_no_room_for_a_backup(played, monkeypatch):
    usage = shutil.disk_usage(played)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    with pytest.raises(StoreError, match="Free some space"):
        await examine_backups(played)


def test_a_backup_that_does_not_fit_names_the_file_and_not_the_database(tmp_path):
    database = sqlite3.connect(":memory:")
    database.execute("PRAGMA max_page_count = 1")
    with (
        pytest.raises(StoreError, match="friday: its disk is full"),
        draft_for(tmp_path / "friday"),
        explained(tmp_path / "cardnight.db"),
    ):
        database.execute("CREATE TABLE one (two)")
    database.close()


async def test_a_killed_backup_leaves_no_draft_in_another_folder(played, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    command = (sys.executable, "-c", KILLED_BACKUP, played, stick / "friday")
    await (await asyncio.create_subprocess_exec(*command)).wait()
    assert list(stick.glob("*/draft.db"))

    await keep_backups(played, DAYS[1])

    assert not list(stick.iterdir())


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs root")
def test_under_sudo_a_draft_is_the_service_s_to_remove(tmp_path):
    os.chown(tmp_path, SERVICE, SERVICE)
    with draft_for(tmp_path / "db"):
        assert {one.stat().st_uid for one in tmp_path.rglob("*")} == {SERVICE}
