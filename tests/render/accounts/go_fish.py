import re

from rules.games.go_fish import Drew
from tests.render.accounts import number

OPTIONS = [{"players": 6}, {"players": 2}, {"players": 3, "match_pairs": True}]


def check(turn):
    tag, seat, viewer = turn.tag(), turn.seat, turn.viewer
    lost = re.findall("<(.*?)>", tag)
    yours = len(lost) + number("Took # of yours", tag)
    taken = yours + tag.count("[") + number(r"\+# card", tag)
    drawn = number(r"\(\+#\)", tag) + len(re.findall("[♣♦♥♠]", tag))
    drawn += number(r"Drew #\b(?![♣♦♥♠])", tag)
    books = number(r"\+# book", tag)
    before = turn.before.view(None).steps[-1].events
    began_with = sum(isinstance(one, Drew) and one.seat == seat for one in before)

    assert books == turn.points(seat)
    assert taken + drawn - books * turn.view.options.book_size == began_with + turn.cards(seat)
    assert taken == sum(len(turn.lost(at)) for at in range(turn.view.players) if at != seat)
    if viewer not in (None, seat) and (cards := turn.lost(viewer)):
        assert tag.startswith("Took ") and yours == len(cards)
        assert not lost or sorted(lost) == sorted(str(card.rank) for card in cards)
