import pytest


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty current folder, with none of the developer's own settings or data in reach."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    return tmp_path
