from tests.render.accounts import check_card

OPTIONS = [{}, {"no_passing": True, "jack_bonus": True}]


def check(turn):
    view = turn.view
    if any(view.trick):
        check_card(turn)
    elif trick := view.last_trick:
        assert (f"{trick.points:+}" if trick.points else "the trick") in turn.tag(trick.winner)
    else:
        assert f"Passed {len(turn.lost(turn.seat))}" in turn.tag()
