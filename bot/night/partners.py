"""Fixed partners. Two people are a pair once each has chosen the other."""

from bot.night import sign_up
from bot.night.model import Entrant, Night
from bot.table.model import NOBODY
from bot.table.refusal import Refusal, Why


def choose(night: Night, now: float, entrant: Entrant, partner: int) -> Night:
    """It signs up whoever chooses, and nobody else."""
    require_choosing(night)
    user_id = entrant.person.id
    if partner in (user_id, NOBODY, *night.removed):
        raise Refusal(Why.NIGHT_PARTNER_UNFIT)
    if night.partner_of(partner) == user_id:
        return night
    if night.partner_of(partner):
        raise Refusal(Why.NIGHT_PARTNER_TAKEN, user=partner)
    if user_id not in night.playing:
        night = sign_up.join(night, now, entrant)
    return go_alone(night, now, user_id).with_entrant(user_id, partner=partner)


def accept(night: Night, now: float, entrant: Entrant, asker: int) -> Night:
    require_choosing(night)
    if not _has_chosen(night, asker, entrant.person.id):
        raise Refusal(Why.NIGHT_NOT_ASKED, user=asker)
    return choose(night, now, entrant, asker)


def decline(night: Night, now: float, user_id: int, asker: int) -> Night:
    require_choosing(night)
    return go_alone(night, now, asker) if asker in askers_of(night, user_id) else night


def go_alone(night: Night, now: float, user_id: int) -> Night:
    require_choosing(night)
    night = night.with_entrant(night.partner_of(user_id), partner=NOBODY)
    return night.with_entrant(user_id, partner=NOBODY)


def require_choosing(night: Night) -> None:
    night.require_sign_up()
    if not night.plan.has_partners:
        raise Refusal(Why.NIGHT_NO_PARTNERS)


def waiting(night: Night) -> list[Entrant]:
    """Who have asked someone, and have no answer yet."""
    asking = (one for one in night.entrants if one.partner and night.plan.has_partners)
    return [one for one in asking if not night.partner_of(one.person.id)]


def askers_of(night: Night, user_id: int) -> list[int]:
    return [one.person.id for one in waiting(night) if one.partner == user_id]


def _has_chosen(night: Night, user_id: int, partner: int) -> bool:
    entrant = night.entrant(user_id)
    return entrant is not None and entrant.partner == partner
