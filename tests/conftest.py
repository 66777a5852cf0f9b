import logging
import os
from random import Random

import pytest

pytest.register_assert_rewrite("tests.harness", "tests.selection")

from tests.harness.room import SLOW_BEAT, open_room  # noqa: E402
from tests.seeding import TABLES, seed_deals  # noqa: E402

pytest_plugins = ["tests.databases", "tests.economies", "tests.selection"]


def pytest_configure(config):
    for marker in (
        "unshared: draws its own pictures, checks its own games and translates its own commands",
        "waits_weeks: waits that long, and does not look at backups or at the time offline",
    ):
        config.addinivalue_line("markers", marker)


@pytest.fixture(autouse=True)
def no_settings_from_outside(monkeypatch, tmp_path_factory):
    # Where the backups of a PostgreSQL database go.
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.getbasetemp()))
    for name in list(os.environ):
        if name.startswith("CARDNIGHT_") or name.upper() in ("DISCORD_TOKEN", "HTTPS_PROXY"):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def slow_timers(monkeypatch):
    """On PostgreSQL, simcord would wait for these in real time, and now and then time out."""
    monkeypatch.setattr("bot.runtime.processes.SWEEP_SECONDS", 600)
    monkeypatch.setattr("bot.store.postgres.session.CHECK_SECONDS", 600)


@pytest.fixture
def errors():
    """What was logged as an error. A test that expects one must take it out."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: logged.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert not logged, "\n".join(logged)


@pytest.fixture(autouse=True)
def nothing_left_to_chance(monkeypatch):
    """Even a test that only passes by a table, a night or a daily deal gets the same each time."""
    seed_deals(monkeypatch, Random(1))


@pytest.fixture
def luck(monkeypatch):
    """Behind the deals and ids of tables. `luck.seed(n)` gives others."""
    rng = Random(0)
    seed_deals(monkeypatch, rng, TABLES)
    return rng


@pytest.fixture
async def room(new_database, errors, luck):
    """AI players move at once."""
    async with open_room(new_database) as room:
        yield room


@pytest.fixture
async def slow_room(new_database, errors, luck):
    """AI players move only as `room.wait` lets time pass, one `SLOW_BEAT` a turn."""
    async with open_room(new_database, SLOW_BEAT) as room:
        yield room
