"""Before the deal: opening a table, its options, who sits where, and starting."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from bot.table.clocks import slow
from bot.table.model import FORGOTTEN, Happening, Person, Phase, Seat, Table
from bot.table.moves.pace import Playable
from bot.table.moves.play import after_moves
from bot.table.options import TableOptions, with_values
from bot.table.refusal import Refusal, Why
from bot.table.seats import calls
from bot.table.seats.characters import CHARACTERS
from bot.table.seats.seating import with_characters
from rules import Match
from rules.ai import LEVELS

INVITATION_SECONDS = 10 * 60
HOST_AWAY_SECONDS = 5 * 60


def new_table(
    now: float,
    pack: Playable,
    host: Person,
    guild_id: int,
    channel_id: int,
    values: Mapping[str, object],
) -> Table:
    table = Table(
        id=secrets.token_hex(6),
        guild_id=guild_id,
        channel_id=channel_id,
        host_id=host.id,
        phase=Phase.LOBBY,
        game=pack.game,
        pace=pack.controls,
        options=pack.game.options(),
        setup=TableOptions(),
        seats=(Seat(person=host),),
        seed=secrets.token_bytes(32),
        clock_at=now,
        opened_at=now,
    )
    return _with_options(_with_activity(table, now, host.id), values)


def place(draft: Table, now: float, channel_id: int) -> Table:
    """Open a draft as a lobby, now that it has a channel."""
    if draft.phase is not Phase.DRAFT:
        raise Refusal(Why.OUTDATED)
    table = replace(draft, phase=Phase.LOBBY, channel_id=channel_id, opened_at=now)
    table = _with_activity(table, now, table.host_id)
    for at, seat in enumerate(table.seats):
        if seat.is_invited:
            table = table.with_seat(at, invited_until=held_until(table, now, seat.person))
    return table


def move(table: Table, now: float, channel_id: int) -> Table:
    """To its own thread. It may have been started while that was being made."""
    if table.phase is Phase.DRAFT:
        return place(table, now, channel_id)
    table.require(Phase.LOBBY, Phase.PLAYING)
    return replace(table, channel_id=channel_id)


def held_until(table: Table, now: float, guest: Person | None) -> float:
    return slow.answer_by(table, guest, now, INVITATION_SECONDS)


def with_invitations_renewed(table: Table, now: float) -> Table:
    """For a new turn time. Nobody loses time that they were promised."""
    for at, seat in enumerate(table.seats):
        if seat.invited_until is not None:
            until = max(seat.invited_until, held_until(table, now, seat.person))
            table = table.with_seat(at, invited_until=until)
    return table


def set_options(table: Table, now: float, by: int, values: Mapping[str, object]) -> Table:
    table = _with_options(_with_host_activity(table, now, by), values)
    return replace(table, is_size_chosen=table.is_size_chosen or "players" in values)


def use_preset(table: Table, now: float, by: int, values: Mapping[str, object]) -> Table:
    """Open to whoever may start the game."""
    require_starter(table, now, by)
    return _with_options(_with_activity(table, now, by), values)


def just_us(table: Table, now: float, by: int) -> Table:
    table = _with_host_activity(table, now, by)
    if not can_drop_empty_seats(table):
        raise Refusal(Why.TOO_FEW_PEOPLE)
    # This asks for no AI players. It does not shut out a friend who comes late.
    table = _with_options(table, {"players": len(table.people + table.invited)})
    return replace(table, is_size_chosen=False)


def can_grow(table: Table) -> bool:
    """Whether the game, with its other options as they are, has room for one more seat."""
    return _can_seat(table, len(table.seats) + 1)


def grows_to(table: Table) -> int | None:
    """The most seats that a lobby gets as people press Join, if that is more than it has."""
    if table.is_size_chosen or table.setup.invite_only or table.in_dm:
        return None
    players = len(table.seats)
    while _can_seat(table, players + 1):
        players += 1
    return players if players > len(table.seats) else None


def _can_seat(table: Table, players: int) -> bool:
    try:
        _with_options(table, {"players": players})
    except Refusal:
        return False
    return not table.tag


def can_drop_empty_seats(table: Table) -> bool:
    players = next(option for option in table.options.declared() if option.name == "players")
    return players.accepts(len(table.people + table.invited))


def set_ai(table: Table, now: float, by: int, at: int, /, **choices: str | None) -> Table:
    """Choose the `character` or the `level` that plays a seat if nobody takes it."""
    table = _with_host_activity(table, now, by)
    if at not in range(len(table.seats)) or table.seats[at].person:
        raise Refusal(Why.SEAT_TAKEN)
    character = choices.get("character")
    if character not in (None, *CHARACTERS) or choices.get("level") not in (None, *LEVELS):
        raise Refusal(Why.UNKNOWN_CONTROL)
    for other, seat in enumerate(table.seats):
        if character and seat.character == character:
            table = table.with_seat(other, character=None)
    return table.with_seat(at, **choices)


def free_seat(table: Table, now: float, by: int, user_id: int) -> Table:
    """The host takes back an invitation, or unseats someone until the host invites them."""
    table = _with_host_activity(table, now, by)
    at = table.seat_of(user_id)
    if at is None or user_id == by:
        return table
    if not table.seats[at].is_invited:
        table = table.keeping_out(user_id)
    return table.with_seat(at, person=None, invited_until=None)


def join(
    table: Table, now: float, person: Person, *, is_expected: bool = False, sat: int | None = None
) -> Table:
    """Someone is expected at the rematch of their game, even if they could not be invited.

    They get the seat where they `sat` in that game if it is free, and so the same partner.
    """
    table = _with_activity(table, now, person.id)
    at = table.seat_of(person.id)
    if at is not None and not table.seats[at].is_invited:
        raise Refusal(Why.ALREADY_SEATED)
    if at is None and (person.id in table.removed or not is_expected):
        table.require_not_removed(person.id)
    if at is None and table.setup.invite_only and not is_expected:
        raise Refusal(Why.INVITE_ONLY, host=table.host_id)
    if at is None and sat is not None and table.seats[sat : sat + 1] == (Seat(),):
        at = sat
    if at is None:
        table, at = _with_free_seat(table, person.id)
    table = table.with_seat(at, person=person, invited_until=None, active_at=now)
    return calls.ended_if_answered(table)


def invite(table: Table, now: float, by: int, guest: Person) -> Table:
    table = _with_activity(table, now, by)
    table.own_seat(by)
    if table.setup.invite_only or {guest.id, FORGOTTEN} & {*table.removed}:
        table.require_host(by)
    if guest.id == by:
        raise Refusal(Why.INVITE_SELF)
    if (at := table.seat_of(guest.id)) is not None:
        why = Why.INVITE_TWICE if table.seats[at].is_invited else Why.INVITE_SEATED
        raise Refusal(why, guest=guest.id)
    table = replace(table, removed=tuple(one for one in table.removed if one != guest.id))
    table, at = _with_free_seat(table, by)
    table = table.with_seat(at, person=guest, invited_until=held_until(table, now, guest))
    return calls.ended_if_answered(table)


def call_for_players(table: Table, now: float, by: int, channel_id: int) -> Table:
    """Open to anyone seated."""
    table = _with_activity(table, now, by)
    table.own_seat(by)
    if not calls.can_call(table):
        raise Refusal(Why.NOBODY_TO_CALL)
    return replace(table, call_channel=channel_id, called_at=now)


def answer(table: Table, now: float, person: Person, *, accepts: bool) -> Table:
    at = table.seat_of(person.id)
    if table.phase is not Phase.LOBBY or at is None:
        raise Refusal(Why.INVITATION_CLOSED)
    if not table.seats[at].is_invited:
        raise Refusal(Why.ALREADY_SEATED)
    if accepts:
        return join(table, now, person)
    return table.with_seat(at, person=None, invited_until=None).with_news(
        Happening.DECLINED, person
    )


def choose_partner(table: Table, now: float, user_id: int, partner: int) -> Table:
    """Move to the seat that plays with `partner`, changing places with whoever is there.

    `partner` is a person's id, or the number of a seat.
    """
    table = _with_activity(table, now, user_id)
    mine = table.own_seat(user_id)
    if partner >= len(table.seats) and (at := table.seat_of(partner)) is not None:
        partner = at
    side = next((side for side in table.options.sides if partner in side), ())
    if len(side) < 2:
        raise Refusal(Why.OUTDATED)
    if mine in side:
        return table
    other = next(at for at in side if at != partner)
    seats = list(table.seats)
    seats[mine], seats[other] = seats[other], seats[mine]
    return replace(table, seats=tuple(seats))


def start(table: Table, now: float, by: int, values: Mapping[str, object]) -> Table:
    """Deal, with any last changes of option. Open invitations lapse, and AIs fill empty seats."""
    require_starter(table, now, by)
    return deal(set_options(table, now, table.host_id, values), now)


def require_starter(table: Table, now: float, by: int) -> None:
    """The host starts, or once they have been away for a while, any seated guest."""
    table.require(Phase.LOBBY)
    if now < host_away_at(table) or all(person.id != by for person in table.people):
        table.require_host(by)


def host_away_at(table: Table) -> float:
    at = table.seat_of(table.host_id)
    seen_at = 0 if at is None else table.seats[at].active_at
    return slow.answer_by(table, table.host, seen_at or table.clock_at, HOST_AWAY_SECONDS)


def deal(table: Table, now: float) -> Table:
    for at, seat in enumerate(table.seats):
        person = None if seat.is_invited else seat.person
        table = table.with_seat(at, person=person, invited_until=None, active_at=now)
    match = Match.start(table.game, seed=table.seed, **table.options.as_dict())
    table = replace(
        with_characters(table), phase=Phase.PLAYING, match=match, news=None, opened_at=now
    )
    return after_moves(table, now, match, ())


def _with_activity(table: Table, now: float, by: int) -> Table:
    """Anything done in a lobby puts off its expiry."""
    table.require(Phase.LOBBY, Phase.DRAFT)
    if by == table.host_id and (at := table.seat_of(by)) is not None:
        table = replace(table.with_seat(at, active_at=now), reminded=None)
    return replace(table, clock_at=now, news=None)


def _with_host_activity(table: Table, now: float, by: int) -> Table:
    """Refuses anyone but the host, and any table that has been dealt."""
    table = _with_activity(table, now, by)
    table.require_host(by)
    return table


def _with_options(table: Table, values: Mapping[str, object]) -> Table:
    options, setup = with_values(table.game, table.options, table.setup, values)
    if setup.turn_time > max(table.setup.turn_time, INVITATION_SECONDS):
        table = with_invitations_renewed(replace(table, setup=setup), table.clock_at)
    seats = _resized(table.seats, options.players)
    return calls.ended_if_answered(replace(table, options=options, setup=setup, seats=seats))


def _with_free_seat(table: Table, by: int) -> tuple[Table, int]:
    """The empty seat that the host has set up least, or in a full lobby a new one."""
    free = [at for at, seat in enumerate(table.seats) if not seat.person]
    if free:
        return table, min(free, key=lambda at: _choices_for(table.seats[at]))
    if not can_grow(table):
        raise Refusal(Why.FULL)
    if table.is_size_chosen and by != table.host_id:
        raise Refusal(Why.SIZE_CHOSEN, host=table.host_id)
    return _with_options(table, {"players": len(table.seats) + 1}), len(table.seats)


def _choices_for(seat: Seat) -> int:
    """How much the host has said about its AI. A character counts for more than a level."""
    return 2 * (seat.character is not None) + (seat.level is not None)


def _resized(seats: tuple[Seat, ...], count: int) -> tuple[Seat, ...]:
    taken = sum(seat.person is not None for seat in seats)
    if taken > count:
        raise Refusal(Why.SEATS_IN_USE, taken=taken)
    by_claim = sorted(
        range(len(seats)), key=lambda at: (not seats[at].person, -_choices_for(seats[at]))
    )
    kept = tuple(seats[at] for at in sorted(by_claim[:count]))
    return kept + (Seat(),) * (count - len(kept))
