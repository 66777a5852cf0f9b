"""What an organiser or a moderator may do to a night. Nobody judges their own game.

`by` uses the power, and `movers` have made a move in the night. Until someone has, there is no
result to change. Whoever does change it can no longer win.
"""

from collections.abc import Collection
from dataclasses import replace

from bot.night import rounds, sign_up
from bot.night.model import FEWEST_PEOPLE, Closing, Night
from bot.night.points import most_possible, points_of
from bot.table.refusal import Refusal, Why


def is_player(night: Night, user_id: int) -> bool:
    """Leaving does not end that, since they keep their points."""
    return bool(night.entrant(user_id)) or night.has_seated(user_id) or user_id in night.removed


def recognise(night: Night, now: float, user_id: int, erased_at: float | None) -> Night:
    """Whoever has erased their data since the night lost track of someone may be that someone."""
    if night.erased_at is None or erased_at is None or erased_at < night.erased_at:
        return night
    if is_player(night, user_id) or not night.is_open:
        return night
    return replace(night, removed=(*night.removed, user_id))


def note_kept_out(night: Night, now: float, user_ids: Collection[int]) -> Night:
    """By a kick, a ban or a timeout. Discord does not say whose, so it may be a rival's."""
    if not night.is_under_way:
        return night
    theirs = [most_possible(night, one) for one in user_ids if night.entrant(one)]
    return replace(night, within_reach=max([night.within_reach, *theirs]))


def note_gone(night: Night, now: float, user_id: int) -> Night:
    return sign_up.withdraw(note_kept_out(night, now, [user_id]), now, user_id)


def remove(night: Night, now: float, by: int, user_id: int, movers: Collection[int]) -> Night:
    """They are off the standings too, and cannot come back."""
    night.require_open()
    if user_id == by and by in night.playing:
        raise Refusal(Why.NIGHT_REMOVE_SELF)
    if night.entrant(user_id) is None:
        raise Refusal(Why.NIGHT_NOT_THEM, user=user_id)
    if user_id in movers or (night.rounds and _has_one_rival(night, by)):
        night = judge(night, now, by)
    return sign_up.withdraw(replace(night, removed=(*night.removed, user_id)), now, user_id)


def bar(night: Night, now: float, by: int, user_id: int, movers: Collection[int]) -> Night:
    """A bar protects the server, so it is never refused. But it hands the night to nobody."""
    is_rival = user_id in movers or _has_one_rival(night, by)
    if night.is_under_way and night.entrant(user_id) and is_rival:
        if is_player(night, by):
            night = replace(night, to_beat=max(night.to_beat, points_of(night, user_id)))
        night = _with_judge(night, by)
    return sign_up.withdraw(sign_up.unnamed_by(night, user_id), now, user_id)


def call_off(
    night: Night, now: float, by: int, movers: Collection[int], *, for_good: bool
) -> Night:
    """Unless it is `for_good`, a weekly night comes again next week."""
    night.require_open()
    if movers:
        require_impartial(night, by)
    night = replace(night, weekly=None if for_good else night.weekly)
    night = rounds.close(night, now, Closing.CALLED_OFF)
    return replace(night, to_tell=tuple(one for one in night.to_tell if one != by))


def judge(night: Night, now: float, by: int) -> Night:
    require_impartial(night, by)
    return _with_judge(night, by)


def require_impartial(night: Night, by: int) -> None:
    if is_player(night, by):
        raise Refusal(Why.NIGHT_OWN_GAME)


def require_may_skip(night: Night, by: int) -> None:
    """The break is a rival's time to come back."""
    away = (one.person.id for one in night.entrants if one.sits_out)
    if is_player(night, by) and any(one != by and points_of(night, one) for one in away):
        raise Refusal(Why.NIGHT_BREAK_NEEDED)


def _has_one_rival(night: Night, by: int) -> bool:
    return len(night.entrants) - bool(night.partner_of(by)) <= FEWEST_PEOPLE


def _with_judge(night: Night, by: int) -> Night:
    """Or they could hand the night to their fixed partner."""
    judges = filter(None, (*night.judges, by, night.partner_of(by)))
    return replace(night, judges=tuple(dict.fromkeys(judges)))
