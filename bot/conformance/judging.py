"""What a review asks of a game's `judge`, and a review with which to try the pages."""

import pickle
from random import Random

from bot.conformance.trials import Trial, sample
from bot.games.pack import GamePack
from bot.table.results.review import Decision, Lesson, Review
from rules import Match, Move
from rules.ai.advice import Mistake


def check_judging(trial: Trial, match: Match) -> None:
    story, reader = trial.pack.story, trial.reader(match.turn)
    for move in match.legal_moves():
        assert story.move(move, reader), f"the story has no words for '{move}'"
    for move in sample(match.legal_moves(), 2):
        is_faulted = _verdict(trial.pack, match, move, careful=False)
        if is_faulted and (mistake := _verdict(trial.pack, match, move, careful=True)):
            assert story.advice(mistake.better, reader)


def fullest_review(pack: GamePack, match: Match) -> Review:
    """With all that a page can have, and a lesson at this position whether or not it has one."""
    assert pack.ai.advise is not None
    view, made = match.view(match.turn), match.move_count
    picks, mistake = pack.controls.picks(view), Mistake(pack.ai.advise(view, Random(0)), 1)
    picked = tuple(picks.among)[: picks.count] if picks else ()
    decision = Decision(made, made, view, view.legal_moves[-1], view, picked, was_hinted=False)
    return Review(200, 197, (Lesson(decision, mistake),) * 3, hinted=99, is_cut=True)


def _verdict(pack: GamePack, match: Match, move: Move, *, careful: bool) -> Mistake | None:
    assert pack.ai.judge is not None
    view = match.view(match.turn)
    mistake = pack.ai.judge(view, move, Random(0), careful)
    if mistake is not None:
        assert mistake.better.move in view.legal_moves, "the better move is illegal"
        assert mistake.better.move != move, f"'{move}' is faulted in favour of itself"
        assert mistake.cost > 0, "a mistake must cost something"
        again = pickle.loads(pickle.dumps(pack.ai.judge(view, move, Random(0), careful)))
        assert again == mistake, "all of a judge's luck must come from its rng"
    return mistake
