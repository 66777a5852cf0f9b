from rules.games.gin_rummy import Discarded, Drew, Took
from tests.render.accounts import written

OPTIONS = [{}]


def check(turn):
    tag = turn.tag()
    assert turn.cards(turn.seat) == ("Drew" in tag) + ("Took" in tag) - ("Discarded" in tag)
    for event in turn.events:
        match event:
            case Drew():
                assert "Drew" in tag
            case Took(_, card):
                assert f"Took {written(card)}" in tag
            case Discarded(_, card):
                assert f"Discarded {written(card)}" in tag
