from datetime import timedelta

import discord
import pytest


class Machine:
    """Its clock can be wrong. simcord's stays right, and sends no Date header."""

    ahead = 0


@pytest.fixture
def machine(monkeypatch):
    machine, true_time = Machine(), discord.utils.utcnow
    monkeypatch.setattr(
        discord.utils, "utcnow", lambda: true_time() + timedelta(seconds=machine.ahead)
    )
    return machine


@pytest.fixture
def room(room):
    """No picture is drawn."""
    room.deny_bot(room.channel, "attach_files")
    return room


@pytest.fixture(autouse=True)
def shorter_waits(monkeypatch):
    """The bot has hourly timers, so each simulated day takes a while."""
    monkeypatch.setattr("bot.table.clocks.deadlines.RESUME_DAYS", 3)
    monkeypatch.setattr("bot.runtime.health.housekeeping.GRACE_DAYS", 3)
