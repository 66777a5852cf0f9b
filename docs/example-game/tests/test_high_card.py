from bot.conformance import Conformance
from bot.games.kit import Match

from high_card import PACK


class TestHighCard(Conformance):
    pack = PACK


def test_the_higher_card_scores():
    match = Match.start(PACK.game, seed=b"example", winning_score=1)
    first, second = match.view(None).cards

    over = match.play("keep").play("keep")

    assert over.scores == (first.rank >= second.rank, second.rank >= first.rank)
