"""A process that is behind skips what nobody need see, and nothing else."""

import re

import pytest

from bot.runtime.auto_play import AutoPlay
from bot.table.play import hold


@pytest.fixture(params=[0, 1], ids=["quiet", "behind"])
def is_behind(request, monkeypatch):
    monkeypatch.setattr(AutoPlay, "pressure", lambda _: request.param)
    return bool(request.param)


async def one_round(room, game, **options):
    """Each position that was saved, from Alice's move until she is to move again."""
    await room.start(game, players=4, **options)
    await room.alice.press(room.table, "My hand")
    positions = []

    async def watch(old, new):
        positions.append(new)

    room.bot.tables.watchers.append(watch)
    while len(positions) < 2 or positions[-2].turn == 0:
        positions.clear()
        await room.alice.move(room.alice.panel)
    return positions


def revisions_drawn(room):
    return {int(one) for one in re.findall(r"table-(\d+)\.png", str(room.requests))}


async def test_ai_turns_share_a_frame_only_under_pressure(room, is_behind):
    positions = await one_round(room, "crazy-eights")

    assert [one.turn for one in positions] == ([1, 0] if is_behind else [1, 2, 3, 0])
    assert room.alice.panel.moves


async def test_what_must_be_seen_is_seen_under_pressure_too(room, is_behind):
    positions = await one_round(room, "old-maid")

    assert [one.turn for one in positions] == [1, 2, 3, 0]
    assert all(map(hold, positions))
    assert {one.revision for one in positions} <= revisions_drawn(room)
