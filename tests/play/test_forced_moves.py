"""Forced moves play themselves, and nobody else can tell that they were forced."""

from dataclasses import replace
from random import Random
from statistics import median

import pytest

from bot.games.builtin import PACKS
from bot.table.clocks import deadlines
from bot.table.model import Person, Reminder, Thought
from bot.table.moves import forced, play
from bot.table.seats import lobby

ALICE = Person(id=1, name="Alice", handle="alice", portrait="🦊", forced_moves=True)
BOB = Person(id=2, name="Bob", handle="bob", portrait="🐼")


def legal(table):
    return table.dealt.view(table.turn).legal_moves


def at_forced_move(seed=0, thinking=8):
    """Frogs, played by hand until Alice must play one card of the several that she holds."""
    table = lobby.join(lobby.new_table(0, PACKS["frogs"], ALICE, 1, 1, {}), 0, BOB)
    table = lobby.deal(replace(table, seed=bytes([seed] * 32)), 0)
    while table.turn != 0 or len(legal(table)) > 1:
        now, move = table.clock_at + thinking, legal(table)[0]
        if person := table.seats[table.turn].person:
            table = play.choose(table, now, person.id, table.revision, str(move))
        else:
            table = play.play_unasked(table, now, move)
    return table


def until_she_moves(table):
    """Let time pass. Returns the reminders that came, and the table afterwards."""
    revision, reminders = table.revision, []
    while table.revision == revision and table.seats[0].is_present:
        table = deadlines.catch_up(table, deadlines.next_deadline(table).at)
        if table.reminded and table.revision == revision:
            reminders.append(table.reminded)
    return reminders, table


def test_a_forced_move_takes_as_long_as_her_own_choices_do():
    table = at_forced_move(thinking=40)
    assert {one.seconds for one in table.seats[0].thoughts} == {40}
    own = [Random(n).choice((2, 3, 4, 30)) for n in range(20)]
    table = table.with_seat(0, thoughts=tuple(Thought(True, one) for one in own))

    tables = (replace(table, seed=bytes([n] * 32)) for n in range(200))
    waits = [forced.due_at(one) - table.clock_at for one in tables]

    assert abs(median(waits) - median(own)) < 1
    assert abs(sum(one > 12 for one in waits) / 200 - own.count(30) / 20) < 0.1
    assert len({*waits}) == 200


def test_in_a_slow_game_even_the_first_does_not_come_at_once():
    table = at_forced_move().with_seat(0, thoughts=())
    table = replace(table, setup=replace(table.setup, turn_time=86400))
    assert 5 * 60 < forced.due_at(table) - table.clock_at < 86400


def test_it_brings_the_notice_and_leaves_the_table_that_a_press_would():
    table = at_forced_move().with_seat(0, thoughts=(Thought(True, 40),) * 3)
    move, due = legal(table)[0], forced.due_at(table)
    by_hand = table.with_seat(0, person=replace(ALICE, forced_moves=False))
    by_hand = deadlines.catch_up(by_hand, deadlines.next_deadline(by_hand).at)
    assert by_hand.reminded is Reminder.NOTICE
    by_hand = play.choose(by_hand, due, ALICE.id, table.revision, str(move))
    by_hand = deadlines.catch_up(by_hand, due)

    reminders, after = until_she_moves(table)

    assert reminders == [Reminder.NOTICE]
    assert after.with_seat(0, person=by_hand.seats[0].person, unseen_turns=0) == by_hand


def test_someone_who_may_be_away_must_play_even_a_forced_move_and_is_covered():
    table = at_forced_move().with_seat(0, unseen_turns=forced.MOST_UNSEEN - 1)
    assert until_she_moves(table)[1].seats[0].unseen_turns == forced.MOST_UNSEEN

    reminders, after = until_she_moves(table.with_seat(0, unseen_turns=forced.MOST_UNSEEN))

    assert reminders == [Reminder.NOTICE, Reminder.WARNING]
    assert not after.seats[0].is_present


async def test_among_friends_it_waits_survives_a_restart_and_counts_as_hers(room, monkeypatch):
    # She is a slow player, since simcord would sit through a short wait in real time.
    monkeypatch.setattr(forced, "due_at", lambda table: table.clock_at + 40)
    for friend in (room.alice, room.bob):
        await friend.slash("profile", text_only=True, by_dm=False)
    await room.alice.slash("profile", forced_moves=True)
    table = await room.start("frogs", friends=[room.bob])
    panels = {room.alice: room.alice.panel, room.bob: await room.bob.press(table, "My hand")}
    await room.play(panels, until=lambda saved: saved.turn == 0 and len(legal(saved)) == 1)
    before = await room.saved()
    assert "play itself" in panels[room.alice].text
    assert "play itself" not in table.text + panels[room.bob].text

    await room.restart()
    await room.wait(60)

    sql = "SELECT COUNT(*) FROM moves WHERE user_id = ?"
    [(hers,)] = await room.bot.database.rows(sql, room.alice.id)
    assert hers == 1 + sum(step.seat == 0 for step in before.dealt.view(None).steps)


@pytest.mark.thorough
async def test_alone_she_is_only_asked_when_she_has_a_choice(room):
    await room.alice.slash("profile", text_only=True, by_dm=False, forced_moves=True)
    await room.start("frogs", winning_score=60)
    choices = []

    await room.play(
        {room.alice: room.alice.panel}, until=lambda saved: choices.append(legal(saved))
    )

    assert (await room.saved()).dealt.turn is None
    assert min(map(len, choices)) > 1
