"""Waiting for something that another process does."""

import asyncio
import inspect
import time


async def until(condition, what: str, seconds: float = 40, every: float = 0.02):
    """Return the first true value of `condition()`, which may be a coroutine function."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        value = condition()
        if value := (await value if inspect.isawaitable(value) else value):
            return value
        await asyncio.sleep(every)
    raise TimeoutError(f"waited {seconds:g} s for {what}")
