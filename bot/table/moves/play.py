"""Moves: those that a person chooses, and those that are made for them."""

from dataclasses import replace

from bot.table.clocks import time_share
from bot.table.model import MadeMove, Phase, Table, Wait
from bot.table.moves import choosing, forced
from bot.table.moves.pace import ORDER
from bot.table.refusal import Refusal, Why
from rules import IllegalMove, Match, Move

SHEET_BEATS = 9
THROWN_IN_BEATS = 3


def choose(table: Table, now: float, user_id: int, revision: int, choice: str) -> Table:
    """Apply a pressed control: a move's notation, a standing order, or a step in picking cards."""
    at = check_press(table, user_id, revision, choice)
    if table.is_choosing:
        return choosing.press(table, now, at, choice)
    table = forced.note_press(table, now, at).with_seat(
        at, active_at=now, covered_at=None, order=None, missed=0, has_moved=True, is_silenced=False
    )
    kind, _, order = choice.partition(" ")
    if kind == ORDER:
        return _give_order(table, now, at, order)
    return _play(table, now, choice, user_id)


def check_press(table: Table, user_id: int, revision: int, choice: str) -> int:
    """The seat of someone who may press this control now."""
    table.require(Phase.PLAYING)
    at = table.own_seat(user_id)
    behind = table.revision - revision
    if table.sheet or behind < 0:
        raise Refusal(Why.OUTDATED)
    if table.is_choosing:
        if behind:
            raise Refusal(Why.OUTDATED)
        return at
    if table.pace.allows_any_time(choice):
        return at
    if behind and not (at == table.turn and table.pace.still_meant(table.dealt.view(at), behind)):
        raise Refusal(Why.OUTDATED)
    if at != table.turn:
        raise Refusal(Why.NOT_YOUR_TURN)
    return at


def stop_order(table: Table, now: float, user_id: int) -> Table:
    """Take back a standing order, from however old a frame."""
    at = table.own_seat(user_id)
    if table.phase is not Phase.PLAYING or table.seats[at].order is None:
        return table
    table = table.with_seat(at, order=None, active_at=now)
    return table.with_fresh_clock(now) if at == table.turn and not table.is_choosing else table


def unasked_move(table: Table) -> Move | None:
    """The move of the person whose turn it is, if it is forced, ordered or picked already."""
    if table.is_choosing:
        return choosing.kept_move(table)
    at = table.turn
    if at is None or not table.seats[at].is_present:
        return None
    view, order = table.dealt.view(at), table.seats[at].order
    ordered = table.pace.follow(view, order) if order else None
    return ordered or table.pace.forced(view) or forced.open_move(table)


def waits_for_person(table: Table) -> bool:
    if table.is_choosing:
        return bool(table.awaited)
    at = table.turn
    return at is not None and table.seats[at].is_present and unasked_move(table) is None


def goes_on_by_itself(table: Table) -> bool:
    return table.phase is Phase.PLAYING and not waits_for_person(table)


def is_running(table: Table) -> bool:
    """Whether everyone has left a standing order, so that nobody is following move by move."""
    return all(seat.order for seat in table.seats if seat.is_present)


def hold(table: Table) -> float:
    """How many beats this frame must stay on screen; 0 if it may be skipped."""
    if table.sheet:
        ended = table.dealt.view(None).last_hand
        return THROWN_IN_BEATS if table.pace.is_thrown_in(ended) else SHEET_BEATS
    if table.turn is None or table.is_choosing:
        return 0
    view = table.dealt.view(None)
    return table.pace.hold_in_run(view) if is_running(table) else table.pace.hold(view)


def offers_hints(table: Table) -> bool:
    """Where remembering is the game, a hint against another person would be a memory aid."""
    is_unfair = table.pace.tests_memory and len(table.people) > 1
    return table.game.has_levels and table.can.give_hints and not is_unfair


def play_unasked(table: Table, now: float, move: Move) -> Table:
    """Make an AI's move, or a person's `unasked_move`."""
    at = table.dealt.state.mover
    seat = table.seats[at]
    if not (seat.person and seat.is_present):
        return _play(table, now, move, None)
    after = _play(table, now, move, seat.person.id)
    return forced.note_played(after, at) if not seat.order and forced.open_move(table) else after


def play_secret_move(table: Table, now: float, move: Move) -> Table:
    """It marks the seat as a press would, or the time of their next notice would give it away."""
    at = table.dealt.state.mover
    return forced.note_played(play_unasked(table.with_seat(at, active_at=now), now, move), at)


def put_sheet_down(table: Table, now: float) -> Table:
    if table.phase is not Phase.PLAYING or not table.sheet:
        return table
    return table.but(sheet=False).with_fresh_clock(now)


def skip_sheet(table: Table, now: float, user_id: int) -> Table:
    """Someone playing alone need not wait for the next deal."""
    table.own_seat(user_id)
    is_alone = [person.id for person in table.present] == [user_id]
    return put_sheet_down(table, now) if is_alone else table


def after_moves(table: Table, now: float, match: Match, moves: tuple[MadeMove, ...]) -> Table:
    is_over = match.turn is None
    # With no moves this is the first deal, and even that can be a whole hand.
    is_dealt_again = match.hand_number != (table.dealt.hand_number if moves else 1)
    if moves and (is_over or is_dealt_again):
        table = _past_first_hand(table)
    is_same_turn = match.turn == table.wait.noticed and not is_dealt_again
    return table.but(
        match=match,
        new_moves=table.new_moves + moves,
        phase=Phase.FINISHED if is_over else Phase.PLAYING,
        sheet=is_dealt_again and not is_over,
        clock_at=now,
        reminded=None,
        wait=Wait(noticed=match.turn if is_same_turn else None),
    )


def _past_first_hand(table: Table) -> Table:
    for at, seat in enumerate(table.seats):
        if seat.person and seat.person.is_beginner and seat.is_present:
            table = table.with_seat(at, person=replace(seat.person, is_beginner=False))
    return table


def _play(table: Table, now: float, move: Move | str, user_id: int | None) -> Table:
    # Not left to its deadline, which may come late: from this instant the deal can be looked up.
    if table.private_until is not None and now >= table.private_until:
        raise Refusal(Why.OVER)
    before = table.dealt
    try:
        move = table.game.parse(move) if isinstance(move, str) else move
        match = before.play(move)
    except IllegalMove as error:
        raise Refusal(Why.ILLEGAL_MOVE) from error
    made = MadeMove(before.state.mover, str(move), user_id)
    if table.is_choosing:  # its time was charged as it was confirmed
        table = choosing.after_move(after_moves(table, now, match, (made,)), made.seat)
    else:
        table = after_moves(time_share.charged(table, now, made.seat), now, match, (made,))
    return _without_spent_orders(table)


def _give_order(table: Table, now: float, at: int, order: str) -> Table:
    if order not in table.pace.orders:
        raise Refusal(Why.UNKNOWN_CONTROL)
    table = table.with_seat(at, order=table.pace.taken(table.dealt.view(at), order))
    if at != table.turn:
        return table
    person = table.seats[at].person
    assert person is not None
    table = _play(table, now, table.pace.orders[order], person.id)
    # The rest of this turn belongs in the same frame.
    while table.turn == at and (move := unasked_move(table)):
        table = _play(table, now, move, person.id)
    return table


def _without_spent_orders(table: Table) -> Table:
    if table.turn is None:
        return table
    for at, seat in enumerate(table.seats):
        if seat.order and table.pace.is_spent(table.dealt.view(at), seat.order):
            table = table.with_seat(at, order=None)
    return table
