"""Whose search goes first, and in which process."""

import asyncio
import os
import sys
import time
from contextlib import asynccontextmanager

import psutil
import pytest

from bot.runtime.games.searches import AHEAD, Purpose, Searches
from bot.tools.child import WorkerError
from tests.loopback.waiting import until
from tests.test_worker import outcomes

HINT, MOVE, BACKGROUND = Purpose.HINT, Purpose.MOVE, Purpose.BACKGROUND


@asynccontextmanager
async def on_cores(cores):
    searches = Searches(cores)
    try:
        yield searches
    finally:
        await searches.close()


def many(count, searches, purpose, function):
    return [searches.call(function, purpose=purpose) for _ in range(count)]


async def test_a_hint_goes_ahead_of_the_queue():
    async with on_cores(1) as searches:
        clock = time.perf_counter_ns
        *moves, hint = await outcomes(
            *many(50, searches, MOVE, clock), searches.call(clock, purpose=HINT)
        )
    assert sum(move < hint for move in moves) == AHEAD


async def test_a_flood_of_hints_leaves_tables_their_share():
    async with on_cores(1) as searches:
        clock = time.perf_counter_ns
        times = await outcomes(*many(200, searches, HINT, clock), *many(20, searches, MOVE, clock))
    hints, moves = times[:200], times[200:]
    assert sum(hint < max(moves) for hint in hints) <= len(moves)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("cores", "at_once", "processes"), [(1, 30, 1), (2, AHEAD, 1), (2, 30, 2), (16, 30, 2)]
)
async def test_a_second_process_starts_only_for_a_queue_and_with_a_core(cores, at_once, processes):
    async with on_cores(cores) as searches:
        pids = set(await outcomes(*many(at_once, searches, MOVE, os.getpid)))
    assert len(pids) == processes
    assert not any(map(psutil.pid_exists, pids))


async def test_only_the_first_process_outlasts_a_quiet_spell(monkeypatch):
    monkeypatch.setattr("bot.runtime.games.searches.IDLE_SECONDS", 0.05)
    async with on_cores(2) as searches:
        calls = [*many(30, searches, MOVE, os.getpid), *many(1, searches, BACKGROUND, os.getpid)]
        pids = await outcomes(*calls)
        others = set(pids) - {pids[0]}
        assert len(others) == 2

        async def others_have_ended():
            for purpose in (MOVE, HINT):  # as at one quiet table
                assert await searches.call(os.getpid, purpose=purpose) == pids[0]
            return not any(map(psutil.pid_exists, others))

        await until(others_have_ended, "the other processes to end")


async def test_a_process_that_dies_costs_one_call_of_a_queue():
    async with on_cores(2) as searches:
        calls = [searches.call(abs, number, purpose=MOVE) for number in range(30)]
        fatal = searches.call(os._exit, 1, purpose=MOVE)
        assert await outcomes(fatal, *calls) == [WorkerError, *range(30)]


async def test_no_move_or_hint_waits_for_work_in_the_background():
    async with on_cores(1) as searches:
        endless = asyncio.create_task(searches.call(time.sleep, 60, purpose=BACKGROUND))
        await asyncio.sleep(0)
        assert await outcomes(*(searches.call(abs, -1, purpose=one) for one in (MOVE, HINT))) == [
            1,
            1,
        ]
        assert not endless.done()
    assert await outcomes(endless) == [WorkerError]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
async def test_work_in_the_background_gives_way_on_a_busy_core():
    async with on_cores(1) as searches:
        live, behind = [await searches.call(os.nice, 0, purpose=one) for one in (MOVE, BACKGROUND)]
    assert live == os.nice(0)
    assert behind > live or live == 19
