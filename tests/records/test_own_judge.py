"""Nobody judges their own game: a player's powers hand out no loss, and spare them none."""

import pytest

from bot.table.withdrawing import remove, unseat
from tests.records.club import ANN, BEN, CAT
from tests.records.test_results import ann_behind


@pytest.mark.parametrize(
    ("by", "expected"), [(BEN.id, None), (None, None), (CAT.id, "lost"), (ANN.id, "lost")]
)
@pytest.mark.parametrize("how", [remove, unseat])
async def test_being_removed_is_a_loss_only_if_no_rival_can_have_done_it(club, how, by, expected):
    table = await ann_behind(club, ANN, BEN)
    await club.change(table, how, ANN.id, by)

    assert (await club.outcomes(await club.play(table))).get("Ann") == expected
