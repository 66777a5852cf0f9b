"""A lock for each key, which vanishes when nobody holds or awaits it."""

import asyncio
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

K = TypeVar("K")


class Locks(Generic[K]):
    def __init__(self) -> None:
        self._locks = WeakValueDictionary[K, asyncio.Lock]()

    def __getitem__(self, key: K) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())
