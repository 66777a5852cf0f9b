"""Being forgotten, and what is erased with time. The proof is a dump of the whole database."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from bot.runtime.health.housekeeping import Housekeeping
from bot.store.database import write
from bot.store.erasing import retention
from bot.store.erasing.forgetting import Forgetting
from bot.store.people import lobby_alerts
from bot.store.people.preferences import HOUSE_RULES
from bot.table.model import Phase
from bot.table.options import DAY
from bot.table.seats import seating
from bot.table.shards import Shards
from tests.harness.room import open_room
from tests.records.club import ANN, BEN, SERVER, dump, finish, open_club, tables_with

PRIVACY_PAGE = Path(__file__).parents[2] / "docs/host/privacy.md"


async def forget(friend):
    question = await friend.slash("forget-me")
    await friend.press(question, "Erase everything")
    assert "erased everything" in question.text


@pytest.mark.spread(1)
async def test_someone_forgotten_is_nowhere_and_the_others_lose_nothing(
    database_location, errors, luck
):
    async with open_room(database_location) as room:
        alice, bob, dm = room.alice, room.bob, room.bob.user.dm_channel
        await bob.slash("profile", name="Bobbin")
        first = await room.start(friends=[bob], players=3, winning_score=1)
        await finish(room)
        await bob.press(first, "Rematch")
        await alice.press(room.messages()[-1], "Accept")
        live = room.table
        await bob.press(live, "Start")
        await bob.press(await bob.slash("play war", where=dm), "Start")
        await finish(room, dm)
        declined, invited = room.add_channel("declined"), room.add_channel("invited")
        await alice.slash("play war", where=declined, invite=bob)
        await bob.press(room.messages(declined)[-1], "Decline")
        await alice.slash("play war", where=invited, invite=bob)
        await bob.slash("play frogs", where=invited)
        await bob.press(await bob.slash("leaderboard"), "Leave me off")
        hers, record = (await alice.slash("stats")).alt, (await alice.press(first, "Record")).file
        traces = (bob.id, "Bob", '"bob"', dm.id)
        before = await dump(room.bot.database)
        assert before.keys() - tables_with(before, *traces) == {
            *("cardnight_migrations", "synced_commands", "house_rules", "departures"),
            *("erasures", "trial_writes", "alerts_sent", "player_calls"),
            *("seasons", "season_settings", "season_results", "season_totals", "roles_given"),
            *(
                "absences",
                "bars",
                "lobby_alerts",
                "nights",
                "nights_won",
                "daily_deals",
                "daily_tries",
                "downtime",
                "daily_marks",
            ),
        }

        await forget(bob)

        assert tables_with(await dump(room.bot.database), *traces) == set()
        assert (await alice.slash("stats")).alt == hers
        assert (await alice.press(first, "Record")).file == record
        assert "Former player holds" in (await alice.press(first, "Replay")).alt
        assert "Bob" not in live.text + room.table_in(declined).text
        assert (await finish(room)).phase is Phase.FINISHED
        await alice.press(first, "Rematch")
        assert (await room.saved()).invited == []
        assert tables_with(await dump(room.bot.database), *traces) == set()


async def test_nothing_is_erased_without_their_own_yes(room):
    await room.bob.slash("profile", name="Bobbin")
    question = await room.bob.slash("forget-me")

    await room.bob.send(question, f"do::forget-me:{room.alice.id}")
    await room.bob.press(question, "Keep it all")

    assert "Nothing was erased" in question.text
    assert tables_with(await dump(room.bot.database), "Bobbin") == {"profiles"}


async def erase(club, person):
    forgetting = Forgetting(club.database, person.id)
    for table_id in await forgetting.games():
        await forgetting.clear_game(table_id)
    await forgetting.clear_the_rest()


async def test_nights_won_are_erased_and_a_bar_is_all_that_stays(database_location):
    async with open_club(database_location) as club:
        for sql in (
            "INSERT INTO nights_won (user_id, guild_id, won) VALUES (?, ?, 1)",
            "INSERT INTO bars (user_id, guild_id) VALUES (?, ?)",
        ):
            await write(club.database, sql, BEN.id, SERVER)

        await erase(club, BEN)

        assert tables_with(await dump(club.database), BEN.id) == {"bars"}


async def test_a_copy_in_memory_cannot_write_them_back(database_location):
    async with open_club(database_location) as club:
        table = await club.play(await club.start(ANN, BEN), lambda table: table.revision > 4)
        await club.change(table, seating.leave, BEN.id)

        await erase(club, BEN)
        await club.play(table)

        assert (await club.outcomes(table)).keys() == {"Ann"}
        assert tables_with(await dump(club.database), BEN.id, "Ben") == set()


@pytest.mark.parametrize(
    "damage", ["REPLACE(state, 'concentration', 'a-later-game')", "SUBSTR(state, 1, 700)"]
)
async def test_a_game_that_cannot_be_read_is_cleared_too(database_location, damage):
    async with open_club(database_location) as club:
        await club.game(BEN, ANN)
        await write(club.database, f"UPDATE tables SET state = {damage}")
        assert "tables" in tables_with(await dump(club.database), "Ben")

        await erase(club, BEN)

        assert tables_with(await dump(club.database), BEN.id, "Ben") == set()


async def test_a_finished_game_goes_after_its_days_and_the_totals_stay(tmp_path, errors, luck):
    async with open_room(tmp_path / "cardnight.db", keep_days=3) as room:
        waiting = await room.alice.slash("play war", where=room.add_channel("other"))
        await room.alice.press(waiting, "Start")
        table = await room.start("concentration", pairs=6)
        saved = await finish(room)
        await room.wait(2.5 * DAY)
        assert (await room.alice.press(table, "Record")).file

        await room.wait(2 * DAY)

        assert tables_with(await dump(room.bot.database), saved.id) == set()
        assert "gone" in (await room.alice.press(table, "Replay")).text
        assert "in 1 game" in (await room.alice.slash("stats")).alt
        assert await room.alice.press(waiting, "Resume") is None


async def played_in(room):
    await room.start("concentration", friends=[room.bob], pairs=6, players=3)
    await finish(room)
    await HOUSE_RULES.change(
        room.bot.database, room.guild.id, lambda one: replace(one, threads=True)
    )


async def holding(room):
    return tables_with(await dump(room.bot.database), room.guild.id)


@pytest.mark.waits_weeks
async def test_a_server_s_data_goes_30_days_after_the_bot_does(tmp_path, errors, luck):
    async with open_room(tmp_path / "cardnight.db") as room:
        await played_in(room)
        stays = room.env.create_guild("Another")
        await HOUSE_RULES.change(room.bot.database, stays.id, lambda rules: rules)

        room.env.backend.remove_guild(room.guild.id)
        await room.settle()
        await room.wait(29 * DAY)
        assert await holding(room) >= {"tables", "house_rules", "against_ai", "head_to_head"}
        await room.wait(2 * DAY)

        assert await holding(room) == set()
        assert tables_with(await dump(room.bot.database), stays.id) == {"house_rules"}


@pytest.mark.waits_weeks
async def test_also_if_the_bot_was_offline_when_it_was_removed(room):
    await played_in(room)
    await room.env.bot.close()
    del room.env.backend.guilds[room.guild.id]
    await room.restart()
    assert "departures" in await holding(room)

    await room.wait(31 * DAY)

    assert await holding(room) == set()


@pytest.mark.waits_weeks
async def test_but_not_if_it_is_added_back(room):
    await played_in(room)
    before, backend = await holding(room), room.env.backend
    guild = backend.guilds[room.guild.id]
    backend.remove_guild(guild.id)
    await room.settle()
    await room.wait(20 * DAY)

    guild.channel_ids.clear()
    backend.guilds[guild.id] = guild
    await room.restart()
    await room.wait(40 * DAY)

    assert await holding(room) == before - {"season_results"}  # its season has been archived


async def test_erasing_goes_on_batch_after_batch(database_location, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 2)
    monkeypatch.setattr(retention, "PEOPLE_BATCH", 1)
    async with open_club(database_location) as club:
        old = [await club.game(ANN, guild_id=0) for _ in range(3)]
        club.now += 70 * DAY
        for _ in range(3):
            await club.game(ANN, BEN, players=3)
        recent = await club.game(ANN, guild_id=0)
        housekeeping = Housekeeping(club.tables, Shards(), 90, lambda guild_id: False)
        await housekeeping.note_removed(SERVER)
        club.now += 30 * DAY

        await housekeeping.tidy()

        left = await dump(club.database)
        assert tables_with(left, SERVER, *(table.id for table in old)) == set()
        assert tables_with(left, recent.id) == {"tables", "moves", "sittings", "results"}


async def test_the_privacy_page_accounts_for_every_table_in_the_schema(club):
    rows = [
        line
        for line in PRIVACY_PAGE.read_text(encoding="utf-8").splitlines()
        if line.startswith("|")
    ]
    listed = {name for row in rows for name in re.findall(r"`(\w+)`", row.split("|")[-2])}

    assert listed == {table for table, _ in await club.database.columns()}


async def test_a_standing_alert_goes_with_a_server_that_has_nothing_else(club):
    await lobby_alerts.add(club.database, SERVER, 1, BEN.id, club.now)
    housekeeping = Housekeeping(club.tables, Shards(), 90, lambda guild_id: False)
    await housekeeping.tidy()
    club.now += 31 * DAY

    await housekeeping.tidy()

    assert tables_with(await dump(club.database), SERVER) == set()
