from types import SimpleNamespace

import pytest


@pytest.fixture(autouse=True)
def repeatable_nights(monkeypatch, luck):
    """Who sits where, and what they are dealt."""
    seeded = SimpleNamespace(
        token_bytes=luck.randbytes, token_hex=lambda size: luck.randbytes(size).hex()
    )
    monkeypatch.setattr("bot.chat.commands.night.commands.secrets", seeded)
    monkeypatch.setattr("bot.runtime.night.tables.secrets", seeded)
