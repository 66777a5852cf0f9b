from contextlib import asynccontextmanager

import pytest

from tests.crowd.clockwork import Clockwork, in_one_thread
from tests.crowd.crowd import Crowd
from tests.harness.room import open_room


@pytest.fixture
def patch(monkeypatch):
    """By another name, since a test that asks for `monkeypatch` shares no work with the others."""
    return monkeypatch


@pytest.fixture
def gather(tmp_path_factory, errors, patch):
    @asynccontextmanager
    async def gather(seed):
        """With an odd seed, AI players pause, and so can be interrupted."""
        in_one_thread(patch, seed)
        database = tmp_path_factory.mktemp("crowd") / "cardnight.db"
        async with open_room(database, ai_pause=seed % 2 / 2, simulator=Clockwork) as room:
            yield Crowd(room, errors, seed)

    return gather
