"""What the load benchmark counts."""

from collections import Counter
from types import SimpleNamespace

import pytest

from tests.bench.load_report import Reading, ran_on
from tests.loopback.players import Memory
from tests.loopback.screen import Offer


def at_revision(revision):
    return Reading(0, Counter(), Counter(), 0, 0, 0, 0, {"table": revision})


@pytest.mark.parametrize(
    ("pressed", "at_end", "counts"),
    [("order end", 400, True), ("order end", 10, False), ("flip", 11, False)],
    ids=["a run", "a run that is stuck", "only the AI's move"],
)
def test_someone_who_watches_their_run_got_to_move(pressed, at_end, counts):
    memory = Memory("table", pressed=[Offer({}, (), 0, pressed)])
    player = SimpleNamespace(memories={"table": memory})

    assert ran_on(player, at_revision(10), at_revision(at_end)) is counts
