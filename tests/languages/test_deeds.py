"""What one player did, told in one sentence."""

import pytest

from bot.wording.reader import Reader
from tests.games.tables import positions
from tests.packs import PACKS


def told(game, locale):
    *_, match = positions(game)
    reader = Reader(PACKS.words(locale), ("Ann", "Bo", "Cy", "Di"))
    events = [one for step in match.view(None).steps for one in step.events]
    return PACKS[game].story.tell(events, reader)


@pytest.mark.spread(1)
@pytest.mark.parametrize(
    ("game", "english", "chinese"),
    [("crazy-eights", " and played", "出了"), ("go-fish", " and made", "凑齐")],
)
def test_a_language_may_join_deeds_with_something_other_than_its_and(game, english, chinese):
    assert english in told(game, "en")
    assert f"\N{FULLWIDTH COMMA}{chinese}" in told(game, "zh-CN")
    assert f"和{chinese}" not in told(game, "zh-CN")


def test_the_joiner_may_end_in_a_space():
    assert "뽑았고 " in told("crazy-eights", "ko")
