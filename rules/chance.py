"""Every random choice of a game, worked out from its seed.

`random.shuffle` may change between Python versions, and a saved game must not.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def fingerprint(seed: bytes) -> str:
    """Commits to a seed without giving it away: the first half of its SHA-256."""
    return sha256(seed).hexdigest()[:32]


@dataclass(frozen=True)
class Chance:
    """The luck of one hand. The same purpose always gives the same result."""

    seed: bytes = field(repr=False)
    hand: int

    def below(self, limit: int, purpose: str, counter: int = 0) -> int:
        """A number from 0 up to, but not including, `limit`."""
        digest = sha256(f"{self.seed.hex()}:{purpose}:{self.hand}:{counter}".encode()).digest()
        return int.from_bytes(digest, "big") % limit

    def shuffled(self, items: Iterable[T], purpose: str) -> tuple[T, ...]:
        """A Fisher-Yates shuffle, from the last place down."""
        pile = list(items)
        for counter, place in enumerate(range(len(pile) - 1, 0, -1)):
            other = self.below(place + 1, purpose, counter)
            pile[place], pile[other] = pile[other], pile[place]
        return tuple(pile)
