"""A season is archived and its podium posted once, whatever happens on the way."""

import pytest

from bot.runtime.health.housekeeping import Housekeeping
from bot.store.backups import transfer
from bot.store.database import write
from bot.store.erasing import erasures
from bot.store.season.archive import SeasonArchive
from bot.table.options import DAY
from bot.table.shards import Shards
from tests.records.club import ANN, BEN, SERVER, dump, open_club, tables_with
from tests.records.test_privacy import erase
from tests.seasons.league import (
    DECEMBER,
    JANUARY,
    NOVEMBER,
    choose,
    earn,
    ended,
    podiums,
    season_of,
    settings_of,
)

OF_SEASONS = {"seasons", "season_settings", "season_results", "season_totals", "roles_given"}


@pytest.fixture
async def posting(room, manager):
    panel = await settings_of(manager)
    assert await choose(manager, panel, "channel", room.channel) is None
    return panel


@pytest.mark.thorough
async def test_a_running_bot_ends_it_at_midnight(room, posting):
    await room.restart(down_for=30 * DAY)
    await room.bob.slash("season")
    await season_of(room, JANUARY + 30 * DAY, {room.bob: 60})  # as another process might

    await room.wait(DAY - 60)
    assert podiums(room) == []
    await room.wait(120)

    assert len(podiums(room)) == 1


async def test_each_season_missed_offline_gets_one_podium(room, posting):
    await season_of(room, NOVEMBER, {room.alice: 60})
    await ended(room, DECEMBER, {room.alice: 20, room.bob: 60})
    await room.restart(down_for=3600)

    november, december = podiums(room)
    assert "November 2025" in november.text
    assert "Champion: Bob\n`1.` Bob: 60 points\n`2.` Alice: 20 points" in december.text
    assert not december.pinged
    assert "season_results" not in tables_with(await dump(room.bot.database), room.guild.id)
    assert "January 2026" in (await room.carol.press(december, "This season")).text


@pytest.mark.spread(1)
@pytest.mark.parametrize(
    "lost", ["is_posted = 0", "is_posted = 0, placed = NULL, posting_in = NULL"]
)
async def test_a_crash_after_posting_or_an_older_backup_posts_no_second(room, posting, lost):
    await ended(room, DECEMBER, {room.bob: 60})
    await write(room.bot.database, f"UPDATE seasons SET is_closed = 0, {lost}")

    await room.restart(down_for=3 * DAY)

    assert len(podiums(room)) == 1
    assert "Season titles: 1" in (await room.bob.slash("stats")).text


@pytest.mark.spread(1)
@pytest.mark.parametrize("was_tried", [True, False])
async def test_without_the_channels_history_it_is_still_posted_once(room, posting, was_tried):
    if was_tried:
        await ended(room, DECEMBER, {room.bob: 60})
        await write(room.bot.database, "UPDATE seasons SET is_closed = 0, is_posted = 0")
    else:
        await season_of(room, DECEMBER, {room.bob: 60})
    room.deny_bot(room.channel, "read_message_history")

    await room.restart(down_for=DAY)

    assert len(podiums(room)) == 1


async def test_a_season_begun_by_a_clock_that_ran_ahead_does_not_last_for_years(room):
    await season_of(room, JANUARY + 3650 * DAY, {room.bob: 60})

    await room.restart()
    await room.bob.slash("help")  # which tells the bot the true time

    assert "January 2026" in (await room.bob.slash("season")).text


@pytest.mark.spread(1)
@pytest.mark.parametrize(
    "failing", [("POST", "/channels/*/messages"), ("GET", "/guilds/*/members/*")]
)
async def test_it_waits_out_an_outage_and_crowns_nobody_who_has_left(room, posting, failing):
    del room.env.backend.get_guild(room.guild.id).members[room.carol.id]
    room.fail(*failing, status=503, times=None)
    await ended(room, DECEMBER, {room.bob: 60, room.carol: 80})
    await room.wait(120)
    assert podiums(room) == []

    room.heal()
    await room.wait(120)

    [podium] = podiums(room)
    assert "Champion: Bob" in podium.text


async def test_nothing_is_posted_while_they_are_off_nor_where_the_bot_cannot_look(
    room, manager, posting
):
    blind = room.add_channel("blind", bot_lacks=["read_message_history"])
    await room.settle()
    assert "read its history" in (await choose(manager, posting, "channel", blind)).text
    await season_of(room, DECEMBER, {room.bob: 60})
    await manager.press(posting, "Off")

    await room.restart(down_for=60)

    assert podiums(room) == []
    panel = await room.bob.slash("season")
    await room.bob.press(panel, "Earlier seasons")
    assert "Champion: Bob" in panel.text


@pytest.mark.spread(1)
async def test_one_process_ends_it_and_its_places_are_fixed_once(database_location):
    async with open_club(database_location) as club:
        await earn(club.database, SERVER, DECEMBER, {ANN: 60, BEN: 20})
        archives = [SeasonArchive(club.database, Shards(2, (shard,))) for shard in (0, 1)]
        [season] = [one for archive in archives for one in await archive.ended(JANUARY)]

        await archives[0].fix_places(season)
        await club.stats.set_listed(ANN.id, is_listed=False)
        await archives[1].fix_places(season)
        await earn(club.database, SERVER, JANUARY - 1, {BEN: 90})  # it comes too late

        sql = "SELECT season, name, points, place FROM season_totals ORDER BY season, name"
        assert await club.database.rows(sql) == [
            (season.first, "Ann", 60, 1),
            (season.first, "Ben", 20, 2),
            (season.first + 1, "Ben", 90, 0),
        ]


async def fill_every_table(club):
    await earn(club.database, SERVER, DECEMBER, {ANN: 60, BEN: 20})
    await write(club.database, "INSERT INTO season_settings VALUES (?, 1, 0, 5, ?)", SERVER, BEN.id)
    await write(club.database, "INSERT INTO roles_given VALUES (?, ?, 5)", BEN.id, SERVER)
    assert tables_with(await dump(club.database), SERVER) == OF_SEASONS


@pytest.mark.spread(1)
async def test_a_backup_and_a_move_carry_seasons_less_those_erased_since(
    database_location, tmp_path
):
    old, backup = str(tmp_path / "old.db"), str(tmp_path / "backup.db")
    async with open_club(old) as club:
        await fill_every_table(club)
        await transfer.back_up(old, backup)
        await erase(club, BEN)
        await erasures.record(club.database, BEN.id, JANUARY, had_data=True)
        before = await dump(club.database)

    await transfer.restore(backup, old)
    await transfer.move(old, database_location)

    async with open_club(database_location) as club:
        after = await dump(club.database)
    assert tables_with(after, BEN.id, "Ben") == set()
    assert [after[name] for name in OF_SEASONS] == [before[name] for name in OF_SEASONS]


async def test_seasons_go_with_their_server(club):
    await fill_every_table(club)
    housekeeping = Housekeeping(club.tables, Shards(), 90, lambda guild_id: False)
    await housekeeping.tidy()
    club.now += 31 * DAY

    await housekeeping.tidy()

    assert tables_with(await dump(club.database), SERVER) == set()
