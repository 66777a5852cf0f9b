import re

from rules.games.crazy_eights import Drew
from tests.render.accounts import number, written

OPTIONS = [
    {"twos_draw": True, "jacks_skip": True, "kings_reverse": True},
    {"players": 2, "twos_draw": True, "jacks_skip": True, "draw_one": True},
]
CARD = r"\w+[♣♦♥♠]"


def check(turn):
    before = turn.before.view(None).steps[-1].events
    dealt = sum(isinstance(one, Drew) and one.seat == turn.seat for one in before)
    assert _net(turn.tag()) == dealt + turn.cards(turn.seat)
    assert all(written(card) in turn.tag() for card in turn.lost(turn.seat))
    for seat in range(turn.view.players):
        if seat != turn.seat and turn.cards(seat):
            assert _net(turn.tag(seat)) == turn.cards(seat)


def _net(tag):
    cards = len(re.findall(CARD, tag))
    return cards if re.match(f"Drew {CARD}", tag) else _drawn(tag) - cards


def _drawn(tag):
    return number("Drew #", tag) + number(r"\(\+#\)", tag)
