"""The manual's example game, imported from its source without being installed."""

import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-game"


def unimport(package):
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]


@pytest.fixture
def high_card(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    from high_card import PACK

    yield PACK
    unimport("high_card")
