"""The tests' own clock: however long a step really takes, no time passes at the table."""

import asyncio
import time

from tests.play.turns import pings, start_at_bobs_turn


async def test_a_reminder_does_not_come_due_by_the_wall_clock(room, monkeypatch):
    room.deny_bot(room.channel, "attach_files")
    await start_at_bobs_turn(room)
    before, loop = room.env.now(), asyncio.get_running_loop()

    monkeypatch.setattr(loop, "time", lambda: time.monotonic() + 25)  # the machine stalled
    await asyncio.sleep(0)
    await room.settle()

    assert (room.env.now(), pings(room, room.bob)) == (before, [])
    await room.wait(25)
    assert pings(room, room.bob)
