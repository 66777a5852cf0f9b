from tests.render.accounts import number

OPTIONS = [{"players": 4, "pairs": 12}, {"deck": "numbers"}]


def check(turn):
    tag = turn.tag()
    assert tag.count("[") + number(r"\+# pair", tag) == turn.points(turn.seat)
    assert "No match" not in tag or not turn.scorers
