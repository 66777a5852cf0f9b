"""A mapping that lets go of entries left unused, so that idle tables cost no memory."""

import asyncio
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Expiring(Generic[K, V]):
    """An entry lasts between one and two lifetimes after its last use."""

    def __init__(self, lifetime: float) -> None:
        self._lifetime = lifetime
        self._young: dict[K, V] = {}
        self._old: dict[K, V] = {}
        self._timer: asyncio.TimerHandle | None = None

    def __setitem__(self, key: K, value: V) -> None:
        self._old.pop(key, None)
        self._young[key] = value
        self._keep_ageing()

    def get(self, key: K) -> V | None:
        if key in self._old:
            self[key] = self._old[key]
        return self._young.get(key)

    def peek(self, key: K) -> V | None:
        """Look without counting it as a use."""
        return self._young.get(key, self._old.get(key))

    def pop(self, key: K) -> None:
        self._young.pop(key, None)
        self._old.pop(key, None)

    def clear(self) -> None:
        self._young, self._old = {}, {}
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _keep_ageing(self) -> None:
        if self._timer is None and (self._young or self._old):
            self._timer = asyncio.get_running_loop().call_later(self._lifetime, self._age)

    def _age(self) -> None:
        self._young, self._old, self._timer = {}, self._young, None
        self._keep_ageing()
