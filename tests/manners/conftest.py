import pytest


@pytest.fixture
async def room(room):
    """Pictures are not the point here."""
    room.deny_bot(room.channel, "attach_files")
    for friend in (room.alice, room.bob):
        await friend.slash("profile", text_only=True)
    return room
