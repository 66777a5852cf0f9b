"""A partner's good sense holds in the positions that real hands bring, not just in set ones."""

from collections import Counter
from random import Random

import pytest

from rules import Match
from rules.ai import choose_move
from rules.ai.tricks import search
from rules.tricks import Play, partner_of


def last_seats(game, hands):
    """Views with a choice of last card to a trick, in hands that Medium plays."""
    for number in range(hands):
        match = Match.start(game, seed=b"%d" % number)
        while match.hand_number == 1 and match.turn is not None:
            view = match.view(match.turn)
            if len(view.playable) > 1 and view.trick.count(None) == 1 and view.sitting_out is None:
                yield view
            match = match.play(choose_move(view, "medium", Random(1)))


def duty(view, ahead, behind):
    """The name of what sense asks for here, and the cards that do it."""
    winner = view.trumps.highest(view.trick, view.led)
    is_partners, cheapest = winner == partner_of(view.seat), ahead[:1]
    if view.game == "euchre":
        return ("leave", behind) if is_partners else ("win cheaply", cheapest)
    if view.is_on_nil(view.seat):
        return "duck", behind
    if view.is_on_nil(winner):
        return ("cover", cheapest) if is_partners else ("break", behind)
    if 0 in view.bids or view.tallies[view.seat % 2].is_made:
        return None, []
    return ("leave", behind) if is_partners else ("win cheaply", behind + cheapest)


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(("game", "duties"), [("spades", 5), ("euchre", 2)])
def test_the_last_seat_does_its_duty(game, duties, level, monkeypatch):
    monkeypatch.setattr(search, "WORK", 0)
    met = Counter()
    for view in last_seats(game, 30):
        ahead = [card for card in view.playable if view.goes_ahead(card)]
        name, cards = duty(view, ahead, [card for card in view.playable if card not in ahead])
        if cards and met[name] < 25:
            met[name] += 1
            assert choose_move(view, level, Random(1)) in [*map(Play, cards)], (name, view.trick)
    assert len(met) == duties
