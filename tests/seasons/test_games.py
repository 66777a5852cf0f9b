"""Real games on a real database: season points, and the leaderboard of people only."""

from dataclasses import replace

import pytest

from bot.store.season.seasons import SeasonStore
from bot.table.seats import seating
from tests.records.club import ANN, BEN, CAT, SERVER, dump, open_club, tables_with
from tests.records.test_privacy import erase


async def points(club):
    store = SeasonStore(club.database)
    table = await store.table(await store.at(SERVER, club.now))
    return {one.person.name: one.points for one in table.top}


async def among_people(club, game="concentration"):
    return await club.stats.leaderboard(SERVER, game, ANN.id, people_only=True)


@pytest.mark.spread(1)
async def test_games_thrown_to_a_friend_count_once_even_if_the_friend_is_erased(database_location):
    async with open_club(database_location) as club:
        for winner in (0, 1, 1, 0):
            await club.game(ANN, BEN, winners=(winner,))
        assert (await points(club))["Ann"] == 20
        await erase(club, BEN)
        assert tables_with(await dump(club.database), BEN.id, "Ben") == set()
        await club.game(ANN, BEN, winners=(0,))
        assert await points(club) == {"Ann": 20}

        await club.game(ANN, CAT, winners=(0,))
        assert await points(club) == {"Ann": 40}


async def test_the_ai_games_of_luck_and_dms_earn_nothing(club):
    await club.game(ANN, winners=(0,))
    await club.game(ANN, BEN, game="old-maid", players=2, winners=(0,))
    await club.game(ANN, BEN, guild_id=0, winners=(0,))

    assert "seasons" not in tables_with(await dump(club.database), SERVER, "(0, ")


async def test_nothing_is_earned_while_seasons_are_off_and_nothing_is_lost(club):
    store = SeasonStore(club.database)
    await club.game(ANN, BEN, winners=(0,))
    await store.change_settings(SERVER, club.now, lambda old: replace(old, months=0))
    await club.game(ANN, CAT, winners=(0,))
    await store.change_settings(SERVER, club.now, lambda old: replace(old, months=1))

    assert await points(club) == {"Ann": 20}


async def test_someone_who_walks_out_is_ahead_of_nobody(club):
    table = await club.start(ANN, BEN, winners=(1,))
    table = await club.play(table, lambda one: one.revision > 3 and one.turn == 0)
    await club.change(table, seating.leave, BEN.id)
    await club.play(table)

    assert "Ben" not in await points(club)
    assert not any(one.won for one in await among_people(club) if one.name == "Ben")


@pytest.mark.spread(1)
async def test_people_only_leaves_the_ai_out_until_a_reset(database_location):
    async with open_club(database_location) as club:
        await club.game(CAT, skill="hard", winners=(0,))
        await club.game(BEN, skill="hard", winners=(0,))
        await club.game(ANN, BEN, winners=(0,))
        await club.game(ANN, BEN, game="old-maid", players=2, winners=(1,))

        first, second = await among_people(club)
        assert [(one.name, one.played, one.won) for one in (first, second)] == [
            ("Ann", 1, 1),
            ("Ben", 1, 0),
        ]
        assert first.merit > 1000 > second.merit
        luck = await among_people(club, "old-maid")
        assert [(one.name, one.merit) for one in luck] == [("Ben", 1), ("Ann", 0)]

        await club.stats.reset_leaderboard(SERVER, None)
        assert await among_people(club) == []
        assert await points(club) == {"Ann": 28}  # Ben's win over Hard had raised his rating


async def test_at_a_table_with_an_ai_only_the_people_are_compared(club):
    scores = (await club.game(ANN, BEN, players=3, pairs=8, winners=(2,))).dealt.scores
    assert scores[0] != scores[1]
    better = "Ann" if scores[0] > scores[1] else "Ben"

    assert [one.name for one in await among_people(club) if one.won] == [better]
    assert await points(club) == {better: 20}
