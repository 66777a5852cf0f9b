"""Our games pass the tests that we ask of others, and those tests can fail."""

from copy import copy
from dataclasses import replace
from inspect import signature
from itertools import count

import pytest

from bot.conformance import Conformance
from bot.conformance.trials import trials
from bot.games.builtin import PACKS
from bot.games.kit import AI, DECK, Advice, Button, Mistake, Move, Reason, Theme, row, rows
from render.catalogue import BadMessage
from tests.games.example import high_card  # noqa: F401
from tests.selection import THOROUGH

globals().update(
    {
        name: type(name, (Conformance,), {"pack": pack} | ({} if THOROUGH else {"moments": 1}))
        for pack in PACKS.values()
        if (name := "Test" + pack.id.title().replace("-", ""))
    }
)


def run(test, pack):
    """One of the suite's tests, on the pack's first trial."""
    method = getattr(type("Suite", (Conformance,), {"pack": pack})(), test)
    method(*trials(pack)[: len(signature(method).parameters)])


def with_method(pack, part, **methods):
    changed = copy(getattr(pack, part))
    vars(changed).update(methods)
    return replace(pack, **{part: changed})


def offering(*blocks):
    return lambda pack: with_method(pack, "controls", offer=lambda *_: blocks)


def with_state(pack, **methods):
    state = type("Broken", (pack.game.state,), methods)
    return replace(pack, rules=[replace(pack.game, state=state)])


def never_won(pack):
    return with_state(pack, winners=lambda self: ())


def with_outside_luck(pack):
    luck, deal = count(), pack.game.state.deal.__func__

    def dealt(cls, options, hand, chance):
        return deal(cls, options, hand, replace(chance, seed=b"%d" % next(luck)))

    return with_state(pack, deal=classmethod(dealt))


def with_the_seed_in_view(pack):
    seed, view = trials(pack)[0].start().seed, pack.game.state.view
    return with_state(pack, view=lambda *args: replace(view(*args), hand=(seed,)))


def with_bad_hints(pack):
    ai = AI(pack.ai.choose, lambda view, rng: Advice(Move(), Reason()))
    return replace(pack, ai=ai, rules=[replace(pack.game, has_levels=True)])


def judged_by(verdict):
    def changed(pack):
        ai = AI(pack.ai.choose, judge=lambda view, move, rng, careful: verdict(move))
        return with_method(replace(pack, ai=ai), "story", move=lambda move, _: str(move))

    return changed


def with_a_melody(melody):
    def changed(pack):
        _, parts = pack.tune.form[0]
        return replace(pack, tune=replace(pack.tune, form=((Theme(melody), parts),)))

    return changed


def draw_a_missing_card(drawing):
    drawing.card(DECK[52], 100)


def draw_a_missing_message(drawing):
    if drawing.view.hand_number > 1000:
        drawing.say("high-card-drawn-marathon")


def draw_a_card_over_a_name(drawing):
    drawing.plate(0, "")
    drawing.canvas.put(drawing.card(DECK[0], 200), *drawing.ring.seats[0].centre)


def draw_one_bad_position(drawing):
    if (drawing.view.seat, len(drawing.view.steps)) == (1, 2):
        draw_a_card_over_a_name(drawing)


def drawing(draw):
    return lambda pack: replace(pack, scene=replace(pack.scene, draw=draw))


KEEP, SWAP = Button("Keep", "keep"), Button("Swap", "swap")
CONTROLS = "test_the_controls_reach_every_legal_move_and_no_other"
PAGES = "test_every_page_of_a_game_fits_discord"
BROKEN = {
    "'tune' is missing": ("test_it_passes_the_checks_at_start_up", lambda p: replace(p, tune=None)),
    "not over after": ("test_random_play_ends_and_only_then_has_winners", never_won),
    "give the Game high_score_wins=False": (
        "test_the_winners_have_the_best_score",
        lambda p: replace(p, rules=[replace(p.game, high_score_wins=False)]),
    ),
    "for seat 1, after 1 moves": (
        "test_all_in_a_picture_can_be_read_on_a_phone",
        drawing(draw_one_bad_position),
    ),
    "all luck must": ("test_the_same_seed_and_moves_give_the_same_game", with_outside_luck),
    "missing from Game.moves": (
        "test_every_move_is_read_back_from_its_notation",
        lambda p: replace(p, rules=[replace(p.game, moves=p.game.moves[:1])]),
    ),
    "holds the seed": ("test_views_can_go_to_a_worker_and_hold_no_seed", with_the_seed_in_view),
    "AI chose the illegal": ("test_ai_play_ends", lambda p: replace(p, ai=AI(lambda *_: Move()))),
    "advised but illegal": ("test_a_hint_is_a_legal_move_with_words", with_bad_hints),
    "the better move is illegal": (
        "test_a_mistake_has_a_better_move_with_words",
        judged_by(lambda move: Mistake(Advice(Move(), Reason()), 1)),
    ),
    "in favour of itself": (
        "test_a_mistake_has_a_better_move_with_words",
        judged_by(lambda move: Mistake(Advice(move, Reason()), 1)),
    ),
    "cannot be reached: ..swap": (CONTROLS, offering(row(KEEP))),
    "illegal moves are offered: ..swap": (
        CONTROLS,
        lambda p: offering(row(KEEP, SWAP))(with_state(p, legal_moves=lambda _: p.game.moves[:1])),
    ),
    "out of turn": ("test_no_move_is_offered_out_of_turn", offering(row(KEEP, SWAP))),
    "invalid literal": (
        "test_a_forged_step_does_no_harm",
        lambda p: with_method(p, "story", prompt=lambda view, reader, step: str(int(step))),
    ),
    "would be illegal": (
        "test_moves_that_make_themselves_are_legal",
        lambda p: with_method(p, "controls", forced=lambda view: Move()),
    ),
    "lacks ..high-card-drawn-marathon": (
        "test_no_message_that_the_code_names_is_missing",
        drawing(draw_a_missing_message),
    ),
    "high-card-tied cannot be formatted": (
        "test_all_that_happens_can_be_told",
        lambda p: with_method(p, "story", outcome=lambda _, reader: reader.say("high-card-tied")),
    ),
    "components": (PAGES, offering(*rows([Button("Go", f"go {at}") for at in range(30)]))),
    "have one id": (PAGES, offering(row(KEEP, KEEP))),
    "label is too long": (PAGES, offering(row(Button("K" * 81, "keep")))),
    "characters of text": (
        "test_the_help_and_the_setup_fit_discord",
        lambda p: with_method(p, "story", rules=lambda *_: "Aces are high. " * 300),
    ),
    "index out of range": ("test_every_picture_can_be_drawn", drawing(draw_a_missing_card)),
    "is covered": (
        "test_all_in_a_picture_can_be_read_on_a_phone",
        drawing(draw_a_card_over_a_name),
    ),
    "'H4' is not a note": ("test_the_tune_is_well_formed", with_a_melody("H4")),
    "does not divide": ("test_the_tune_is_well_formed", with_a_melody("C4 D4 E4")),
}


@pytest.mark.parametrize("complaint", BROKEN)
def test_a_broken_pack_fails(complaint, high_card, monkeypatch):  # noqa: F811
    monkeypatch.setattr("bot.conformance.trials.MOST_MOVES", 100)
    test, broken = BROKEN[complaint]
    run(test, high_card)

    with pytest.raises((AssertionError, BadMessage, IndexError, ValueError), match=complaint):
        run(test, broken(high_card))
