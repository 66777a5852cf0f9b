"""Deals, seats and ids that repeat, in a bot that runs in the test's own process."""

from random import Random
from types import SimpleNamespace

TABLES = ("bot.table.seats.lobby",)
NIGHTS = ("bot.chat.commands.night.commands", "bot.runtime.night.tables")
DAILIES = ("bot.runtime.daily.dailies",)
EVERY_DEAL = (*TABLES, *NIGHTS, *DAILIES)


def seed_deals(patch, rng: Random, modules: tuple[str, ...] = EVERY_DEAL) -> None:
    seeded = SimpleNamespace(
        token_bytes=rng.randbytes, token_hex=lambda size: rng.randbytes(size).hex()
    )
    for module in modules:
        patch.setattr(f"{module}.secrets", seeded)
