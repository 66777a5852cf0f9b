"""A round's time is shared, and using it up does not pay.

`STALLING_ROUNDS=200 pytest -s tests/nights/test_stalling.py` plays more rounds, and prints them.
"""

import os
from functools import partial
from random import Random
from statistics import mean

import pytest

from bot.night import rounds
from bot.night.games import options_of
from bot.night.points import LEVEL, earned
from bot.runtime.games.ai_players import AiPlayers
from bot.table import arranged
from bot.table.clocks import time_share
from bot.table.clocks.deadlines import turn_ends_at
from bot.table.clocks.time_share import HURRIED_SECONDS
from bot.table.model import Phase
from bot.table.moves import play
from bot.table.seats import seating
from rules.ai import choose_move
from tests.choosing.passing import pass_as
from tests.in_process import InProcess
from tests.nights.crowds import signed_up
from tests.nights.evening import HOUR, Evening
from tests.packs import PACKS

ROUNDS = int(os.environ.get("STALLING_ROUNDS", 0))
THINKING, PAUSE, STALLING = 5, 1.5, 85  # seconds
STALLER = 0


def dealt(game, seed):
    pack = PACKS[game]
    seats = options_of(pack).players
    table = arranged.dealt_table(
        *(0, pack, [one.person for one in signed_up(seats).entrants]),
        rounds.table_values(pack, seats),
        **{"tag": "test", "table_id": "0" * 12, "guild_id": 1, "channel_id": 1},
        seed=b"%d" % seed,
    )
    return time_share.shared(table, pack.night.minutes * 60)


def is_ahead(table):
    sign = 1 if table.game.high_score_wins else -1
    mine, *others = (sign * score for score in table.dealt.scores)
    return mine > max(others)


def as_the_ai_would(level, match):
    """With the luck of the AI that plays a game out, so that only the clock can differ."""
    luck = Random(match.seed + str(match.move_count).encode())
    return choose_move(match.view(match.turn), level, luck)


async def points_of_staller(game, seed, *, stalls):
    """All play as Medium does. While he is ahead, he takes as long over each move as he may."""
    table, now, limit = dealt(game, seed), 0, PACKS[game].night.minutes * 60
    while table.phase is Phase.PLAYING:
        if table.sheet:
            table = play.put_sheet_down(table, now := now + play.SHEET_BEATS * PAUSE)
            continue
        if stalls and table.may_move(STALLER) and is_ahead(table):
            now = min(now + STALLING, turn_ends_at(table) - 1)
        else:
            now += THINKING
        if now >= limit:
            after = await AiPlayers(PACKS, InProcess()).play_through(arranged.left_to_ai(table))
            table = arranged.close_played_out(table, now, table, after)
            break
        choose = partial(as_the_ai_would, table.setup.skill)
        if table.is_choosing:
            table = pass_as(table, now, choose)
        else:
            mover = table.seats[table.turn].person.id
            table = play.choose(table, now, mover, table.revision, str(choose(table.dealt)))
    return earned(table, [one.id for one in table.people], table.new_moves)[STALLER]


@pytest.mark.spread(4)
@pytest.mark.parametrize("game", PACKS)
async def test_a_staller_earns_no_more_than_he_would_by_playing_on(game):
    seeds = range(ROUNDS or 3)
    honest = [await points_of_staller(game, seed, stalls=False) for seed in seeds]
    stalled = [await points_of_staller(game, seed, stalls=True) for seed in seeds]
    print(f"{game}: {mean(honest):.1f} points a round, and {mean(stalled):.1f} by stalling")
    assert stalled == honest and min(honest) > 0


def test_a_turn_that_runs_out_is_charged_and_time_that_the_bot_was_away_is_not():
    table = dealt("concentration", 0)
    at = table.turn
    assert seating.cover(table, 90, at).seats[at].seconds_used == 90
    late = play.choose(table, 3600, table.seats[at].person.id, 0, "flip 1")
    assert late.seats[at].seconds_used == 0


def test_someone_who_has_used_their_share_is_hurried_and_the_others_are_not():
    table, now, rng = dealt("concentration", 0), 0, Random(0)
    allowed = {0: [], 1: []}
    while len(allowed[STALLER]) < 6:
        allowed[table.turn].append(turn_ends_at(table) - now)
        now += min(STALLING, allowed[STALLER][-1]) if table.turn == STALLER else THINKING
        move, mover = rng.choice(table.dealt.legal_moves()), table.seats[table.turn].person
        table = play.choose(table, now, mover.id, table.revision, str(move))

    assert allowed[STALLER] == [90, 90, 90, 45, HURRIED_SECONDS, HURRIED_SECONDS]
    assert {*allowed[1]} == {90}


async def test_at_the_time_limit_ai_players_finish_the_game(room):
    evening = await Evening.started(room, game="concentration", rounds=1)
    assert "equal share" in room.messages(evening.threads[0])[0].text
    for _ in range(4):
        await room.wait(75)
        await evening.play(moves=1)
    [table] = await evening.tables()
    assert sum(one.seconds_used for one in table.seats) == pytest.approx(table.time_share, abs=30)
    await room.restart(down_for=HOUR)
    for _ in range(5):
        await evening.play(moves=1)
        await room.wait(65)

    [table] = await evening.tables()
    assert "Time is up, so AI players finished" in evening.table_message(table).text
    assert "Points for the night" in evening.table_message(table).text
    assert sum(table.match.scores) == 8
    assert sum((await evening.points()).values()) == 2 * LEVEL
    assert len(await room.bot.database.rows("SELECT * FROM results")) == 2


@pytest.mark.parametrize("staller_wins", [False, True])
async def test_running_out_the_clock_dodges_no_loss_and_earns_no_rating(room, staller_wins):
    evening = await Evening.started(room, game="concentration", rounds=1)
    await evening.play(moves=6)
    [table] = await evening.tables()
    with room.env._bot_scope():
        ended = await AiPlayers(PACKS, InProcess()).play_through(arranged.left_to_ai(table))
        [winner] = ended.dealt.winners
        staller = winner if staller_wins else 1 - winner
        used_up = {"seconds_used": table.time_share}
        await room.bot.tables.change(table.id, lambda one, _: one.with_seat(staller, **used_up))
        await room.bot.parts.nights.change(
            (await evening.night()).id, lambda night, now: night.with_round(ends_at=now)
        )
    await room.settle()

    [table] = await evening.tables()
    rose = {table.seat_of(one.user_id): one.after > one.before for one in table.rating_changes}
    assert rose == {1 - winner: False} | ({} if staller_wins else {winner: True})
    assert "−" in evening.table_message(table).text
