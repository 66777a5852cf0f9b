from tests.render.accounts import check_card

OPTIONS = [{"hands": 2}]


def check(turn):
    view = turn.view
    if not turn.lost(turn.seat):
        assert turn.tag() == f"Bid {view.bids[turn.seat] or 'nil'}"
    elif any(view.trick):
        check_card(turn)
    else:
        assert turn.tag(view.last_trick.winner) == "Took the trick"
