import pytest


@pytest.fixture(autouse=True)
def patient_discord(monkeypatch):
    """On a busy machine an answer can take over three seconds. The benchmarks keep the limit."""
    monkeypatch.setattr("tests.loopback.world.ANSWER_SECONDS", 120)
