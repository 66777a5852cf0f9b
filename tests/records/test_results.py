"""Who gets a win or a loss, however a game ends."""

import asyncio
from dataclasses import replace

import pytest

from bot.store.database import StoreError, write
from bot.table.clocks.deadlines import RESUME_DAYS, catch_up
from bot.table.model import Happening, Phase
from bot.table.options import DAY
from bot.table.seats import seating
from tests.records.club import ANN, BEN, CAT, SERVER, Club, open_club, play_on


def ben_leads(table):
    return table.dealt.scores[1] > table.dealt.scores[0] and table.revision > 4


def after(moves):
    return lambda table: table.revision >= moves


async def ann_behind(club, *people):
    table = await club.play(await club.start(*people, winners=(1,)), ben_leads)
    assert table.phase is Phase.PLAYING
    return table


async def test_totals_streaks_levels_and_head_to_head_add_up(database_location):
    async with open_club(database_location) as club:
        for winner in (0, 0, 1, 0):
            await club.game(ANN, BEN, players=3, skill="hard", winners=(winner,))
        await club.game(ANN, skill="easy", winners=(1,), guild_id=0)

        stats = await club.stats.of(SERVER, ANN.id)

        one = stats.games["concentration"]
        assert (one.played, one.won, one.streak, one.best_streak) == (4, 3, 1, 2)
        assert stats.against_ai == {"hard": (4, 3)}
        assert stats.recent == ["won", "won", "lost", "won"]
        assert await club.stats.head_to_head(SERVER, BEN.id, ANN.id) == (4, 1, 3)
        assert (await club.stats.of(0, ANN.id)).against_ai == {"easy": (1, 0)}


async def test_a_game_that_two_processes_end_at_once_counts_once(database_location):
    async with open_club(database_location) as club:
        old = await club.start(ANN, BEN, winners=(0,))
        new = replace(play_on(old, club.now), version=old.version + 1)
        stores = (club.tables.store, Club(club.database).tables.store)

        saved = await asyncio.gather(*(store.save(old, new, club.now) for store in stores))
        await club.change(new, lambda table, now: table.with_fresh_clock(now))

        assert sorted(map(bool, saved)) == [False, True]
        assert (await club.stats.of(SERVER, ANN.id)).games["concentration"].played == 1


async def test_games_of_the_same_people_that_end_at_once_all_count(database_location):
    async with open_club(database_location) as club:
        seatings = [(ANN, BEN), (BEN, ANN)] * 4
        tables = [await club.start(*people, winners=(0,)) for people in seatings]

        await asyncio.gather(*map(club.play, tables))

        one = (await club.stats.of(SERVER, ANN.id)).games["concentration"]
        assert (one.played, one.won) == (8, 4)
        assert await club.stats.head_to_head(SERVER, ANN.id, BEN.id) == (8, 4, 4)


async def test_if_the_result_cannot_be_written_the_game_does_not_end(database_location):
    async with open_club(database_location) as club:
        table = await club.start(ANN, BEN)
        await write(club.database, "DROP TABLE head_to_head")

        with pytest.raises(StoreError):
            await club.play(table)

        assert (await club.tables.get(table.id)).revision == 0
        assert await club.outcomes(table) == {}


async def test_partners_win_together_and_are_not_opponents(club):
    table = await club.game(ANN, BEN, CAT, game="frogs", teams=True, winners=(0, 2))

    assert await club.outcomes(table) == {"Ann": "won", "Ben": "lost", "Cat": "won"}
    assert (await club.stats.head_to_head(SERVER, ANN.id, CAT.id)).played == 0


async def test_a_shared_win_counts_for_both_and_a_dead_heat_for_neither(club):
    shared = await club.game(ANN, BEN, CAT, players=3, winners=(0, 1))
    level = await club.game(ANN, BEN, winners=(0, 1))

    assert await club.outcomes(shared) == {"Ann": "won", "Ben": "won", "Cat": "lost"}
    assert await club.outcomes(level) == {"Ann": "drawn", "Ben": "drawn"}
    assert (await club.stats.of(SERVER, ANN.id)).games["concentration"].streak == 1


async def test_leaving_a_lost_game_is_still_a_loss(club):
    table = await ann_behind(club, ANN, BEN)
    await club.change(table, seating.leave, ANN.id)

    assert await club.outcomes(await club.play(table)) == {"Ann": "lost", "Ben": "won"}


async def test_so_is_going_quiet_until_the_host_gives_the_seat_away(club):
    table = await ann_behind(club, ANN, BEN)
    await club.change(table, seating.cover, 0)
    await club.change(table, seating.hand_to_ai, BEN.id, ANN.id)

    assert await club.outcomes(await club.play(table)) == {"Ann": "lost", "Ben": "won"}


async def test_so_is_leaving_for_the_seat_of_the_ai_that_wins(club):
    table = await club.play(await club.start(ANN, BEN, players=3, winners=(2,)), after(2 * 3))
    await club.change(table, seating.leave, ANN.id)
    await club.change(table, seating.take_seat, ANN, 2)

    assert await club.outcomes(await club.play(table)) == {"Ann": "lost", "Ben": "lost"}


async def test_when_everyone_leaves_only_the_leader_is_spared(club):
    table = await ann_behind(club, ANN, BEN)
    for person in (ANN, BEN):
        await club.change(table, seating.leave, person.id)

    assert await club.outcomes(table) == {"Ann": "lost"}


@pytest.mark.parametrize(
    ("by", "expected"), [(ANN, {"Ann": "lost", "Ben": "won"}), (BEN, {}), (CAT, {})]
)
async def test_ending_a_game_costs_only_someone_who_ends_it_while_behind(club, by, expected):
    table = await ann_behind(club, ANN, BEN)
    await club.change(table, seating.end, by, is_moderator=True)

    assert await club.outcomes(table) == expected


@pytest.mark.parametrize(
    ("why", "expected"), [(Happening.IDLE, {"Ann": "lost"}), (Happening.CHANNEL_GONE, {})]
)
async def test_letting_a_game_expire_is_giving_up_unless_it_was_taken_away(club, why, expected):
    table = await ann_behind(club, ANN)
    await club.change(table, seating.put_away, why)
    assert await club.outcomes(table) == {}

    club.now += RESUME_DAYS * DAY
    table = await club.change(table, catch_up)

    assert table.phase is Phase.CLOSED
    assert await club.outcomes(table) == expected


async def test_a_game_with_no_hands_that_is_ended_before_a_move_counts_for_nothing(club):
    table = await club.start(ANN)
    await club.change(table, seating.end, ANN, is_moderator=False)

    assert await club.outcomes(table) == {}


async def test_a_seat_played_mostly_by_an_ai_earns_no_win(club):
    table = await club.play(await club.start(ANN, BEN, skill="easy", winners=(0,)), after(4))
    await club.change(table, seating.cover, 0)

    assert await club.outcomes(await club.play(table)) == {"Ben": "lost"}
    assert (await club.stats.of(SERVER, BEN.id)).against_ai == {"easy": (1, 0)}


@pytest.mark.parametrize("winner", [0, 1])
async def test_taking_a_seat_near_the_end_is_neither_a_win_nor_a_loss(club, winner):
    table = await club.start(ANN, winners=(winner,), pairs=10)
    await club.play(table, after(play_on(table, 0).revision * 0.7))
    await club.change(table, seating.take_seat, BEN, 1)

    table = await club.play(table)

    assert BEN.id in {move.user_id for move in table.new_moves}
    assert (await club.outcomes(table)).keys() == {"Ann"}
