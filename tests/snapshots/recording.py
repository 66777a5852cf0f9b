"""Runs one scenario in a room of its own."""

from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

from bot.table.seats import lobby
from tests.harness.room import open_room
from tests.snapshots.transcript import Transcript


@dataclass(frozen=True)
class Scenario:
    run: Callable
    seed: int = 0
    ai_pause: float = 0


@contextmanager
def seeded(seed):
    """Makes deals and table ids repeat."""
    rng = Random(seed)
    secrets = SimpleNamespace(
        token_bytes=rng.randbytes, token_hex=lambda size: rng.randbytes(size).hex()
    )
    with patch.object(lobby, "secrets", secrets):
        yield


async def record(scenario, file, *, exact=True):
    """If the scenario fails, the file shows how far it got."""
    with TemporaryDirectory() as folder, seeded(scenario.seed):
        async with open_room(Path(folder) / "cardnight.db", scenario.ai_pause) as room:
            transcript = Transcript(room, exact=exact)
            try:
                await scenario.run(transcript)
            finally:
                file.write_text("\n".join(transcript.lines) + "\n", encoding="utf-8")
