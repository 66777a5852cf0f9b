"""A short run of the crash benchmark, and proof that its audit can fail."""

from dataclasses import replace

import pytest

from bot.table.model import MadeMove
from rules import Match
from tests.economies import THOROUGH
from tests.loopback.audit import Saved, doubles, losses
from tests.loopback.club import open_club
from tests.loopback.crashing import crash
from tests.loopback.players import Memory
from tests.loopback.screen import Offer

ANN = 7
KILLS = 3 if THOROUGH else 1


async def test_no_kill_loses_or_doubles_a_move_and_every_table_finishes():
    async with open_club(seed=1) as club:
        habits = {"pace": 0.1, "patience": 0.7}
        club.add_player("frogs", {"winning_score": 25}, by_dm=True, **habits)
        club.add_player("old-maid", {}, **habits)
        club.add_player("concentration", {"pairs": 6}, **habits)
        outcome = await crash(club, kills=KILLS)

    assert outcome.findings == []
    assert outcome.kills == KILLS
    assert all(player.finished and player.clicks for player in club.players)


def game_of(notations):
    """Ann's memory and the saved game, when she opens a game of Crazy 8's with these moves."""
    state = {"game": "crazy-eights", "seed": "00", "options": {}, "phase": "playing"}
    seat = Match.start("crazy-eights", seed=b"\0").turn
    pressed = [Offer({}, (), number, notation) for number, notation in enumerate(notations)]
    moves = [MadeMove(seat, notation, ANN) for notation in notations]
    return Memory("table", revision=len(moves), pressed=pressed), Saved(state, moves)


def test_the_audit_passes_a_true_record():
    memory, saved = game_of(["draw", "draw"])
    assert [*losses(memory, saved, saved), *doubles(memory, saved)] == []


def test_the_audit_finds_each_kind_of_loss():
    memory, saved = game_of(["draw", "draw"])
    short, other = replace(saved, moves=saved.moves[:1]), game_of(["draw", "play 2C"])[1]
    assert "2 moves were shown and 1 are saved" in next(losses(memory, short, None))
    assert "since changed" in next(losses(memory, other, saved))
    assert "result was shown" in next(losses(replace(memory, saw_result=True), saved, None))
    assert "not saved" in next(losses(memory, None, None))


@pytest.mark.parametrize("taps", [1, 2])
def test_the_audit_finds_a_move_played_twice_for_one_button(taps):
    memory, saved = game_of(["draw"])
    memory.pressed *= taps
    assert "never asked for" in next(doubles(memory, replace(saved, moves=saved.moves * 2)))


def test_the_audit_finds_an_ai_move_played_out_of_turn():
    memory, saved = game_of(["draw"])
    extra = MadeMove((saved.moves[0].seat + 1) % 4, "draw", None)
    assert "out of turn" in next(doubles(memory, replace(saved, moves=[*saved.moves, extra])))
