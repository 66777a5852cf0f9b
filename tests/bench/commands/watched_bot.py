"""The loopback bot, which also prints each stall of its event loop, and each refusal."""

import asyncio
import runpy
import time

from bot.pages import refusals

TICK_SECONDS = 0.002
_run, _explain = asyncio.run, refusals.explain


def _tick(due: float, cpu_before: float) -> None:
    now, cpu = time.monotonic(), time.thread_time()
    if now - due > TICK_SECONDS:
        print("Stall", now, now - due, cpu - cpu_before, flush=True)
    asyncio.get_running_loop().call_later(TICK_SECONDS, _tick, now + TICK_SECONDS, cpu)


async def _watched(main):
    _tick(time.monotonic(), time.thread_time())
    return await main


def _explain_aloud(words, refusal):
    print("Refused", refusal.why, flush=True)
    return _explain(words, refusal)


asyncio.run = lambda main: _run(_watched(main))
refusals.explain = _explain_aloud
runpy.run_module("tests.loopback.launch", run_name="__main__")
