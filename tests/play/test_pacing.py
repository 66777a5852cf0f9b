"""AI players keep nobody waiting long, and what must be seen is still seen."""

from dataclasses import replace
from itertools import pairwise

import pytest

from bot.runtime.games.pacing import Pacing
from bot.table.model import Seat
from bot.table.moves import play
from rules.games.concentration import Missed
from rules.games.war import BattleEnded, Tied
from tests.bench.waiting import DELIVERY, MOST_SECONDS, Sitting, played, run_of_war, seat_counts
from tests.games.playing import start
from tests.games.tables import positions, seated
from tests.harness.room import SLOW_BEAT, open_room
from tests.packs import PACKS
from tests.rules.stacking import with_state


def events_of(table, kind):
    return [one for one in table.dealt.view(None).events if isinstance(one, kind)]


def shown(sitting, kind):
    """For how long each event of this kind was the latest news on screen."""
    return {
        id(event): seconds - DELIVERY
        for table, seconds in sitting.pauses()
        for event in table.dealt.view(None).steps[-1].events
        if isinstance(event, kind) and play.goes_on_by_itself(table)
    }


@pytest.mark.parametrize("game", PACKS)
def test_ai_turns_between_two_of_a_persons_take_at_most_eight_seconds(game):
    for seats in seat_counts(PACKS[game]):
        assert 0 < max(played(game, 1, players=seats, most_moves=150).waits()) <= MOST_SECONDS


@pytest.mark.parametrize("game", ["go-fish", "old-maid"])
def test_the_eight_seconds_cover_the_ai_players_on_both_sides_of_a_friend(game):
    sitting = played(game, 2, people=(0, 3), players=6, most_moves=30)

    assert 5 < max(sitting.waits()) <= MOST_SECONDS


def test_a_small_table_is_not_hurried():
    pauses = played("crazy-eights", 1, most_moves=30).pauses()

    assert min(seconds for table, seconds in pauses if table.turn != 0) >= 1


def test_an_ai_thinks_during_the_pause_before_its_move(monkeypatch):
    def waits(thinking):
        monkeypatch.setattr("tests.bench.waiting.THINKING", thinking)
        return [*played("spades", 1, most_moves=12).waits()]

    assert waits(0.5) == pytest.approx(waits(0.01), abs=0.05)


def test_a_move_is_thought_out_again_if_the_table_changed_during_the_pause(monkeypatch):
    async def choose(sitting, table):
        if table.level_of(table.turn) == "medium":
            await sitting.change("", lambda now, _: now.with_seat(table.turn, level="hard"))
            return table.dealt.legal_moves()[0]
        return table.dealt.legal_moves()[-1]

    monkeypatch.setattr(Sitting, "choose", choose)
    tables = [table for _, table in played("frogs", 1, most_moves=4).frames]

    before, after = next(
        (one, other)
        for one, other in pairwise(tables)
        if one.turn and other.revision > one.revision
    )
    first, *_, last = before.dealt.legal_moves()
    assert after.dealt.state == before.dealt.play(last).state != before.dealt.play(first).state


def test_every_trick_is_held_however_many_ai_cards_lie_round_it():
    sitting = played("frogs", 1, most_moves=39)

    held = [seconds for table, seconds in sitting.pauses() if play.hold(table) and table.turn]
    ended = {table.revision for table, _ in sitting.pauses()}

    assert ended >= set(range(4, 37, 4))
    assert min(held) - DELIVERY >= 1.5


def test_a_score_sheet_keeps_all_its_time():
    pauses = played("old-maid", 1, players=6, maids_to_end=2).pauses()

    assert min(seconds for table, seconds in pauses if table.sheet) >= play.SHEET_BEATS


def test_every_miss_of_a_full_table_of_concentration_is_shown():
    sitting = played("concentration", 1, players=4, pairs=18)

    latest = {id(table.dealt.view(None).steps[-1].events[-1]) for _, table in sitting.frames[1:]}

    assert latest >= {id(one) for one in events_of(sitting.table, Missed)}
    assert min(shown(sitting, Missed).values()) >= 1.25


def test_play_quickens_once_the_only_person_is_out():
    pauses = {True: [], False: []}
    for seed in range(6):
        for table, seconds in played("old-maid", seed, players=3).pauses():
            if table.turn and table.revision:
                pauses[bool(table.dealt.view(0).hand)].append(seconds)

    assert max(pauses[False]) < min(pauses[True])


@pytest.mark.parametrize("game", ["crazy-eights", "go-fish", "old-maid", "frogs"])
def test_the_pause_is_the_same_whatever_the_ai_players_hold(game):
    def pause(match):
        table, pacing = seated(match), Pacing()
        table = replace(table, seats=(table.seats[0], *[Seat(character="bolt")] * 3))
        pacing.note_position(table, 0)
        return pacing.pause(table, 3)

    tried = 0
    for match in [*positions(game)][1:40]:
        hands = match.state.hands
        for one, other in ((1, 2), (2, 3), (3, 1)):
            if match.turn == one and len(hands[one]) == len(hands[other]):
                swapped = [*hands]
                swapped[one], swapped[other] = hands[other], hands[one]
                assert pause(with_state(match, hands=tuple(swapped))) == pause(match)
                tried += 1
    assert tried


async def test_six_seats_of_go_fish_come_round_in_time_through_the_real_bot(tmp_path, errors, luck):
    beat = 2 * SLOW_BEAT  # so that even the briefest pause is left to `room.wait`
    async with open_room(tmp_path / "slow.db", beat) as room:
        _, panels = await start(room, "go-fish", players=6)
        hand = panels[room.alice]

        for _ in range(3):
            while hand.moves:
                await room.alice.move(hand)
                asks = [one["custom_id"] for one in hand.moves if ":ask " in one["custom_id"]]
                await room.alice.send(hand, asks[-1])
            await room.wait(MOST_SECONDS * beat)

            assert hand.moves


def test_a_run_of_war_shows_the_piles_shift_and_slows_for_each_war():
    run = run_of_war(1)
    battles = events_of(run.table, BattleEnded)[:-1]
    seconds = shown(run, BattleEnded)
    wars = [seconds[id(one)] for one in battles if one.wars]
    others = [seconds[id(one)] for one in battles if not one.wars and id(one) in seconds]

    assert len(wars) > 5 and len(others) > 10
    assert min(wars) > max(others) > 1
    assert id(events_of(run.table, Tied)[0]) in shown(run, Tied)


def test_a_run_edits_less_than_once_a_second_and_a_long_one_fits_a_night():
    run = max(map(run_of_war, range(4)), key=lambda one: one.table.revision)

    assert run.table.revision > 1000
    assert min(seconds for table, seconds in run.pauses() if play.is_running(table)) >= 1
    assert run.frames[-1][0] < PACKS["war"].night.minutes * 60 * 2 / 3
