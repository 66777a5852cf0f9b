import pytest

from tests.seeding import NIGHTS, seed_deals


@pytest.fixture(autouse=True)
def repeatable_nights(monkeypatch, luck):
    """Who sits where, and what they are dealt."""
    seed_deals(monkeypatch, luck, NIGHTS)
