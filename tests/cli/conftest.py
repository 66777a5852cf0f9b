import os

import pytest


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty current folder, with none of the developer's own settings or data in reach."""
    for name in list(os.environ):
        if name.upper().startswith(("CARDNIGHT_", "DISCORD_TOKEN")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    return tmp_path
