"""Picking several cards, which everyone does at the same time.

The rules keep one turn, and it waits. Each seat's picks are stored, in secret, until every person
has confirmed theirs, and are then played in the rules' order. So the revision stands still while
anyone chooses: no button goes out of date, and no move's timing shows.
"""

from dataclasses import replace
from typing import Any

from bot.table.clocks import time_share
from bot.table.model import Table
from bot.table.moves.pace import CONFIRM, PICK, STEP, UNPICK, Picks
from bot.table.refusal import Refusal, Why
from rules import Card, Match, Move


def press(table: Table, now: float, at: int, choice: str) -> Table:
    """Each control names its outcome, so quick taps add up and a repeated one changes nothing."""
    if (picks := table.picks_of(at)) is None:
        raise Refusal(Why.NOT_YOUR_TURN)
    verb, cards = _read(choice, picks)
    before = picked(table, at)
    if table.seats[at].has_chosen:
        if verb == CONFIRM and cards == before:
            return table
        raise Refusal(Why.ALREADY_CHOSEN)
    if verb == CONFIRM:
        if cards != before:
            raise Refusal(Why.PICKS_CHANGED)
        table = time_share.charged(table, now, at).with_seat(at, has_chosen=True, clock=None)
        return table.with_seat(at, active_at=now, missed=0, has_moved=True, is_silenced=False)
    after = {*before, *cards} if verb == PICK else {*before} - {*cards}
    if len(after) > picks.count:
        raise Refusal(Why.ENOUGH_PICKED)
    if after == {*before}:
        return table
    names = tuple(str(card) for card in picks.among if card in after)
    return table.with_seat(at, picked=names, active_at=now)


def picked(table: Table, at: int) -> tuple[Card, ...]:
    """For that seat's eyes alone."""
    return tuple(map(Card.parse, table.seats[at].picked))


def kept_move(table: Table) -> Move | None:
    """Once nobody is choosing. The AI that covers a seat begins with what its person had picked."""
    at = table.dealt.state.mover
    picks, cards = table.picks_of(at), picked(table, at)
    return picks.among[cards[0]] if picks and cards and not table.awaited else None


def after_move(table: Table, at: int) -> Table:
    """This seat has made one of the moves that it was to pick."""
    if table.is_choosing:
        seat = table.seats[at]
        rest = seat.picked[1:]
        return table.with_seat(at, picked=rest, has_chosen=seat.has_chosen and bool(rest))
    cleared = (replace(seat, picked=(), has_chosen=False, clock=None) for seat in table.seats)
    return table.but(seats=tuple(cleared))


def view_of(table: Table, seat: int | None) -> Any:
    """A view in which it is the turn of whoever must choose, and of nobody who need not."""
    view, awaited = table.dealt.view(seat), table.awaited
    if seat in awaited and (picks := table.pace.picks(view)):
        return replace(view, turn=seat, legal_moves=tuple(picks.among.values()))
    others = (at for at in (*awaited, *range(len(table.seats))) if at != seat)
    return replace(view, turn=next(others), legal_moves=())


def at_turn_of(table: Table, at: int) -> Match:
    """For a hint, and never saved. Any picks will do for the seats before, as it sees none."""
    match = table.dealt
    while match.turn != at:
        match = match.play(match.legal_moves()[0])
    return match


def _read(choice: str, picks: Picks) -> tuple[str, tuple[Card, ...]]:
    kind, _, step = choice.partition(" ")
    verb, _, names = step.partition(" ")
    cards, count = picks.picked(names), {PICK: 1, UNPICK: 1, CONFIRM: picks.count}.get(verb)
    if kind != STEP or not len(cards) == len(names.split()) == count:
        raise Refusal(Why.ILLEGAL_MOVE)
    return verb, cards
