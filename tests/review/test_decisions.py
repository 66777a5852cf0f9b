"""Which moves a review looks at, how much work it does, and what it makes of the verdicts."""

from functools import cache

from bot.pages.game.review import review_page
from bot.table.results.review import CAREFUL_LOOKS, MOST_DECISIONS
from render import Look
from rules.ai.advice import Advice, Mistake, Reason
from rules.games.hearts import Pass
from tests.games.tables import seated, text_of
from tests.packs import PACKS, WORDS
from tests.review.games import played, reviewed


class Watching:
    """A judge that faults whatever `cost` gives a price, and notes what it was asked."""

    def __init__(self, cost=lambda view, careful: 0):
        self.cost, self.quick, self.careful = cost, [], []

    def __call__(self, view, move, rng, careful):
        (self.careful if careful else self.quick).append((view, move))
        better = next(one for one in view.legal_moves if one != move)
        cost = self.cost(view, careful)
        return Mistake(Advice(better, Reason()), cost) if cost else None


@cache
def hearts():
    return played("hearts", "easy", seed=1, losing_score=30)


def test_the_judge_sees_only_the_players_own_view_of_moves_that_they_chose():
    (record, own), judge = hearts(), Watching()

    review = reviewed(record, own, judge=judge)

    assert {view.seat for view, _ in judge.quick} == {0}
    assert all(len(view.legal_moves) > 1 and not view.is_settled for view, _ in judge.quick)
    assert 0 < review.judged == review.as_good == len(judge.quick) < len(own)
    assert (judge.careful, review.lessons, review.is_well_played) == ([], (), True)


def test_a_passed_card_is_judged_beside_the_other_two_and_shown_with_the_whole_hand():
    (record, own), judge = hearts(), Watching(lambda view, _: view.is_passing)
    first = sorted(own)[:3]

    review = reviewed(record, first, judge=judge)

    passed = {record.moves[number] for number in first}
    for view, move in judge.quick:
        assert {str(Pass(card)) for card in view.passed} == passed - {str(move)}
    assert review.judged == 3
    for decision, mistake in review.lessons:
        assert str(mistake.better.move) not in passed
        assert len(decision.view.hand) == 13
        assert {str(Pass(card)) for card in decision.picked} == passed


def test_a_hint_covers_its_own_move_and_all_three_cards_of_a_pass():
    record, own = hearts()
    whole = reviewed(record, own, judge=Watching(lambda view, _: not view.is_passing))
    play = whole.lessons[0].decision.made
    assert min(own) > 0  # the hint came while the revision stood still, before another seat's pass

    review = reviewed(record, own, judge=Watching(), hints=[(0, 0), (0, play), (1, play + 4)])

    assert (review.hinted, review.judged) == (4, whole.judged - 4)


def test_the_three_costliest_that_a_careful_look_confirms_are_shown():
    def cost(view, careful):
        is_cleared = careful and view.hand_number == 1
        return 0 if is_cleared or view.is_passing else 100 - len(view.steps)

    judge = Watching(cost)
    review = reviewed(*hearts(), judge=judge)

    confirmed = sorted((cost(view, True) for view, _ in judge.careful), reverse=True)
    assert len(judge.careful) == CAREFUL_LOOKS
    assert 0 in confirmed
    assert [one.mistake.cost for one in review.lessons] == confirmed[:3]
    assert not review.is_well_played


def test_what_only_a_quick_look_faults_is_no_mistake():
    review = reviewed(*hearts(), judge=Watching(lambda view, careful: not careful))

    assert (review.as_good, review.lessons) == (review.judged, ())


def test_a_very_long_game_is_judged_by_its_end_and_says_so():
    record, own = played("crazy-eights", "easy", players=2, winning_score=900)
    judge, end = Watching(), record.check()

    review = reviewed(record, own, judge=judge)

    assert len(judge.quick) == review.judged == MOST_DECISIONS
    assert judge.quick[0][0].hand_number > 1
    assert judge.quick[-1][0].hand_number == end.hand_number
    page = review_page(WORDS, PACKS[record.game], seated(end), review, 0, Look(), can_draw=True)
    assert "your last 200 decisions" in text_of(page)
