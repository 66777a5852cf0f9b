"""Nights as plain data, of any size and at any stage."""

from dataclasses import replace
from itertools import cycle

from bot.night import rounds, schedule
from bot.night.games import open_options
from bot.night.model import MOST_ROUNDS, Closing, Entrant, Night, Plan
from bot.night.points import by_place
from bot.table.model import Person
from bot.table.preferences.portraits import PORTRAITS
from tests.packs import PACKS

BIG_ID = 10**18


def signed_up(count, names=("Ann",), **fields):
    named = zip(range(count), cycle(names), cycle(PORTRAITS))
    people = (
        Person(id=BIG_ID + at, name=name, handle=f"player{at}", portrait=portrait)
        for at, name, portrait in named
    )
    place = {"id": "0" * 12, "guild_id": BIG_ID, "channel_id": BIG_ID, "organiser_id": BIG_ID}
    return Night(**place | fields, clock_at=0, entrants=tuple(map(Entrant, people)))


def scored(night):
    """Its round is over, and each table ended in the order of its seats."""
    points = {
        at: tuple(by_place([(-seat,) for seat in range(one.seats)])[: len(one.people)])
        for at, one in enumerate(night.sittings)
    }
    return rounds.score(night, 0, points)


def fullest(names):
    """A hundred people at fifty tables, from the sign-up to the end."""
    night = schedule.scheduled(signed_up(100, names, game="war", length=2), 0, 2e9)
    night = replace(night, weekly=schedule.weekly_from(2e9, "UTC"))
    playing = rounds.start(night, 0, PACKS)
    for at in range(len(playing.sittings)):
        playing = rounds.note_opened(playing, 0, at, BIG_ID + at)
    nearly_over = rounds.score(playing, 0, dict.fromkeys(range(49), (100, 40)))
    finished = scored(rounds.next_round(scored(playing), 0, PACKS, unable=()))
    closed = rounds.close(nearly_over, 0, Closing.CALLED_OFF)
    return [night, nearly_over, finished, closed, *_shaped(night, names[0])]


def _shaped(night, name):
    """With all that Setup has. Half are in pairs, and the others have asked someone."""
    rules = {
        pack.id: {one.name: one.choices[0] for one in open_options(pack)} for pack in PACKS.values()
    }
    games = (*PACKS,)[::-1]
    plan = Plan(name=name, games=games, rules=rules, has_partners=True, is_duplicate=True)
    night = replace(night, length=MOST_ROUNDS, plan=plan)
    for at, user_id in enumerate(night.playing):
        night = night.with_entrant(user_id, partner=BIG_ID + (at ^ 1) if at >= 50 else 1)
    playing = rounds.start(night, 0, PACKS)
    for at in range(len(playing.sittings)):
        playing = rounds.note_opened(playing, 0, at, BIG_ID + at)
    return [night, playing]
