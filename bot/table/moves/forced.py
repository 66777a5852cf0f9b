"""Forced moves, for someone who asked to have them played. See docs/reference/profile.md.

That a move was forced can be a secret, as with one card of the suit led. Such a turn is therefore
an ordinary one, with its buttons, notice and warning, and its move comes when the player's own
choice might have.
"""

from random import Random

from bot.table.model import Table, Thought
from rules import Move

MOST_UNSEEN = 3  # turns in a row. The next is theirs to play, which shows if they are there.
THOUGHTS_KEPT = 20
FEWEST_THOUGHTS = 3  # with fewer, usual times stand in for the rest
FIRST_SECONDS, LATER_SECONDS = 6, 2.5  # usual for the first move of a turn, and for a later one
FIRST_SHARE = 1 / 20  # of the turn time, if that is more: in a slow game nobody answers at once
USUAL_SPREAD, OWN_SPREAD = 0.7, 0.25  # of the logarithm
LATEST_SHARE = (0.8, 0.98)  # of the turn time


def open_move(table: Table) -> Move | None:
    """A forced move that can be made at once: no hand is secret, or nobody else is playing."""
    return None if _is_secret(table) else _only_move(table)


def secret_move(table: Table) -> Move | None:
    """A forced move that must wait until `due_at`."""
    return _only_move(table) if _is_secret(table) else None


def due_at(table: Table) -> float:
    """Drawn from the secret seed, so that it is the same in every process and after a restart."""
    chance, opens_turn = Random(table.seed + b"forced %d" % table.revision), _opens_turn(table)
    thoughts = table.seats[table.dealt.state.mover].thoughts
    own = [one.seconds for one in thoughts if one.opens_turn == opens_turn]
    if (pick := chance.randrange(max(len(own), FEWEST_THOUGHTS))) < len(own):
        seconds = own[pick] * chance.lognormvariate(0, OWN_SPREAD)
    else:
        first = max(FIRST_SECONDS, table.setup.turn_time * FIRST_SHARE)
        seconds = (first if opens_turn else LATER_SECONDS) * chance.lognormvariate(0, USUAL_SPREAD)
    return table.clock_at + min(seconds, table.setup.turn_time * chance.uniform(*LATEST_SHARE))


def note_press(table: Table, now: float, at: int) -> Table:
    """The player is there. If they had a choice, this is how long one takes them."""
    seat = table.seats[at]
    if not (seat.person and seat.person.forced_moves):
        return table
    thoughts = seat.thoughts
    if at == table.turn and _is_secret(table) and len(table.dealt.view(at).legal_moves) > 1:
        thoughts += (Thought(_opens_turn(table), round(now - table.clock_at, 2)),)
    return table.with_seat(at, thoughts=thoughts[-THOUGHTS_KEPT:], unseen_turns=0)


def note_played(table: Table, at: int) -> Table:
    """After a forced move. Several in a row, such as draws, count as one turn."""
    if table.dealt.turn == at and table.pace.has_secret_hand:
        return table
    return table.with_seat(at, unseen_turns=table.seats[at].unseen_turns + 1)


def _only_move(table: Table) -> Move | None:
    if (at := table.turn) is None or table.is_choosing:
        return None
    seat = table.seats[at]
    if not (seat.person and seat.person.forced_moves and seat.is_present):
        return None
    may_be_away = seat.missed or seat.unseen_turns >= MOST_UNSEEN
    if may_be_away and (len(table.people) > 1 or table.tag):
        return None
    return table.pace.only_move(table.dealt.view(at))


def _is_secret(table: Table) -> bool:
    return table.pace.has_secret_hand and len(table.people) > 1


def _opens_turn(table: Table) -> bool:
    return bool(table.dealt.view(None).steps[-1].seat != table.dealt.turn)
