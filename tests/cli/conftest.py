import pytest

from tests.loopback.launch import point_at_loopback
from tests.loopback.server import Discord


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty current folder, with none of the developer's own settings or data in reach."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
async def discord(home, monkeypatch):
    async with Discord() as discord:
        point_at_loopback(discord.port, monkeypatch.setattr)
        yield discord


@pytest.fixture
def patience(monkeypatch):
    """On a busy machine an answer can take over three seconds."""
    for discord in ("tests.loopback.world", "bot.cli.demo.interactions"):
        monkeypatch.setattr(f"{discord}.ANSWER_SECONDS", 120)
