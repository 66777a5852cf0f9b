OPTIONS = [{"players": 6}, {"players": 2}]


def check(turn):
    tag, giver = turn.tag(), turn.before.view(None).giver
    [card] = turn.lost(giver)
    is_pair = turn.cards(turn.seat) < 0
    assert tag.startswith("Paired" if is_pair else "Took")
    assert (card.symbol in tag) == (is_pair or turn.viewer in (giver, turn.seat))
    assert (f"your <{card.symbol}>" in tag) == (turn.viewer == giver)
