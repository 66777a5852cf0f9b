"""Whatever is done to an open database's files, it is noticed before another move is saved."""

import shutil
import sqlite3
from contextlib import closing as closed
from pathlib import Path

import pytest

from bot.store.backups import transfer
from bot.store.claim import claim
from bot.store.database import InUse, Lost, StoreError, closing, write
from bot.store.opening import examine, open_database


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "cardnight.db"


@pytest.fixture
async def database(file, tmp_path):
    """One person in a backup, and a second who came after it."""
    async with closing(await open_database(str(file))) as database:
        await add(database, 1)
        await transfer.back_up(str(file), str(tmp_path / "backup"))
        await add(database, 2)
        yield database


async def add(database, user_id):
    await write(database, "INSERT INTO unlisted VALUES (?)", user_id)


async def people_in(file):
    assert "is sound" in await examine(str(file))
    async with closing(await open_database(str(file))) as database:
        return [one for (one,) in await database.rows("SELECT * FROM unlisted ORDER BY 1")]


async def refusal_of(database):
    with pytest.raises(Lost) as refused:
        await add(database, 3)
    with pytest.raises(Lost):
        async with database.transaction():
            pass
    await database.close()
    return str(refused.value)


async def test_every_commit_is_flushed(database):
    async with database.transaction() as writer:
        assert await writer.rows("PRAGMA synchronous") == [(2,)]


@pytest.mark.parametrize(
    "harm",
    [
        lambda file: shutil.rmtree(file.parent),
        lambda file: file.parent.rename(file.parent.with_name("moved")),
        lambda file: file.unlink(),
        lambda file: file.rename(file.with_name("moved.db")),
        lambda file: Path(f"{file}-wal").unlink(),
    ],
)
async def test_what_is_deleted_is_whole_after_a_restart(database, file, harm):
    harm(file)
    assert "Restart the bot" in await refusal_of(database)
    assert await people_in(file) == [1, 2]


async def test_a_file_moved_into_its_place_stays_and_so_do_the_games(database, file, tmp_path):
    (tmp_path / "backup").rename(file)

    kept = (await refusal_of(database)).partition("cardnight restore ")[2]

    assert await people_in(file) == [1]
    await transfer.restore(kept, str(file))
    assert await people_in(file) == [1, 2]


async def test_a_backup_copied_over_it_stays_sound(database, file, tmp_path):
    shutil.copyfile(tmp_path / "backup", file)
    assert "written over" in await refusal_of(database)
    assert file.read_bytes() == (tmp_path / "backup").read_bytes()
    assert await people_in(file) == [1]


async def test_so_does_an_earlier_copy_of_the_file_itself(database, file, tmp_path):
    await database.empty_log()
    shutil.copyfile(file, tmp_path / "copy")
    await add(database, 4)
    await database.empty_log()
    await add(database, 5)

    shutil.copyfile(tmp_path / "copy", file)

    assert "written over" in await refusal_of(database)
    assert await people_in(file) == [1, 2]


@pytest.mark.parametrize("endings", [["-wal"], ["", "-wal", "-shm"]])
async def test_an_earlier_copy_of_its_log_is_noticed_too(database, file, endings):
    paths = [Path(f"{file}{ending}") for ending in endings]
    earlier = {path: path.read_bytes() for path in paths}
    await add(database, 4)
    await database.check_in_place()

    for path, contents in earlier.items():
        path.write_bytes(contents)

    assert "-wal file written over" in await refusal_of(database)
    assert await people_in(file) == [1, 2]


async def test_a_spell_of_failed_writes_does_not_end_the_watch(database, file, tmp_path):
    await database.empty_log()
    with closed(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            await add(database, 4)
    shutil.copyfile(file, tmp_path / "copy")
    await add(database, 4)
    await database.empty_log()
    await add(database, 5)

    shutil.copyfile(tmp_path / "copy", file)

    assert "written over" in await refusal_of(database)


async def test_and_a_backup_copied_in_after_a_crash(database, file, tmp_path):
    crashed = shutil.copytree(file.parent, tmp_path / "crashed") / file.name
    shutil.copyfile(tmp_path / "backup", crashed)
    assert await people_in(crashed) == [1]


async def test_another_program_may_touch_read_and_tidy_it(database, file):
    for user_id, sql in enumerate(["PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM"] * 2, start=3):
        with closed(sqlite3.connect(file)) as other:
            other.execute(sql)
        file.touch()
        await add(database, user_id)
    await database.close()
    assert await people_in(file) == [1, 2, 3, 4, 5, 6]


async def test_nothing_is_restored_under_a_bot_whose_lock_was_deleted(database, file, tmp_path):
    async with claim(str(file)):
        file.with_suffix(".db.lock").unlink()
        for _ in range(2):
            with pytest.raises(InUse):
                await transfer.restore(str(tmp_path / "backup"), str(file))
    assert await database.rows("SELECT COUNT(*) FROM unlisted") == [(2,)]


async def test_a_lost_database_with_backups_does_not_start_empty(database, file, tmp_path):
    await database.close()
    daily = (tmp_path / "backup").rename(f"{file}.daily-2027-01-01.backup")
    file.unlink()

    for command in (open_database, examine):
        with pytest.raises(StoreError, match=f"cardnight restore {daily}"):
            await command(str(file))

    assert not file.exists()
    await transfer.restore(str(daily), str(file))
    assert await people_in(file) == [1]
