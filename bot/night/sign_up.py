"""Holding a night, and coming and going at any time before its end."""

import math
from collections.abc import Sequence
from dataclasses import replace

from bot.night import rounds
from bot.night.model import MOST_PEOPLE, Closing, Entrant, Night, Stage
from bot.table.model import FORGOTTEN, NOBODY
from bot.table.refusal import Refusal, Why

MOST_A_SERVER, MOST_AN_ORGANISER = 25, 7  # under way or to come; a weekly night counts once
ANYONE_STARTS_SECONDS = 10 * 60
NEARLY_DUE_SECONDS = 2 * 60


def check_room(new: Night, others: Sequence[Night]) -> None:
    """`others` are the server's open nights."""
    if sum(one.organiser_id == new.organiser_id for one in others) >= MOST_AN_ORGANISER:
        raise Refusal(Why.TOO_MANY_OWN_NIGHTS, limit=MOST_AN_ORGANISER)
    if len(others) >= MOST_A_SERVER:
        raise Refusal(Why.TOO_MANY_NIGHTS, limit=MOST_A_SERVER)


def join(night: Night, now: float, entrant: Entrant) -> Night:
    night.require_open()
    user_id = entrant.person.id
    if user_id in night.playing:
        raise Refusal(Why.NIGHT_ALREADY_IN)
    if refusal := why_not_join(night, user_id):
        raise refusal
    others = (one for one in night.entrants if one.person.id != user_id)
    return replace(night, entrants=(*others, replace(entrant, partner=night.partner_of(user_id))))


def why_not_join(night: Night, user_id: int) -> Refusal | None:
    if user_id in night.removed:
        return Refusal(Why.NIGHT_REMOVED)
    if night.is_in_last_round:
        return Refusal(Why.NIGHT_LAST_ROUND)
    if len(night.playing) >= MOST_PEOPLE:
        return Refusal(Why.NIGHT_FULL, limit=MOST_PEOPLE)
    return None


def leave(night: Night, now: float, user_id: int) -> Night:
    """Someone who has had a seat stays in the standings."""
    _signed_up(night, user_id)
    if night.has_seated(user_id):
        return night.with_entrant(user_id, is_in=False, sits_out=False)
    return replace(night, entrants=_others(night, user_id))


def switch_reminder(night: Night, now: float, user_id: int) -> Night:
    entrant = _signed_up(night, user_id)
    return night.with_entrant(user_id, wants_reminder=not entrant.wants_reminder)


def rename(night: Night, now: float, user_id: int, name: str, portrait: str) -> Night:
    if (entrant := night.entrant(user_id)) is None:
        return night
    return night.with_entrant(user_id, person=replace(entrant.person, name=name, portrait=portrait))


def withdraw(night: Night, now: float, user_id: int) -> Night:
    """Off the standings too. If they can join again, they have their points back."""
    if not night.is_open:
        return night
    return _handed_on(replace(night, entrants=_others(night, user_id)), now, user_id)


def forget(night: Night, now: float, user_id: int) -> Night:
    """Nothing of them is left, and the others keep what they have earned."""

    def without(people: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(FORGOTTEN if one == user_id else one for one in people)

    if night.is_open and (night.has_seated(user_id) or user_id in night.removed + night.judges):
        night = replace(night, erased_at=night.erased_at or math.floor(now))
    played = tuple(
        replace(one, sittings=tuple(replace(at, people=without(at.people)) for at in one.sittings))
        for one in night.rounds
    )
    night = replace(
        unnamed_by(night, user_id),
        entrants=_others(night, user_id),
        removed=_less(night.removed, user_id),
        judges=_less(night.judges, user_id),
        to_tell=_less(night.to_tell, user_id),
        rounds=played,
    )
    return _handed_on(night, now, user_id)


def unnamed_by(night: Night, user_id: int) -> Night:
    """Without the name, if they gave it."""
    if night.plan.named_by != user_id:
        return night
    return replace(night, plan=replace(night.plan, name="", named_by=NOBODY))


def anyone_starts_at(night: Night) -> float | None:
    """From then on it need not wait for its organiser. One with a time starts by itself."""
    return None if night.starts_at else night.clock_at + ANYONE_STARTS_SECONDS


def may_start(night: Night, now: float, user_id: int) -> bool:
    """Whether someone other than its organiser or a moderator may."""
    at = anyone_starts_at(night)
    return at is not None and now >= at and user_id in night.playing


def is_far_off(night: Night, now: float) -> bool:
    """Whether those who signed up cannot be expected yet."""
    return night.stage is Stage.SIGN_UP and (night.starts_at or now) - now > NEARLY_DUE_SECONDS


def clashes(new: Night, other: Night) -> bool:
    """Whether both are for one channel and one time, which may be now."""

    def start_of(night: Night) -> float | None:
        return night.starts_at if night.stage is Stage.SIGN_UP else None

    return new.channel_id == other.channel_id and start_of(new) == start_of(other)


def _signed_up(night: Night, user_id: int) -> Entrant:
    night.require_open()
    entrant = night.entrant(user_id)
    if entrant is None or not (entrant.is_in or entrant.sits_out):
        raise why_not_join(night, user_id) or Refusal(Why.NIGHT_NOT_IN)
    return entrant


def _others(night: Night, user_id: int) -> tuple[Entrant, ...]:
    """Of whom none has that person as a partner any more."""
    others = (one for one in night.entrants if one.person.id != user_id)
    return tuple(replace(one, partner=NOBODY) if one.partner == user_id else one for one in others)


def _less(user_ids: tuple[int, ...], user_id: int) -> tuple[int, ...]:
    return tuple(one for one in user_ids if one != user_id)


def _handed_on(night: Night, now: float, gone: int) -> Night:
    """Whoever signed up first looks after this night, though not after every week's."""
    if night.organiser_id != gone:
        return night
    heir = night.playing[0] if night.playing and night.is_open else FORGOTTEN
    night = replace(night, organiser_id=heir, weekly=None)
    return night if heir else rounds.close(night, now, Closing.CALLED_OFF)
