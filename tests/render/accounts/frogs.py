from tests.render.accounts import check_card

OPTIONS = [{}]


def check(turn):
    if any(turn.view.trick):
        check_card(turn)
    else:
        for seat in turn.scorers:
            assert f"{turn.view.last_trick.points:+}" in turn.tag(seat)
