from tests.render.accounts import written

OPTIONS = [{"hands": 2}]


def check(turn):
    view = turn.view
    if not turn.lost(turn.seat):
        assert turn.tag() == f"Bid {view.bids[turn.seat] or 'nil'}"
    elif any(view.trick):
        assert written(view.trick[turn.seat]) in turn.tag()
    else:
        assert turn.tag(view.last_trick.winner) == "Took the trick"
