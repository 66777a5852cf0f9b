from tests.render.accounts import number, written

OPTIONS = [{}]


def check(turn):
    view = turn.view
    if any(view.table):
        flip = view.table[turn.seat][-1]
        assert written(flip.card) in turn.tag()
        assert number("# down", turn.tag()) == flip.face_down
        return
    winner, was = view.leader, view.pile_history[-2]
    lost, loser = was[1 - winner] - view.piles[1 - winner], turn.tag(1 - winner)
    assert number("Took # cards", turn.tag(winner)) == view.last_battle.cards
    assert loser.startswith("Lost") and (number("Lost # cards", loser) or 1) == lost
