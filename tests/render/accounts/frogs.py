from tests.render.accounts import written

OPTIONS = [{}]


def check(turn):
    if any(turn.view.trick):
        assert written(turn.view.trick[turn.seat]) in turn.tag()
    else:
        for seat in turn.scorers:
            assert f"{turn.view.last_trick.points:+}" in turn.tag(seat)
