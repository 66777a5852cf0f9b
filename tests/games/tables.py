"""Tables and their pages, made without Discord, for looking at many positions quickly."""

from dataclasses import replace
from random import Random

from bot.layout import Button, Menu
from bot.pages.messages import TABLE, Kind, MessageKey, page_for
from bot.table.model import Person, Phase, Seat, Table
from bot.table.options import TableOptions
from rules import Match
from rules.ai import choose_move, random_move
from tests.packs import PACKS, WORDS

NAMES = ("Alice", "Bob", "Carol", "Dan", "Erin", "Frank", "Grace", "Hugo")


def positions(game, seed=1, choose=None, **options):
    """The match at the deal and after each move, played at random unless `choose` is given."""
    rng, match = Random(seed), Match.start(game, seed=bytes([seed]), **options)
    yield match
    while match.turn is not None:
        match = match.play(choose(match) if choose else random_move(match, rng))
        yield match


def sensibly(match):
    return choose_move(match.view(match.turn), "medium", Random(match.move_count))


def seated(match, names=NAMES, *, text_only=False):
    """A table with a person in every seat. Each one's user id is their seat plus one."""
    people = [
        Person(id=at + 1, name=name, handle=f"user{at}", portrait="🐸", text_only=text_only)
        for at, name in enumerate(names[: match.options.players])
    ]
    return Table(
        id="0123456789ab",
        guild_id=1,
        channel_id=1,
        host_id=1,
        phase=Phase.FINISHED if match.turn is None else Phase.PLAYING,
        game=match.game,
        pace=PACKS[match.game.id].controls,
        options=match.options,
        setup=TableOptions(),
        seats=tuple(Seat(person=person) for person in people),
        seed=match.seed,
        match=match,
        clock_at=0,
    )


def page_of(table, seat=None, step=""):
    """A seat's private panel, or with no seat, the table message."""
    key = TABLE if seat is None else MessageKey(Kind.PANEL, seat + 1)
    url = "https://discord.com/channels/1/1/1"
    how = {"url": url, "can_draw": True, "can_attach": True, "step": step, "by_dm": False}
    return page_for(WORDS, PACKS[table.game.id], key, table, **how)


def pages_of(table):
    """Everyone's page, and their score sheets too if a hand has just ended."""
    has_sheet = table.match.hand_number > 1 and len(table.match.view(None).steps) == 1
    tables = [table, replace(table, sheet=True)] if has_sheet else [table]
    return [page_of(one, seat) for one in tables for seat in (None, *range(len(table.seats)))]


def text_of(page):
    return "\n".join(block for block in page.blocks if isinstance(block, str))


def move_controls(page):
    """The buttons and menus that make a move or a step toward one, disabled ones included."""
    parts = [part for block in page.blocks for part in (block if type(block) is tuple else [block])]
    return [one for one in parts if isinstance(one, Button | Menu) and one.id.startswith("move:")]


def choices(page):
    """What can be chosen, by its label."""
    found = {}
    for control in move_controls(page):
        if isinstance(control, Menu):
            found |= {entry.label: entry.value for entry in control.entries}
        elif not control.disabled:
            found[control.label] = control.id.split(":", 3)[-1]
    return found
