"""The backups that nobody has to remember, and what a restore brings back."""

import os
import shutil
import sqlite3
from contextlib import closing as closed
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from bot.store import schema
from bot.store.backups import transfer
from bot.store.backups.drafts import draft_for
from bot.store.backups.files import BackupFiles
from bot.store.backups.keeping import examine_backups, keep_backups
from bot.store.database import StoreError, closing
from bot.store.opening import open_database, open_existing
from bot.table.options import DAY
from bot.tools import metrics
from tests.records.club import ANN, BEN, dump, finish, open_club
from tests.store.test_database import add_migrations, scribble_on_last_page

NEW_YEAR = date(2027, 1, 1)
FLIPS = int(os.environ.get("BACKUP_FLIPS", 40))
SERVICE = 54321


@pytest.fixture
async def played(tmp_path):
    location = str(tmp_path / "played.db")
    async with open_club(location) as club:
        await club.game(ANN, BEN)
    await transfer.back_up(location, str(tmp_path / "backup"))
    return location


async def rows_of(location):
    async with closing(await open_existing(str(location))) as database:
        return await dump(database)


@pytest.mark.thorough
async def test_a_bot_with_no_option_set_keeps_a_week_of_daily_backups(room):
    files = BackupFiles.of(room.settings.database)
    await room.wait(DAY)
    assert files.dailies() == {}  # there is nothing to lose yet
    await room.start("concentration", pairs=6)
    table = await finish(room)

    await room.wait(9 * DAY)

    days = sorted(files.dailies())
    assert days == [days[0] + timedelta(number) for number in range(7)]
    latest = files.daily(days[-1])
    assert table.id in (await rows_of(latest))["results"]
    assert metrics.LAST_BACKUP.collect()[0].samples[0].value == latest.stat().st_mtime
    assert str(latest) in await examine_backups(room.settings.database)


async def test_a_daily_backup_of_either_kind_of_database_restores(database_location, tmp_path):
    async with open_club(database_location) as club:
        await club.game(ANN, BEN)
        assert await keep_backups(database_location, NEW_YEAR) == []

    daily = BackupFiles.of(database_location).daily(NEW_YEAR)
    await transfer.restore(str(daily), str(tmp_path / "new.db"))
    assert (await rows_of(tmp_path / "new.db")).keys() == (await rows_of(database_location)).keys()
    assert (await rows_of(tmp_path / "new.db"))["moves"] == (await rows_of(daily))["moves"] != "[]"


async def test_a_wrong_date_costs_one_backup_and_then_makes_way(played):
    days = [NEW_YEAR + timedelta(number) for number in range(8)]
    for day in (*days[:7], date(2028, 1, 1)):
        await keep_backups(played, day)
    assert BackupFiles.of(played).dailies().keys() > set(days[1:7])

    await keep_backups(played, days[7])
    assert BackupFiles.of(played).dailies().keys() == set(days[1:])


async def test_a_damaged_database_pushes_out_no_good_backup(played):
    await keep_backups(played, NEW_YEAR)
    scribble_on_last_page(Path(played))

    for number in range(1, 9):
        assert "damaged" in (await keep_backups(played, NEW_YEAR + timedelta(number)))[0]

    assert "sound" in await examine_backups(played)


async def test_either_kind_is_backed_up_before_an_upgrade(database_location, monkeypatch):
    async with open_club(database_location) as club:
        await club.game(ANN, BEN)
    backup = BackupFiles.of(database_location).before_upgrade(len(schema.migrations()))

    add_migrations(monkeypatch, "DELETE FROM standings")
    await (await open_database(database_location)).close()

    assert "Ann" not in (await rows_of(database_location))["standings"]
    assert "Ann" in (await rows_of(backup))["standings"]


async def test_no_flipped_bit_is_restored_as_other_rows(played, tmp_path):
    whole, rows = (tmp_path / "backup").read_bytes(), await rows_of(played)
    used, refused = [at for at, byte in enumerate(whole) if byte], 0
    for number in range(FLIPS):
        rng, flipped, target = Random(number), bytearray(whole), tmp_path / f"{number}" / "db"
        flipped[rng.choice(used)] ^= 1 << rng.randrange(8)
        (tmp_path / "flipped").write_bytes(flipped)
        try:
            await transfer.restore(str(tmp_path / "flipped"), str(target))
        except StoreError:
            refused += 1
            assert not target.exists()
        else:
            assert await rows_of(target) == rows
    assert refused > FLIPS / 2


async def test_nor_is_one_that_would_lose_an_empty_table(played, tmp_path):
    whole = (tmp_path / "backup").read_bytes()
    (tmp_path / "flipped").write_bytes(whole.replace(b"tabledm_channels", b"tablEdm_channels"))
    with pytest.raises(StoreError, match="damaged"):
        await transfer.restore(str(tmp_path / "flipped"), played)


async def test_an_earlier_release_s_backup_of_a_restored_backup_is_accepted(played, tmp_path):
    """That release leaves the checksum in the database, where it is soon out of date."""
    with closed(sqlite3.connect(tmp_path / "backup", isolation_level=None)) as database:
        database.execute("DELETE FROM standings")
        database.execute("VACUUM INTO ?", [str(tmp_path / "later")])

    with pytest.raises(StoreError, match="checksum"):
        await transfer.restore(str(tmp_path / "backup"), played)
    await transfer.restore(str(tmp_path / "later"), played)
    assert (await rows_of(played))["standings"] == "[]"


async def test_a_killed_backup_s_draft_goes_and_one_in_use_stays(played, tmp_path):
    abandoned, theirs = tmp_path / ".cardnight-abcd1234", tmp_path / ".cardnight-settings"
    with draft_for(tmp_path / "another") as draft:
        for file in (abandoned / "draft.db", theirs / "notes", draft):
            file.parent.mkdir(exist_ok=True)
            shutil.copy(played, file)

        await (await open_database(played)).close()

        assert (abandoned.exists(), theirs.exists(), draft.exists()) == (False, True, True)


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs root")
@pytest.mark.parametrize(
    ("command", "name"),
    [(transfer.restore, "db"), (transfer.restore, "new/db"), (transfer.move, "new/db")],
)
async def test_under_sudo_the_service_keeps_its_files(played, tmp_path, command, name):
    home = tmp_path / "service"
    home.mkdir()
    shutil.copy(played, home / "db")
    for one in (home, home / "db"):
        os.chown(one, SERVICE, SERVICE)

    await command(str(tmp_path / "backup"), str(home / name))

    assert {(one.stat().st_uid, one.stat().st_gid) for one in home.rglob("*")} == {(SERVICE,) * 2}
    assert (home / name).stat().st_mode & 0o777 == 0o600
