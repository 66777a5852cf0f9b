import pytest

from tests.finding.server import choose_role, no_pictures


@pytest.fixture(autouse=True)
def in_text(room):
    no_pictures(room, room.channel)


@pytest.fixture
def mona(room):
    """A manager who can give any role that is made after her own."""
    return room.add_friend("Mona", manage_guild=True, manage_roles=True)


@pytest.fixture
async def role(room, mona):
    """The server's role for calls."""
    role = room.guild.create_role("Card players", mentionable=True)
    await choose_role(mona, role)
    return role
