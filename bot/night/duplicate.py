"""A duplicate round: every table has one deal, and each seat competes with the same seat."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.night.model import Night, Round, Stage
from bot.night.points import by_place
from bot.table.model import NOBODY

Leads = tuple[int, ...]  # of each seat at a table, over its best opponent


class Holder(NamedTuple):
    """Someone who held a seat's cards, and what they made of them."""

    user_id: int  # NOBODY for an AI
    lead: int


def with_seed(night: Night, now: float, seed: bytes) -> Night:
    """The first seed that a round is given stays."""
    is_due = night.stage is Stage.ROUND and not night.rounds[-1].seed
    return night.with_round(seed=seed.hex()) if is_due else night


def note_leads(night: Night, now: float, leads: Mapping[int, Leads], ai_leads: Leads) -> Night:
    sittings = (replace(one, leads=leads.get(at, ())) for at, one in enumerate(night.sittings))
    return night.with_round(sittings=tuple(sittings), ai_leads=ai_leads)


def holders(played: Round, seat: int) -> list[Holder]:
    found = [
        Holder(dict(enumerate(one.people)).get(seat, NOBODY), one.leads[seat])
        for one in played.sittings
        if one.leads
    ]
    return [*found, Holder(NOBODY, played.ai_leads[seat])] if played.ai_leads else found


def points_by_seat(played: Round, table_at: int) -> list[int]:
    """What each seat of one table earns."""
    points = []
    for seat, lead in enumerate(played.sittings[table_at].leads):
        leads = [one.lead for one in holders(played, seat)]
        points.append(by_place([(one,) for one in leads])[leads.index(lead)])
    return points


def last_compared(night: Night, user_id: int) -> tuple[int, list[Holder]] | None:
    """The number of their latest duplicate round that is over, and who held their cards in it."""
    for number, played in reversed([*enumerate(night.rounds, 1)]):
        for one in played.sittings:
            if user_id in one.people and one.leads:
                held = holders(played, one.people.index(user_id))
                return number, sorted(held, key=lambda holder: -holder.lead)
    return None
