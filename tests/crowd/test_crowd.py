"""A seeded random crowd. For more: CROWD_SEEDS=100-199 CROWD_STEPS=2000 pytest tests/crowd"""

import os

import pytest

from tests.economies import THOROUGH

FIRST, _, LAST = os.environ.get("CROWD_SEEDS", "1-4" if THOROUGH else "1").partition("-")
SEEDS = range(int(FIRST), int(LAST or FIRST) + 1)
STEPS = int(os.environ.get("CROWD_STEPS", "250"))


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_crowd_breaks_nothing(gather, seed):
    async with gather(seed) as crowd:
        await crowd.run(STEPS)

    assert crowd.referee.finished and crowd.referee.hands.sightings, "it hardly played"


@pytest.mark.thorough
async def test_a_party_of_eight_breaks_nothing(gather):
    async with gather(SEEDS[0] * 2) as crowd:
        await crowd.arrive()
        table = await crowd.throw_party()
        moves = await crowd.room.bot.tables.store.moves(table.id, 0, table.revision)
        await crowd.play(STEPS // 4)

    assert len(table.people) == 8
    assert any(move.notation.startswith("swap") for move in moves), "no hands were swapped"


async def test_a_seed_repeats(gather):
    runs = []
    for _ in range(2):
        async with gather(3) as crowd:
            await crowd.run(25)
        runs.append((crowd.story, [(one.method, one.path) for one in crowd.room.requests]))

    assert runs[0] == runs[1]
