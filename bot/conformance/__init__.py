"""The tests that every game must pass, ours included. They need pytest, and no Discord.

class TestHighCard(Conformance):
    pack = PACK
"""

import pytest

pytest.register_assert_rewrite("bot.conformance.limits", "bot.conformance.suite")

from bot.conformance.suite import Conformance  # noqa: E402

__all__ = ["Conformance"]
