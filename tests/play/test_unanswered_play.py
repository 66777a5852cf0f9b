"""`/play` opens one table that everyone sees, even if Discord never takes its acknowledgement."""

import pytest

from bot.table.model import Phase


@pytest.mark.parametrize(("status", "code"), [(503, 0), (404, 10062)])
async def test_the_lobby_is_posted_in_the_channel(room, status, code):
    room.deny_bot(room.channel, "attach_files")
    room.fail("POST", "/interactions/*", status=status, code=code, times=None)

    await room.alice.member.slash(room.channel, "play war")
    room.heal()

    [table] = room.messages()
    await room.alice.press(table, "Start")
    assert (await room.saved()).phase is Phase.PLAYING
