"""The helper processes."""

import asyncio
import os
import signal
import sys
import time

import numpy as np
import psutil
import pytest

from bot.tools.child import TRIM_AFTER, WorkerError
from bot.tools.worker import Worker, WorkerPool
from tests.loopback.waiting import until


@pytest.fixture
async def pool():
    made = WorkerPool()
    yield made
    await made.close()


@pytest.fixture
def helper(pool):
    return pool["any"]


async def outcomes(*calls):
    found = await asyncio.gather(*calls, return_exceptions=True)
    return [type(one) if isinstance(one, Exception) else one for one in found]


def hold_the_loop_until(happened):
    give_up_at = time.monotonic() + 15
    while not happened() and time.monotonic() < give_up_at:
        time.sleep(0.01)


async def test_each_call_gets_its_own_answer_however_large(helper):
    sizes = [3, 3_000_000, 0, 70_000]
    answers = await outcomes(*(helper.call(bytes.upper, b"a" * size) for size in sizes))
    assert answers == [b"A" * size for size in sizes]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can widen a pipe")
async def test_it_works_ahead_while_its_answers_are_not_read(helper, tmp_path):
    await helper.call(os.getpid)
    done = tmp_path / "done"
    calls = [*(helper.call(bytes, 60_000) for _ in range(10)), helper.call(done.touch)]
    answers = asyncio.gather(*calls)
    await asyncio.sleep(0)

    hold_the_loop_until(done.exists)

    assert done.exists()
    assert await answers == [*[bytes(60_000)] * 10, None]


async def test_a_call_in_a_hurry_passes_all_but_a_few_of_those_that_can_wait(helper):
    await helper.call(os.getpid)
    waiting = [helper.call(time.perf_counter_ns, can_wait=True) for _ in range(50)]
    *others, hurried = await outcomes(*waiting, helper.call(time.perf_counter_ns))
    assert others == sorted(others)
    assert sum(one > hurried for one in others) >= 40


async def test_calls_that_were_held_back_outlast_the_process_and_end_with_its_owner(helper):
    many = range(30)
    calls = (helper.call(abs, number, can_wait=True) for number in many)
    fatal = helper.call(os._exit, 1, can_wait=True)
    assert await outcomes(fatal, *calls) == [WorkerError, *many]

    waiting = [asyncio.create_task(helper.call(time.sleep, 60, can_wait=True)) for _ in many]
    await asyncio.sleep(0)
    await helper.stop()
    assert await outcomes(*waiting) == [WorkerError] * len(many)


async def test_it_goes_on_after_handing_back_its_free_memory(helper):
    pids = await outcomes(*(helper.call(os.getpid) for _ in range(TRIM_AFTER + 1)))
    assert set(pids) == {await helper.call(os.getpid)}


async def test_a_call_that_fails_or_is_given_up_costs_no_other(helper):
    pid = await helper.call(os.getpid)
    given_up = asyncio.create_task(helper.call(time.sleep, 0.05))
    await asyncio.sleep(0)
    given_up.cancel()
    calls = [helper.call(int, "x"), helper.call(open, os.devnull), helper.call(os.getpid)]
    assert await outcomes(*calls) == [WorkerError, WorkerError, pid]


async def test_only_the_call_that_kills_the_process_fails(helper):
    calls = [helper.call(max, 1, 2), helper.call(os._exit, 1), helper.call(max, 3, 4)]
    assert await outcomes(*calls) == [2, WorkerError, 4]


async def test_only_the_call_that_hangs_fails(helper):
    pid = await helper.call(os.getpid)
    calls = [helper.call(time.sleep, 60, seconds=0.1), helper.call(max, 3, 4)]
    assert await outcomes(*calls) == [WorkerError, 4]
    assert not psutil.pid_exists(pid)


async def test_a_process_that_died_while_idle_costs_no_call(helper):
    process = psutil.Process(await helper.call(os.getpid))
    process.kill()
    while process.is_running():  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await asyncio.sleep(0.05)
    assert await helper.call(max, 1, 2) == 2


async def test_it_outlasts_a_signal_to_the_whole_group_but_not_its_owner(helper):
    pid = await helper.call(os.getpid)
    for stop in (signal.SIGINT, signal.SIGTERM):
        os.kill(pid, stop)
    assert await helper.call(os.getpid) == pid
    waiting = asyncio.create_task(helper.call(time.sleep, 60))
    await asyncio.sleep(0)
    await helper.stop()
    assert await outcomes(waiting) == [WorkerError]
    assert not psutil.pid_exists(pid)


async def test_a_function_that_prints_does_not_garble_its_answer(helper):
    assert await helper.call(print, "a game's own debugging") is None
    assert await helper.call(max, 1, 2) == 2


async def test_one_job_never_waits_for_another_and_all_end_with_the_pool(pool):
    pids = [await pool["film"].call(os.getpid)]
    film = asyncio.create_task(pool["film"].call(time.sleep, 60))
    pids.append(await pool["move"].call(os.getpid))
    assert not film.done()

    await pool.close()

    assert await outcomes(film) == [WorkerError]
    assert not any(map(psutil.pid_exists, pids))


async def test_a_stopped_worker_starts_again_when_it_is_next_called(helper):
    pid = await helper.call(os.getpid)
    await helper.stop()
    assert await helper.call(os.getpid) != pid


@pytest.mark.thorough
async def test_an_idle_process_ends_and_costs_no_call_that_comes_just_then():
    helper = Worker(idle_seconds=0)
    first = await helper.call(os.getpid)
    for turns in range(5):
        for _ in range(turns):
            await asyncio.sleep(0)
        last = await helper.call(os.getpid)

    await until(lambda: not any(map(psutil.pid_exists, (first, last))), "the processes to end")
    await helper.stop()


async def test_a_process_is_not_idle_while_it_works():
    helper = Worker(idle_seconds=0.05)
    pid = await helper.call(os.getpid)
    assert await outcomes(helper.call(time.sleep, 0.2), helper.call(os.getpid)) == [None, pid]
    await helper.stop()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system adds threads")
async def test_numpy_starts_no_threads_in_it(helper, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "4")
    square = np.ones((200, 200))
    await helper.call(np.dot, square, square)
    assert psutil.Process(await helper.call(os.getpid)).num_threads() == 1
