from tests.render.accounts import check_card, written

OPTIONS = [{}]


def check(turn):
    view, before = turn.view, turn.before.view(turn.viewer)
    if view.trick[turn.seat]:
        check_card(turn)
    elif view.tricks_won != before.tricks_won:
        assert turn.tag(view.turn) == "Took the trick"
    elif turn.gained(view.dealer) or turn.lost(view.dealer):
        assert turn.tag(view.dealer) == f"Took up {written(view.upcard)}"  # and never the discard
    else:
        assert turn.tag().startswith("Passed" if view.maker is None else "Called")
