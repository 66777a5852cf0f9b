"""No backup brings back someone who was erased, and erasing is no way to tire the bot."""

import os
import shutil

import pytest

from bot.runtime.health.upkeep import HOUR
from bot.store.backups import transfer
from bot.store.backups.files import BackupFiles
from bot.store.backups.keeping import keep_backups
from bot.store.database import closing
from bot.store.opening import connect, open_existing
from bot.table.options import DAY
from tests.harness.room import open_room
from tests.records.club import dump, finish, tables_with
from tests.records.test_people import files_with, traces_of
from tests.records.test_privacy import forget
from tests.released.test_released import old  # noqa: F401


async def play(room):
    await room.start("concentration", friends=[room.bob], pairs=6)
    await finish(room)


async def naming(location, friend):
    async with closing(await open_existing(str(location))) as database:
        return tables_with(await dump(database), friend.id)


async def lose(location):
    if not location.startswith("postgres"):
        os.remove(location)  # noqa: PTH107
        return
    async with closing(await connect(location)) as database, database.transaction() as writer:
        await writer.run("DROP SCHEMA public CASCADE; CREATE SCHEMA public")


@pytest.mark.spread(1)
async def test_a_restore_after_a_loss_leaves_them_out_and_their_game_goes_on(
    database_location, tmp_path, errors, luck
):
    async with open_room(database_location) as room:
        await play(room)
        await room.start(friends=[room.bob])
        await room.bob.slash("night", where=room.add_channel("night"))
        await transfer.back_up(database_location, str(tmp_path / "friday"))
        assert await naming(tmp_path / "friday", room.bob) > {"standings", "nights", "sittings"}
        await forget(room.bob)
        await room.env.bot.close()
        await lose(database_location)

        restored = await transfer.restore(str(tmp_path / "friday"), database_location)

        assert restored.erased_again == 1
        assert await naming(database_location, room.bob) == set()
        await room.restart()
        assert [person.name for person in (await room.saved()).people] == ["Alice"]
        assert "in 1 game" in (await room.alice.slash("stats")).alt


@pytest.mark.spread(1)
@pytest.mark.parametrize("way", ["over the database", "somewhere else", "by hand"])
async def test_however_the_backup_is_put_back(room, tmp_path, way):
    location, friday = room.settings.database, str(tmp_path / "friday")
    await play(room)
    await transfer.back_up(location, friday)
    await forget(room.bob)
    await room.env.bot.close()

    if way == "by hand":
        shutil.copyfile(friday, location)
        await room.restart()
    else:
        if way == "somewhere else":
            location = str(tmp_path / "elsewhere" / "cardnight.db")
        else:
            BackupFiles.of(location).erasures.unlink()
        await transfer.restore(friday, location)

    assert files_with(location, *traces_of(room.bob)) == set()
    assert "standings" in await naming(location, room.alice)


async def test_a_backup_from_an_earlier_release_too(room, old, tmp_path):  # noqa: F811
    location = room.settings.database
    friday = shutil.copy(f"{location}.schema-3.backup", tmp_path / "friday")
    await forget(room.bob)
    await room.env.bot.close()

    await transfer.restore(str(friday), location)

    assert await naming(friday, room.bob)
    assert files_with(location, *traces_of(room.bob)) == set()


async def test_someone_who_came_back_keeps_what_they_have_won_since(room, tmp_path):
    await play(room)
    await forget(room.bob)
    await play(room)
    await transfer.back_up(room.settings.database, str(tmp_path / "friday"))
    await room.wait(2 * DAY)
    await room.env.bot.close()

    await transfer.restore(str(tmp_path / "friday"), room.settings.database)
    await room.restart()

    assert "in 1 game" in (await room.bob.slash("stats")).alt
    dailies = BackupFiles.of(room.settings.database).dailies()
    assert "standings" in await naming(dailies[sorted(dailies)[1]], room.bob)


@pytest.mark.thorough
async def test_every_file_of_the_bot_s_is_clear_of_them_in_a_day(room, tmp_path):
    location = room.settings.database
    await play(room)
    await room.wait(3 * DAY)
    await room.env.bot.close()
    await transfer.restore(str(BackupFiles.of(location).databases()[0]), location)
    await room.restart()
    assert len(files_with(location, *traces_of(room.bob))) > 4
    await forget(room.alice)  # who has the day's one rewrite

    await forget(room.bob)
    await room.wait(1.1 * DAY)

    assert files_with(location, *traces_of(room.bob)) == set()
    await room.env.bot.close()
    for copy in BackupFiles.of(location).databases():
        await transfer.restore(str(copy), str(tmp_path / "new" / copy.name))


async def test_a_copy_that_cannot_be_cleared_goes_within_the_week(room, errors):
    await play(room)
    await forget(room.bob)
    ruined = BackupFiles.of(room.settings.database).replaced()
    ruined.write_bytes(b"Bob" * 1000)

    os.utime(ruined, (0, 0))  # as by a wrong clock
    assert "within a week" in (await keep_backups(room.settings.database, None))[0]

    await room.wait(7 * DAY + HOUR)  # from midnight, and the bot looks once an hour

    assert errors and all("within a week" in errors.pop() for _ in range(len(errors)))
    assert not ruined.exists()


async def rewrites(room):
    """Every VACUUM raises this."""
    return (await room.bot.database.rows("PRAGMA schema_version"))[0][0]


async def test_asking_again_and_again_rewrites_the_file_once_a_day(room):
    await play(room)
    before, noted = await rewrites(room), BackupFiles.of(room.settings.database).erasures
    for _ in range(3):
        await forget(room.carol)
    assert (await rewrites(room), len(noted.read_text().split())) == (before, 2)

    for _ in range(3):
        await room.wait(60)
        await room.carol.slash("profile", name="Caz")
        await forget(room.carol)
    assert await rewrites(room) == before + 1

    await room.wait(3 * DAY)
    assert await rewrites(room) == before + 2


async def test_a_second_erasure_finds_a_game_that_only_mentions_them(room):
    await forget(room.bob)
    await room.wait(DAY)
    await room.alice.slash("play war", invite=room.bob)
    await room.bob.press(room.messages()[-1], "Decline")
    await room.alice.slash("end")
    await room.wait(DAY)

    await forget(room.bob)

    assert await naming(room.settings.database, room.bob) == set()
