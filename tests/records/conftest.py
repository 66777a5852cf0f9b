import pytest

from tests.records.club import open_club


@pytest.fixture
async def club(tmp_path):
    async with open_club(str(tmp_path / "cardnight.db")) as club:
        yield club
