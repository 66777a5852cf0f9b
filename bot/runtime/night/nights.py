"""The one way to read or change a night, from any process. It commits, and then tells."""

from collections.abc import Callable
from dataclasses import replace
from typing import Concatenate, ParamSpec

from bot.night.model import Night
from bot.runtime.games.tables import Clock
from bot.store.games.nights import NightStore, SavedNight
from bot.table.refusal import Refusal, Why
from bot.tools.locks import Locks

P = ParamSpec("P")


class Nights:
    def __init__(self, store: NightStore, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self.watchers: list[Callable[[Night], None]] = []
        self._locks = Locks[str]()

    async def saved(self, night_id: str) -> SavedNight:
        if (saved := await self.store.load(night_id)) is None:
            raise Refusal(Why.NIGHT_OVER)
        return saved

    async def get(self, night_id: str) -> Night:
        return (await self.saved(night_id)).night

    async def open(self, night: Night) -> None:
        await self.store.add(night, self.clock())
        self._announce(night)

    async def change(
        self,
        night_id: str,
        transition: Callable[Concatenate[Night, float, P], Night],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Night:
        """Commit `transition(night, now, ...)`, which may refuse or leave the night as it is."""
        async with self._locks[night_id]:
            while True:
                old = await self.get(night_id)
                new = transition(old, self.clock(), *args, **kwargs)
                if new == old:
                    return old
                new = replace(new, version=old.version + 1)
                # This fails only if another process got in first. Then judge by its night.
                if await self.store.save(old, new, self.clock()):
                    self._announce(new)
                    return new

    def _announce(self, night: Night) -> None:
        for watcher in self.watchers:
            watcher(night)
