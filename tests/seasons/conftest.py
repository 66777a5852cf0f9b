import pytest

from tests.records.conftest import club  # noqa: F401


@pytest.fixture
def manager(room):
    return room.add_friend("Mia", manage_guild=True, manage_roles=True)


@pytest.fixture
def crown(room, manager):
    """A plain role, below the manager's."""
    return room.guild.create_role("Champion")
