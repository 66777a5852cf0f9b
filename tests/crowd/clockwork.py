"""One thread and a clock of our own, so that a seed repeats on a machine of any speed."""

import asyncio
import secrets
from concurrent.futures import Future, ThreadPoolExecutor
from random import Random
from types import SimpleNamespace

import aiosqlite
import simcord
from simcord._settlement import _active_callbacks, _run_due_virtual_callbacks

from bot.tools.worker import Worker
from tests.in_process import InProcess
from tests.seeding import seed_deals

MOST_TURNS = 1_000_000  # of the event loop, without time passing


class Clockwork(simcord.Env):
    """Timers fire only as `advance_time` passes them. The bot has settled when nothing can run."""

    def _schedule_timer(self, record, callback, args, schedule_context):
        pass

    async def _settle_internal(self, **_):
        for _ in range(MOST_TURNS):
            await asyncio.sleep(0)
            if not self._loop._ready:
                timers = _active_callbacks(self._settlement_state())
                if not any(
                    one.when is not None and one.when <= self._virtual_time for one in timers
                ):
                    return
                _run_due_virtual_callbacks(self._settlement_state(), float("inf"))
        raise AssertionError("jam: the bot spins")


def in_one_thread(patch, seed):
    """Threads and helpers work at once, and the seed says which query answers first."""
    delays, luck = Random(seed), Random(seed)

    async def execute(connection, function, *args, **kwargs):
        for _ in range(delays.choice((1, 1, 1, 2, 6))):
            await asyncio.sleep(0)
        return function(*args, **kwargs)

    patch.setattr(aiosqlite.Connection, "_execute", execute)
    # Opening and closing a connection, as a backup does in mid-run, do not go through `_execute`.
    patch.setattr("aiosqlite.core.SimpleQueue", lambda: SimpleNamespace(put_nowait=_run_job))
    patch.setattr("aiosqlite.core.Thread", lambda **_: SimpleNamespace(start=lambda: None))
    patch.setattr(ThreadPoolExecutor, "submit", _submit)
    patch.setattr(Worker, "call", InProcess.call)
    patch.setattr(secrets, "token_bytes", lambda size=None: luck.randbytes(size or 32))
    seed_deals(patch, luck)


def _run_job(job):
    future, function = job
    result = function()
    if future:
        future.set_result(result)


def _submit(pool, function, /, *args, **kwargs):
    future = Future()
    try:
        future.set_result(function(*args, **kwargs))
    except Exception as error:
        future.set_exception(error)
    return future
