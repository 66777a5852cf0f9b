"""A worker with no process, for tests that need its answers at once or never close it."""

import asyncio
import pickle


class InProcess:
    async def call(self, function, /, *args, **_):
        function, args = pickle.loads(pickle.dumps((function, args)))
        await asyncio.sleep(0)
        return function(*args)
