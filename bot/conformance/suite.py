"""The tests. One that takes a `trial` runs for every version of the rules and number of seats."""

import pickle
from itertools import count
from random import Random
from typing import ClassVar

import pytest

from bot.conformance import pages
from bot.conformance.choices import reachable
from bot.conformance.judging import check_judging
from bot.conformance.limits import check_nothing_is_cut, check_page
from bot.conformance.messages import named_messages
from bot.conformance.picking import check_picking
from bot.conformance.reading import unreadable
from bot.conformance.second_taps import check_second_taps
from bot.conformance.trials import Trial, sample, trials
from bot.games.builtin import PACKS
from bot.games.checks import own_words
from bot.games.pack import GamePack, Packs
from bot.runtime.installed import fault_of
from bot.sound import Effect
from bot.sound.score import bars
from bot.table.moves.pace import ORDER
from rules import Event, Match, Move, View
from rules.ai import LEVELS, choose_move
from rules.record import Record

HARD_MOVES = 2  # in each game. Hard may think for long, so the other levels make the rest.
FORGED_STEPS = ("-1", "99", "no such step")


class Conformance:
    pack: ClassVar[GamePack]
    moments: ClassVar[int] = 30  # of a hand, at which every seat's picture is checked

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "trial" in metafunc.fixturenames:
            # A pack that cannot start fails the first test, and skips those that would play it.
            metafunc.parametrize("trial", [] if self._fault() else trials(self.pack), ids=str)

    def _fault(self) -> str | None:
        return fault_of(self.pack, [pack for pack in PACKS.values() if pack is not self.pack])

    def test_it_passes_the_checks_at_start_up(self) -> None:
        fault = self._fault()
        assert fault is None, fault

    # Rules

    def test_random_play_ends_and_only_then_has_winners(self, trial: Trial) -> None:
        *going_on, over = trial.positions
        seats = range(over.options.players)
        assert all(match.turn in seats and not match.winners for match in going_on)
        assert over.winners
        assert set(over.winners) <= set(seats), "a winner has no seat"
        assert len(over.scores) == len(seats), "each seat must have a score"
        for side in over.options.sides:
            assert len({seat in over.winners for seat in side}) == 1, "a side wins together"

    def test_the_winners_have_the_best_score(self, trial: Trial) -> None:
        over = trial.positions[-1]
        best = (max if trial.game.high_score_wins else min)(over.scores)
        assert {over.scores[seat] for seat in over.winners} == {best}, (
            f"seats {over.winners} win with the scores {over.scores}. "
            "Where the lowest wins, give the Game high_score_wins=False"
        )

    def test_the_same_seed_and_moves_give_the_same_game(self, trial: Trial) -> None:
        again = trial.start().replay(map(str, trial.moves))
        assert again == trial.positions[-1], "all luck must come from the Chance of the deal"

    def test_every_move_is_read_back_from_its_notation(self, trial: Trial) -> None:
        game = trial.game
        assert [game.parse(f" {move} ".upper()) for move in game.moves] == list(game.moves)
        legal = {move for match in trial.turns(200) for move in match.legal_moves()}
        assert legal <= set(game.moves), "a legal move is missing from Game.moves"

    def test_a_record_verifies_and_replays(self, trial: Trial) -> None:
        record = Record.read(trial.record.write())
        assert record.check(Packs([self.pack]).find).winners == trial.positions[-1].winners
        _, hand = trial.replay
        for made in sample(range(len(hand.moves)), 4):
            assert hand.views(made) == _views(trial.positions[made])
        assert hand.views(len(hand.moves))[0].turn is None

    def test_views_can_go_to_a_worker_and_hold_no_seed(self, trial: Trial) -> None:
        for match in sample(trial.positions, 3):
            for view in _views(match):
                sent = pickle.dumps(view)
                assert pickle.loads(sent) == view
                assert match.seed not in sent, "a view holds the seed, and so every secret"

    # The AI

    def test_ai_play_ends(self, trial: Trial) -> None:
        rng, decisions = Random(0), count()

        def choose(match: Match) -> Move:
            made = next(decisions) if len(match.legal_moves()) > 1 else 0
            level = LEVELS[-1] if made < HARD_MOVES else LEVELS[made % 2]
            move = choose_move(match.view(match.turn), level, rng, self.pack.ai)
            assert move in match.legal_moves(), f"the {level} AI chose the illegal move '{move}'"
            return move

        trial.play(choose)

    def test_a_hint_is_a_legal_move_with_words(self, trial: Trial) -> None:
        advise = self.pack.ai.advise
        for match in trial.turns(2) if trial.game.has_levels else ():
            assert advise is not None
            advice = advise(match.view(match.turn), Random(0))
            assert advice.move in match.legal_moves(), f"'{advice.move}' is advised but illegal"
            assert pickle.loads(pickle.dumps(advice)) == advice
            for spelled in (False, True):
                assert self.pack.story.advice(advice, trial.reader(match.turn, spelled=spelled))

    def test_a_mistake_has_a_better_move_with_words(self, trial: Trial) -> None:
        turns = trial.turns(3) if self.pack.ai.judge else []
        for match in [one for one in turns if len(one.legal_moves()) > 1][:2]:
            check_judging(trial, match)

    # Controls

    def test_the_controls_reach_every_legal_move_and_no_other(self, trial: Trial) -> None:
        controls = self.pack.controls
        orders = {f"{ORDER} {name}": move for name, move in controls.orders.items()}
        for number, match in enumerate(trial.turns(40)):
            view, reader = match.view(match.turn), trial.reader(match.turn, spelled=number % 2 > 0)
            choices = {one for step in reachable(controls, view, reader).values() for one in step}
            offered = {orders.get(one) or trial.game.parse(one) for one in choices}
            offered |= {move for move in [controls.forced(view)] if move}
            legal = set(view.legal_moves)
            assert offered <= legal, f"illegal moves are offered: {_listed(offered - legal)}"
            assert legal <= offered, f"legal moves cannot be reached: {_listed(legal - offered)}"

    def test_a_second_tap_makes_no_other_move(self, trial: Trial) -> None:
        for table, page_at in pages.turns_that_go_on(trial):
            check_second_taps(table, page_at)

    def test_no_move_is_offered_out_of_turn(self, trial: Trial) -> None:
        controls = self.pack.controls
        for match in trial.turns(6):
            for view in _views(match):
                if view.seat == match.turn or (view.seat is None and controls.has_secret_hand):
                    continue
                if controls.picks(view):  # all choose at once
                    continue
                for choices in reachable(controls, view, trial.reader(view.seat)).values():
                    early = [one for one in choices if not controls.allows_any_time(one)]
                    assert not early, f"moves are offered out of turn: {early}"

    def test_cards_can_be_picked_by_all_at_once(self, trial: Trial) -> None:
        for match in trial.picking(3):
            check_picking(self.pack.controls, match)

    def test_a_forged_step_does_no_harm(self, trial: Trial) -> None:
        for match in trial.turns(3):
            view, reader = match.view(match.turn), trial.reader(match.turn)
            for step in FORGED_STEPS:
                self.pack.controls.offer(view, reader, step)
                self.pack.story.prompt(view, reader, step)

    def test_moves_that_make_themselves_are_legal(self, trial: Trial) -> None:
        controls = self.pack.controls
        for match in trial.turns(40):
            view = match.view(match.turn)
            for move in (
                controls.forced(view),
                *(controls.follow(view, o) for o in controls.orders),
            ):
                assert move is None or move in view.legal_moves, f"'{move}' would be illegal"
            assert controls.hold(match.view(None)) >= 0
        assert controls.minutes(trial.positions[0].options) > 0

    # Words, pages and pictures

    def test_no_message_that_the_code_names_is_missing(self) -> None:
        words = own_words(self.pack)
        missing = sorted(one for one in named_messages(self.pack) if not words.has(one))
        assert not missing, f"the catalogue lacks {missing}"

    def test_all_that_happens_can_be_told(self, trial: Trial) -> None:
        story = self.pack.story
        for number, match in enumerate(sample(trial.positions, 40)):
            seat = (None, *range(match.options.players))[number % (match.options.players + 1)]
            view, reader = match.view(seat), trial.reader(seat, spelled=number % 3 == 0)
            story.recent(view, reader)
            if view.turn is not None:
                assert any(story.describe(view, reader)), "text-only play has nothing to go by"
            if ended := view if view.turn is None else view.last_hand:
                assert story.outcome(ended, reader)
                story.describe_ending(ended, reader)

    def test_every_page_of_a_game_fits_discord(self, trial: Trial) -> None:
        for page in pages.of_game(trial, pages.ORDINARY):
            check_page(page)
            check_nothing_is_cut(page)
        for page in pages.of_game(trial, pages.AWKWARD):
            check_page(page)

    def test_the_replay_fits_discord(self, trial: Trial) -> None:
        # With every hand face up, its alt text may be cut short. Text-only play gets all of it.
        for page in pages.of_replay(trial):
            check_page(page)

    def test_a_review_fits_discord(self, trial: Trial) -> None:
        for page in pages.of_review(trial) if self.pack.ai.judge else ():
            check_page(page)

    def test_the_help_and_the_setup_fit_discord(self) -> None:
        for page in pages.around_games(self.pack):
            check_page(page)
            check_nothing_is_cut(page)

    def test_every_picture_can_be_drawn(self, trial: Trial) -> None:
        for picture in pages.pictures(trial):
            draw, args = pickle.loads(pickle.dumps((picture.draw, picture.args)))
            assert draw(*args).startswith(b"\x89PNG")

    def test_all_in_a_picture_can_be_read_on_a_phone(self, trial: Trial) -> None:
        faults = unreadable(trial, self.moments)
        assert not faults, "\n".join(faults)

    # Sound

    def test_the_tune_is_well_formed(self) -> None:
        tune = self.pack.tune
        assert tune.form, "the tune is empty"
        assert tune.tempo > 0
        hash(tune)  # it is the key under which its sound is kept, so it may hold no list
        for theme, parts in tune.form:
            assert parts, "nobody plays a passage"
            for part in parts:
                for bar in bars(part.pattern or theme.melody):
                    fits = bar and (len(bar) % tune.beats == 0 or tune.beats % len(bar) == 0)
                    assert fits, f"the bar {bar} does not divide into {tune.beats} beats"
                assert all(0 <= note.pitch < 128 for note in tune.notes(theme, part))

    def test_sounds_belong_to_events(self) -> None:
        for event, effect in self.pack.controls.sounds.items():
            assert issubclass(event, Event)
            assert isinstance(effect, Effect)


def _views(match: Match) -> list[View]:
    return [match.view(seat) for seat in (None, *range(match.options.players))]


def _listed(moves: set[Move]) -> list[str]:
    return sorted(map(str, moves))
